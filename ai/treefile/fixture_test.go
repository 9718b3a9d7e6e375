package treefile_test

import (
	"testing"
	"time"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
)

type (
	agent struct{}
	tag   string
)

type walkParams struct {
	Speed float64 `min:"0" max:"20" doc:"Tiles a second."`
	Gait  string  `enum:"stroll,sprint" doc:"How it moves."`
	Quiet bool    `doc:"Makes no noise."`
}

type shootParams struct {
	Abilities []tag `doc:"What it may fire."`
}

var (
	walk = bt.DefineAction("walk", "Walks.", walkParams{Speed: 1, Gait: "stroll"},
		func(*agent, *bt.Context, *walkParams) bt.Status { return bt.Running })
	idle   = bt.Action("idle", func(*agent, *bt.Context) bt.Status { return bt.Running })
	shoot  = bt.DefineService("shoot", "Shoots.", 0.1, shootParams{}, func(*agent, bt.ServiceContext, *shootParams) {})
	hunger = bt.DefineScorer("hunger", "How hungry it is.", func(*agent, *bt.Context) float64 { return 0.5 })

	need = bt.DefineScorerWith("need", "How much it needs something.", needParams{}, func(_ *agent, c *bt.Context, p *needParams) float64 {
		level, _ := p.Of.Get(c.Board())
		return level
	})
	tour = bt.DefineAction("tour", "Visits places.", tourParams{}, func(*agent, *bt.Context, *tourParams) bt.Status { return bt.Success })

	registry = newRegistry()
)

type needParams struct {
	Of bt.Key[float64] `required:"true" doc:"The key that holds it."`
}

type tourParams struct {
	Stops []struct{ X, Y float32 }
	Pause time.Duration
	Log   bt.Key[[]string] `writes:"true"`
}

func newRegistry() *bt.Registry[*agent] {
	r := bt.NewRegistry[*agent](walk, idle, shoot, hunger, need, tour)
	r.Declare(bt.NewFloatKey("thirst").Info("From 0 to 1."))
	return r
}

func file(path, text string) treefile.File { return treefile.File{Path: path, Data: []byte(text)} }

func parse(text string, subtrees ...treefile.File) (*bt.Tree[*agent], error) {
	tree, _, err := treefile.Parse(registry, file("t.yaml", text), treefile.Files(subtrees))
	return tree, err
}

func mustParse(t testing.TB, text string, subtrees ...treefile.File) *bt.Tree[*agent] {
	t.Helper()
	tree, err := parse(text, subtrees...)
	if err != nil {
		t.Fatalf("%v\nin:\n%.2000s", err, text)
	}
	return tree
}
