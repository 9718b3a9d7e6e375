// Package btdebug is a debugger for the behavior trees of any program, in a web page.
//
//	dbg, err := btdebug.Serve()           // prints a loopback URL
//	btdebug.Attach(dbg, "guard 1", brain) // for each agent
//	if dbg.Frame() { /* tick as usual */ } // on each frame; false while it is paused
//
// That gives live trees, reasons, scores, services, the blackboard, breakpoints, a
// profile, and rewinding through a bounded record of the past. [UseTrees] adds the
// editor, and [Debugger.WriteRecord] saves the record for later.
//
// A program adds a map, lanes and actions with [WithPlugin] and [WithHost]. One that is
// deterministic can supply its past as a [Simulation] instead, and so offer what-ifs.
//
// The page asks and the program never sends unasked, so a slow page holds nothing up.
package btdebug
