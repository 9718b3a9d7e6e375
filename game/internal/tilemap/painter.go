package tilemap

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

const keptPixels = 4 << 20 // of prepared pictures

// painter paints stamps. It keeps each picture scaled, turned and tinted, so that most stamps are a plain copy.
type painter struct {
	decoded  map[*levels.Image]*image.NRGBA // nil for an image that is damaged
	prepared map[stampKey]*image.RGBA
	pixels   int // in prepared
	buffer   []byte
}

// stampKey is all that decides a stamp's pixels.
type stampKey struct {
	frame       levels.Frame
	size        image.Point
	right, down geom.Vec
	tint        [4]float32
}

func newPainter() *painter {
	return &painter{decoded: map[*levels.Image]*image.NRGBA{}, prepared: map[stampKey]*image.RGBA{}}
}

// canvas returns a clear image that lasts until the next call.
func (p *painter) canvas(area image.Rectangle) *image.RGBA {
	size := 4 * area.Dx() * area.Dy()
	p.buffer = slices.Grow(p.buffer[:0], size)[:size]
	clear(p.buffer)
	return &image.RGBA{Pix: p.buffer, Stride: 4 * area.Dx(), Rect: area}
}

// stamp paints a stamp that covers area. It reports false if its image is damaged.
func (p *painter) stamp(dst *image.RGBA, s levels.Stamp, area image.Rectangle, seconds float64) bool {
	l := stampKey{s.Frames[s.FrameAt(seconds)], area.Size(), s.Right, s.Down, s.Tint}
	if l.frame.Image == nil || l.frame.Area.Empty() {
		return true
	}
	picture := p.prepared[l]
	if picture == nil {
		source, ok := p.decoded[l.frame.Image]
		if !ok {
			source, _ = l.frame.Image.Decode() // "rimefall check" says what is wrong with it
			p.decoded[l.frame.Image] = source
		}
		if source == nil {
			return false
		}
		if l.size.X > chunkSize || l.size.Y > chunkSize { // a backdrop: prepare only the part that is needed
			picture = l.prepare(source, area.Intersect(dst.Rect).Sub(area.Min))
		} else {
			picture = l.prepare(source, image.Rectangle{Max: l.size})
			p.keep(l, picture)
		}
	}
	draw.Draw(dst, picture.Rect.Add(area.Min), picture, picture.Rect.Min, draw.Over)
	return true
}

func (p *painter) keep(l stampKey, picture *image.RGBA) {
	p.pixels += l.size.X * l.size.Y
	if p.pixels > keptPixels {
		clear(p.prepared)
		p.pixels = 0
	}
	p.prepared[l] = picture
}

// boxFilter shrinks a picture without blurring it or dropping thin lines.
var boxFilter = &draw.Kernel{Support: 0.501, At: func(float64) float64 { return 1 }}

// prepare returns a part of the stamp, whose bounds have their corner at (0, 0).
func (l stampKey) prepare(source *image.NRGBA, part image.Rectangle) *image.RGBA {
	// Stretch the stamp to its bounds in whole pixels, so that it meets its neighbours exactly.
	bounds := levels.Stamp{Right: l.right, Down: l.down}.Bounds()
	kx, ky := float64(l.size.X)/bounds.Size().X, float64(l.size.Y)/bounds.Size().Y
	// The frame gets its own origin: Transform misplaces an unscaled copy from anywhere else.
	frame := *source.SubImage(l.frame.Area).(*image.NRGBA)
	frame.Rect = frame.Rect.Sub(frame.Rect.Min)
	w, h := float64(frame.Rect.Dx()), float64(frame.Rect.Dy())
	m := f64.Aff3{
		kx * l.right.X / w, kx * l.down.X / h, -kx * bounds.Min.X,
		ky * l.right.Y / w, ky * l.down.Y / h, -ky * bounds.Min.Y,
	}

	picture := image.NewRGBA(part)
	scale := math.Abs(m[0]*m[4] - m[1]*m[3])
	if !(scale > 1e-9) { // squashed flat
		return picture
	}
	sampler := draw.NearestNeighbor
	if scale < 0.8 {
		sampler = boxFilter
	}
	sampler.Transform(picture, m, &frame, frame.Rect, draw.Src, nil)

	if l.tint != [4]float32{1, 1, 1, 1} {
		alpha := l.tint[3]
		factors := [4]float32{l.tint[0] * alpha, l.tint[1] * alpha, l.tint[2] * alpha, alpha}
		for i, v := range picture.Pix {
			picture.Pix[i] = uint8(float32(v)*factors[i%4] + 0.5)
		}
	}
	return picture
}
