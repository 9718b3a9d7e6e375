package treefile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/rimefall/rimefall/ai/bt"
)

type shape uint8

const (
	nothing shape = iota
	scalar
	list
	mapping
	missing // a required argument that was not given; its text is its name
)

// value is a piece of a YAML document that remembers where it stood. An alias is
// the same *value as its anchor, so a bomb stays small until it is walked.
type value struct {
	place
	shape  shape
	text   string // of a scalar, as written: the parameter decides what it means
	items  []*value
	fields []field

	filesOut int // how many times a scalar was passed on as an argument

	// How it was written, for a Document.
	itemLines []int // of the dashes of a list
	bracketed bool
	quoted    bool
	indirect  bool // it has an anchor, a tag or a merge key, so its lines don't simply list its parts
}

type field struct {
	place
	key     string // in lower case
	written string // the key as it stands, since the blackboard's names have a case
	value   *value
}

// get returns the field with that key, or nil.
func (v *value) get(key string) *field {
	if i := slices.IndexFunc(v.fields, func(f field) bool { return f.key == key }); i >= 0 {
		return &v.fields[i]
	}
	return nil
}

// asList lets one item stand for a list of one.
func (v *value) asList() []*value {
	if v.shape == list || v.shape == nothing {
		return v.items
	}
	return []*value{v}
}

func (v *value) isBlank() bool { return v.shape == nothing || v.shape == scalar && v.text == "" }

func (v *value) origin(source *loaded) bt.Origin {
	return bt.Origin{File: v.path, Line: v.line, Column: v.column, Source: source}
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// textOf returns a file's text as UTF-8, with no byte order mark.
func textOf(file File) (string, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), file.Data)
	return string(data), err
}

// decode parses a tree file's YAML.
func decode(file File) (*value, *Problem) {
	root, problem := decodeDocument(file)
	if root == nil && problem == nil {
		problem = place{file.Path, 1, 1}.problem("the file is empty", `a tree starts with its root node, such as "type: selector"`)
	}
	return root, problem
}

// decodeDocument parses any file's YAML. The root of an empty one is nil.
func decodeDocument(file File) (*value, *Problem) {
	d := decoder{path: file.Path, anchors: map[string]*value{}}
	top := d.at(nil)
	if len(file.Data) > MaxBytes {
		return nil, top.problem("the file is larger than the limit of 1 MiB", "")
	}
	text, err := textOf(file)
	if err != nil {
		return nil, top.problem(err.Error(), "")
	}
	text = withSafeTabs(lineEnds.Replace(text))
	if line := checkAngles(text); line > 0 {
		return nil, place{file.Path, line, 1}.problem(fmt.Sprintf(`the line is past the limit of %d "<" in a row`, maxAngles), "")
	}
	tokens := lexer.Tokenize(text)
	if at, cause := checkBulk(tokens); at != nil {
		return nil, d.at(at).problem(cause, "")
	}
	parsed, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	var syntax yaml.Error
	if errors.As(err, &syntax) {
		return nil, d.at(syntax.GetToken()).problem("bad YAML: "+syntax.GetMessage(), syntaxHint(text))
	} else if err != nil {
		return nil, top.problem("bad YAML: "+err.Error(), "")
	}

	var root *value
	for _, doc := range parsed.Docs {
		v := d.value(doc.Body)
		if v.shape == nothing {
			continue
		}
		if root != nil {
			d.fail(v.place, "the file holds a second document", "give each tree a file of its own")
		}
		root = v
	}
	return root, d.problem
}

// syntaxHint points at the invisible characters that most often break YAML.
func syntaxHint(text string) string {
	switch {
	case strings.Contains(text, "\u00a0"):
		return "the file holds no-break spaces, as text from a web page does: replace them with plain spaces"
	case strings.Contains(text, "\n\t") && !strings.HasPrefix(text, "{"):
		return "indent with spaces, not tabs"
	}
	return "check the indentation, quotes and brackets"
}

type decoder struct {
	path    string
	anchors map[string]*value
	problem *Problem // the first
}

func (d *decoder) at(t *token.Token) place {
	if t == nil || t.Position == nil {
		return place{d.path, 1, 1}
	}
	return place{d.path, max(t.Position.Line, 1), max(t.Position.Column, 1)}
}

func (d *decoder) fail(at place, cause, suggestion string) {
	if d.problem == nil {
		d.problem = at.problem(cause, suggestion)
	}
}

func (d *decoder) value(node ast.Node) *value {
	if node == nil || d.problem != nil {
		return &value{place: d.at(nil)}
	}
	v := &value{place: d.at(node.GetToken())}
	switch node := node.(type) {
	case *ast.NullNode, *ast.CommentGroupNode, *ast.DirectiveNode:
	case *ast.TagNode:
		v = d.value(node.Value)
		v.indirect = true
	case *ast.MappingKeyNode:
		return d.value(node.Value)
	case *ast.LiteralNode:
		return d.value(node.Value)
	case *ast.AnchorNode:
		// The anchor exists only once it is complete, so nothing can contain itself.
		v = d.value(node.Value)
		v.indirect = true
		d.anchors[node.Name.GetToken().Value] = v
	case *ast.AliasNode:
		name := node.Value.GetToken().Value
		if anchor := d.anchors[name]; anchor != nil {
			return anchor
		}
		d.fail(v.place, "unknown alias "+quote(name), "its anchor must come first, and must not contain it")
	case *ast.SequenceNode:
		v.shape = list
		v.bracketed = node.IsFlowStyle
		for _, entry := range node.Entries {
			v.itemLines = append(v.itemLines, d.at(entry.Start).line)
		}
		for _, item := range node.Values {
			v.items = append(v.items, d.value(item))
		}
	case *ast.MappingNode:
		d.mapping(v, node)
	default:
		v.shape, v.text = scalar, scalarText(node.GetToken())
		v.quoted = node.GetToken().Type == token.DoubleQuoteType || node.GetToken().Type == token.SingleQuoteType
		if strings.ContainsRune(v.text, utf8.RuneError) {
			d.fail(v.place, "the text is not UTF-8", "save the file as UTF-8")
		}
	}
	return v
}

func (d *decoder) mapping(v *value, node *ast.MappingNode) {
	v.shape = mapping
	v.bracketed = node.IsFlowStyle
	var merged []*value
	for _, pair := range node.Values {
		if pair.Key.IsMergeKey() {
			v.indirect = true
			merged = append(merged, d.value(pair.Value).asList()...)
			continue
		}
		key := d.value(pair.Key)
		f := field{key.place, strings.ToLower(strings.TrimSpace(key.text)), strings.TrimSpace(key.text), d.value(pair.Value)}
		if first := v.get(f.key); first != nil {
			d.fail(f.place, fmt.Sprintf("%s is given twice, first on line %d", quote(f.key), first.line), "remove one")
		}
		v.fields = append(v.fields, f)
	}
	if len(v.fields) > 0 {
		v.place = v.fields[0].place
	}
	if len(merged) > maxKeys {
		d.fail(v.place, tooManyKeys, "")
		return
	}
	for _, source := range merged {
		if source.shape != mapping {
			d.fail(source.place, `"<<" merges only mappings`, "")
		}
		for _, f := range source.fields {
			if v.get(f.key) == nil {
				v.fields = append(v.fields, f)
			}
		}
		if len(v.fields) > maxKeys {
			d.fail(v.place, tooManyKeys, "")
			return
		}
	}
}
