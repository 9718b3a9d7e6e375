// Command game is the least that the web build does for the debugger: it runs the Lab, and listens.
package main

import (
	"context"
	"syscall/js"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/debugger"
	"github.com/rimefall/rimefall/game/internal/debugger/bridge"
)

func main() {
	lab, err := content.Load(content.Source{Level: "lab"})
	if err != nil {
		panic(err)
	}
	d := debugger.New()
	bridge.Listen(d)
	if err := d.Play(context.Background(), lab.Config(1), debugger.Wanderer(1)); err != nil {
		panic(err)
	}
	js.Global().Set("holds", js.FuncOf(func(js.Value, []js.Value) any { return d.Holds() }))
	select {}
}
