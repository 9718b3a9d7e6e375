package trial_test

import (
	"testing"

	"github.com/rimefall/rimefall/game/internal/bot/trial"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// A bolt outreaches the boss's guns, by the boss's own radius and more with Mirror
// Ice. Someone who keeps to that gap with perfect aim, and dodges nothing, must lose.
func TestTheBossCannotBeSnipedFromOutOfRange(t *testing.T) {
	loaded, err := content.Load(content.Source{Level: last})
	if err != nil {
		t.Fatal(err)
	}
	arena := *loaded.Level
	arena.Enemies, arena.Player.Pos = nil, arena.Spawners[0].Trigger.Centre().Add(geom.V(-10, 0))
	for name, circling := range map[string]float64{"backing off": 0, "circling": 1} {
		for seed := range uint64(3) {
			config := loaded.Config(seed)
			config.Level, config.Upgrades = &arena, []string{"deep_chill", "fork", "pierce", "rapid", "lance", "ricochet", "brittle"}
			w, err := world.New(config)
			if err != nil {
				t.Fatal(err)
			}
			for w.Outcome() == world.Running && w.Tick() < trial.Limit && w.Score().Points < w.Rules().Kind("furnace").Score {
				w.Step(snipe(w, circling))
			}
			if w.Outcome() != world.Lost {
				t.Errorf("%s, seed %d: alive at tick %d with %v health", name, seed, w.Tick(), w.Player().Health)
			}
		}
	}
}

func snipe(w *world.World, circling float64) world.Input {
	const gap = 10.5 // tiles between the centres
	for _, e := range w.Enemies() {
		if aim := e.Pos.Sub(w.Player().Pos); e.Kind.Boss() {
			return world.NewInput(aim.Unit().Scale(aim.Len()-gap).Limit(1).Add(aim.Unit().Perp().Scale(circling)), aim, world.Bolt)
		}
	}
	return world.Input{}
}
