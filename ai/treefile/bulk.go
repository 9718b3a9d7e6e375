package treefile

import (
	"fmt"
	"strings"

	"github.com/goccy/go-yaml/token"

	"github.com/rimefall/rimefall/ai/bt"
)

// The YAML library takes quadratic time or memory on deep nesting, long keys, wide
// mappings, empty values, many documents and long runs of "<". These bounds, which
// no valid tree comes near, are checked before it parses.
const (
	maxNesting = 2*bt.MaxDepth + 8 // a node is a mapping inside a list
	maxKeyPath = 16 * bt.MaxDepth  // bytes in the keys that lead to a value
	maxKeys    = 64
	maxItems   = 5 * bt.MaxNodes
	maxEmpty   = 1000
	maxMarkers = 100 // "---" and "..."
	maxAngles  = 500
)

var (
	tooDeep      = fmt.Sprintf("the tree is deeper than the limit of %d nodes", bt.MaxDepth)
	tooManyNodes = fmt.Sprintf("the tree is past the limit of %d nodes, with aliases and subtrees expanded", bt.MaxNodes)
	tooManyKeys  = fmt.Sprintf("a mapping is past the limit of %d keys", maxKeys)
)

// checkAngles returns the line of a run of "<" that is too long to tokenize, or 0.
func checkAngles(text string) int {
	before, _, found := strings.Cut(text, strings.Repeat("<", maxAngles+1))
	if !found {
		return 0
	}
	return 1 + strings.Count(before, "\n")
}

// level is an open list or mapping.
type level struct {
	column  int // 0 if it is in brackets
	isList  bool
	entries int
	keyPath int // bytes in the keys up to and including its latest
}

// bulk follows the outline of a document through its tokens.
type bulk struct {
	open     []level
	brackets int
	items    int
	markers  int
	// empty is the keys and values that the outline calls for, less those that came.
	empty int
}

// checkBulk returns the token at which a document grows past any tree, or nil.
func checkBulk(tokens token.Tokens) (at *token.Token, cause string) {
	b := bulk{open: []level{{}}}
	var lineStart *token.Token // where the latest key began, with its anchor or tag
	for _, t := range tokens {
		if t.Type == token.CommentType {
			continue
		}
		if lineStart == nil || lineStart.Position.Line != t.Position.Line || lineStart.Type == token.SequenceEntryType {
			lineStart = t
		}
		b.step(t, lineStart.Position.Column)
		switch top := b.top(); {
		case len(b.open) > maxNesting:
			return t, tooDeep
		case top.keyPath > maxKeyPath:
			return t, "the keys here are too long for a tree, or " + tooDeep
		case !top.isList && top.entries > maxKeys:
			return t, tooManyKeys
		case b.items > maxItems:
			return t, tooManyNodes
		case b.empty > maxEmpty:
			return t, fmt.Sprintf("the file is past the limit of %d empty values", maxEmpty)
		case b.markers > maxMarkers:
			return t, "the file holds many documents, and the limit is one"
		}
	}
	return nil, ""
}

func (b *bulk) top() *level { return &b.open[len(b.open)-1] }

func (b *bulk) push(column int, isList bool) {
	b.empty--
	b.open = append(b.open, level{column: column, isList: isList, keyPath: b.top().keyPath})
}

func (b *bulk) step(t *token.Token, keyColumn int) {
	switch t.Type {
	case token.SequenceStartType, token.MappingStartType:
		b.brackets++
		b.push(0, t.Type == token.SequenceStartType)
		b.bracketEntry(t)
	case token.SequenceEndType, token.MappingEndType:
		if b.brackets > 0 {
			b.brackets--
			b.open = b.open[:len(b.open)-1]
		}
	case token.CollectEntryType:
		b.bracketEntry(t)
	case token.SequenceEntryType, token.MappingKeyType:
		b.blockEntry(t.Position.Column, t.Type == token.SequenceEntryType)
	case token.MappingValueType:
		b.blockEntry(keyColumn, false)
		if b.top().isList {
			b.empty++ // [key: value] is one item with two parts
		}
		if t.Prev != nil && len(b.open) > 1 {
			b.top().keyPath = b.open[len(b.open)-2].keyPath + len(t.Prev.Value)
		}
	case token.DocumentHeaderType, token.DocumentEndType:
		b.markers++
	case token.AnchorType:
		b.empty++ // its name, which follows, is no value
	case token.AliasType, token.TagType, token.LiteralType, token.FoldedType:
	default:
		b.empty--
	}
}

func (b *bulk) entry() {
	b.top().entries++
	b.empty++
	if b.top().isList {
		b.items++
	} else {
		b.empty++
	}
}

// bracketEntry notes the entry that follows an opening bracket or a comma, if one does.
func (b *bulk) bracketEntry(t *token.Token) {
	if next := t.NextType(); next != token.SequenceEndType && next != token.MappingEndType {
		b.entry()
	}
}

// blockEntry notes a "-" or a key, whose column says which level it belongs to.
func (b *bulk) blockEntry(column int, isList bool) {
	if b.brackets > 0 {
		return
	}
	// A list may stand in the same column as the key that holds it.
	for b.top().column > column || b.top().column == column && b.top().isList && !isList {
		b.open = b.open[:len(b.open)-1]
	}
	if b.top().column < column || b.top().isList != isList {
		b.push(column, isList)
	}
	b.entry()
}
