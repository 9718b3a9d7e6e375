package treefile

import (
	"regexp"
	"strings"

	"github.com/goccy/go-yaml/token"
)

// The YAML library gets three things wrong about tabs. It takes one for indentation
// even on a line that is blank or a comment, it skips what follows one in double
// quotes, and it drops one from a scalar with no quotes.
var (
	tabBeforeNothing = regexp.MustCompile(`(?m)^ *\t[ \t]*(#|$)`)
	doubleQuoted     = regexp.MustCompile(`(?m)(?:^|[:,\[{-])[ \t]*("(?:[^"\\\n]|\\.)*")`)
)

// withSafeTabs returns the same YAML with none of the first two.
func withSafeTabs(text string) string {
	if !strings.Contains(text, "\t") {
		return text
	}
	text = tabBeforeNothing.ReplaceAllStringFunc(text, func(start string) string { return strings.ReplaceAll(start, "\t", " ") })
	return doubleQuoted.ReplaceAllStringFunc(text, func(found string) string {
		before, quoted, _ := strings.Cut(found, `"`)
		return before + `"` + strings.ReplaceAll(quoted, "\t", `\t`)
	})
}

// scalarText returns a scalar's text, with its tabs.
func scalarText(t *token.Token) string {
	written := strings.TrimSpace(t.Origin)
	if strings.ReplaceAll(written, "\t", "") == t.Value {
		return written
	}
	return t.Value
}
