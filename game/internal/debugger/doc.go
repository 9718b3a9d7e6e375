// Package debugger makes Rimefall a client of package btdebug.
//
// The simulation is deterministic, so the game only hands over its inputs and now and
// then a snapshot, and any tick is made again on request. This package supplies that
// past, the what-ifs, and the data for the plug-in: the map, the lanes, and the answer
// to "why didn't it shoot?".
//
// On the desktop btdebug serves the page. In a browser, package bridge carries its messages.
package debugger
