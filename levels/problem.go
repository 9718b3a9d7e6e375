package levels

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/rimefall/rimefall/levels/internal/tiled"
)

// Problem is something wrong with a level.
type Problem struct {
	File    string
	Line    int // 0 if it has none
	Object  int // the object's id; 0 if it is not about an object
	Message string
	Warning bool // the level can be played all the same
}

// String returns the problem as one line, such as
//
//	cave.tmx:41: object 7: unknown kind "grnut"; did you mean "grunt"?
func (p Problem) String() string {
	text := p.File
	if p.Line > 0 {
		text += fmt.Sprintf(":%d", p.Line)
	}
	if p.Warning {
		text += ": warning"
	}
	if p.Object > 0 {
		text += fmt.Sprintf(": object %d", p.Object)
	}
	return text + ": " + p.Message
}

// Error is why a map could not be loaded.
type Error struct {
	Problems []Problem // all that were found, warnings too
	Files    []string  // as in Level: a change to any of them may mend the map
	Trees    []string  // those of them that were read as enemies' trees, and may have problems of their own
}

// Error returns a line for each problem that is not a warning.
func (e *Error) Error() string {
	var lines []string
	for _, p := range e.Problems {
		if !p.Warning {
			lines = append(lines, p.String())
		}
	}
	return strings.Join(lines, "\n")
}

// problems returns what has been found so far, file by file and from the top down.
func (b *builder) problems() (all []Problem) {
	for _, p := range b.Problems {
		all = append(all, Problem{p.File, p.Line, p.Object, p.Message, p.Warning})
	}
	slices.SortStableFunc(all, func(p, q Problem) int {
		return cmp.Or(cmp.Compare(p.File, q.File), cmp.Compare(p.Line, q.Line), cmp.Compare(p.Object, q.Object))
	})
	return all
}

// nearest returns the valid name that name is most likely a slip for, if any is close enough.
func nearest(name string, valid []string) (best string, found bool) {
	const longest = 64 // comparing costs the product of the lengths
	if name = tiled.Fold(name); len(name) > longest {
		return "", false
	}
	least := 2 + len(name)/5
	for _, v := range valid {
		if len(v) > longest {
			continue
		}
		d := levenshtein.ComputeDistance(name, tiled.Fold(v))
		if d == 2 && slices.Equal(slices.Sorted(slices.Values([]byte(name))), slices.Sorted(slices.Values([]byte(v)))) {
			d = 1 // two letters swapped are one slip
		}
		if d < least {
			best, least, found = v, d, true
		}
	}
	return best, found
}

// advice ends a message about an unknown name with the nearest valid one, or else with all of them.
func advice(name string, valid []string) string {
	if best, ok := nearest(name, valid); ok {
		return fmt.Sprintf("; did you mean %q?", best)
	}
	if len(valid) == 0 {
		return ""
	}
	return "; the choices are " + strings.Join(valid, ", ")
}
