package game

import (
	"github.com/rimefall/rimefall/game/internal/debugger"
	"github.com/rimefall/rimefall/game/internal/debugger/bridge"
)

// offerDebugger always lets a debugger's page of the same site attach, since that takes no server.
func offerDebugger(Options) (d *debugger.Debugger, stop func(), err error) {
	d = debugger.New()
	bridge.Listen(d)
	return d, func() {}, nil
}
