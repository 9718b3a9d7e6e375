package tilemap

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// The passes.
const (
	ground = iota
	overhead
)

// maxCover is how many times over a chunk's stamps may cover it. Only a
// freak of a map has more, and it loses the rest instead of stalling the game.
const maxCover = 100

// chunk is a square of the map.
type chunk struct {
	layers [2]*layer // by pass
	lights []Light
}

// layer is one pass of a chunk.
type layer struct {
	area     image.Rectangle // in pixels; overhead, only the part that has something on it
	level    *levels.Level   // on the ground, for the tiles that the artwork leaves out
	stamps   []placedStamp
	animated []animation
	texture  *ebiten.Image
}

// placedStamp is a stamp with the pixels that it covers.
type placedStamp struct {
	levels.Stamp
	area image.Rectangle
}

// animation is an animated stamp, and the frame of it that the texture shows.
type animation struct {
	tile  *levels.Tile
	area  image.Rectangle
	frame int
}

func newChunk(level *levels.Level, area image.Rectangle) *chunk {
	c := &chunk{layers: [2]*layer{ground: {area: area, level: level}, overhead: {}}}
	if level.Art == nil {
		return c
	}
	inTiles := func(p image.Point) geom.Vec { return geom.V(float64(p.X)/TileSize, float64(p.Y)/TileSize) }
	covered := 0
	for stamp := range level.Art.Stamps(geom.Rect{Min: inTiles(area.Min), Max: inTiles(area.Max)}) {
		part := toPixels(stamp.Bounds()).Intersect(area)
		covered += max(part.Dx()*part.Dy(), TileSize)
		if covered > maxCover*chunkSize*chunkSize {
			break
		}
		s := c.layers[ground]
		if stamp.Overhead {
			s = c.layers[overhead]
		}
		s.add(stamp, part)
		centre := stamp.Bounds().Centre()
		if stamp.Light.Radius > 0 && toPixels(geom.Square(centre, 0)).Min.In(area) {
			c.lights = append(c.lights, Light{centre, stamp.Light.Color, stamp.Light.Radius})
		}
	}
	return c
}

func (c *chunk) free() {
	for _, s := range c.layers {
		if s.texture != nil {
			s.texture.Deallocate()
		}
	}
}

func (s *layer) add(stamp levels.Stamp, part image.Rectangle) {
	if part.Empty() {
		return
	}
	s.stamps = append(s.stamps, placedStamp{stamp, toPixels(stamp.Bounds())})
	s.area = s.area.Union(part)
	if len(stamp.Frames) > 1 {
		s.animated = append(s.animated, animation{tile: stamp.Tile, area: part})
	}
}

// stale returns the areas in which an animation has moved on since the last call.
// Each quarter of a chunk has its own, so that two torches don't cost all that lies between them.
func (s *layer) stale(seconds float64) []image.Rectangle {
	const half = chunkSize / 2
	var areas []image.Rectangle
	for i := range s.animated {
		a := &s.animated[i]
		if frame := a.tile.FrameAt(seconds); frame != a.frame {
			if areas == nil {
				areas = make([]image.Rectangle, 4)
			}
			quarter := &areas[a.area.Min.Y/half%2*2+a.area.Min.X/half%2]
			a.frame = frame
			*quarter = quarter.Union(a.area)
		}
	}
	return slices.DeleteFunc(areas, image.Rectangle.Empty)
}

// upload brings the texture up to date. Painting a changed area again from the
// bottom up keeps an animated tile under whatever lies on it.
func (s *layer) upload(p *painter, seconds float64) {
	areas := s.stale(seconds)
	if s.texture == nil && !s.area.Empty() {
		s.texture = ebiten.NewImage(s.area.Dx(), s.area.Dy())
		areas = []image.Rectangle{s.area}
	}
	for _, area := range areas {
		canvas := p.canvas(area)
		s.paint(p, canvas, seconds)
		s.texture.SubImage(area.Sub(s.area.Min)).(*ebiten.Image).WritePixels(canvas.Pix)
	}
}

// paint paints the part of the layer that dst covers.
func (s *layer) paint(p *painter, dst *image.RGBA, seconds float64) {
	if s.level != nil {
		paintFloor(dst, s.level)
	}
	damaged := image.Rectangle{}
	for i := range s.stamps {
		stamp := &s.stamps[i]
		if stamp.area.Overlaps(dst.Rect) && !p.stamp(dst, stamp.Stamp, stamp.area, seconds) {
			damaged = damaged.Union(stamp.area)
		}
	}
	if s.level != nil {
		paintObstacles(dst, s.level, damaged)
	}
}
