package tileart

import (
	"fmt"
	"image"
	"image/color"
)

const (
	columns = 32 // of a tileset
	maxRows = 96
)

// A piece is a picture of one or more tiles, and what it does in the game.
type piece struct {
	name   string
	frames []canvas
	millis int // how long a frame shows
	solid  int // how many rows, from the bottom, are solid; the rest belong on the overhead layer
	pit    bool
	light  light
}

// A light shines from the middle of a piece.
type light struct {
	tone   color.NRGBA
	radius int // in tiles; 0 for no light
}

// A tilesetBuilder lays pieces out in rows, and notes what Tiled must know of each tile.
type tilesetBuilder struct {
	name      string
	pixels    canvas
	x, y, end int // where the next piece goes, and the first row that is still empty
	tiles     []tsxTile
	terrains  []tsxWangSet
}

func newTilesetBuilder(name string) *tilesetBuilder {
	return &tilesetBuilder{name: name, pixels: newCanvas(columns, maxRows)}
}

func (s *tilesetBuilder) newRow() { s.x, s.y = 0, s.end }

func (s *tilesetBuilder) image() *image.NRGBA {
	c := newCanvas(columns, s.end)
	c.paste(0, 0, s.pixels)
	return c.NRGBA
}

// add places a piece with its frames side by side, and returns the id of its first tile.
func (s *tilesetBuilder) add(p piece) int {
	w, h := p.frames[0].w/tile, p.frames[0].h/tile
	if s.x+w*len(p.frames) > columns {
		s.newRow()
	}
	first := s.y*columns + s.x
	for _, frame := range p.frames {
		s.pixels.paste(s.x*tile, s.y*tile, frame)
		s.x += w
	}
	s.end = max(s.end, s.y+h)
	for y := range h {
		for x := range w {
			t := p.describe(first, x, y, w, h)
			if t.Properties != nil || t.Animation != nil {
				s.tiles = append(s.tiles, t)
			}
		}
	}
	return first
}

// describe gives the properties and the animation of the tile at x, y of a piece of w by h tiles.
func (p piece) describe(first, x, y, w, h int) tsxTile {
	t := tsxTile{ID: first + y*columns + x}
	if p.light.radius > 0 && x == w/2 && y == h/2 {
		c := p.light.tone
		t.set("light", "color", fmt.Sprintf("#ff%02x%02x%02x", c.R, c.G, c.B))
		t.set("light_radius", "float", fmt.Sprint(p.light.radius))
	}
	if p.name != "" && x == 0 && y == 0 {
		t.set("piece", "", fmt.Sprintf("%s %dx%d", p.name, w, h))
	}
	if p.pit {
		t.set("pit", "bool", "true")
	}
	if y >= h-p.solid {
		t.set("solid", "bool", "true")
	}
	if len(p.frames) > 1 {
		t.Animation = &tsxAnimation{}
		for i := range p.frames {
			t.Animation.Frames = append(t.Animation.Frames, tsxFrame{t.ID + i*w, p.millis})
		}
	}
	return t
}

func still(c canvas) []canvas { return []canvas{c} }

func animate(count int, draw func(frame int) canvas) []canvas {
	frames := make([]canvas, count)
	for i := range frames {
		frames[i] = draw(i)
	}
	return frames
}
