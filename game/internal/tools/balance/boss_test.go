package main

import (
	"testing"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// A bolt reaches farther than the boss's guns, and farther still with Mirror Ice.
// A player who stays at that distance with perfect aim, and dodges nothing, must lose.
func TestTheBossCannotBeSnipedFromOutOfRange(t *testing.T) {
	loaded, err := content.Load(content.Source{Level: lastLevel})
	if err != nil {
		t.Fatal(err)
	}
	arena := *loaded.Level
	arena.Enemies = nil
	arena.Player.Pos = arena.Spawners[0].Trigger.Centre().Add(geom.V(-10, 0))
	for name, circling := range map[string]float64{"backing off": 0, "circling": 1} {
		for seed := range uint64(3) {
			config := loaded.Config(seed)
			config.Level = &arena
			config.Upgrades = []string{"deep_chill", "fork", "pierce", "rapid", "lance", "ricochet", "brittle"}
			w, err := world.New(config)
			if err != nil {
				t.Fatal(err)
			}
			bossPoints := w.Rules().Kind("furnace").Score
			for w.Outcome() == world.Running && w.Tick() < maxTicks && w.Score().Points < bossPoints {
				w.Step(snipe(w, circling))
			}
			if w.Outcome() != world.Lost {
				t.Errorf("%s, seed %d: alive at tick %d with %v health", name, seed, w.Tick(), w.Player().Health)
			}
		}
	}
}

// snipe shoots at the boss from a fixed distance, and walks round it if circling is 1.
func snipe(w *world.World, circling float64) world.Input {
	const gap = 10.5 // tiles between the centres
	for _, e := range w.Enemies() {
		if e.Kind.Boss() {
			aim := e.Pos.Sub(w.Player().Pos)
			keepGap := aim.Unit().Scale(aim.Len() - gap).Limit(1)
			sideways := aim.Unit().Perp().Scale(circling)
			return world.NewInput(keepGap.Add(sideways), aim, world.Bolt)
		}
	}
	return world.Input{}
}
