package ai_test

import (
	"fmt"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/levels/geom"
)

// robot is all the body that a mind needs. It needs no world.
type robot struct {
	ai.Body // what the basic tree never asks for
	mind    ai.Agent
}

func (r *robot) Show(ai.Cue) {}

func (r *robot) Strike(ai.Attack) {
	fmt.Printf("%.1fs: fires during %s, at speed %.0f\n", r.mind.Brain().Now(), r.mind.Behavior(), r.mind.Velocity().Len())
}

func Example() {
	floor := geom.NewGrid(20, 20)
	around := &ai.Surroundings{
		Walls: floor, Paths: nav.NewMap(floor), Pace: 1,
		Target: ai.Target{Pos: geom.V(10, 10), Present: true},
	}
	profile := &ai.Profile{
		Traits:    ai.Traits{Radius: 0.4, Speed: 4, Sight: 9, FOV: 140, Leash: 16, Distance: 4},
		Abilities: []ai.Ability{{Tag: "ability.fire.bolt", Range: 8, Windup: 0.4, Cooldown: 1}},
		Facing:    geom.V(1, 0),
	}
	r := &robot{mind: ai.NewAgent(profile, bt.MustCompile(ai.BasicEnemy("ability.fire")), nil, 1)}

	const dt = 1.0 / 60
	pos := geom.V(3, 10)
	for range 3 * 60 {
		r.mind.Tick(r, around, ai.Feeling{Pos: pos, Health: 1, Chill: 1}, dt)
		pos = pos.Add(r.mind.Velocity().Scale(dt))
	}
	// Output:
	// 0.8s: fires during chase, at speed 4
	// 1.8s: fires during chase, at speed 4
	// 2.8s: fires during chase, at speed 4
}

func ExampleBasicEnemy() {
	fmt.Print(string(treefile.YAML(bt.MustCompile(ai.BasicEnemy("ability.fire")))))
	// Output:
	// version: 1
	// type: selector
	// name: BasicEnemyRoot
	// services:
	//   - {type: attack, abilities: [ability.fire]}
	// children:
	//   - chase
	//   - search
	//   - return_to_aggro
	//   - patrol
	//   - idle
}
