package font

import (
	"image"
	"image/color"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// Face is a bitmap font.Face. It never changes, so it can be shared.
type Face struct {
	masks map[rune]mask
	size  int // how many of its pixels make one of glyphs.txt
}

type mask struct {
	*image.Alpha
	advance fixed.Int26_6
}

func newFace(glyphs map[rune]glyph, size int) *Face {
	f := &Face{masks: map[rune]mask{}, size: size}
	for r, g := range glyphs {
		var bounds image.Rectangle
		for p := range g.ink {
			bounds = bounds.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		}
		m := mask{image.NewAlpha(bounds), fixed.I(g.width + size)}
		for p := range g.ink {
			m.SetAlpha(p.X, p.Y, color.Alpha{A: 0xff})
		}
		f.masks[r] = m
	}
	return f
}

// mask returns r's picture, or an empty box for a character that the font lacks.
func (f *Face) mask(r rune) (mask, bool) {
	m, ok := f.masks[r]
	if !ok {
		m = f.masks[unicode.ReplacementChar]
	}
	return m, ok
}

// Glyph implements font.Face.
func (f *Face) Glyph(dot fixed.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	m, ok := f.mask(r)
	return m.Rect.Add(image.Pt(dot.X.Round(), dot.Y.Round())), m.Alpha, m.Rect.Min, m.advance, ok
}

// GlyphBounds implements font.Face.
func (f *Face) GlyphBounds(r rune) (fixed.Rectangle26_6, fixed.Int26_6, bool) {
	m, ok := f.mask(r)
	return fixed.R(m.Rect.Min.X, m.Rect.Min.Y, m.Rect.Max.X, m.Rect.Max.Y), m.advance, ok
}

// GlyphAdvance implements font.Face.
func (f *Face) GlyphAdvance(r rune) (fixed.Int26_6, bool) {
	m, ok := f.mask(r)
	return m.advance, ok
}

// Kern implements font.Face.
func (f *Face) Kern(_, _ rune) fixed.Int26_6 { return 0 }

// Metrics implements font.Face. A line leaves as much above the capitals as
// below them, so text that is centred in a box looks centred.
func (f *Face) Metrics() font.Metrics {
	return font.Metrics{
		Height:     fixed.I(f.size * (capHeight + 2*descent)),
		Ascent:     fixed.I(f.size * (capHeight + descent)),
		Descent:    fixed.I(f.size * descent),
		XHeight:    fixed.I(f.size * xHeight),
		CapHeight:  fixed.I(f.size * capHeight),
		CaretSlope: image.Pt(0, 1),
	}
}

// Close implements font.Face.
func (f *Face) Close() error { return nil }
