package levels

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"sync"

	"github.com/rimefall/rimefall/levels/geom"
	"github.com/rimefall/rimefall/levels/internal/tiled"
)

// Art is what a map looks like. It comes as [Stamp]s, so whoever draws it needs to know nothing of Tiled.
type Art struct {
	Background color.NRGBA // under everything; transparent if the map has none

	source   *tiled.Map
	layers   []artLayer
	overhang geom.Vec // how far a tile may be drawn from its cell
	lights   map[*tiled.Tile]Light
	drawn    func() []bool // row by row; worked out when it is first needed

	mu     sync.Mutex // guards the caches below
	tiles  map[tileKey]*Tile
	images map[*tiled.Image]*Image
}

// Stamp is a picture at a place.
type Stamp struct {
	*Tile
	// The picture's top left corner lands on Origin. Its top edge runs along Right and its left edge
	// along Down, which is how it is stretched, flipped and turned.
	Origin, Right, Down geom.Vec
	Tint                [4]float32 // factors for red, green, blue and alpha
	Overhead            bool       // drawn above the characters
}

// Bounds returns the area that s covers.
func (s Stamp) Bounds() geom.Rect {
	across := s.Origin.Add(s.Right)
	return boundsOf([]geom.Vec{s.Origin, across, s.Origin.Add(s.Down), across.Add(s.Down)})
}

// Tile is a picture, still or animated.
type Tile struct {
	Frames []Frame // at least one
	Light  Light
}

// Light is the glow of a tile. Its radius is 0 if it has none.
type Light struct {
	Color  color.NRGBA
	Radius float64
}

// Frame is a part of an image, and how long it shows.
type Frame struct {
	Image    *Image // nil if it is missing
	Area     image.Rectangle
	Duration float64
}

// FrameAt returns the index of the frame that shows at a time.
// As in Tiled, a frame with no duration stops the animation: it shows for ever once it is reached.
func (t *Tile) FrameAt(seconds float64) int {
	if len(t.Frames) == 1 {
		return 0
	}
	total := 0.0
	for i, f := range t.Frames {
		if f.Duration == 0 && seconds >= total {
			return i
		}
		total += f.Duration
	}
	left := math.Mod(seconds, total)
	for i, f := range t.Frames {
		left -= f.Duration
		if left < 0 {
			return i
		}
	}
	return 0
}

// Image is an image file that tiles are cut from.
type Image struct{ source *tiled.Image }

// Decode returns the image's pixels, with its tileset's transparent colour left out.
func (i *Image) Decode() (*image.NRGBA, error) {
	decoded, _, err := image.Decode(bytes.NewReader(i.source.Data))
	if err != nil {
		return nil, fmt.Errorf("image %s is damaged: %w", i.source.Name, err)
	}
	pixels, ok := decoded.(*image.NRGBA)
	if !ok {
		pixels = image.NewNRGBA(image.Rectangle{Max: i.source.Size})
		draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
	}
	if key := i.source.Transparent; key.A != 0 {
		for p := range slices.Chunk(pixels.Pix, 4) {
			if p[0] == key.R && p[1] == key.G && p[2] == key.B {
				clear(p)
			}
		}
	}
	return pixels, nil
}

type tileKey struct {
	set *tiled.Tileset
	id  int
}

// tile returns the same Tile each time, so that it can be a key in a renderer's caches.
func (a *Art) tile(set *tiled.Tileset, id int) *Tile {
	a.mu.Lock()
	defer a.mu.Unlock()
	if !hasTile(set, id) {
		set, id = &noTileset, 0
	}
	t := a.tiles[tileKey{set, id}]
	if t != nil {
		return t
	}
	frames := []tiled.Frame{{Tile: id}}
	described := set.Tiles[id]
	if described != nil && described.Frames != nil {
		frames = described.Frames
	}
	t = &Tile{Light: a.lights[described]}
	for _, f := range frames {
		img, area := set.Picture(f.Tile)
		t.Frames = append(t.Frames, Frame{a.image(img), area, float64(f.Milliseconds) / 1000})
	}
	a.tiles[tileKey{set, id}] = t
	return t
}

// noTileset stands in for the tileset of a tile that has none.
var noTileset tiled.Tileset

func (a *Art) image(source *tiled.Image) *Image {
	if source == nil || source.Data == nil {
		return nil
	}
	if a.images[source] == nil {
		a.images[source] = &Image{source}
	}
	return a.images[source]
}

// readLight notes the glow that a tile's properties give it.
func (b *builder) readLight(t *tiled.Tile) {
	light := Light{
		Color:  b.Color(t.Properties["light"], color.NRGBA{}),
		Radius: b.Number(t.Properties["light_radius"], 3, 0, 16),
	}
	if light.Color.A != 0 {
		b.lights[t] = light
	}
}

// checkImages warns of images that are damaged. Loading alone reads only their headers.
func (b *builder) checkImages() {
	for _, source := range b.Images {
		if _, err := (&Image{source}).Decode(); err != nil {
			b.Warnf(source.Place, "%v; plain floor and walls are drawn instead", err)
		}
	}
}
