package text

import (
	"image"
	"image/draw"
	"sync"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"github.com/rimefall/rimefall/assets"
)

const (
	atlasSize = 512
	lastRune  = '\u27ff' // the font has nothing beyond the dingbats
)

// solid is a white part of the atlas, which key caps are drawn from.
var solid = image.Rect(1, 1, 3, 3)

type glyph struct {
	fill, outline image.Rectangle // in the atlas; the outline is a pixel larger all round
	offset        image.Point     // of fill, from the top left of its place in the line
	advance       int
}

type face struct {
	glyphs      map[rune]glyph
	height, gap int
}

func (f *face) glyph(r rune) glyph {
	if g, ok := f.glyphs[r]; ok {
		return g
	}
	return f.glyphs[unicode.ReplacementChar]
}

// glyphAtlas packs both faces into one picture, so that all text is one draw call.
type glyphAtlas struct {
	pixels    *image.RGBA
	faces     [2]*face
	next      image.Point
	rowHeight int
}

var (
	glyphs = sync.OnceValue(func() *glyphAtlas {
		s := &glyphAtlas{pixels: image.NewRGBA(image.Rect(0, 0, atlasSize, atlasSize))}
		draw.Draw(s.pixels, s.place(solid.Inset(-1).Size()), image.White, image.Point{}, draw.Src)
		s.faces = [2]*face{Body: s.add(assets.TextFont(), 1), Heading: s.add(assets.DisplayFont(), 2)}
		return s
	})
	texture = sync.OnceValue(func() *ebiten.Image { return ebiten.NewImageFromImage(glyphs().pixels) })
)

func faces() [2]*face { return glyphs().faces }

func (s *glyphAtlas) add(from font.Face, gap int) *face {
	metrics := from.Metrics()
	f := &face{glyphs: map[rune]glyph{}, height: metrics.Height.Round(), gap: gap}
	add := func(r rune) {
		bounds, mask, origin, advance, ok := from.Glyph(fixed.Point26_6{Y: metrics.Ascent}, r)
		if !ok {
			return
		}
		g := glyph{offset: bounds.Min, advance: advance.Round()}
		g.fill = s.place(bounds.Size())
		g.outline = s.place(bounds.Inset(-1).Size())
		stamp := func(at image.Point) {
			draw.DrawMask(s.pixels, image.Rectangle{at, at.Add(bounds.Size())},
				image.White, image.Point{}, mask, origin, draw.Over)
		}
		stamp(g.fill.Min)
		for i := range 9 {
			stamp(g.outline.Min.Add(image.Pt(i%3, i/3)))
		}
		f.glyphs[r] = g
	}
	for r := ' '; r <= lastRune; r++ {
		add(r)
	}
	add(unicode.ReplacementChar)
	return f
}

func (s *glyphAtlas) place(size image.Point) image.Rectangle {
	if s.next.X+size.X > atlasSize {
		s.next = image.Pt(0, s.next.Y+s.rowHeight+1)
		s.rowHeight = 0
	}
	r := image.Rectangle{s.next, s.next.Add(size)}
	s.next.X += size.X + 1
	s.rowHeight = max(s.rowHeight, size.Y)
	return r
}
