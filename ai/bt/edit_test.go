package bt_test

import (
	"fmt"

	"github.com/rimefall/rimefall/ai/bt"
)

func ExampleTree_Edit() {
	wait := func(name string) bt.Node[int] { return bt.Wait[int](1).Named(name) }
	tree := bt.MustCompile(bt.Selector(wait("unused").Disabled(), wait("fight"), wait("patrol")))

	edited := bt.MustCompile(tree.Edit(func(index int, n bt.Node[int]) bt.Node[int] {
		switch tree.Nodes()[index].Name {
		case "fight":
			return n.Disabled()
		case "selector":
			return n.Over(append(n.Children(), wait("sleep"))...)
		}
		return n
	}))
	for _, n := range edited.Nodes() {
		fmt.Println(n.Name)
	}
	// Output:
	// selector
	// patrol
	// sleep
}
