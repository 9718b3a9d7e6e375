// Package ui draws the interface and runs its menus. It measures in interface
// pixels, each a whole number of screen pixels, and knows nothing of the world.
package ui

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/levels/geom"
)

// The palette.
var (
	Ink   = color.RGBA{0x0b, 0x0d, 0x17, 0xff}
	Night = color.RGBA{0x1c, 0x22, 0x36, 0xff}
	Slate = color.RGBA{0x3a, 0x46, 0x66, 0xff}
	Steel = color.RGBA{0x5c, 0x6b, 0x8a, 0xff}
	Mist  = color.RGBA{0xa3, 0xb3, 0xd1, 0xff}
	Paper = color.RGBA{0xf4, 0xf0, 0xe6, 0xff}
	Ice   = color.RGBA{0x7f, 0xe7, 0xff, 0xff}
	Gold  = color.RGBA{0xff, 0xd1, 0x66, 0xff}
	Ember = color.RGBA{0xe8, 0x60, 0x4c, 0xff}
)

// Alpha returns c at a share of its opacity.
func Alpha(c color.RGBA, share float64) color.RGBA {
	k := func(v uint8) uint8 { return uint8(float64(v) * Clamp(share)) }
	return color.RGBA{k(c.R), k(c.G), k(c.B), k(c.A)}
}

// Clamp limits v to the range from 0 to 1.
func Clamp(v float64) float64 { return min(max(v, 0), 1) }

// Ease maps time from 0 to 1 to a motion that starts fast and settles.
func Ease(t float64) float64 { return 1 - math.Pow(1-Clamp(t), 3) }

// Box returns the rectangle with a top left corner and a size.
func Box(x, y, w, h int) image.Rectangle { return image.Rect(x, y, x+w, y+h) }

// Middle returns the centre of r.
func Middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// Canvas draws on the screen. It is a value: Faded and Moved return copies.
type Canvas struct {
	Screen
	dst    *ebiten.Image
	alpha  float64
	offset image.Point     // in screen pixels
	clip   image.Rectangle // in screen pixels
	report func(Traced)    // set on a tracing canvas, which has no dst
}

// NewCanvas returns a canvas that draws on dst.
func NewCanvas(dst *ebiten.Image, s Screen) Canvas {
	return Canvas{Screen: s, dst: dst, alpha: 1, clip: image.Rectangle{Max: s.Pixels}}
}

// Direct lets draw paint straight onto the canvas's image. A tracing canvas has none, and doesn't call it.
func (c Canvas) Direct(draw func(*ebiten.Image)) {
	if c.dst != nil {
		draw(c.dst)
	}
}

// Clipped returns a canvas that draws only within r.
func (c Canvas) Clipped(r image.Rectangle) Canvas {
	c.clip = c.clip.Intersect(image.Rectangle{c.pixel(r.Min), c.pixel(r.Max)})
	if c.dst != nil {
		c.dst = c.dst.SubImage(c.clip).(*ebiten.Image)
	}
	return c
}

// Faded returns a canvas that draws at a share of c's opacity.
func (c Canvas) Faded(share float64) Canvas {
	c.alpha *= Clamp(share)
	return c
}

// Moved returns a canvas with its origin shifted, to the nearest screen pixel.
func (c Canvas) Moved(dx, dy float64) Canvas {
	c.offset = c.offset.Add(image.Pt(int(math.Round(dx*float64(c.Unit))), int(math.Round(dy*float64(c.Unit)))))
	return c
}

// At returns a canvas with its origin at a position in screen pixels.
func (c Canvas) At(p geom.Vec) Canvas {
	c.offset = image.Pt(p.Tile())
	return c
}

// Entering returns a canvas that fades in and rises into place as t goes from 0 to 1.
func (c Canvas) Entering(t float64) Canvas { return c.Faded(t).Moved(0, 8*(1-Ease(t))) }

func (c Canvas) pixel(p image.Point) image.Point { return p.Mul(c.Unit).Add(c.offset) }

// Text draws s and returns its height. The style's Scale and Width are in interface pixels too.
func (c Canvas) Text(s string, x, y int, st text.Style) int {
	st.Scale = max(st.Scale, 1) * c.Unit
	st.Width *= c.Unit
	st.Fade = 1 - c.alpha*(1-st.Fade)
	at := c.pixel(image.Pt(x, y))
	if c.dst == nil {
		return c.traceText(s, at, st) / c.Unit
	}
	return text.Draw(c.dst, s, at.X, at.Y, st) / c.Unit
}

// Label is the style of ordinary text.
func Label(c color.Color, align text.Align) text.Style {
	return text.Style{Color: c, Align: align, Edge: text.Outline}
}

// Heading is the style of a centred heading.
func Heading(c color.Color) text.Style {
	return text.Style{Face: text.Heading, Color: c, Align: text.Centre, Edge: text.Outline}
}

// Paragraph is the style of centred text that wraps.
func Paragraph(c color.Color, width int) text.Style {
	return text.Style{Color: c, Align: text.Centre, Edge: text.Outline, Width: width}
}
