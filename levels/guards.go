package levels

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rimefall/rimefall/levels/internal/tiled"
)

const (
	maxTitleLength   = 24 // letters
	maxHeldCogs      = 5
	maxThoughts      = 8
	maxThoughtLength = 64 // letters
)

// title returns the name that an enemy's property "title" gives it.
func (b *builder) title(o *object) string {
	p := o.Property("title")
	title := strings.Join(strings.Fields(p.Value), " ")
	if utf8.RuneCountInString(title) > maxTitleLength {
		b.Warnf(p.Place, "an enemy's title is cut to %d letters", maxTitleLength)
		title = string([]rune(title)[:maxTitleLength])
	}
	return title
}

// lines returns up to limit lines of one of an enemy's properties, without the empty ones.
func (b *builder) lines(o *object, name string, limit int) (lines []string) {
	p := o.Property(name)
	for line := range strings.Lines(p.Value) {
		line = strings.Join(strings.Fields(line), " ")
		if utf8.RuneCountInString(line) > maxThoughtLength {
			b.Warnf(p.Place, "a line of an enemy's %s is cut to %d letters", name, maxThoughtLength)
			line = string([]rune(line)[:maxThoughtLength])
		}
		switch {
		case line == "":
		case len(lines) == limit:
			b.Warnf(p.Place, "an enemy's %s is cut after line %d", name, limit)
			return lines
		default:
			lines = append(lines, line)
		}
	}
	return lines
}

// cogs returns the names in an enemy's property "cogs", each once.
func (b *builder) cogs(o *object) (cogs []string) {
	p := o.Property("cogs")
	for name := range strings.FieldsFuncSeq(tiled.Fold(p.Value), func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		switch {
		case len(b.known.Cogs) > 0 && !slices.Contains(b.known.Cogs, name):
			b.Errorf(p.Place, "unknown cog %s%s", tiled.Quote(name), suggestion(name, b.known.Cogs))
			return nil
		case slices.Contains(cogs, name):
		case len(cogs) == maxHeldCogs:
			b.Errorf(p.Place, "an enemy can hold at most %d cogs", maxHeldCogs)
			return nil
		default:
			cogs = append(cogs, name)
		}
	}
	return cogs
}

// quirk returns the cog that an enemy's property "quirk" names, or "".
func (b *builder) quirk(o *object) string {
	p := o.Property("quirk")
	if len(b.known.Cogs) == 0 {
		return tiled.Fold(p.Value)
	}
	return b.choice(p, "quirk", "", b.known.Cogs)
}
