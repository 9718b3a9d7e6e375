package font

import (
	"image"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

func picture(f font.Face, r rune) string {
	dst := image.NewAlpha(image.Rect(0, 0, 24, 30))
	dr, mask, from, _, _ := f.Glyph(fixed.P(1, 22), r)
	for y := range dr.Dy() {
		for x := range dr.Dx() {
			dst.Set(dr.Min.X+x, dr.Min.Y+y, mask.At(from.X+x, from.Y+y))
		}
	}
	return string(dst.Pix)
}

func TestEveryLetterHasAPictureOfItsOwn(t *testing.T) {
	for name, f := range map[string]font.Face{"text": Text(), "display": Display()} {
		seen := map[string]rune{picture(f, ' '): ' '}
		for r := '!'; r <= 'ÿ'; r++ {
			if r > '~' && r < 'À' || r == '×' {
				continue
			}
			if _, ok := f.GlyphAdvance(r); !ok {
				t.Errorf("%s lacks %q", name, r)
			}
			if other, same := seen[picture(f, r)]; same {
				t.Errorf("%s draws %q like %q", name, r, other)
			}
			seen[picture(f, r)] = r
		}
	}
}

func TestDigitsAreEquallyWideSoCountersStandStill(t *testing.T) {
	f := Text()
	for r := '0'; r <= '9'; r++ {
		if got := font.MeasureString(f, string(r)); got != fixed.I(6) {
			t.Errorf("%q is %v wide, want 6", r, got)
		}
	}
}

func TestAMissingCharacterIsABox(t *testing.T) {
	f := Text()
	_, ok := f.GlyphAdvance('雪')
	if ok || picture(f, '雪') != picture(f, '\ufffd') {
		t.Error("a character outside the font should be reported missing and drawn as the box")
	}
}
