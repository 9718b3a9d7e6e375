package play

import (
	"image"
	"image/color"

	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
)

// platePadding is the room on each side of a plate's text.
var platePadding = image.Pt(5, 3)

// plateSize returns the size of a plate whose text wraps to keep it within a width.
func plateSize(s string, widest int) image.Point {
	return text.Measure(s, text.Style{Width: widest - 2*platePadding.X}).Add(platePadding.Mul(2))
}

// evenPlateSize is plateSize, narrowed until the lines are about as long as each other.
func evenPlateSize(s string, widest int) image.Point {
	const step = 24
	size := plateSize(s, widest)
	for width := size.X - step; width > widest/2 && plateSize(s, width).Y == size.Y; width -= step {
		size = plateSize(s, width)
	}
	return size
}

// drawPlate writes on a dark plate, which reads over any fight.
func drawPlate(c ui.Canvas, s string, box image.Rectangle, accent color.RGBA) {
	c.Fill(box.Inset(1), ui.Alpha(ui.Ink, 0.88))
	c.Frame(box, ui.Alpha(accent, 0.8))
	style := text.Style{Color: ui.Paper, Accent: accent, Align: text.Centre, Width: box.Dx() - 2*platePadding.X}
	c.Text(s, ui.Middle(box).X, box.Min.Y+platePadding.Y, style)
}
