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

// Place is where in a map something was written.
type Place struct {
	File   string
	Line   int
	Object int // the object's id; 0 for the map itself
}

// Warning returns a warning about what was written at p.
func (p Place) Warning(format string, args ...any) Problem {
	return Problem{p.File, p.Line, p.Object, fmt.Sprintf(format, args...), true}
}

// Places says where a level's parts were written, for problems that only the rules of the game can find.
// Each list is in the order of the level's list of that name. All are empty in a level that was not loaded from a map.
type Places struct {
	Map, Player                            Place
	Enemies, Exits, Doors, Spawners, Vents []Place
}

// Error is why a map could not be loaded.
type Error struct {
	Problems []Problem // all that were found, warnings too
	Files    []string  // as in Level: a change to any of them may fix the map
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

// closestName returns the valid name that name is most likely a typo of, if any is close enough.
func closestName(name string, valid []string) (best string, found bool) {
	const maxLength = 64 // comparing costs the product of the lengths
	name = tiled.Fold(name)
	if len(name) > maxLength {
		return "", false
	}
	bestDistance := 2 + len(name)/5
	for _, v := range valid {
		if len(v) > maxLength {
			continue
		}
		d := levenshtein.ComputeDistance(name, tiled.Fold(v))
		if d == 2 && slices.Equal(sortedBytes(name), sortedBytes(v)) {
			d = 1 // two letters swapped are one typo
		}
		if d < bestDistance {
			best, found = v, true
			bestDistance = d
		}
	}
	return best, found
}

func sortedBytes(text string) []byte { return slices.Sorted(slices.Values([]byte(text))) }

// suggestion ends a message about an unknown name with the nearest valid one, or else with all of them.
func suggestion(name string, valid []string) string {
	if best, ok := closestName(name, valid); ok {
		return fmt.Sprintf("; did you mean %q?", best)
	}
	if len(valid) == 0 {
		return ""
	}
	return "; the choices are " + strings.Join(valid, ", ")
}
