package treefile_test

import (
	"fmt"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
)

func ExampleParse() {
	type dog struct{ name string }
	type barkParams struct {
		Times int `min:"1" doc:"How many barks."`
	}
	bark := bt.DefineAction("bark", "Barks.", barkParams{Times: 1}, func(d *dog, _ *bt.Context, p *barkParams) bt.Status {
		fmt.Println(d.name, "barks", p.Times, "times")
		return bt.Success
	})
	registry := bt.NewRegistry[*dog](bark)

	for _, text := range []string{"{type: bark, tiems: 3}", "{type: bark, times: 3}"} {
		tree, _, err := treefile.Parse(registry, treefile.File{Path: "dog.yaml", Data: []byte(text)}, nil)
		if err != nil {
			fmt.Println(err)
			continue
		}
		tree.NewBrain(1).Tick(&dog{"Rex"}, 1.0/60)
	}
	// Output:
	// dog.yaml:1:14: unknown parameter "tiems" of bark; did you mean "times"?
	// Rex barks 3 times
}
