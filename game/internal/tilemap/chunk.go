package tilemap

import (
	"image"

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
	sheets [2]*sheet // by pass
	lights []Light
}

// sheet is one pass of a chunk.
type sheet struct {
	area     image.Rectangle // in pixels; overhead, only the part that has something on it
	level    *levels.Level   // on the ground, for the tiles that the artwork leaves out
	stamps   []levels.Stamp
	animated []animation
	texture  *ebiten.Image
}

// animation is an animated tile, and the frame of it that the texture shows.
type animation struct {
	tile  *levels.Tile
	area  image.Rectangle // round all its stamps
	frame int
}

func newChunk(level *levels.Level, area image.Rectangle) *chunk {
	c := &chunk{sheets: [2]*sheet{ground: {area: area, level: level}, overhead: {}}}
	if level.Art == nil {
		return c
	}
	inTiles := func(p image.Point) geom.Vec { return geom.V(float64(p.X)/TileSize, float64(p.Y)/TileSize) }
	covered := 0
	for stamp := range level.Art.Stamps(geom.Rect{Min: inTiles(area.Min), Max: inTiles(area.Max)}) {
		part := pixels(stamp.Bounds()).Intersect(area)
		if covered += max(part.Dx()*part.Dy(), TileSize); covered > maxCover*chunkSize*chunkSize {
			break
		}
		s := c.sheets[ground]
		if stamp.Overhead {
			s = c.sheets[overhead]
		}
		s.add(stamp, part)
		if centre := stamp.Bounds().Centre(); stamp.Light.Radius > 0 && pixels(geom.Square(centre, 0)).Min.In(area) {
			c.lights = append(c.lights, Light{centre, stamp.Light.Color, stamp.Light.Radius})
		}
	}
	return c
}

func (c *chunk) free() {
	for _, s := range c.sheets {
		if s.texture != nil {
			s.texture.Deallocate()
		}
	}
}

func (s *sheet) add(stamp levels.Stamp, part image.Rectangle) {
	if part.Empty() {
		return
	}
	s.stamps = append(s.stamps, stamp)
	s.area = s.area.Union(part)
	if len(stamp.Frames) == 1 {
		return
	}
	for i := range s.animated {
		if a := &s.animated[i]; a.tile == stamp.Tile {
			a.area = a.area.Union(part)
			return
		}
	}
	s.animated = append(s.animated, animation{tile: stamp.Tile, area: part})
}

// stale returns the area in which an animation has moved on since the last call.
func (s *sheet) stale(seconds float64) (area image.Rectangle) {
	for i := range s.animated {
		a := &s.animated[i]
		if frame := a.tile.FrameAt(seconds); frame != a.frame {
			a.frame, area = frame, area.Union(a.area)
		}
	}
	return area
}

// upload brings the texture up to date. Painting a changed area again from the
// bottom up keeps an animated tile under whatever lies on it.
func (s *sheet) upload(p *painter, seconds float64) {
	area := s.stale(seconds)
	if s.texture == nil && !s.area.Empty() {
		s.texture, area = ebiten.NewImage(s.area.Dx(), s.area.Dy()), s.area
	}
	if area.Empty() {
		return
	}
	canvas := p.canvas(area)
	s.paint(p, canvas, seconds)
	s.texture.SubImage(area.Sub(s.area.Min)).(*ebiten.Image).WritePixels(canvas.Pix)
}

// paint paints the part of the sheet that dst covers.
func (s *sheet) paint(p *painter, dst *image.RGBA, seconds float64) {
	if s.level != nil {
		paintFloor(dst, s.level)
	}
	damaged := image.Rectangle{}
	for _, stamp := range s.stamps {
		if area := pixels(stamp.Bounds()); area.Overlaps(dst.Rect) && !p.stamp(dst, stamp, area, seconds) {
			damaged = damaged.Union(area)
		}
	}
	if s.level != nil {
		paintObstacles(dst, s.level, damaged)
	}
}
