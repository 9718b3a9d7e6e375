package bt_test

import (
	"fmt"

	"github.com/rimefall/rimefall/ai/bt"
)

type Guard struct{ X, Intruder float64 }

// A guard chases an intruder, and a service fires meanwhile.
func Example() {
	sees := bt.Condition("sees", func(g *Guard, _ *bt.Context) bool { return g.Intruder-g.X < 10 })
	approach := bt.Action("approach", func(g *Guard, c *bt.Context) bt.Status {
		g.X += 2 * c.Dt()
		return bt.Running
	})
	fire := bt.NewService("fire", 1, func(g *Guard, c bt.ServiceContext) {
		fmt.Printf("%.0fs: fires from %.0f\n", c.Now(), g.X)
	})
	tree := bt.MustCompile(bt.Selector(
		bt.Sequence(sees, approach).Named("chase").With(fire),
		bt.Wait[*Guard](1).Named("idle"),
	))

	guard, brain := &Guard{Intruder: 8}, tree.NewBrain(1)
	for range 3 * 60 {
		brain.Tick(guard, 1.0/60)
	}
	fmt.Println(brain.ActiveChild())
	// Output:
	// 1s: fires from 2
	// 2s: fires from 4
	// 3s: fires from 6
	// chase
}

// A task has parameters, which all agents share, and state, which each has to itself.
func ExampleDefineTask() {
	type params struct {
		Distance float64 `min:"0" doc:"How far to walk."`
	}
	type state struct{ Goal float64 }
	pace := bt.DefineTask("pace", "Walks a little way.", params{Distance: 5}, bt.Task[*Guard, params, state]{
		Enter: func(g *Guard, _ *bt.Context, p *params, s *state) { s.Goal = g.X + p.Distance },
		Tick: func(g *Guard, c *bt.Context, _ *params, s *state) bt.Status {
			if g.X += c.Dt(); g.X < s.Goal {
				return bt.Running
			}
			return bt.Success
		},
		Halt: func(g *Guard, _ *bt.Context, _ *params, s *state) { fmt.Println("stopped", s.Goal-g.X, "short") },
	})

	guard, brain := &Guard{}, bt.MustCompile(pace.New(func(p *params) { p.Distance = 3 })).NewBrain(1)
	fmt.Println(brain.Tick(guard, 1))
	brain.Halt(guard)
	// Output:
	// running
	// stopped 2 short
}

// An agent is saved in the middle of a wait, and goes on from there.
func ExampleBrain_UnmarshalBinary() {
	tree := bt.MustCompile(bt.Wait[*Guard](2))
	brain := tree.NewBrain(1)
	brain.Tick(nil, 1)
	brain.Tick(nil, 1)
	data, _ := brain.MarshalBinary()

	restored := tree.NewBrain(0)
	if err := restored.UnmarshalBinary(data); err != nil {
		panic(err)
	}
	fmt.Println(restored.Tick(nil, 1))
	// Output: success
}

// A watcher learns why a condition failed.
func ExampleBrain_Watch() {
	tooFar := bt.NewReason("%.1f tiles, range %.0f")
	tree := bt.MustCompile(bt.Condition("in_range", func(g *Guard, c *bt.Context) bool {
		return c.Check(g.Intruder-g.X <= 7, tooFar.With(g.Intruder-g.X, 7))
	}))
	brain := tree.NewBrain(1)
	brain.Watch(func(e bt.Event) {
		if e.Kind == bt.Returned {
			fmt.Printf("%s: %v (%v)\n", tree.Nodes()[e.Node].Name, e.Status, e.Reason)
		}
	})
	brain.Tick(&Guard{Intruder: 9.2}, 1.0/60)
	// Output: in_range: failure (9.2 tiles, range 7)
}

// Hysteresis keeps a guard fighting until it is clearly more afraid than brave.
func ExampleUtilitySelector() {
	fear := bt.NewFloatKey("fear")
	brain := bt.MustCompile(bt.UtilitySelector(0.2,
		bt.Wait[*Guard](60).Named("fight").Weighted(0.5),
		bt.Wait[*Guard](60).Named("flee").ScoredByKey(fear.Name()),
	)).NewBrain(1)
	for _, level := range []float64{0.1, 0.6, 0.8, 0.4} {
		fear.Set(brain.Board(), level)
		brain.Tick(nil, 1)
		fmt.Println(level, brain.ActiveChild())
	}
	// Output:
	// 0.1 fight
	// 0.6 fight
	// 0.8 flee
	// 0.4 flee
}

// A race ticks all its children, and the first to finish gives the result.
func ExampleDefineComposite() {
	race := bt.DefineComposite("race", "Ends as the first of its children does.", bt.None{}, bt.Control[*Guard, bt.None, bt.None]{
		Tick: func(_ *Guard, _ *bt.Context, _, _ *bt.None, children bt.Children[*Guard]) bt.Status {
			for i := range children.Len() {
				if status := children.Tick(i); status != bt.Running {
					return status // the engine halts the rest
				}
			}
			return bt.Running
		},
	})
	brain := bt.MustCompile(race.New().Over(bt.Wait[*Guard](5).Named("tortoise"), bt.Wait[*Guard](2).Named("hare"))).NewBrain(1)
	for range 3 {
		brain.Tick(nil, 1)
	}
	fmt.Println(brain.Status(), "by the", brain.ActiveChild())
	// Output: success by the hare
}
