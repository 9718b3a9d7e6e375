package thoughts_test

import (
	"testing"

	"github.com/rimefall/rimefall/game/internal/thoughts"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// killerIn runs until the player, who has one point of health, is dead. each is called after every tick.
func killerIn(t *testing.T, plan *worldtest.Plan, each func(*worldtest.Run) world.Input) *thoughts.Killer {
	t.Helper()
	table, err := thoughts.Parse(`[{is: [winding_up], say: [aiming]}, {say: [other]}]`)
	if err != nil {
		t.Fatal(err)
	}
	r := plan.Play()
	r.Player().Health = 1
	var witness thoughts.Witness
	for r.Player().Alive() {
		if witness.Killer() != nil || r.Tick() > 900 {
			t.Fatalf("at tick %d the player lives, and the killer is %+v", r.Tick(), witness.Killer())
		}
		r.Hold(1, each(r))
		witness.Observe(r.World, table)
	}
	return witness.Killer()
}

func TestAKillerIsQuotedAsItAimedEvenIfItIsGoneWhenTheShotLands(t *testing.T) {
	plan := worldtest.Room(t, room("g......P"))
	plan.Enemy(1).Title = "Old Tick"
	plan.Enemy(1).Order = "Hold the door."
	k := killerIn(t, plan, func(r *worldtest.Run) world.Input {
		if len(r.Projectiles()) > 0 {
			return world.Input{Commands: []world.Command{{Do: world.Remove}}}
		}
		return world.Input{}
	})
	if k.Kind.Name != "grunt" || k.Title != "Old Tick" || k.Text != "aiming" || k.Order != "Hold the door." {
		t.Errorf("the killer is %+v", k)
	}
}

func TestBarrelsAndVentsAreNamedAsKillers(t *testing.T) {
	fire := func(*worldtest.Run) world.Input { return world.NewInput(geom.Vec{}, geom.V(1, 0), world.Bolt) }
	if k := killerIn(t, worldtest.Room(t, room("P.B")), fire); *k != (thoughts.Killer{Barrel: true}) {
		t.Errorf("after a burst the killer is %+v", k)
	}
	plan := worldtest.Room(t, room("P.."))
	plan.Level.Vents = []levels.Vent{{Area: geom.Square(plan.Level.Player.Pos, 1), Period: 3}}
	if k := killerIn(t, plan, fire); *k != (thoughts.Killer{}) {
		t.Errorf("on a vent the killer is %+v", k)
	}
}
