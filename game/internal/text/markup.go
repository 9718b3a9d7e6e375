package text

import (
	"strings"
	"unicode/utf8"
)

// Markup is made of private-use characters, so that no ordinary text, such as
// a name from a user's file, needs escaping.
const (
	keyStart rune = '\ue000' + iota
	buttonStart
	promptEnd
	emStart
	emEnd
	mouseNone
	mouseLeft
	mouseRight
	mouseMiddle
)

// Pictures of the mouse, to be put inside a string.
const (
	Mouse       = string(mouseNone)
	MouseLeft   = string(mouseLeft)
	MouseRight  = string(mouseRight)
	MouseMiddle = string(mouseMiddle)
)

// Key returns markup that draws label on a key cap.
func Key(label string) string { return string(keyStart) + label + string(promptEnd) }

// Button returns markup that draws label on a round button of a pad or a touch screen.
func Button(label string) string { return string(buttonStart) + label + string(promptEnd) }

// Em returns markup that draws s in the style's accent colour.
func Em(s string) string { return string(emStart) + s + string(emEnd) }

// token is what can't be broken: a character, or a whole prompt.
type token struct {
	r       rune
	label   string // of a prompt
	bytes   int
	advance int
}

const (
	promptHeight = 11
	promptMargin = 3 // on each side of the label
	mouseWidth   = 9
)

// next returns the first token of s.
func (f *face) next(s string) token {
	r, n := utf8.DecodeRuneInString(s)
	p := token{r: r, bytes: n}
	switch r {
	case keyStart, buttonStart:
		label, rest, _ := strings.Cut(s[n:], string(promptEnd))
		p.label = label
		p.bytes = len(s) - len(rest)
		p.advance = max(labelWidth(label)+2*promptMargin, promptHeight) + f.gap
	case mouseNone, mouseLeft, mouseRight, mouseMiddle:
		p.advance = mouseWidth + f.gap
	case emStart, emEnd, promptEnd, '\r':
	case '\t':
		p.advance = 4 * f.glyph(' ').advance
	default:
		p.advance = f.glyph(r).advance
	}
	return p
}

func labelWidth(label string) int {
	f := faces()[Body]
	width := 0
	for _, r := range label {
		width += f.glyph(r).advance
	}
	return width - f.gap
}

func (f *face) width(line string) int {
	width := 0
	for line != "" {
		p := f.next(line)
		width += p.advance
		line = line[p.bytes:]
	}
	return max(width-f.gap, 0)
}

// fit returns how many bytes of line fit in room, and where the last space
// among or just after them is. The first token always fits.
func (f *face) fit(line string, room int) (end, space int) {
	for width := -f.gap; end < len(line); {
		p := f.next(line[end:])
		if p.r == ' ' {
			space = end
		}
		width += p.advance
		if width > room && end > 0 {
			break
		}
		end += p.bytes
	}
	return end, space
}
