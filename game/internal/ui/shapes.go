package ui

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/look"
	"github.com/rimefall/rimefall/game/internal/render/paint"
)

// Shapes are cut from the sprite atlas too, so that they batch with the sprites.
var white = sync.OnceValue(func() image.Rectangle { return look.Current().Animation("fx/pixel").Frames[0].Rect })

var (
	quadIndices = []uint32{0, 1, 2, 1, 2, 3}
	opaque      = color.RGBA{0xff, 0xff, 0xff, 0xff}
)

// quad stretches a part of the atlas over dst. The tints are those of its corners, row by row.
func (c Canvas) quad(src, dst image.Rectangle, tints ...color.RGBA) {
	if dst.Empty() || c.alpha == 0 || c.dst == nil {
		return
	}
	var vertices [4]ebiten.Vertex
	k := float32(c.alpha) / 0xff
	for i := range vertices {
		from := src.Min.Add(image.Pt(i%2*src.Dx(), i/2*src.Dy()))
		to := c.pixel(dst.Min.Add(image.Pt(i%2*dst.Dx(), i/2*dst.Dy())))
		t := tints[i%len(tints)]
		vertices[i] = ebiten.Vertex{
			DstX: float32(to.X), DstY: float32(to.Y), SrcX: float32(from.X), SrcY: float32(from.Y),
			ColorR: float32(t.R) * k, ColorG: float32(t.G) * k, ColorB: float32(t.B) * k, ColorA: float32(t.A) * k,
		}
	}
	c.dst.DrawTriangles32(vertices[:], quadIndices, paint.Atlas(), &ebiten.DrawTrianglesOptions{
		ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha,
	})
}

// Fill paints r.
func (c Canvas) Fill(r image.Rectangle, tint color.RGBA) {
	c.traceArea("", r, float64(tint.A)/0xff)
	c.quad(white(), r, tint)
}

// Across paints r with a gradient from left to right.
func (c Canvas) Across(r image.Rectangle, left, right color.RGBA) { c.quad(white(), r, left, right) }

// Down paints r with a gradient from top to bottom.
func (c Canvas) Down(r image.Rectangle, top, bottom color.RGBA) {
	c.quad(white(), r, top, top, bottom, bottom)
}

// Band paints r, fading out towards its left and right ends.
func (c Canvas) Band(r image.Rectangle, tint color.RGBA) {
	end := r.Dx() / 3
	c.Across(Box(r.Min.X, r.Min.Y, end, r.Dy()), color.RGBA{}, tint)
	c.Fill(Box(r.Min.X+end, r.Min.Y, r.Dx()-2*end, r.Dy()), tint)
	c.Across(Box(r.Max.X-end, r.Min.Y, end, r.Dy()), tint, color.RGBA{})
}

// Shade darkens r and fades out round it, so that the HUD reads over any floor.
func (c Canvas) Shade(r image.Rectangle) {
	const blur = 26
	dark, none := Alpha(Ink, 0.55), color.RGBA{}
	xs := [...]int{r.Min.X - blur, r.Min.X, r.Max.X, r.Max.X + blur}
	ys := [...]int{r.Min.Y - blur, r.Min.Y, r.Max.Y, r.Max.Y + blur}
	tints := [4][4]color.RGBA{1: {none, dark, dark, none}, 2: {none, dark, dark, none}}
	for i := range 9 {
		x, y := i%3, i/3
		c.quad(white(), image.Rect(xs[x], ys[y], xs[x+1], ys[y+1]),
			tints[y][x], tints[y][x+1], tints[y+1][x], tints[y+1][x+1])
	}
}

// Frame paints the inside edge of r, but for its corners.
func (c Canvas) Frame(r image.Rectangle, tint color.RGBA) {
	c.Fill(Box(r.Min.X+1, r.Min.Y, r.Dx()-2, 1), tint)
	c.Fill(Box(r.Min.X+1, r.Max.Y-1, r.Dx()-2, 1), tint)
	c.Fill(Box(r.Min.X, r.Min.Y+1, 1, r.Dy()-2), tint)
	c.Fill(Box(r.Max.X-1, r.Min.Y+1, 1, r.Dy()-2), tint)
}

// Rule draws the ornament that goes under headings: a line with a diamond in it.
func (c Canvas) Rule(x, y, width int, tint color.RGBA) {
	c.Across(Box(x-width/2, y, width/2-5, 1), color.RGBA{}, tint)
	c.Across(Box(x+6, y, width/2-5, 1), tint, color.RGBA{})
	c.Diamond(image.Pt(x, y), 2, tint)
}

