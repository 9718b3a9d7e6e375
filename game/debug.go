//go:build !js

package game

import (
	"fmt"

	"github.com/rimefall/rimefall/game/internal/debugger"
	"github.com/rimefall/rimefall/game/internal/mod"
)

// offerDebugger serves the debugger and prints its URL, if that was asked for.
func offerDebugger(o Options) (d *debugger.Debugger, stop func(), err error) {
	if !o.Debug {
		return nil, func() {}, nil
	}
	d = debugger.New()
	d.TreeDir = o.Trees
	if m, err := mod.Open(o.Mod); err == nil && o.Trees == "" { // the game reports the error
		d.TreeDir = m.TreeFolder()
	}
	s, err := d.Listen()
	if err != nil {
		return nil, nil, err
	}
	fmt.Println(s.URL())
	return d, func() { s.Close() }, nil
}
