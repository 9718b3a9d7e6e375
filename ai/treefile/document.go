package treefile

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"io"
	"slices"
	"strings"
)

// A Document is a tree file as it was written, for editors: all that it says, whether or
// not that compiles, with its comments and its layout. Change its parts, or move them
// within it or to another Document, and [Document.Bytes] rewrites only their lines.
//
// It survives a trip through JSON.
type Document struct {
	Root Part `json:"root"`
	// Head and Tail are the comments, blank lines and markers before and after the root.
	Head []string `json:"head,omitempty"`
	Tail []string `json:"tail,omitempty"`

	JSON bool `json:"json,omitempty"` // it is written as JSON, which has no comments
	CRLF bool `json:"crlf,omitempty"`
	BOM  bool `json:"bom,omitempty"`
}

// A Shape is the kind of YAML value that a Part is.
type Shape string

// The shapes of a Part.
const (
	NullShape    Shape = "null"
	ScalarShape  Shape = "scalar"
	ListShape    Shape = "list"
	MappingShape Shape = "mapping"
)

// A Part is a value in a Document: its root, an item of a list, or a field of a mapping.
// An alias is a copy of its anchor's value.
type Part struct {
	Key   string `json:"key,omitempty"` // of a field
	Shape Shape  `json:"shape"`
	Text  string `json:"text,omitempty"`  // of a scalar. What it means is up to its parameter.
	Parts []Part `json:"parts,omitempty"` // the items of a list, or the fields of a mapping

	Above  []string `json:"above,omitempty"`  // the comments and blank lines before it
	After  string   `json:"after,omitempty"`  // the comment that ends its first line, with the spaces before it
	Inline bool     `json:"inline,omitempty"` // it is in brackets on one line, as long as all its parts can be
	Quoted bool     `json:"quoted,omitempty"`
	Line   int      `json:"line,omitempty"` // where it was read
	Layout *Layout  `json:"layout,omitempty"`

	keyAt, valueAt place
}

// A Layout is how a Part was written, if it began a line. An editor need only carry it along.
type Layout struct {
	Column int `json:"column,omitempty"` // of its key or its dash, from 0
	// Indent is how far its parts stand to the right of that, if each of them begins a line.
	Indent *int `json:"indent,omitempty"`

	// A part that isn't split into lines that way has its own lines here. They are
	// written again for as long as it has the same Sum.
	Lines    []string `json:"lines,omitempty"`
	Sum      string   `json:"sum,omitempty"`
	IsItem   bool     `json:"isItem,omitempty"`   // the lines start with a dash
	Comments []string `json:"comments,omitempty"` // in those lines, that belong to none of its parts
}

func (p *Part) isCollection() bool { return p.Shape == ListShape || p.Shape == MappingShape }

// sum is a hash of all that a part's own lines show.
func (p *Part) sum() string {
	hash := fnv.New64a()
	fmt.Fprintf(hash, "%q", p.Key)
	p.describe(hash)
	return fmt.Sprintf("%x", hash.Sum64())
}

func (p *Part) describe(out io.Writer) {
	fmt.Fprintf(out, "%s %q %q (", p.Shape, p.Text, p.After)
	for i := range p.Parts {
		fmt.Fprintf(out, "%q %q", p.Parts[i].Key, p.Parts[i].Above)
		p.Parts[i].describe(out)
	}
	fmt.Fprint(out, ")")
}

// says reports whether a part holds the same as a value, whatever their layout.
func (p *Part) says(v *value) bool {
	if p.Shape != shapeOf(v) || p.Text != v.text || len(p.Parts) != len(v.items)+len(v.fields) {
		return false
	}
	for i, item := range v.items {
		if !p.Parts[i].says(item) {
			return false
		}
	}
	for i, f := range v.fields {
		if strings.TrimSpace(p.Parts[i].Key) != f.written || !p.Parts[i].says(f.value) {
			return false
		}
	}
	return true
}

func shapeOf(v *value) Shape {
	return [...]Shape{nothing: NullShape, scalar: ScalarShape, list: ListShape, mapping: MappingShape}[v.shape]
}

// Find returns the way to the part that a Problem points at, as indexes into Parts from the
// root down. It is for a Document straight from ReadDocument. Column 0 means the whole line.
func (d *Document) Find(line, column int) (way []int) {
	compare := func(a, b place) int { return cmp.Or(a.line-b.line, a.column-b.column) }
	target := place{line: line, column: cmp.Or(column, MaxBytes)}
	var nearest place
	var visit func(p *Part, here []int)
	visit = func(p *Part, here []int) {
		for _, at := range []place{p.keyAt, p.valueAt} {
			// An alias has the same places as its anchor, which comes first.
			isInside := len(here) > len(way) && slices.Equal(here[:len(way)], way)
			isNearer := compare(at, nearest) > 0 || compare(at, nearest) == 0 && isInside
			if at.line > 0 && compare(at, target) <= 0 && isNearer {
				nearest = at
				way = slices.Clone(here)
			}
		}
		for i := range p.Parts {
			visit(&p.Parts[i], append(here, i))
		}
	}
	visit(&d.Root, nil)
	return way
}
