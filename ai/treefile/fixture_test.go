package treefile_test

import (
	"testing"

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

	registry = bt.NewRegistry[*agent](walk, idle, shoot, hunger)
)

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
