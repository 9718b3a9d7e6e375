package treefile

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"

	"github.com/rimefall/rimefall/ai/bt"
)

const byteOrderMark = "\ufeff"

// ReadDocument reads a file for editing. It fails only for bad YAML or a file past the
// limits, and the error is then a Problems.
func ReadDocument(file File) (*Document, error) {
	root, problem := decode(file)
	if problem != nil {
		return nil, Problems{*problem}
	}
	budget := maxParts
	d := &Document{Root: partOfValue(root, &budget)}
	if budget < 0 {
		return nil, Problems{*root.problem(tooManyNodes, "")}
	}
	text, _ := textOf(file) // decode has done the same
	d.JSON = strings.EqualFold(path.Ext(file.Path), ".json")
	d.CRLF = strings.Contains(text, "\r\n")
	d.BOM = bytes.HasPrefix(file.Data, []byte(byteOrderMark))

	r := newLayoutReader(lineEnds.Replace(text))
	first := 1
	for first < r.count() && r.isFiller(first) {
		first++
	}
	last := r.lastContent(first, r.count())
	d.Head = r.between(1, first-1)
	d.Tail = r.between(last+1, r.count())
	r.read(&d.Root, root, entry{first: first, last: last, role: asRoot})
	return d, nil
}

// maxParts bounds a Document, whose aliases are expanded.
const maxParts = 20 * bt.MaxNodes

// partOfValue copies a value. Each part, and each so many bytes of text, takes one from the budget.
func partOfValue(v *value, budget *int) Part {
	p := Part{Shape: shapeOf(v), Text: v.text, Quoted: v.quoted, Inline: v.bracketed, Line: v.line, valueAt: v.place}
	*budget -= 1 + len(v.text)/itemCost
	if *budget < 0 {
		return p
	}
	for _, item := range v.items {
		p.Parts = append(p.Parts, partOfValue(item, budget))
	}
	for _, f := range v.fields {
		field := partOfValue(f.value, budget)
		field.Key = f.written
		field.keyAt = f.place
		field.Line = f.line
		p.Parts = append(p.Parts, field)
	}
	// Brackets that are spread over lines don't count, unless that is only because of an alias.
	if len(p.Parts) > 0 && p.Parts[len(p.Parts)-1].Line > v.line {
		p.Inline = false
	}
	return p
}

// role is what a part is to the one that holds it.
type role uint8

const (
	asRoot role = iota
	asField
	asItem
)

func roleIn(holder *Part) role {
	if holder.Shape == ListShape {
		return asItem
	}
	return asField
}

// An entry is the lines of a part that begins a line, counted from 1.
type entry struct {
	first, last int
	column      int // of its key or its dash, from 0
	role        role
}

// layoutReader gives parts their comments and their layout.
type layoutReader struct {
	lines    []string
	comments map[int]string // by line, each with the spaces before it
}

func newLayoutReader(text string) layoutReader {
	r := layoutReader{strings.Split(strings.TrimSuffix(text, "\n"), "\n"), map[int]string{}}
	for _, t := range lexer.Tokenize(withSafeTabs(text)) {
		if t.Type != token.CommentType || t.Position.Line > r.count() {
			continue
		}
		line := r.line(t.Position.Line)
		if at := strings.LastIndex(line, "#"+strings.TrimRight(t.Value, " \t")); at >= 0 {
			r.comments[t.Position.Line] = line[len(strings.TrimRight(line[:at], " \t")):]
		}
	}
	return r
}

func (r layoutReader) count() int { return len(r.lines) }

func (r layoutReader) line(n int) string { return r.lines[n-1] }

func (r layoutReader) between(first, last int) []string {
	if first > last {
		return nil
	}
	return slices.Clone(r.lines[first-1 : last])
}

// code returns a line without its comment.
func (r layoutReader) code(n int) string {
	return strings.TrimRight(strings.TrimSuffix(r.line(n), r.comments[n]), " \t")
}

// isFiller reports whether a line is blank, a comment, or a marker of a YAML document.
func (r layoutReader) isFiller(n int) bool { return r.code(n) == "" || isMarker(r.code(n)) }

func isMarker(code string) bool {
	return code == "---" || code == "..." || strings.HasPrefix(code, "%")
}

func (r layoutReader) lastContent(first, last int) int {
	for last > first && r.isFiller(last) {
		last--
	}
	return last
}

func (r layoutReader) read(p *Part, v *value, e entry) {
	p.Line = e.first
	p.Layout = &Layout{Column: e.column}
	inner := r.split(v, e)
	if inner == nil {
		r.keepLines(p, e)
		return
	}
	indent := inner[0].column - e.column
	p.Layout.Indent = &indent
	previous := e.first
	if e.role == asField {
		p.After = r.comments[e.first]
	}
	for i := range inner {
		p.Parts[i].Above = r.between(previous+1, inner[i].first-1)
		if v.shape == list {
			r.read(&p.Parts[i], v.items[i], inner[i])
		} else {
			r.read(&p.Parts[i], v.fields[i].value, inner[i])
		}
		previous = inner[i].last
	}
}

// split returns the entries of a value's parts, or nil unless each has lines of its own.
func (r layoutReader) split(v *value, e entry) (inner []entry) {
	starts, role := v.itemLines, asItem
	for _, f := range v.fields {
		starts = append(starts, f.line)
		role = asField
	}
	// The parts of a field start below its key, and those of an item beside its dash.
	if v.bracketed || v.indirect || len(starts) == 0 || (starts[0] > e.first) != (e.role == asField) {
		return nil
	}
	for i, first := range starts {
		last := e.last
		if i+1 < len(starts) {
			last = starts[i+1] - 1
		}
		if first < e.first || first > last || last > e.last {
			return nil
		}
		column := 0
		if first == e.first && e.role == asItem {
			column = min(e.column+1, len(r.line(first)))
		}
		column += indentOf(r.line(first)[column:])
		inner = append(inner, entry{first, r.lastContent(first, last), column, role})
	}
	return inner
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// keepLines stores a part's lines whole. In case it changes, it also gives each comment
// in them to the nearest part.
func (r layoutReader) keepLines(p *Part, e entry) {
	var inside []*Part // in the order of the file
	var gather func(holder *Part)
	gather = func(holder *Part) {
		for i := range holder.Parts {
			if part := &holder.Parts[i]; part.Line >= e.first && part.Line <= e.last {
				inside = append(inside, part)
				gather(part)
			}
		}
	}
	gather(p)

	for n := e.first; n <= e.last; n++ {
		comment, ok := r.comments[n]
		if !ok {
			continue
		}
		for len(inside) > 0 && inside[0].Line < n {
			inside = inside[1:]
		}
		switch {
		case n == e.first:
			p.After = comment
		case len(inside) == 0:
			p.Layout.Comments = append(p.Layout.Comments, strings.TrimSpace(comment))
		case inside[0].Line == n:
			inside[0].After = comment
		default:
			inside[0].Above = append(inside[0].Above, strings.TrimSpace(comment))
		}
	}
	p.Layout.Lines = r.between(e.first, e.last)
	p.Layout.Lines[0] = p.Layout.Lines[0][e.column:]
	p.Layout.IsItem = e.role == asItem
	p.Layout.Sum = p.sum()
}
