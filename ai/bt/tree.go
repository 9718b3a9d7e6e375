package bt

// A Tree is a compiled tree. It is immutable, so any number of agents and
// goroutines may share it.
type Tree[A any] struct {
	root        *node[A]
	services    []*service[A] // in the order they tick
	words       int           // the length of an agent's Context.words
	nodes       []NodeInfo
	serviceInfo []ServiceInfo
	fingerprint uint64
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
}

// ServiceInfo describes one service of a compiled tree.
type ServiceInfo struct {
	Index int    `json:"index"`
	Node  int    `json:"node"` // the composite that it sits on
	Type  string `json:"type"`
	Name  string `json:"name"`
	Args  []Arg  `json:"args"` // its own, then interval, deviation and on_activation
}

// Nodes lists the nodes, each before its descendants, so the root is first. The
// list is shared and must not be changed.
func (t *Tree[A]) Nodes() []NodeInfo { return t.nodes }

// Services lists the services in the order they tick, deeper ones before their
// ancestors'. The list is shared and must not be changed.
func (t *Tree[A]) Services() []ServiceInfo { return t.serviceInfo }

// Fingerprint is a hash of the tree's shape, types, names and parameters. It is
// the same in every process, whether the tree came from Go code or from a file.
func (t *Tree[A]) Fingerprint() uint64 { return t.fingerprint }
