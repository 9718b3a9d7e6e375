package bt_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/bt/bttest"
)

// The code of docs/engine.md stands here, word for word.

type Sentry struct{ X, Target float64 }

type fleeParams struct {
	Speed float64 `min:"0" max:"20" doc:"Tiles a second."`
}

var cornered = bt.NewReason("cornered, %.1f tiles of room")

var flee = bt.DefineAction("flee", "Runs from the target.", fleeParams{Speed: 4},
	func(s *Sentry, c *bt.Context, p *fleeParams) bt.Status {
		if s.X < 1 {
			return c.Fail(cornered.With(s.X))
		}
		s.X -= p.Speed * c.Dt()
		return bt.Running
	})

// One declaration serves Go code and tree files.
func ExampleDefineAction() {
	sprint := flee.New(func(p *fleeParams) { p.Speed = 8 }) // in Go
	registry := bt.NewRegistry[*Sentry](flee)               // in files: {type: flee, speed: 8}

	fromFile, _ := registry.Node("flee", map[string]any{"speed": "8"})
	fmt.Println(bt.MustCompile(sprint).Fingerprint() == bt.MustCompile(fromFile).Fingerprint())
	// Output: true
}

// A key stands for a parameter, so each agent flees at a speed of its own.
func ExampleNode_Bind() {
	fear := bt.NewFloatKey("fear")
	root := flee.New().Bind("speed", "fear").Declare(fear.Info("How scared it is.").WithDefault(bt.Number(2)))

	tree := bt.MustCompile(root)
	calm, scared := tree.NewBrain(1), tree.NewBrain(2)
	fear.Set(scared.Board(), 9)
	a, b := &Sentry{X: 10}, &Sentry{X: 10}
	calm.Tick(a, 1)
	scared.Tick(b, 1)
	fmt.Println(a.X, b.X)
	// Output: 8 1
}

// The blackboard holds a program's own types, and lists.
func ExampleNewKey() {
	type Inventory struct{ Items map[string]int }
	bag := bt.NewKey[Inventory]("bag")
	route := bt.NewKey[[]struct{ X, Y int }]("route")

	var board bt.Blackboard
	bag.Set(&board, Inventory{map[string]int{"wood": 2}})
	route.Set(&board, []struct{ X, Y int }{{1, 2}, {1, 3}})
	for name, value := range board.All() {
		fmt.Println(name, value)
	}
	// Output:
	// bag {Items:map[wood:2]}
	// route [(1, 2), (1, 3)]
}

// In Go, a subtree with arguments is a function.
func ExampleSubtree() {
	gather := func(into string, seconds float64) bt.Node[*Sentry] {
		return bt.Subtree("gather", bt.MemorySequence(
			bt.Add[*Sentry]("tries", 1),
			bt.Wait[*Sentry](seconds),
			bt.Add[*Sentry](into, 1),
		).Declare(bt.KeyInfo{Name: "tries", Local: true}))
	}

	brain := bt.MustCompile(bt.Sequence(gather("logs", 0), gather("ore", 5))).NewBrain(1)
	brain.Tick(nil, 1)
	brain.Tick(nil, 1)
	for name, value := range brain.Board().All() {
		fmt.Println(name, value)
	}
	// Output:
	// logs 2
	// tries@gather 2
	// tries@gather#2 1
}

// A service finds the target that its own node is guarded by.
func ExampleService_Before() {
	target := bt.NewFloatKey("target")
	look := bt.NewService("look", 0, func(s *Sentry, c bt.ServiceContext) { target.Set(c.Board(), s.Target) })
	hunt := bt.Guard("target", bt.IsSet, bt.Value{}, bt.Wait[*Sentry](9)).Named("hunt").With(look.Before())

	brain := bt.MustCompile(bt.Selector(hunt, bt.Wait[*Sentry](9).Named("idle"))).NewBrain(1)
	brain.Tick(&Sentry{Target: 3}, 1)
	fmt.Println(brain.ActiveChild())
	// Output: hunt
}

// A lamp burns while its node is active, and remembers for how long it has.
func ExampleDefineServiceTask() {
	type state struct{ Burnt float32 }
	lamp := bt.DefineServiceTask("lamp", "Lights the way.", 0, bt.None{}, bt.ServiceTask[*Sentry, bt.None, state]{
		Start: func(*Sentry, bt.ServiceContext, *bt.None, *state) { fmt.Println("lit") },
		Tick:  func(_ *Sentry, c bt.ServiceContext, _ *bt.None, s *state) { s.Burnt += float32(c.Dt()) },
		Stop:  func(_ *Sentry, _ bt.ServiceContext, _ *bt.None, s *state) { fmt.Println("out after", s.Burnt) },
	})
	brain := bt.MustCompile(bt.Script[*Sentry]("RRFRF").With(lamp.New())).NewBrain(1)
	for range 5 {
		brain.Tick(nil, 1)
	}
	// Output:
	// lit
	// out after 2
	// lit
	// out after 3
}

