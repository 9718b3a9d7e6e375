//go:build !js

package debugger

import "github.com/rimefall/rimefall/ai/btdebug"

// Listen serves the debugger on a free port.
func (d *Debugger) Listen() (*btdebug.Server, error) { return btdebug.Listen(d.core) }
