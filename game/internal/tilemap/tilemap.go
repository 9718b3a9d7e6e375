// Package tilemap draws a level's artwork.
//
// The map is cut into chunks. Each is painted on the CPU when it first comes into view, so a frame
// draws a dozen images however many layers the map has, and tiles can't part at their seams.
// The package knows nothing of the world or the camera.
package tilemap

import (
	"image"
	"image/color"
	"iter"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// TileSize is the pixels that a tile is painted at, whatever its size in the map.
const TileSize = 16

const (
	chunkTiles = 16
	chunkSize  = chunkTiles * TileSize
	keptChunks = 128 // past this many, those out of view are dropped
)

// Map draws one level. It is not safe for concurrent use.
type Map struct {
	level   *levels.Level
	bounds  image.Rectangle // in pixels
	painter *painter
	chunks  map[image.Point]*chunk

	surround    *ebiten.Image // repeated past the edges; nil if the map has no solid rock
	hasSurround bool          // it has been looked for
}

// New returns a drawer for a level. One without artwork is drawn as plain floor and walls.
func New(level *levels.Level) *Map {
	w, h := level.Grid.Size()
	return &Map{level: level, bounds: image.Rect(0, 0, w*TileSize, h*TileSize), painter: newPainter(), chunks: map[image.Point]*chunk{}}
}

// DrawGround draws all that is under the characters, as it looks at a time in seconds. The
// camera moves and scales the level's pixels to those of dst. Off the map it draws rock, if the map is set in some.
func (m *Map) DrawGround(dst *ebiten.Image, camera ebiten.GeoM, seconds float64) {
	// The ground is opaque, and copying is cheaper than blending when the CPU does it.
	m.draw(dst, camera, seconds, ground, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
}

// DrawOverhead is DrawGround for the layers above the characters.
func (m *Map) DrawOverhead(dst *ebiten.Image, camera ebiten.GeoM, seconds float64) {
	m.draw(dst, camera, seconds, overhead, &ebiten.DrawImageOptions{})
}

func (m *Map) draw(dst *ebiten.Image, camera ebiten.GeoM, seconds float64, pass int, op *ebiten.DrawImageOptions) {
	if !camera.IsInvertible() {
		return
	}
	back := camera
	back.Invert()
	view := transform(back, dst.Bounds()).Inset(-1)
	m.evict(view)

	// All uploads come before all draws, so that the draws are batched.
	for c := range m.chunksIn(view) {
		c.layers[pass].upload(m.painter, seconds)
	}
	if pass == ground {
		m.drawSurround(dst, camera, view)
	}
	for c := range m.chunksIn(view) {
		if s := c.layers[pass]; s.texture != nil {
			// Neighbours round their shared edge to the same pixel, so no gap opens at any position or scale.
			drawInto(dst, s.texture, transform(camera, s.area), op)
		}
	}
}

// drawInto stretches a texture over an area.
func drawInto(dst, texture *ebiten.Image, to image.Rectangle, op *ebiten.DrawImageOptions) {
	size := texture.Bounds().Size()
	op.GeoM.Reset()
	op.GeoM.Scale(float64(to.Dx())/float64(size.X), float64(to.Dy())/float64(size.Y))
	op.GeoM.Translate(float64(to.Min.X), float64(to.Min.Y))
	dst.DrawImage(texture, op)
}

func transform(g ebiten.GeoM, r image.Rectangle) image.Rectangle {
	x0, y0 := g.Apply(float64(r.Min.X), float64(r.Min.Y))
	x1, y1 := g.Apply(float64(r.Max.X), float64(r.Max.Y))
	return image.Rect(round(x0), round(y0), round(x1), round(y1))
}

func round(x float64) int { return int(math.Floor(min(max(x, -1e9), 1e9) + 0.5)) }

// toPixels converts an area from tiles.
func toPixels(r geom.Rect) image.Rectangle {
	return image.Rect(round(r.Min.X*TileSize), round(r.Min.Y*TileSize),
		round(r.Max.X*TileSize), round(r.Max.Y*TileSize))
}

// Light is a tile that glows. Its position and radius are in tiles.
type Light struct {
	Pos    geom.Vec
	Color  color.NRGBA
	Radius float64
}

// Lights yields the lights that reach into an area, given in tiles.
func (m *Map) Lights(area geom.Rect) iter.Seq[Light] {
	return func(yield func(Light) bool) {
		for c := range m.chunksIn(toPixels(area).Inset(-chunkSize)) { // no light is wider than a chunk
			for _, light := range c.lights {
				if area.Touches(light.Pos, light.Radius) && !yield(light) {
					return
				}
			}
		}
	}
}

// Picture paints an area of the level, given in pixels, with no need of a display.
func (m *Map) Picture(area image.Rectangle, seconds float64) *image.RGBA {
	picture := image.NewRGBA(area)
	for c := range m.chunksIn(area) {
		for _, s := range c.layers {
			s.paint(m.painter, picture.SubImage(s.area).(*image.RGBA), seconds)
		}
	}
	return picture
}

// Close frees the map's textures. It can still be drawn, and then makes them again.
func (m *Map) Close() {
	for _, c := range m.chunks {
		c.free()
	}
	clear(m.chunks)
	if m.surround != nil {
		m.surround.Deallocate()
	}
	m.surround, m.hasSurround = nil, false
}

// chunksIn yields the chunks that overlap an area, and makes those that are missing.
func (m *Map) chunksIn(area image.Rectangle) iter.Seq[*chunk] {
	area = area.Intersect(m.bounds)
	return func(yield func(*chunk) bool) {
		for y := area.Min.Y / chunkSize * chunkSize; y < area.Max.Y; y += chunkSize {
			for x := area.Min.X / chunkSize * chunkSize; x < area.Max.X; x += chunkSize {
				corner := image.Pt(x, y)
				if m.chunks[corner] == nil {
					m.chunks[corner] = newChunk(m.level, image.Rect(x, y, x+chunkSize, y+chunkSize).Intersect(m.bounds))
				}
				if !yield(m.chunks[corner]) {
					return
				}
			}
		}
	}
}

func (m *Map) evict(view image.Rectangle) {
	if len(m.chunks) <= keptChunks {
		return
	}
	near := view.Inset(-2 * chunkSize)
	for corner, c := range m.chunks {
		if !corner.In(near) {
			c.free()
			delete(m.chunks, corner)
		}
	}
}
