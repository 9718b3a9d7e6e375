package main

import (
	"math"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestTheCheckerReportsEachBrokenInvariant(t *testing.T) {
	// The key is part of the expected error, and corrupt is called after each tick.
	cases := map[string]struct {
		tree    string
		corrupt func(*world.World, *entities.Enemy)
	}{
		"in a wall": {"chase", func(_ *world.World, e *entities.Enemy) {
			e.Pos.Y = 0.2
			e.Prev.Y = 0.2
		}},
		"impossible numbers": {"chase", func(_ *world.World, e *entities.Enemy) {
			e.Vel.X = math.NaN()
		}},
		"has been stuck": {"chase", func(_ *world.World, e *entities.Enemy) {
			e.Pos = geom.V(2, 2)
		}},
		"jitters": {"chase", func(w *world.World, e *entities.Enemy) {
			e.Pos = geom.V(2+float64(w.Tick()%2)/10, 2)
		}},
		"fired while stunned": {"chase", func(_ *world.World, e *entities.Enemy) {
			e.Fired = 1
			e.Effects.Stunned = 9
		}},
		"grunt 1 began an attack without sight": {"attack", func(w *world.World, _ *entities.Enemy) {
			w.Surroundings().Target.Present = false
		}},
		"changing its behavior": {
			"{type: selector, children: [{type: script, results: RRRFFF}, idle]}",
			func(*world.World, *entities.Enemy) {},
		},
	}
	for want, c := range cases {
		level := &levels.Level{
			Grid:    geom.NewGrid(20, 20),
			Player:  levels.Player{Pos: geom.V(7, 7)},
			Enemies: []levels.Enemy{{ID: 1, Kind: "grunt", Pos: geom.V(2, 2), Hunt: true}},
		}
		w, err := world.New(world.Config{Script: world.Still, Trees: map[string]string{"basic": c.tree}, Level: level})
		checker := newInvariantChecker()
		for err == nil && w.Tick() < 2*stuckTicks {
			w.Step(world.Input{})
			c.corrupt(w, w.Enemy(1))
			err = checker.check(w, world.Input{})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
