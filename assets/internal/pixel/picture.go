// Package pixel is a small kit for pixel art in source: a palette, grids of characters, shaded
// shapes, and the edits that turn one drawing into an animation. It knows no particular sprite.
//
// A picture's coordinates are relative to its pivot, with y pointing down, so parts drawn apart
// line up when they are stacked. Pictures are values: no edit changes its receiver.
package pixel

import (
	"fmt"
	"image"
	"strings"
)

// Pixel is one pixel. The zero Pixel is transparent.
type Pixel struct {
	Ink   Ink
	Alpha uint8
}

// Solid returns an opaque pixel, or a transparent one for None.
func Solid(ink Ink) Pixel {
	if ink == None {
		return Pixel{}
	}
	return Pixel{ink, 255}
}

// Picture is a rectangle of pixels round a pivot at (0, 0). The zero Picture is empty.
type Picture struct {
	Rect   image.Rectangle
	pixels []Pixel
}

func blank(r image.Rectangle) Picture { return Picture{r, make([]Pixel, r.Dx()*r.Dy())} }

// Grid reads rows of inks, split by white space, and puts the top left corner at (x, y).
// Grids are source code, so a ragged row or an unknown ink panics.
func Grid(x, y int, text string) Picture {
	rows := strings.Fields(text)
	p := blank(image.Rect(x, y, x+len(rows[0]), y+len(rows)))
	for j, row := range rows {
		if len(row) != len(rows[0]) {
			panic(fmt.Sprintf("pixel: row %q is %d wide, but the first is %d", row, len(row), len(rows[0])))
		}
		for i, ink := range []Ink(row) {
			if ink == '.' {
				continue
			}
			if !ink.Valid() {
				panic(fmt.Sprintf("pixel: row %q has %q, which is not in the palette", row, ink))
			}
			p.Row(y + j)[i] = Solid(ink)
		}
	}
	return p
}

// Icon is a Grid with its pivot in the middle.
func Icon(text string) Picture { return Grid(0, 0, text).Centered() }

// Row returns the pixels of row y, from Rect.Min.X on. Callers outside this package only read it.
func (p Picture) Row(y int) []Pixel {
	w := p.Rect.Dx()
	return p.pixels[(y-p.Rect.Min.Y)*w:][:w]
}

// At returns the pixel at (x, y), which may lie outside the picture.
func (p Picture) At(x, y int) Pixel {
	r := p.Rect
	if x < r.Min.X || x >= r.Max.X || y < r.Min.Y || y >= r.Max.Y {
		return Pixel{}
	}
	return p.pixels[(y-r.Min.Y)*r.Dx()+x-r.Min.X]
}

// Has reports whether anything is drawn at (x, y).
func (p Picture) Has(x, y int) bool { return p.At(x, y).Ink != None }

// Stack draws the layers in order, the first at the back. A pixel replaces the one below it.
func Stack(layers ...Picture) Picture {
	var r image.Rectangle
	for _, l := range layers {
		r = r.Union(l.Rect)
	}
	out := blank(r)
	for _, l := range layers {
		out.draw(l)
	}
	return out
}

func (p Picture) draw(l Picture) {
	r := l.Rect.Intersect(p.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		to := p.Row(y)[r.Min.X-p.Rect.Min.X:]
		for i, d := range l.Row(y)[r.Min.X-l.Rect.Min.X:][:r.Dx()] {
			if d.Ink != None {
				to[i] = d
			}
		}
	}
}

// Crop cuts or pads the picture to exactly r.
func (p Picture) Crop(r image.Rectangle) Picture {
	out := blank(r)
	out.draw(p)
	return out
}

// Extent returns the smallest rectangle that holds all that is drawn.
func (p Picture) Extent() image.Rectangle {
	var r image.Rectangle
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y++ {
		row := p.Row(y)
		left, right := 0, len(row)
		for left < right && row[left].Ink == None {
			left++
		}
		for left < right && row[right-1].Ink == None {
			right--
		}
		r = r.Union(image.Rect(p.Rect.Min.X+left, y, p.Rect.Min.X+right, y+1))
	}
	return r
}
