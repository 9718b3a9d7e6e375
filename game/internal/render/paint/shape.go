package paint

import (
	"image"
	"math"
	"sync"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/levels/geom"
)

// shapeTextures are the parts of the atlas that shapes are drawn with.
type shapeTextures struct {
	white geom.Vec
	glow  *assets.Frame
}

var shapes = sync.OnceValue(func() shapeTextures {
	return shapeTextures{
		Vec(Animation("fx/pixel").Frames[0].Rect.Min).Add(geom.V(0.5, 0.5)), &Animation("fx/glow").Frames[0],
	}
})

// Band adds a quad that shades from the edge a0–a1 to the edge b0–b1.
func (b *Batch) Band(a0, a1, b0, b1 geom.Vec, from, to Color) {
	white := shapes().white
	b.vertex(a0, white, from, 0)
	b.vertex(a1, white, from, 0)
	b.vertex(b0, white, to, 0)
	b.vertex(b1, white, to, 0)
}

// Triangle adds a flat triangle.
func (b *Batch) Triangle(p, q, r geom.Vec, c Color) { b.Band(p, q, r, r, c, c) }

// Rect adds a filled rectangle.
func (b *Batch) Rect(r image.Rectangle, c Color) {
	if !r.Empty() {
		lo, hi := Vec(r.Min), Vec(r.Max)
		b.Band(lo, geom.V(hi.X, lo.Y), geom.V(lo.X, hi.Y), hi, c, c)
	}
}

// Rounded adds a filled rectangle with a square notch out of each corner.
func (b *Batch) Rounded(r image.Rectangle, notch int, c Color) {
	b.Rect(image.Rect(r.Min.X+notch, r.Min.Y, r.Max.X-notch, r.Min.Y+notch), c)
	b.Rect(image.Rect(r.Min.X, r.Min.Y+notch, r.Max.X, r.Max.Y-notch), c)
	b.Rect(image.Rect(r.Min.X+notch, r.Max.Y-notch, r.Max.X-notch, r.Max.Y), c)
}

// Frame adds the border of a rectangle, drawn inward.
func (b *Batch) Frame(r image.Rectangle, width int, c Color) {
	in := r.Inset(width)
	b.Rect(image.Rect(r.Min.X, r.Min.Y, r.Max.X, in.Min.Y), c)
	b.Rect(image.Rect(r.Min.X, in.Max.Y, r.Max.X, r.Max.Y), c)
	b.Rect(image.Rect(r.Min.X, in.Min.Y, in.Min.X, in.Max.Y), c)
	b.Rect(image.Rect(in.Max.X, in.Min.Y, r.Max.X, in.Max.Y), c)
}

// Bar adds a gauge that is filled from the left to a share of its width.
func (b *Batch) Bar(r image.Rectangle, share float64, full, empty Color) {
	x := r.Min.X + int(math.Ceil(Clamp01(share)*float64(r.Dx())))
	b.Rect(image.Rect(r.Min.X, r.Min.Y, x, r.Max.Y), full)
	b.Rect(image.Rect(x, r.Min.Y, r.Max.X, r.Max.Y), empty)
}

// Dot adds a square with a side of some pixels.
func (b *Batch) Dot(at geom.Vec, size int, c Color) {
	corner := Point(at).Sub(image.Pt(size/2, size/2))
	b.Rect(image.Rectangle{corner, corner.Add(image.Pt(size, size))}, c)
}

// Line adds a line that shades from one colour to another.
func (b *Batch) Line(p, q geom.Vec, width float64, from, to Color) {
	side := p.To(q).Perp().Scale(width / 2)
	b.Band(p.Add(side), p.Sub(side), q.Add(side), q.Sub(side), from, to)
}

// Dashes adds a line that is drawn for half of each period. A growing shift makes the dashes march from p to q.
func (b *Batch) Dashes(p, q geom.Vec, width, period, shift float64, c Color) {
	length := p.Dist(q)
	dir := p.To(q)
	for d := shift - period*math.Ceil(shift/period); d < length; d += period {
		from, to := max(d, 0), min(d+period/2, length)
		if to > from {
			b.Line(p.Add(dir.Scale(from)), p.Add(dir.Scale(to)), width, c, c)
		}
	}
}

// Chevron adds an open arrowhead with its tip at a point.
func (b *Batch) Chevron(tip, dir geom.Vec, size, width float64, c Color) {
	back := dir.Scale(-width)
	for _, side := range [...]float64{-size, size} {
		end := tip.Sub(dir.Scale(size * 0.8)).Add(dir.Perp().Scale(side))
		b.Band(tip, tip.Add(back), end, end.Add(back), c, c)
	}
}

// Arc adds the part of a ring between two radii that starts at an angle and sweeps clockwise,
// in degrees. It shades from the inner edge to the outer.
func (b *Batch) Arc(centre geom.Vec, inner, outer, start, sweep float64, in, out Color) {
	// With this many sides a polygon is within half a pixel of its circle.
	sides := int(math.Ceil(math.Abs(sweep) / 360 * (8 + 4*math.Sqrt(max(outer, 0)))))
	inner = max(inner, 0)
	from := geom.Dir(start)
	for i := range sides {
		to := geom.Dir(start + sweep*float64(i+1)/float64(sides))
		b.Band(centre.Add(from.Scale(inner)), centre.Add(to.Scale(inner)),
			centre.Add(from.Scale(outer)), centre.Add(to.Scale(outer)), in, out)
		from = to
	}
}

// Circle adds the outline of a circle, drawn inward from its radius.
func (b *Batch) Circle(centre geom.Vec, radius, width float64, c Color) {
	b.Arc(centre, radius-width, radius, 0, 360, c, c)
}

// DashedCircle is Circle in dashes about period apart, turned by an angle.
func (b *Batch) DashedCircle(centre geom.Vec, radius, width, period, turn float64, c Color) {
	n := min(max(int(2*math.Pi*radius/period), 4), 240)
	for i := range n {
		b.Arc(centre, radius-width, radius, turn+360*float64(i)/float64(n), 200/float64(n), c, c)
	}
}
