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

// Screen is the size of the window.
type Screen struct {
	Pixels image.Point // in screen pixels
	Unit   int         // screen pixels to one of the interface
	W, H   int         // in interface pixels
	Phone  bool        // it is as small as one
}

// Every screen is laid out to fit these sides, whichever of them is upright.
const (
	LongSide  = 520
	ShortSide = 290
)

// Fit returns the Screen of a window, from its size in device-independent
// pixels and the display's pixel ratio.
func Fit(width, height, ratio float64) Screen {
	px := image.Pt(max(int(math.Round(width*ratio)), 1), max(int(math.Round(height*ratio)), 1))
	short := ShortSide
	phone := min(width, height) < 500
	if !phone {
		short += 30 // a larger display can afford more air
	}
	unit := max(min(max(px.X, px.Y)/LongSide, min(px.X, px.Y)/short), 1)
	return Screen{Pixels: px, Unit: unit, W: px.X / unit, H: px.Y / unit, Phone: phone}
}

// Upright reports whether the screen is too narrow for things side by side.
func (s Screen) Upright() bool { return s.W < LongSide }

// Bounds returns the whole screen, with the part of an interface pixel that may be left over.
func (s Screen) Bounds() image.Rectangle { return image.Rect(0, 0, s.W+1, s.H+1) }

// Point returns the interface pixel at a position in screen pixels.
func (s Screen) Point(at geom.Vec) image.Point {
	return image.Pt(at.Scale(1 / float64(s.Unit)).Tile())
}

// Area returns r in screen pixels.
func (s Screen) Area(r image.Rectangle) geom.Rect {
	r = image.Rectangle{r.Min.Mul(s.Unit), r.Max.Mul(s.Unit)}
	return geom.Rect{Min: geom.V(float64(r.Min.X), float64(r.Min.Y)), Max: geom.V(float64(r.Max.X), float64(r.Max.Y))}
}

// InPixels returns some areas in screen pixels.
func (s Screen) InPixels(areas []image.Rectangle) []image.Rectangle {
	scaled := make([]image.Rectangle, len(areas))
	for i, r := range areas {
		scaled[i] = image.Rectangle{r.Min.Mul(s.Unit), r.Max.Mul(s.Unit)}
	}
	return scaled
}

// Canvas draws on the screen. It is a value: Faded and Moved return copies.
type Canvas struct {
	Screen
	dst    *ebiten.Image
	alpha  float64
	offset image.Point // in screen pixels
}

// NewCanvas returns a canvas that draws on dst.
func NewCanvas(dst *ebiten.Image, s Screen) Canvas { return Canvas{Screen: s, dst: dst, alpha: 1} }

// Target returns the image that c draws on.
func (c Canvas) Target() *ebiten.Image { return c.dst }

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
	st.Width = st.Width * c.Unit
	st.Fade = 1 - c.alpha*(1-st.Fade)
	at := c.pixel(image.Pt(x, y))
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
