package ui

import (
	"image"

	"github.com/rimefall/rimefall/game/internal/text"
)

// Traced is a piece of text, a panel or a solid fill that was put on a tracing canvas.
type Traced struct {
	Text  string
	Panel string          // the name of its sprite
	Box   image.Rectangle // in screen pixels
	Clip  image.Rectangle // the part of the screen that it can show in
	Scale int             // screen pixels to one of the font's
}

// NewTracingCanvas returns a canvas that draws nothing and needs no display. It reports
// what is more than half opaque, in the order of drawing, so that tests can check a layout.
func NewTracingCanvas(s Screen, report func(Traced)) Canvas {
	c := NewCanvas(nil, s)
	c.report = report
	return c
}

// traceText is text.Draw for a tracing canvas.
func (c Canvas) traceText(s string, at image.Point, st text.Style) (height int) {
	size := text.Measure(s, st)
	at.X -= size.X * int(st.Align) / 2
	if s != "" && st.Fade < 0.5 {
		c.report(Traced{Text: s, Box: image.Rectangle{at, at.Add(size)}, Clip: c.clip, Scale: st.Scale})
	}
	return size.Y
}

// traceArea reports a panel or a fill, if c is a tracing canvas.
func (c Canvas) traceArea(panel string, r image.Rectangle, opacity float64) {
	if c.dst == nil && c.alpha*opacity > 0.9 {
		c.report(Traced{
			Panel: panel, Box: image.Rectangle{c.pixel(r.Min), c.pixel(r.Max)}, Clip: c.clip, Scale: c.Unit,
		})
	}
}
