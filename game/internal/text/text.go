// Package text draws the game's font at whole-number scales, straight onto the
// window, so that it is crisp at any size. Measuring needs no display.
package text

import (
	"image"
	"image/color"
	"strings"
)

// CapitalHeight is the height of a capital letter of the Body face, at scale 1.
const CapitalHeight = 7

// Face is one of the two typefaces.
type Face uint8

// The faces.
const (
	Body    Face = iota // lines of 11 pixels
	Heading             // lines of 22 pixels
)

// Align says which part of each line is at the x given to Draw.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Edge sets text off from what is behind it.
type Edge uint8

// The edges.
const (
	Plain Edge = iota
	Shadow
	Outline
)

// Style is how text is drawn. The zero value is plain white text at scale 1.
type Style struct {
	Face   Face
	Scale  int // screen pixels to one of the font's
	Color  color.Color
	Accent color.Color // of the parts marked by Em; by default ice blue
	Fade   float64     // from 0, solid, to 1, invisible
	Align  Align
	Edge   Edge
	Width  int // lines wrap at this many screen pixels; 0 never wraps
}

func (st Style) scale() int { return max(st.Scale, 1) }

// LineHeight returns the height of one line in screen pixels.
func (st Style) LineHeight() int { return faces()[st.Face].height * st.scale() }

// pitch is the distance from one line to the next, in the font's pixels.
// It leaves room between the key caps of neighbouring lines.
func (st Style) pitch() int { return faces()[st.Face].height + 1 }

// Measure returns the size of s in screen pixels.
func Measure(s string, st Style) image.Point {
	f := faces()[st.Face]
	lines := Wrap(s, st)
	size := image.Pt(0, (len(lines)-1)*st.pitch()+f.height)
	for _, line := range lines {
		size.X = max(size.X, f.width(line))
	}
	return size.Mul(st.scale())
}

// EvenWidth returns the least width at which s takes no more lines than it does at st.Width, so that its
// lines are about as long as each other.
func EvenWidth(s string, st Style) int {
	step := 4 * st.scale()
	lines := len(Wrap(s, st))
	narrower := st
	for narrower.Width -= step; lines > 1 && narrower.Width > step && len(Wrap(s, narrower)) == lines; narrower.Width -= step {
		st.Width = narrower.Width
	}
	return st.Width
}

// Wrap returns the lines of s. It breaks at spaces where it can, inside a word
// that is longer than a line, and never inside a prompt.
func Wrap(s string, st Style) []string {
	if st.Width <= 0 {
		return strings.Split(s, "\n")
	}
	f := faces()[st.Face]
	var lines []string
	for rest := range strings.SplitSeq(s, "\n") {
		for {
			end, space := f.fit(rest, st.Width/st.scale())
			if end < len(rest) && space > 0 {
				end = space
			}
			lines = append(lines, rest[:end])
			rest = strings.TrimLeft(rest[end:], " ")
			if rest == "" {
				break
			}
		}
	}
	return lines
}

// Shorten returns the line s, cut with an ellipsis if it is wider than st.Width.
func Shorten(s string, st Style) string {
	f := faces()[st.Face]
	room := st.Width / st.scale()
	if f.width(s) <= room {
		return s
	}
	end, _ := f.fit(s, room-f.glyph('…').advance)
	return s[:end] + "…"
}
