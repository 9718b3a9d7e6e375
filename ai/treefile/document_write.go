package treefile

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
)

// Bytes returns the file, in UTF-8. What has not changed keeps its lines, and what has keeps
// its comments. If an anchor has changed or gone, the aliases are written out in full.
//
// It fails only if no file can hold the document, as when a key is given twice.
func (d *Document) Bytes() ([]byte, error) {
	err := errors.New("the document can't be written so that it reads back the same")
	// Each way keeps less than the one before. Reading the result shows whether it was right.
	for _, keepsLines := range []func(lines []string) bool{
		func([]string) bool { return true },
		func(lines []string) bool { return !slices.ContainsFunc(lines, alias.MatchString) },
		func([]string) bool { return false },
	} {
		text := d.text(keepsLines)
		root, problem := decode(File{Data: []byte(text)})
		if problem != nil {
			err = errors.New(problem.Cause)
		} else if d.Root.says(root) {
			return []byte(text), nil
		}
	}
	return nil, err
}

var alias = regexp.MustCompile(`(^|[\s\[{,])\*\S`)

func (d *Document) text(keepsLines func([]string) bool) string {
	w := yamlWriter{keepsLines: keepsLines}
	if d.JSON {
		w.out.WriteString(d.jsonText(keepsLines))
	} else {
		w.filler(d.Head)
		w.part(&d.Root, asRoot, 0)
		w.filler(d.Tail)
	}
	text := w.out.String()
	if d.CRLF {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if d.BOM {
		text = byteOrderMark + text
	}
	return text
}

// unchangedLines returns the lines that a part was read from, if they still show it.
func (p *Part) unchangedLines(role role) []string {
	if p.Layout == nil || p.Layout.Lines == nil || p.Layout.IsItem != (role == asItem) || p.Layout.Sum != p.sum() {
		return nil
	}
	return p.Layout.Lines
}

const (
	usualIndent = 2
	maxIndent   = 16
	// maxInline is the length past which a node's children each get a line.
	maxInline = 120
)

type yamlWriter struct {
	out        strings.Builder
	keepsLines func([]string) bool

	// The next line takes these up: the dashes of the items that it starts, and their comments.
	dashes string
	after  string
}

func (w *yamlWriter) line(column int, text string) {
	w.out.WriteString(padded(w.dashes, column) + text + w.after + "\n")
	w.dashes = ""
	w.after = ""
}

func padded(text string, width int) string {
	return text + strings.Repeat(" ", max(width-len(text), 0))
}

func (w *yamlWriter) filler(lines []string) {
	for _, line := range lines {
		if !isMarker(strings.TrimSpace(strings.SplitN(line, "#", 2)[0])) {
			line = asComment(line)
		}
		w.out.WriteString(line + "\n")
	}
}

// asComment makes any text but a blank one a comment on one line.
func asComment(text string) string {
	text = strings.ReplaceAll(lineEnds.Replace(text), "\n", " ")
	if trimmed := strings.TrimSpace(text); trimmed != "" && trimmed[0] != '#' {
		return "# " + trimmed
	}
	return text
}

// shifted moves a line to the right, or as far to the left as it can go.
func shifted(line string, by int) string {
	if by < 0 {
		return line[min(-by, indentOf(line)):]
	}
	if line == "" {
		return line
	}
	return strings.Repeat(" ", by) + line
}

func (w *yamlWriter) part(p *Part, role role, column int) {
	layout := cmp.Or(p.Layout, &Layout{})
	shift := column - max(layout.Column, 0)
	for _, line := range p.Above {
		if w.dashes != "" {
			line = shifted(strings.TrimSpace(line), indentOf(w.dashes))
			w.out.WriteString(asComment(line) + "\n")
		} else {
			w.out.WriteString(shifted(asComment(line), shift) + "\n")
		}
	}
	if lines := p.unchangedLines(role); len(lines) > 0 && w.keepsLines(lines) && (w.after == "" || len(lines) == 1) {
		w.line(column, lines[0])
		for _, line := range lines[1:] {
			w.out.WriteString(shifted(line, shift) + "\n")
		}
		return
	}
	for _, comment := range layout.Comments {
		w.out.WriteString(shifted(asComment(comment), indentOf(padded(w.dashes, column))) + "\n")
	}
	if after := asComment(p.After); strings.HasPrefix(after, "#") {
		w.after += " " + after
	} else {
		w.after += after
	}
	w.rewrite(p, role, column)
}

// rewrite writes a part anew: on one line if it fits there, and else with a line for each of its parts.
func (w *yamlWriter) rewrite(p *Part, role role, column int) {
	lead := ""
	switch role {
	case asField:
		lead = keyText(p.Key) + ":"
	case asItem:
		lead = "-"
	}
	if p.fitsOnALine() {
		text := strings.TrimPrefix(lead+" "+p.inlineYAML(), " ")
		if column+len(text) <= maxInline || !p.holdsNodes() {
			w.line(column, text)
			return
		}
	}
	indent := usualIndent
	if p.Layout != nil && p.Layout.Indent != nil {
		indent = min(*p.Layout.Indent, maxIndent)
	}
	switch {
	case role == asRoot:
		indent = 0
	case role == asItem:
		w.dashes = padded(w.dashes, column) + lead
		indent = max(indent, usualIndent)
	case indent < 0 || indent == 0 && p.Shape == MappingShape:
		indent = usualIndent
	}
	if role == asField {
		w.line(column, lead)
	}
	for i := range p.Parts {
		w.part(&p.Parts[i], roleIn(p), column+indent)
	}
}

// fitsOnALine reports whether a part is meant for one line, and has no comment inside it.
func (p *Part) fitsOnALine() bool {
	for i := range p.Parts {
		inner := &p.Parts[i]
		hasComment := len(inner.Above) > 0 || inner.After != "" || inner.Layout != nil && len(inner.Layout.Comments) > 0
		if !p.Inline || hasComment || !inner.fitsOnALine() {
			return false
		}
	}
	return true
}

// holdsNodes reports whether a part is a node's children or services, or has those.
func (p *Part) holdsNodes() bool {
	isNodeList := func(p Part) bool { return strings.EqualFold(p.Key, "children") || strings.EqualFold(p.Key, "services") }
	isChild := func(p Part) bool { return strings.EqualFold(p.Key, "child") }
	return isNodeList(*p) || slices.ContainsFunc(p.Parts, isNodeList) || slices.ContainsFunc(p.Parts, isChild)
}

func (p *Part) inlineYAML() string {
	if !p.isCollection() {
		return p.scalarText(false)
	}
	texts := make([]string, len(p.Parts))
	for i := range p.Parts {
		texts[i] = p.Parts[i].inlineYAML()
		if p.Shape == MappingShape {
			texts[i] = keyText(p.Parts[i].Key) + ": " + texts[i]
		}
	}
	if p.Shape == MappingShape {
		return "{" + strings.Join(texts, ", ") + "}"
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

var (
	plainPhrase = regexp.MustCompile(`^[\pL_$][\pL\pN_./$-]*( [\pL\pN_./-]+)*$`)
	jsonLiteral = regexp.MustCompile(`^(true|false|-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?)$`)
)

func (p *Part) scalarText(asJSON bool) string {
	isPlain := jsonLiteral.MatchString(p.Text) || !asJSON && plainPhrase.MatchString(p.Text) && !yamlWord.MatchString(p.Text)
	switch {
	case p.Shape != ScalarShape:
		return "null"
	case isPlain && !p.Quoted:
		return p.Text
	}
	return inline(p.Text, true)
}

func keyText(key string) string {
	if plainPhrase.MatchString(key) && !strings.EqualFold(key, "null") {
		return key
	}
	return inline(key, true)
}
