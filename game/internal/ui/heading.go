package ui

import (
	"image/color"

	"github.com/rimefall/rimefall/game/internal/text"
)

// Heading draws a centred heading with a rule under it, in the 32 pixels from y down.
func (c Canvas) Heading(heading string, y int) { c.TintedHeading(heading, y, Paper, Ice) }

// TintedHeading is Heading in other colours. A heading too long for the screen is set in the small face.
func (c Canvas) TintedHeading(heading string, y int, letters, rule color.RGBA) {
	style := Heading(letters)
	if text.Measure(heading, style).X > c.W-12 {
		style.Face = text.Body
		style.Width = c.W - 12
		c.Text(text.Shorten(heading, style), c.W/2, y+11, style)
	} else {
		c.Text(heading, c.W/2, y, style)
	}
	c.Rule(c.W/2, y+27, 200, rule)
}
