package levels_test

import (
	"slices"
	"strings"
	"testing"
)

func TestAnEnemysThoughtsAreItsLinesAndWhatIsTooMuchIsCutWithAWarning(t *testing.T) {
	withWords := func(thoughts, order string) string {
		return room(hall, at(1, "player", 1, 1), at(2, "enemy", 2, 1, "thoughts="+thoughts, "order="+order), at(3, "exit", 5, 2))
	}
	e := clean(t, folder(t, withWords(" One  two. &#13;&#10;&#10;Three.", "Stay."))).Enemies[0]
	if !slices.Equal(e.Thoughts, []string{"One two.", "Three."}) || e.Order != "Stay." {
		t.Errorf("it thinks %q, and its order is %q", e.Thoughts, e.Order)
	}

	long := strings.Repeat("é", 64)
	l, warnings := checkOpen(t, folder(t, withWords(strings.Repeat("Again.&#10;", 9), long+"!")))
	if e := l.Enemies[0]; len(e.Thoughts) != 8 || e.Order != long || strings.Count(warnings, " is cut ") != 2 {
		t.Errorf("it has %d thoughts and the order %q, with the warnings %v", len(e.Thoughts), e.Order, warnings)
	}
}
