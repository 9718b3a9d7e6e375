package treefile

import (
	"fmt"
	"strings"
)

// A Value is a piece of a YAML file, with its line. It is for a program's own files that
// hold pieces of trees, such as tables, so that they are read as tree files are.
type Value struct {
	Line int
	Key  string // under which it stands in a mapping, as written

	// At most one of these is true. With none it is null.
	IsText, IsList, IsMapping bool

	Text   string // any scalar, as written
	Quoted bool
	Parts  []Value // of a list or a mapping
}

// maxValues bounds a file with its aliases expanded.
const maxValues = 100_000

// ReadValue parses any YAML file, with the encodings and the limits of a tree file.
// An empty file is null. The error is a Problem.
func ReadValue(file File) (Value, error) {
	root, problem := decodeDocument(file)
	if problem != nil {
		problem.Cause = strings.ReplaceAll(problem.Cause, "the tree", "the file")
		return Value{}, *problem
	}
	if root == nil {
		return Value{Line: 1}, nil
	}
	left := maxValues
	v := expand(root, 0, &left)
	if left < 0 {
		cause := fmt.Sprintf("with its aliases expanded, the file is past the limit of %d values or %d levels", maxValues, maxNesting)
		return Value{}, Problem{Path: file.Path, Line: 1, Cause: cause}
	}
	return v, nil
}

// expand copies a value, and makes left negative if it is too large or too deep.
func expand(v *value, depth int, left *int) Value {
	const bytesPerValue = 64 // a long text counts as many
	*left -= 1 + len(v.text)/bytesPerValue
	if *left < 0 || depth > maxNesting {
		*left = -1
		return Value{}
	}
	out := Value{
		Line: v.line, Text: v.text, Quoted: v.quoted,
		IsText: v.shape == scalar, IsList: v.shape == list, IsMapping: v.shape == mapping,
	}
	for _, item := range v.items {
		out.Parts = append(out.Parts, expand(item, depth+1, left))
	}
	for _, f := range v.fields {
		*left -= len(f.written) / bytesPerValue
		part := expand(f.value, depth+1, left)
		part.Key = f.written
		part.Line = f.line
		out.Parts = append(out.Parts, part)
	}
	return out
}
