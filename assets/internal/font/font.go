// Package font is the game's pixel typeface. The letters are drawn in
// glyphs.txt; accented ones and the display face are derived from them.
package font

import (
	_ "embed"
	"image"
	"strings"
	"unicode"
)

// A strip of glyphs.txt is a line of characters above their pictures: seven
// rows down to the baseline, and two below it.
//
//go:embed glyphs.txt
var strips string

const (
	capHeight = 7
	xHeight   = 5
	descent   = 2
)

// glyph is the set of a character's pixels. The origin is on the baseline, so
// most of them have a negative y.
type glyph struct {
	ink   map[image.Point]bool
	width int
}

// Text returns the face for running text. Its capitals are 7 pixels high.
func Text() *Face { return newFace(glyphs(), 1) }

// Display returns the face for headings: twice as high, and heavier.
func Display() *Face {
	all := glyphs()
	for r, g := range all {
		all[r] = g.doubled().widened()
	}
	return newFace(all, 2)
}

func glyphs() map[rune]glyph {
	all := map[rune]glyph{' ': {width: 2}, '\u00a0': {width: 2}}
	for strip := range strings.SplitSeq(strings.TrimSpace(strips), "\n\n") {
		lines := strings.Split(strip, "\n")
		for i, name := range strings.Fields(lines[0]) {
			var rows []string
			for _, line := range lines[1:] {
				rows = append(rows, strings.Fields(line)[i])
			}
			all[[]rune(name)[0]] = drawn(rows, -capHeight)
		}
	}
	for _, a := range accents {
		bases := []rune(a.bases)
		for i, r := range []rune(a.letters) {
			all[r] = all[bases[i]].with(a, unicode.IsUpper(r))
		}
	}
	return all
}

func drawn(rows []string, top int) glyph {
	g := glyph{ink: map[image.Point]bool{}, width: len(rows[0])}
	for y, row := range rows {
		for x := range row {
			if row[x] == '#' {
				g.ink[image.Pt(x, top+y)] = true
			}
		}
	}
	return g
}

type accent struct {
	letters, bases string
	rows           []string
	below          bool
}

var accents = []accent{
	{letters: "ÀÈÌÒÙàèìòù", bases: "AEIOUaeıou", rows: []string{"#.", ".#"}},
	{letters: "ÁÉÍÓÚÝáéíóúý", bases: "AEIOUYaeıouy", rows: []string{".#", "#."}},
	{letters: "ÂÊÎÔÛâêîôû", bases: "AEIOUaeıou", rows: []string{".#.", "#.#"}},
	{letters: "ÃÑÕãñõ", bases: "ANOano", rows: []string{".#.#", "#.#."}},
	{letters: "ÄËÏÖÜäëïöüÿ", bases: "AEIOUaeıouy", rows: []string{"#.#"}},
	{letters: "Åå", bases: "Aa", rows: []string{"##", "##"}},
	{letters: "Çç", bases: "Cc", rows: []string{".#", "##"}, below: true},
}

func (g glyph) with(a accent, capital bool) glyph {
	top := -xHeight - 1 - len(a.rows)
	switch {
	case a.below:
		top = 0
	case capital:
		top -= capHeight - xHeight
	}
	mark := drawn(a.rows, top)
	out := glyph{ink: map[image.Point]bool{}, width: g.width}
	for p := range g.ink {
		out.ink[p] = true
	}
	for p := range mark.ink {
		out.ink[p.Add(image.Pt((g.width-mark.width+1)/2, 0))] = true
	}
	return out
}

// doubled returns g at twice the size, with the steps of its diagonals filled in.
func (g glyph) doubled() glyph {
	out := glyph{ink: map[image.Point]bool{}, width: 2 * g.width}
	for p := range g.ink {
		for _, q := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
			out.ink[p.Mul(2).Add(q)] = true
		}
		for _, dx := range []int{-1, 1} {
			beside := p.Add(image.Pt(dx, 0))
			under := p.Add(image.Pt(0, 1))
			if g.ink[p.Add(image.Pt(dx, 1))] && !g.ink[beside] && !g.ink[under] {
				out.ink[beside.Mul(2).Add(image.Pt((1-dx)/2, 1))] = true
				out.ink[under.Mul(2).Add(image.Pt((1+dx)/2, 0))] = true
			}
		}
	}
	return out
}

// widened returns g with its upright strokes one pixel heavier.
func (g glyph) widened() glyph {
	out := glyph{ink: map[image.Point]bool{}, width: g.width + 1}
	for p := range g.ink {
		out.ink[p] = true
		out.ink[p.Add(image.Pt(1, 0))] = true
	}
	return out
}
