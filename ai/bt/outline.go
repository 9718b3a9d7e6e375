package bt

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"hash/fnv"
	"regexp"
	"strings"
)

// An outline is what a saved Brain knows of its tree: enough to tell whose each of its
// words is, and to find the same nodes in a tree that has changed.
type outline struct {
	parts   []outlinePart // the nodes, each before its descendants, and then the services
	nodes   int
	words   int // of a savedState
	slots   int
	encoded string
}

type outlinePart struct {
	parent   int    // -1 for the root; for a service, its node
	typeName string // that of a service starts with servicePrefix
	name     string
	args     uint32 // a hash of its parameters
	suffix   string // of the local keys that belong to it
	fields   []string
	slots    []string

	// These are worked out from the rest.
	children  []int // its child nodes, and then its services
	firstWord int
	firstSlot int
	self      uint64 // a hash of its type, name and parameters
	whole     uint64 // a hash of those, and of all below it
}

const (
	servicePrefix = "service "
	// A field is named by its path and its type, after keptPrefix if it outlives a run.
	keptPrefix = "+"
)

func (p *outlinePart) isService() bool { return strings.HasPrefix(p.typeName, servicePrefix) }

// localSuffix matches the end of a quoted local key, which changes when another use of its subtree comes before it.
var localSuffix = regexp.MustCompile(`@[^"]*"`)

func outlineOf[A any](t *Tree[A], suffixes map[int]string) *outline {
	o := &outline{nodes: len(t.nodes), parts: make([]outlinePart, len(t.parts))}
	for i, compiled := range t.parts {
		p, args := &o.parts[i], &bytes.Buffer{}
		if i < o.nodes {
			n := &t.nodes[i]
			*p = outlinePart{parent: n.Parent, typeName: n.Type, name: n.Name, suffix: suffixes[i]}
			fmt.Fprintf(args, "%v %q %q;", n.Weight, n.Score, n.ScoreKey)
			writeNodeArgs(args, n)
		} else {
			s := &t.serviceInfo[i-o.nodes]
			*p = outlinePart{parent: s.Node, typeName: servicePrefix + s.Type, name: s.Name}
			writeServiceArgs(args, s)
		}
		p.args = crc32.ChecksumIEEE(localSuffix.ReplaceAll(args.Bytes(), nil))
		p.slots = compiled.slots
		for _, f := range compiled.fields {
			name := f.path + ":" + f.kind.String()
			if f.keep {
				name = keptPrefix + name
			}
			p.fields = append(p.fields, name)
		}
	}
	o.encoded = o.encode()
	o.index()
	return o
}

// index works out the rest of an outline from its parts.
func (o *outline) index() {
	o.words = flagWords(o.nodes)
	for i := range o.parts {
		p := &o.parts[i]
		p.firstWord, p.firstSlot = o.words, o.slots
		o.words += len(p.fields)
		o.slots += len(p.slots)
		if p.parent >= 0 {
			o.parts[p.parent].children = append(o.parts[p.parent].children, i)
		}
	}
	for i := len(o.parts) - 1; i >= 0; i-- {
		p, h := &o.parts[i], fnv.New64a()
		fmt.Fprintf(h, "%q %q %d", p.typeName, p.name, p.args)
		p.self = h.Sum64()
		for _, child := range p.children {
			fmt.Fprintf(h, " %d", o.parts[child].whole)
		}
		p.whole = h.Sum64()
	}
}

// encode writes each text once, and after that only its number.
func (o *outline) encode() string {
	var data []byte
	number := func(n int) { data = binary.AppendUvarint(data, uint64(n)) }
	seen := map[string]int{}
	text := func(s string) {
		if i, ok := seen[s]; ok {
			number(i)
			return
		}
		number(len(seen))
		seen[s] = len(seen)
		number(len(s))
		data = append(data, s...)
	}
	number(o.nodes)
	number(len(o.parts))
	for _, p := range o.parts {
		number(p.parent + 1)
		data = le.AppendUint32(data, p.args)
		for _, s := range []string{p.typeName, p.name, p.suffix, strings.Join(p.fields, " "), strings.Join(p.slots, " ")} {
			text(s)
		}
	}
	return string(data)
}

// decodeOutline is the reverse of encode. An outline can't have more than maxWords fields.
func decodeOutline(data []byte, maxWords int) (*outline, error) {
	const maxSlots = 64 * MaxNodes
	r := reader{data: data}
	var seen []string
	text := func() string {
		i := r.below(len(seen) + 1)
		if i == len(seen) {
			seen = append(seen, string(r.take(uint32(r.below(len(r.data))))))
		}
		return seen[i]
	}
	o := &outline{nodes: r.below(MaxNodes + 1), encoded: string(data)}
	parts, words, slots := r.below(len(data)), 0, 0
	r.require(o.nodes > 0 && parts >= o.nodes)
	depths := map[int]int{}
	for i := 0; i < parts && r.err == nil; i++ {
		p := outlinePart{parent: r.below(min(i, o.nodes)+1) - 1, args: r.uint32(), typeName: text(), name: text(), suffix: text()}
		p.fields, p.slots = strings.Fields(text()), strings.Fields(text())
		words += len(p.fields)
		slots += len(p.slots)
		depths[i] = depths[p.parent] + 1
		r.require((p.parent < 0) == (i == 0) && p.isService() == (i >= o.nodes))
		r.require(words <= maxWords && slots <= maxSlots && depths[i] <= MaxDepth+1)
		o.parts = append(o.parts, p)
	}
	if err := r.finish(); err != nil {
		return nil, err
	}
	o.index()
	return o, nil
}
