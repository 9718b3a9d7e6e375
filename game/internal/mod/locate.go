package mod

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/levels"
)

var (
	aboutTable = regexp.MustCompile(`^table (\w+): (.*)`)
	word       = regexp.MustCompile(`[\pL\pN_.\-]+`)
	quotedText = regexp.MustCompile(`"([^"]+)"`)
)

// locate reports the errors of the simulation, which sees a table without its lines. Each
// begins with its table and names its row, and that tells where it was written.
func (m *Mod) locate(err error) {
	if err == nil {
		return
	}
	for message := range strings.SplitSeq(err.Error(), "\n") {
		match := aboutTable.FindStringSubmatch(message)
		if match == nil || m.rows[match[1]] == nil || m.rows[match[1]].file == "" {
			m.fail(manifestFile, 1, "%s", message)
			continue
		}
		d := m.rows[match[1]]
		cause := match[2]
		first := max(d.source.Line, 1)
		line := lineOf(cause, d.source, "")
		if r := d.rowIn(cause); r != nil {
			if r.isOrphan {
				continue
			}
			first = r.source.Line
			line = lineOf(cause, r.source, d.key)
			if r.replaces && line == first && part(r.source, "from").Line == 0 {
				cause += "; to change only some columns, add \"from: " + r.name + "\""
			}
		}
		// A value that was left out for an error must not be missed as well.
		isKnown := func(p levels.Problem) bool {
			return p.File == d.file && !p.Warning && !m.located[p] && (p.Line == line || line == first && d.rowAt(p.Line) == d.rowAt(line))
		}
		p := levels.Problem{File: d.file, Line: line, Message: cause}
		if !slices.ContainsFunc(m.Problems, isKnown) && !m.located[p] {
			m.located[p] = true
			m.report(p)
		}
	}
}

// rowIn returns the first of the mod's rows that a message names.
func (d *tableData) rowIn(message string) *row {
	for _, name := range word.FindAllString(message, -1) {
		if r := d.row(strings.TrimPrefix(name, "cog.")); r != nil && r.isOwn {
			return r
		}
	}
	own := d.ownRows()
	if i := slices.IndexFunc(own, func(r *row) bool { return strings.Contains(message, r.name) }); i >= 0 {
		return own[i]
	}
	return nil
}

// rowAt returns the mod's row that a line belongs to.
func (d *tableData) rowAt(line int) (found *row) {
	for _, r := range d.ownRows() {
		if r.source.Line <= line && (found == nil || r.source.Line > found.source.Line) {
			found = r
		}
	}
	return found
}

// lineOf returns the line in v that a message is about: that of the text which it quotes, or of the first column that it names.
func lineOf(message string, v treefile.Value, keyColumn string) int {
	if quoted := quotedText.FindStringSubmatch(message); quoted != nil {
		if line := find(v, quoted[1]); line > 0 {
			return line
		}
	}
	for _, column := range word.FindAllString(message, -1) {
		if line := findColumn(v, column); line > 0 && column != keyColumn {
			return line
		}
	}
	return max(v.Line, 1)
}

// find returns the line of a key or a text in v, or 0.
func find(v treefile.Value, text string) int {
	return search(v, func(p treefile.Value) bool { return strings.EqualFold(p.Text, text) || strings.EqualFold(p.Key, text) })
}

func findColumn(v treefile.Value, column string) int {
	return search(v, func(p treefile.Value) bool { return columnName(p.Key) == column })
}

func search(v treefile.Value, matches func(treefile.Value) bool) int {
	if i := slices.IndexFunc(v.Parts, matches); i >= 0 {
		return v.Parts[i].Line
	}
	for _, p := range v.Parts {
		if line := search(p, matches); line > 0 {
			return line
		}
	}
	return 0
}
