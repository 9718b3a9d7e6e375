package treefile_test

import (
	"fmt"
	"testing/fstest"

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

// A file is saved while the program runs. A broken one changes nothing.
func ExampleLoad_hotReload() {
	registry := bt.NewRegistry[bt.None]()
	files := fstest.MapFS{"sentry.yaml": {Data: []byte("{type: limit, child: {type: set, key: gold, op: add, value: 100}}")}}
	first, _ := treefile.Load(registry, files, "sentry.yaml")
	sentries := []struct {
		agent bt.None
		brain *bt.Brain[bt.None]
	}{{brain: first.NewBrain(1)}}

	reload := func() {
		tree, err := treefile.Load(registry, files, "sentry.yaml")
		if err != nil {
			fmt.Println(err) // the old tree runs on
			return
		}
		for _, s := range sentries {
			s.brain.Reload(s.agent, tree)
		}
	}

	for _, saved := range []string{"{type: limt, child: wait}", "{type: limit, child: {type: set, key: gold, op: add, value: 200}}"} {
		sentries[0].brain.Tick(bt.None{}, 1)
		files["sentry.yaml"].Data = []byte(saved)
		reload()
	}
	sentries[0].brain.Tick(bt.None{}, 1)
	fmt.Println(sentries[0].brain.Board().Get("gold"))
	// Output:
	// sentry.yaml:1:8: unknown node "limt"; did you mean "limit"?
	// 100 true
}
