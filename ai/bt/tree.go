package bt

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
)

// A Tree is a compiled tree. It is immutable, so any number of agents and
// goroutines may share it.
type Tree[A any] struct {
	root        *node[A]
	services    []*service[A] // in the order they tick
	words       int           // the length of an agent's Context.words
	nodes       []NodeInfo
	serviceInfo []ServiceInfo
	fingerprint uint64

	source   Node[A]
	compiled []*node[A] // by index
	parts    []*part    // of the nodes, then of the services
	slots    int        // the most that an agent has in extras.held
	keys     []KeyInfo
	defaults []entry
	stops    bool // some service wants to hear when it becomes inactive

	wordsAreFields bool // an agent's words can be saved as they are
	outline        func() *outline
	lastMatch      atomic.Pointer[match]
	gatesFound     sync.Once // when an agent is first traced
}

// NodeInfo describes one node of a compiled tree.
type NodeInfo struct {
	Index    int     `json:"index"`
	Parent   int     `json:"parent"` // -1 for the root
	Type     string  `json:"type"`
	Name     string  `json:"name"`
	Kind     Kind    `json:"kind"`
	Args     []Arg   `json:"args,omitempty"`
	Children []int   `json:"children,omitempty"` // indexes into Tree.Nodes
	Services []int   `json:"services,omitempty"` // indexes into Tree.Services
	Weight   float64 `json:"weight"`
	Score    string  `json:"score,omitempty"` // the name of its Scorer
	ScoreKey string  `json:"scoreKey,omitempty"`

	ScoreArgs   []Arg    `json:"scoreArgs,omitempty"`
	HaltFirst   bool     `json:"haltFirst,omitempty"`
	Description string   `json:"description,omitempty"`
	Keys        []KeyUse `json:"keys,omitempty"`
	BuiltIn     bool     `json:"builtIn,omitempty"`   // its type is the engine's
	TakesTime   bool     `json:"takesTime,omitempty"` // it is a wait, a delay or a task, which starts over when entered
	Origin      Origin   `json:"origin,omitzero"`
}

// ServiceInfo describes one service of a compiled tree.
type ServiceInfo struct {
	Index int    `json:"index"`
	Node  int    `json:"node"` // that it sits on
	Type  string `json:"type"`
	Name  string `json:"name"`
	Args  []Arg  `json:"args"` // its own, then interval, deviation and on_activation

	Before      bool     `json:"before,omitempty"`
	Description string   `json:"description,omitempty"`
	Keys        []KeyUse `json:"keys,omitempty"`
	Origin      Origin   `json:"origin,omitzero"`
}

// Nodes lists the nodes, each before its descendants, so the root is first. The
// list is shared and must not be changed.
func (t *Tree[A]) Nodes() []NodeInfo { return t.nodes }

// Services lists the services in the order they tick, deeper ones before their
// ancestors'. The list is shared and must not be changed.
func (t *Tree[A]) Services() []ServiceInfo { return t.serviceInfo }

// Keys lists the declared keys, by the names that they have on the blackboard. The
// list is shared and must not be changed.
func (t *Tree[A]) Keys() []KeyInfo { return t.keys }

// Replace returns a tree in which another node stands in for every node of a name.
// It takes over their name, weight, score, services and declared keys.
func (t *Tree[A]) Replace(name string, with Node[A]) (*Tree[A], error) {
	found := false
	var replace func(n Node[A]) Node[A]
	replace = func(n Node[A]) Node[A] {
		n.origin.Source = nil // the loader's record no longer describes it
		if n.def == nil || n.disabled {
			return n
		}
		if n.name == name || n.name == "" && n.def.Name == name {
			found = true
			return with.Named(name).InPlaceOf(n)
		}
		n.children = slices.Clone(n.children)
		for i, child := range n.children {
			n.children[i] = replace(child)
		}
		return n
	}
	root := replace(t.source)
	if !found {
		return nil, fmt.Errorf("bt: the tree has no node named %q", name)
	}
	return Compile(root)
}

// Fingerprint is a hash of the tree's shape, types, names and parameters. It is
// the same in every process, whether the tree came from Go code or from a file.
func (t *Tree[A]) Fingerprint() uint64 { return t.fingerprint }
