package paint

import (
	"image"
	"math"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/internal/look"
	"github.com/rimefall/rimefall/levels/geom"
)

// Style is how a sprite is drawn. The zero value draws it as it is.
type Style struct {
	Flip  bool     // mirrored, left to right
	Turn  geom.Vec // where its right-hand side points, at length 1
	Scale geom.Vec
	Tint  Color   // multiplies its colours; Clear leaves them alone
	Solid float64 // how far it has become a silhouette in the tint
	Fade  float64 // from 0, opaque, to 1, invisible
}

// Animation returns one of the atlas's animations. It is a bug to ask for one that isn't there.
func Animation(name string) *assets.Animation {
	a := look.Current().Animation(name)
	if a == nil {
		panic("paint: no sprite named " + name)
	}
	return a
}

// CogSign returns the name of the sprite for a cog's icon. One that has no sprite gets a question mark.
func CogSign(icon string) string {
	if name := "cog/" + icon; look.Current().Animation(name) != nil {
		return name
	}
	return "cog/unknown"
}

// FrameAt returns the frame that lies a share of the way through an animation or a set of variants.
func FrameAt(a *assets.Animation, share float64) *assets.Frame {
	return &a.Frames[min(int(Clamp01(share)*float64(len(a.Frames))), len(a.Frames)-1)]
}

// Vec converts a point.
func Vec(p image.Point) geom.Vec { return geom.V(float64(p.X), float64(p.Y)) }

// Point returns the pixel corner nearest to v.
func Point(v geom.Vec) image.Point {
	return image.Pt(int(math.Floor(v.X+0.5)), int(math.Floor(v.Y+0.5)))
}

// Snap moves v to the nearest pixel corner.
func Snap(v geom.Vec) geom.Vec { return geom.V(math.Floor(v.X+0.5), math.Floor(v.Y+0.5)) }

// Place returns where a point of a sprite, given from its pivot, ends up in this style.
func (s Style) Place(p geom.Vec) geom.Vec {
	if s.Flip {
		p.X = -p.X
	}
	if !s.Scale.IsZero() {
		p = geom.V(p.X*s.Scale.X, p.Y*s.Scale.Y)
	}
	if !s.Turn.IsZero() {
		p = geom.V(p.X*s.Turn.X-p.Y*s.Turn.Y, p.X*s.Turn.Y+p.Y*s.Turn.X)
	}
	return p
}

// Sprite adds a frame with its pivot on the pixel corner nearest to at.
func (b *Batch) Sprite(f *assets.Frame, at geom.Vec, s Style) { b.addQuad(f, f.Rect, Snap(at), s) }

// Clipped adds the part of an upright frame that lies within an area.
func (b *Batch) Clipped(f *assets.Frame, at geom.Vec, area image.Rectangle, s Style) {
	part := area.Sub(Point(at)).Add(f.Rect.Min.Add(f.Pivot)).Intersect(f.Rect)
	if !part.Empty() {
		b.addQuad(f, part, Snap(at), s)
	}
}

// Halo adds a soft round glow, which moves by fractions of a pixel.
func (b *Batch) Halo(at geom.Vec, radius float64, c Color) {
	if c == Clear {
		return
	}
	f := shapes().glow
	k := 2 * radius / float64(f.Rect.Dx())
	b.addQuad(f, f.Rect, at, Style{Scale: geom.V(k, k), Tint: c})
}

func (b *Batch) addQuad(f *assets.Frame, part image.Rectangle, at geom.Vec, s Style) {
	if s.Tint == Clear {
		s.Tint = White
	}
	tint := s.Tint.Fade(1 - s.Fade)
	pivot := Vec(f.Rect.Min.Add(f.Pivot))
	right := s.Place(geom.V(1, 0))
	down := s.Place(geom.V(0, 1))
	for _, corner := range [...]image.Point{part.Min, {part.Max.X, part.Min.Y}, {part.Min.X, part.Max.Y}, part.Max} {
		src := Vec(corner)
		p := src.Sub(pivot)
		b.vertex(at.Add(right.Scale(p.X)).Add(down.Scale(p.Y)), src, tint, s.Solid)
	}
}
