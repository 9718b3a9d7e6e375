//go:build !js

package game

import (
	"fmt"

	"github.com/rimefall/rimefall/game/internal/debugger"
)

// offerDebugger serves the debugger and prints its URL, if that was asked for.
func offerDebugger(o Options) (d *debugger.Debugger, stop func(), err error) {
	if !o.Debug {
		return nil, func() {}, nil
	}
	d = debugger.New()
	d.TreeDir = o.Trees
	s, err := d.Listen()
	if err != nil {
		return nil, nil, err
	}
	fmt.Println(s.URL())
	return d, func() { s.Close() }, nil
}
