package text

import (
	"image"
	"slices"
	"strings"
	"testing"
)

func TestMeasure(t *testing.T) {
	for _, c := range []struct {
		s    string
		st   Style
		want image.Point
	}{
		{"Hi", Style{}, image.Pt(7, 11)},
		{"Hi", Style{Scale: 3}, image.Pt(21, 33)},
		{Em("Hi"), Style{}, image.Pt(7, 11)},
		{"Hi\nH", Style{}, image.Pt(7, 23)},
		{Key("Q"), Style{}, image.Pt(11, 11)},
		{"H", Style{Face: Heading}, image.Pt(11, 22)},
	} {
		if got := Measure(c.s, c.st); got != c.want {
			t.Errorf("Measure(%q, %+v) = %v, want %v", c.s, c.st, got, c.want)
		}
	}
}

func TestWrap(t *testing.T) {
	for s, want := range map[string][]string{
		"000 00 0000":           {"000", "00", "0000"},
		"0000000000":            {"0000", "0000", "00"},
		"0 0\n\n0":              {"0 0", "", "0"},
		"0 " + Key("Left Ctrl"): {"0", Key("Left Ctrl")},
	} {
		if got := Wrap(s, Style{Width: 46, Scale: 2}); !slices.Equal(got, want) {
			t.Errorf("Wrap(%q) = %q, want %q", s, got, want)
		}
	}
}

func TestShortenKeepsToTheWidth(t *testing.T) {
	if got := Shorten(strings.Repeat("0", 40), Style{Width: 23}); got != "000…" {
		t.Errorf("got %q, want 000…", got)
	}
}

func TestEveryGlyphFitsTheAtlas(t *testing.T) {
	for _, f := range faces() {
		for r, g := range f.glyphs {
			if !g.outline.In(glyphs().pixels.Rect) {
				t.Fatalf("%q lies outside the atlas, at %v", r, g.outline)
			}
		}
	}
}

func TestAnEvenWidthLeavesNoWordAloneOnTheLastLine(t *testing.T) {
	const hint = "They huddle. Fit the Snuffer's Freeze to one"
	style := Style{Scale: 3, Width: 570}
	style.Width = EvenWidth(hint, style)
	if lines := Wrap(hint, style); len(lines) != 2 || lines[1] != "Snuffer's Freeze to one" {
		t.Errorf("the lines are %q", lines)
	}
}
