package ui

import (
	"image"
	"math"

	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/levels/geom"
)

// Screen is the size of the window, and how large things are drawn in it.
//
// Three kinds of pixel meet here. Screen pixels are the display's own. CSS pixels are those of a
// browser or a window system, which look about as large on any display. Interface pixels are the
// ones that the interface is drawn in.
type Screen struct {
	Pixels image.Point // in screen pixels
	Ratio  float64     // screen pixels to a CSS pixel
	Unit   int         // screen pixels to one of the interface
	W, H   int         // in interface pixels
	Phone  bool        // it is as small as one
	Touch  bool        // its buttons are sized for a finger
}

// In CSS pixels.
const (
	// SmallestSide is the shortest side of a window that the interface fits.
	SmallestSide = 260
	// FingerSize is the least side of anything that is pressed on a touch screen.
	FingerSize = 44
	phoneSide  = 500
)

// room is an amount of interface pixels, along the longer and the shorter side of a screen.
type room struct{ long, short int }

var (
	desktopRoom = room{520, 320}
	phoneRoom   = room{520, 290}
	// The least room that every screen can be laid out in.
	leastSideways = room{320, 160}
	leastUpright  = room{320, 200}
)

// largestUnit returns the largest unit that leaves the room on a screen.
func (r room) largestUnit(pixels image.Point) int {
	return min(max(pixels.X, pixels.Y)/r.long, min(pixels.X, pixels.Y)/r.short)
}

// Fit returns the Screen of a window, from its size in CSS pixels and the display's pixel ratio.
// One as small as a phone is taken for a touch screen.
func Fit(width, height, ratio float64) Screen { return fit(width, height, ratio, false) }

// FitTouch is Fit for a window that is mainly used by touch, whatever its size. The device last
// used plays no part, or the first touch would move the button that it aimed at.
func FitTouch(width, height, ratio float64) Screen { return fit(width, height, ratio, true) }

func fit(width, height, ratio float64, touch bool) Screen {
	s := Screen{Ratio: ratio, Phone: min(width, height) < phoneSide}
	s.Touch = touch || s.Phone
	s.Pixels = image.Pt(max(int(math.Round(width*ratio)), 1), max(int(math.Round(height*ratio)), 1))

	ample := desktopRoom
	if s.Phone {
		ample = phoneRoom
	}
	least := leastSideways
	if height > width {
		least = leastUpright
	}
	// Where ample room would make the letters too small, the room gives way, and the menus reflow.
	readable := s.unitFor(text.CapitalHeight)
	if s.Touch && ratio > 1 {
		readable = s.unitFor(text.CapitalHeight + 1)
	}
	s.Unit = max(ample.largestUnit(s.Pixels), min(readable, least.largestUnit(s.Pixels)), 1)
	s.W, s.H = s.Pixels.X/s.Unit, s.Pixels.Y/s.Unit
	return s
}

// unitFor returns the least unit at which capital letters are some CSS pixels high.
func (s Screen) unitFor(height float64) int { return roundUp(height * s.Ratio / text.CapitalHeight) }

// roundUp ignores the error with which a browser reports a ratio such as 2.0000000298.
func roundUp(x float64) int { return int(math.Ceil(x - 1e-3)) }

// FinePrint returns the least scale at which text can be read, in screen pixels to one of the font's.
func (s Screen) FinePrint() int { return min(s.unitFor(text.CapitalHeight), s.Unit) }

// Pressable returns a side of a button, made longer where a finger needs that.
func (s Screen) Pressable(side int) int {
	if !s.Touch {
		return side
	}
	return max(side, roundUp(FingerSize*s.Ratio/float64(s.Unit)))
}

// TouchUnit returns the unit of the touch controls, in screen pixels. They follow the size of a thumb.
func (s Screen) TouchUnit() float64 {
	const cssPixels = 1.4
	if s.Phone {
		return cssPixels * s.Ratio
	}
	return max(cssPixels*s.Ratio, float64(s.Unit))
}

// Upright reports whether the screen is too narrow for things side by side.
func (s Screen) Upright() bool { return s.W < phoneRoom.long && s.W < s.H }

// Short reports whether the screen is low, as a small phone on its side is.
func (s Screen) Short() bool { return s.H < phoneRoom.short }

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
