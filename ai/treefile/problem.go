package treefile

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// A Problem is one thing wrong with a tree file.
type Problem struct {
	Path       string `json:"path"`
	Line       int    `json:"line"`
	Column     int    `json:"column"`
	Cause      string `json:"cause"`
	Suggestion string `json:"suggestion,omitempty"`
}

// Error returns "path:line:column: cause; suggestion", without a column of 0.
func (p Problem) Error() string {
	switch {
	case p.Line == 0 && p.Path == "":
		return p.Message()
	case p.Column == 0:
		return fmt.Sprintf("%s:%d: %s", p.Path, p.Line, p.Message())
	}
	return fmt.Sprintf("%s:%d:%d: %s", p.Path, p.Line, p.Column, p.Message())
}

// Message returns "cause; suggestion".
func (p Problem) Message() string {
	if p.Suggestion == "" {
		return p.Cause
	}
	return p.Cause + "; " + p.Suggestion
}

// Problems is the error for a bad tree: all that is wrong with it and its
// subtrees, by file and line.
type Problems []Problem

// Error returns one line for each problem.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

// place is a position in a file.
type place struct {
	path         string
	line, column int
}

func (at place) problem(cause, suggestion string) *Problem {
	return &Problem{at.path, at.line, at.column, cause, suggestion}
}

// quote shows a user's word in a message, cut short if it is long.
func quote(word string) string { return fmt.Sprintf("%.60q", word) }

// suggest names the choice nearest to a misspelt word, or if none is near, all of them.
func suggest(word string, choices []string) string {
	if near := nearest(word, choices); near != "" {
		return didYouMean(near)
	}
	if len(choices) == 0 {
		return ""
	}
	return "the choices are " + strings.Join(choices, ", ")
}

func didYouMean(choice string) string { return fmt.Sprintf("did you mean %q?", choice) }

// nearest returns the choice that word is most likely a misspelling of, or "".
func nearest(word string, choices []string) string {
	best, least := "", 0
	for _, choice := range choices {
		d := distance(word, choice)
		// In a tie, a wrong letter is likelier than a missing or an extra one.
		better := best == "" || d < least || d == least && len(choice) == len(word) && len(best) != len(word)
		if better && d <= max(len(choice)/2, 1) {
			best, least = choice, d
		}
	}
	return best
}

// isNear reports whether word is choice but for a slip or two.
func isNear(word, choice string) bool { return distance(word, choice) <= 2 }

func distance(word, choice string) int {
	word, choice = strings.ToLower(fmt.Sprintf("%.60s", word)), strings.ToLower(choice)
	d := levenshtein.ComputeDistance(word, choice)
	if len(word) > 2 && strings.HasPrefix(choice, word) {
		return min(d, 2) // an abbreviation
	}
	return d
}