// Diamond paints a square that stands on a corner.
func (c Canvas) Diamond(at image.Point, radius int, tint color.RGBA) {
	for dy := -radius; dy <= radius; dy++ {
		half := radius - max(dy, -dy)
		c.Fill(Box(at.X-half, at.Y+dy, 2*half+1, 1), tint)
	}
}

// Ring paints what lies between two radii, from the row top downwards. An inner radius of 0 gives a disc.
func (c Canvas) Ring(at image.Point, inner, outer, top int, tint color.RGBA) {
	half := func(radius, dy int) int {
		y := float64(dy) + 0.5
		return int(math.Round(math.Sqrt(max(float64(radius*radius)-y*y, 0))))
	}
	for dy := max(top, -outer); dy < outer; dy++ {
		in, out := half(inner, dy), half(outer, dy)
		c.Fill(Box(at.X-out, at.Y+dy, out-in, 1), tint)
		c.Fill(Box(at.X+in, at.Y+dy, out-in, 1), tint)
	}
}

// Sprite is a picture of the atlas, to be drawn with its pivot on a point.
type Sprite struct {
	Name  string
	Time  float64    // into its animation
	Scale int        // 0 means 1
	Tint  color.RGBA // the zero value leaves it as it is
}

// Sprite draws s. A name that the atlas lacks, such as the icon of an upgrade without one, draws nothing.
func (c Canvas) Sprite(s Sprite, at image.Point) {
	a := look.Current().Animation(s.Name)
	if a == nil {
		return
	}
	if s.Tint == (color.RGBA{}) {
		s.Tint = opaque
	}
	f, scale := a.At(s.Time), max(s.Scale, 1)
	corner := at.Sub(f.Pivot.Mul(scale))
	c.quad(f.Rect, image.Rectangle{corner, corner.Add(f.Rect.Size().Mul(scale))}, s.Tint)
}

// Picture draws a part of an image, stretched over r.
func (c Canvas) Picture(picture *ebiten.Image, part, r image.Rectangle) {
	op := &ebiten.DrawImageOptions{Filter: ebiten.FilterPixelated}
	at := c.pixel(r.Min)
	op.GeoM.Scale(float64(r.Dx()*c.Unit)/float64(part.Dx()), float64(r.Dy()*c.Unit)/float64(part.Dy()))
	op.GeoM.Translate(float64(at.X), float64(at.Y))
	op.ColorScale.ScaleAlpha(float32(c.alpha))
	c.Direct(func(dst *ebiten.Image) { dst.DrawImage(picture.SubImage(part).(*ebiten.Image), op) })
}

// Stretched draws the named sprite over r, whatever its own size.
func (c Canvas) Stretched(name string, r image.Rectangle) {
	c.traceArea(name, r, 1)
	c.Direct(func(*ebiten.Image) { c.Picture(paint.Atlas(), look.Current().Animation(name).Frames[0].Rect, r) })
}

// Icon draws the named sprite as it is.
func (c Canvas) Icon(name string, at image.Point) { c.Sprite(Sprite{Name: name}, at) }

// Figure draws a character standing on a point, in one of its states.
func (c Canvas) Figure(kind, state string, seconds float64, scale int, at image.Point) {
	body := look.Current().Animation(kind + "/body/" + state)
	if body == nil {
		return
	}
	for _, layer := range []string{"/shadow", "/legs/" + state, "/body/" + state} {
		c.Sprite(Sprite{Name: kind + layer, Time: seconds, Scale: scale}, at)
	}
	for _, mount := range body.At(seconds).Mounts {
		c.Sprite(Sprite{Name: kind + "/weapon/" + state, Time: seconds, Scale: scale}, at.Add(mount.Mul(scale)))
	}
}

// Panel fills r with the named sprite, cut in nine so that its corners keep their size.
func (c Canvas) Panel(name string, r image.Rectangle) {
	a := look.Current().Animation(name)
	if a == nil {
		return
	}
	c.traceArea(name, r, 1)
	src := a.Frames[0].Rect
	w, h := min(src.Dx()/3, r.Dx()/2), min(src.Dy()/3, r.Dy()/2)
	part := func(of image.Rectangle, i int) image.Rectangle {
		xs := [...]int{of.Min.X, of.Min.X + w, of.Max.X - w, of.Max.X}
		ys := [...]int{of.Min.Y, of.Min.Y + h, of.Max.Y - h, of.Max.Y}
		return image.Rect(xs[i%3], ys[i/3], xs[i%3+1], ys[i/3+1])
	}
	for i := range 9 {
		c.quad(part(src, i), part(r, i), opaque)
	}
}
