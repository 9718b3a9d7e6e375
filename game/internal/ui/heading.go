package ui

import (
	"image"
	"image/color"

	"github.com/rimefall/rimefall/game/internal/text"
)

// Heading draws a centred heading with a rule under it, in the 32 pixels from y down.
func (c Canvas) Heading(heading string, y int) { c.TintedHeading(heading, y, Paper, Ice) }

// TintedHeading is Heading in other colours.
func (c Canvas) TintedHeading(heading string, y int, letters, rule color.RGBA) {
	c.HeadingWithin(heading, Box(4, y, c.W-8, 22), letters)
	c.Rule(c.W/2, y+27, min(200, c.W-8), rule)
}

// HeadingWithin draws a heading with no rule in a box, as near the middle of the screen as that
// allows. A heading too long for the box is set in the small face.
func (c Canvas) HeadingWithin(heading string, box image.Rectangle, letters color.RGBA) {
	style := Heading(letters)
	if text.Measure(heading, style).X > box.Dx() {
		style.Face = text.Body
		style.Width = box.Dx()
		heading = text.Shorten(heading, style)
	}
	size := text.Measure(heading, style)
	x := min(max(c.W/2, box.Min.X+size.X/2), box.Max.X-size.X/2)
	c.Text(heading, x, box.Min.Y+(box.Dy()-size.Y)/2, style)
}