// One scorer serves for every need.
func ExampleDefineScorerWith() {
	type params struct{ Of bt.FloatKey }
	need := bt.DefineScorerWith("need", "The level of a need.", params{}, func(_ *Sentry, c *bt.Context, p *params) float64 {
		level, _ := p.Of.Get(c.Board())
		return level
	})
	meet := func(name string, key bt.FloatKey) bt.Node[*Sentry] {
		return bt.Wait[*Sentry](9).Named(name).Scored(need.New(func(p *params) { p.Of = key }))
	}
	hunger, thirst := bt.NewFloatKey("hunger"), bt.NewFloatKey("thirst")
	brain := bt.MustCompile(bt.UtilitySelector(0, meet("eat", hunger), meet("drink", thirst))).NewBrain(1)
	hunger.Set(brain.Board(), 0.2)
	thirst.Set(brain.Board(), 0.7)
	brain.Tick(nil, 1)
	fmt.Println(brain.ActiveChild())
	// Output: drink
}

func findPath(_ context.Context, from, to float64) ([]float64, error) {
	return []float64{from, (from + to) / 2, to}, nil
}

// A path is found on another goroutine, while the frames go on.
func ExampleDefineAwait() {
	path := bt.NewKey[[]float64]("path")
	plan := bt.DefineAwait("plan", "Finds a path.", bt.None{}, bt.Await[*Sentry, bt.None, []float64]{
		Start: func(s *Sentry, _ *bt.Context, _ *bt.None) func(context.Context) ([]float64, error) {
			from, to := s.X, s.Target // the work gets copies, never the agent
			return func(ctx context.Context) ([]float64, error) { return findPath(ctx, from, to) }
		},
		Done: func(_ *Sentry, c *bt.Context, _ *bt.None, found []float64) bool {
			path.Set(c.Board(), found)
			return true
		},
	})

	sentry, brain := &Sentry{Target: 8}, bt.MustCompile(plan.New()).NewBrain(1)
	fmt.Println(brain.Tick(sentry, 1))
	brain.WaitForWork()
	fmt.Println(brain.Tick(sentry, 1))
	fmt.Println(path.Get(brain.Board()))
	// Output:
	// running
	// success
	// [0 4 8] true
}

// Two branches use the only bench, and it is always released before it is taken again.
func ExampleNode_HaltFirst() {
	say := func(word string) bt.Node[*Sentry] {
		return bt.Action(word, func(*Sentry, *bt.Context) bt.Status {
			fmt.Println(word)
			return bt.Success
		})
	}
	reserve, release := say("reserve"), say("release")
	tired, nap, work := bt.Script[*Sentry]("FS"), bt.Wait[*Sentry](9), bt.Wait[*Sentry](9)

	holding := func(job bt.Node[*Sentry]) bt.Node[*Sentry] {
		return bt.MemorySequence(reserve, bt.Finally(job, release))
	}
	root := bt.Selector(bt.Sequence(tired, holding(nap)), holding(work)).HaltFirst()

	brain := bt.MustCompile(root).NewBrain(1)
	brain.Tick(nil, 1)
	brain.Tick(nil, 1)
	// Output:
	// reserve
	// release
	// reserve
}

func rewarding(seconds float64, more ...bt.Node[*Sentry]) *bt.Tree[*Sentry] {
	reward := bt.Limit(1, bt.Add[*Sentry]("gold", 100))
	return bt.MustCompile(bt.Selector(append(more, reward, bt.Wait[*Sentry](seconds))...))
}

// A patch changes a number and removes a branch. The reward is not given again.
func ExampleBrain_Restore() {
	old := rewarding(8, bt.Cooldown(60, bt.Script[*Sentry]("S")).Named("wave")).NewBrain(1)
	old.Tick(nil, 1)
	old.Tick(nil, 1)
	data, _ := old.MarshalBinary()
	patched := rewarding(9)

	brain := patched.NewBrain(0)
	dropped, err := brain.Restore(data)
	if err != nil {
		panic(err) // the data is damaged, or from a later version
	}
	for _, d := range dropped {
		fmt.Println(d) // wave: it is gone, and so is what it remembered
	}

	brain.Tick(nil, 1)
	fmt.Println(brain.Board().Get("gold"))
	// Output:
	// wave: it is gone, and so is what it remembered
	// 100 true
}

// An agent moves to an edited tree in the middle of its wait.
func ExampleBrain_Reload() {
	brain := rewarding(1).NewBrain(1)
	brain.Tick(nil, 1)
	brain.Tick(nil, 1)
	fmt.Println(brain.Reload(nil, rewarding(9)), brain.Tick(nil, 1), brain.ActiveChild())
	// Output: [] success wait
}

func TestTheManualsTestOfATree(t *testing.T) {
	far := bt.Condition("far", func(*Sentry, *bt.Context) bool { panic("needs a level") })
	tree := bt.MustCompile(bt.Selector(bt.Sequence(far, flee.New()), bt.Wait[*Sentry](9).Named("rest")))
	world := struct{ Step func(float64) }{func(float64) {}}

	r := bttest.Start(t, bttest.Scripted(t, tree, "far", "SSF"), &Sentry{X: 8})
	r.StepWorld = world.Step
	r.Expect(t, "running: far flee", "running: far flee", "running: far rest; halted flee")
	if got := r.Counts("flee").Halts; got != 1 {
		t.Errorf("flee was halted %d times", got)
	}
}
