package ui

import (
	"image"

	"github.com/rimefall/rimefall/game/internal/text"
)

// Written is a piece of text that was put on a tracing canvas.
type Written struct {
	Text  string
	Box   image.Rectangle // in screen pixels
	Clip  image.Rectangle // the part of the screen that it can show in
	Scale int             // screen pixels to one of the font's
}

// NewTracingCanvas returns a canvas that draws nothing and needs no display. It reports
// each piece of text that is more than half opaque, so that tests can check a layout.
func NewTracingCanvas(s Screen, report func(Written)) Canvas {
	c := NewCanvas(nil, s)
	c.report = report
	return c
}

// trace is text.Draw for a tracing canvas.
func (c Canvas) trace(s string, at image.Point, st text.Style) (height int) {
	size := text.Measure(s, st)
	at.X -= size.X * int(st.Align) / 2
	if s != "" && st.Fade < 0.5 {
		c.report(Written{s, image.Rectangle{at, at.Add(size)}, c.clip, st.Scale})
	}
	return size.Y
}
