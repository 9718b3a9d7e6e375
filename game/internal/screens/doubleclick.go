package screens

import (
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	doubleClickTime  = 0.5 // seconds from the first click's release, which is the systems' default
	doubleClickReach = 16  // interface pixels, enough for a finger
)

// doubleClickGuard recognises the second half of a double click or a double tap
// whose first half changed the screen. It was not aimed at what is there now.
type doubleClickGuard struct {
	at      geom.Vec // where the last click that counted was, in screen pixels
	since   float64  // seconds since that ended
	held    bool     // it hasn't ended yet
	changed bool     // the screen has changed since it began
}

// isSecondClick takes a frame's pointer, and reports whether it has a press that should be ignored.
func (g *doubleClickGuard) isSecondClick(p input.Pointer, s ui.Screen, dt float64) bool {
	g.held = g.held && p.Held
	if !g.held {
		g.since += dt
	}
	if !p.Pressed {
		return false
	}
	if g.changed && g.since < doubleClickTime && p.Pos.Near(g.at, float64(doubleClickReach*s.Unit)) {
		return true
	}
	*g = doubleClickGuard{at: p.Pos, held: true}
	return false
}
