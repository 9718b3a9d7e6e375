package tileart

import (
	"image"
	"image/color"
	"image/draw"
)

// tile is the side of a tile in pixels.
const tile = 16

// A canvas is a picture being drawn. Whatever falls outside it is dropped.
type canvas struct {
	*image.NRGBA
	w, h int
}

// newCanvas returns a clear canvas; its size is in tiles.
func newCanvas(columns, rows int) canvas {
	w, h := columns*tile, rows*tile
	return canvas{image.NewNRGBA(image.Rect(0, 0, w, h)), w, h}
}

// shaded returns one tile with each pixel coloured by shade.
func shaded(shade func(x, y int) color.NRGBA) canvas {
	c := newCanvas(1, 1)
	c.fill(0, 0, tile, tile, shade)
	return c
}

// blendPixel lays a colour over a pixel.
func (c canvas) blendPixel(x, y int, over color.NRGBA) {
	under := c.NRGBAAt(x, y)
	switch {
	case over.A == 0:
	case under.A == 0:
		c.SetNRGBA(x, y, over)
	default:
		alpha := int(over.A) + int(under.A)*(255-int(over.A))/255
		c.SetNRGBA(x, y, fade(mix(under, over, int(over.A)*100/alpha), alpha))
	}
}

// fill colours a rectangle by shade, which counts from the rectangle's corner.
func (c canvas) fill(left, top, w, h int, shade func(x, y int) color.NRGBA) {
	for y := range h {
		for x := range w {
			c.blendPixel(left+x, top+y, shade(x, y))
		}
	}
}

func (c canvas) rect(x, y, w, h int, tone color.NRGBA) {
	c.fill(x, y, w, h, func(int, int) color.NRGBA { return tone })
}

// panel is a flat plate of r's tone i, lit from the top left.
func (c canvas) panel(x, y, w, h int, r ramp, i int) {
	c.rect(x, y, w, h, r.at(i-1))
	c.rect(x, y, w-1, h-1, r.at(i))
	c.rect(x, y, w-1, 1, r.at(i+1))
	c.rect(x, y, 1, h-1, mix(r.at(i), r.at(i+1), 50))
}

func (c canvas) rivet(x, y int, r ramp, i int) {
	c.blendPixel(x, y, r.at(i+2))
	c.blendPixel(x, y+1, r.at(i-1))
}

// crack wanders down and to one side from a point.
func (c canvas) crack(x, y, steps, seed int, dark, light color.NRGBA) {
	side := seed%2*2 - 1
	for i := range steps {
		c.blendPixel(x, y+1, light)
		c.blendPixel(x, y, dark)
		if hash(seed, i)%3 > 0 {
			x += side
		}
		if hash(i, seed, 1)%3 > 0 {
			y++
		}
	}
}

// paste copies another canvas to a position.
func (c canvas) paste(x, y int, from canvas) {
	draw.Draw(c.NRGBA, from.Rect.Add(image.Pt(x, y)), from.NRGBA, image.Point{}, draw.Src)
}
