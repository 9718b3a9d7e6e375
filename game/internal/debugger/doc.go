// Package debugger shows an enemy's mind at any tick of a run, and lets you change it.
//
// The simulation is deterministic, so the game only hands over its inputs and now
// and then a snapshot. Each page has a Session, which re-simulates worlds of its
// own to answer what the page asks. Nothing is pushed, so a slow page just asks
// less often. All that flows back to the game is pause, step, breakpoints and
// commands.
//
// The package knows no transport: server carries a Session's messages over a
// WebSocket, and bridge between the windows of a browser.
package debugger
