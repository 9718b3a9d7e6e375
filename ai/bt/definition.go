package bt

// Kind is the part that a type plays in a tree.
type Kind string

// The kinds of type in a Registry.
const (
	CompositeKind Kind = "composite" // has children, and may have services
	DecoratorKind Kind = "decorator" // has one child
	LeafKind      Kind = "leaf"
	ServiceKind   Kind = "service"
	ScorerKind    Kind = "scorer"
)

// A Type describes a type of node, service or scorer, for loaders, editors and
// reference pages. Its slices are shared and must not be changed.
type Type struct {
	Name   string  `json:"name"`
	Kind   Kind    `json:"kind"`
	Doc    string  `json:"doc"`
	Params []Param `json:"params"`
	// Weighted and Scored say whether a composite heeds its children's weights
	// and scores.
	Weighted bool `json:"weighted,omitempty"`
	Scored   bool `json:"scored,omitempty"`
}

// A Definition is something that a Registry can hold: the result of one of the
// Define functions, a Scorer, or a leaf or Service made from a plain function.
type Definition[A any] interface {
	definition() *definition[A]
}

// definition is a Type and the code behind it. Which functions it has depends on its Kind.
type definition[A any] struct {
	Type
	params paramStruct
	// build gives a compiled node its behavior, for the given parameters.
	build    func(n *node[A], params any)
	serve    func(a A, c ServiceContext, params any)
	schedule schedule
	score    func(A, *Context) float64
}

func newDefinition[A any](kind Kind, name, doc string, defaults any) *definition[A] {
	params := describeParams(name, defaults)
	return &definition[A]{Type: Type{Name: name, Kind: kind, Doc: doc, Params: params.params}, params: params}
}

// A NodeType is a declared type of node, with parameters of type P. The one
// declaration serves Go code, through New, and tree files, through a Registry.
//
// P is a struct, or None. Each field is a parameter, named as the field is but
// in snake_case. A field is a bool, an int, a float64, a string, a slice of
// strings, a type based on one of those, or a Value. These tags describe it:
//
//	doc:"Tiles a second."   for the reference and for editors
//	min:"0" max:"20"        the range of a number
//	enum:"near,far"         the choices of a string
//	required:"true"         a file must give it
//
// If *P has a method Validate() error, that is asked too. All agents share a
// node's parameters, so its functions must not change them.
type NodeType[A, P any] struct{ def *definition[A] }

func define[A, P any](kind Kind, name, doc string, defaults P, build func(*node[A], *P)) NodeType[A, P] {
	def := newDefinition[A](kind, name, doc, defaults)
	def.build = func(n *node[A], params any) { build(n, params.(*P)) }
	return NodeType[A, P]{def}
}

// New returns a node of this type. Its parameters are the defaults, as changed
// by edits.
func (t NodeType[A, P]) New(edits ...func(*P)) Node[A] {
	return Node[A]{def: t.def, params: edited(t.def.params, edits), weight: 1}
}

// of returns a built-in node with all its parameters given.
func (t NodeType[A, P]) of(params P, children ...Node[A]) Node[A] {
	return Node[A]{def: t.def, params: &params, weight: 1, children: append([]Node[A](nil), children...)}
}

func (t NodeType[A, P]) definition() *definition[A] { return t.def }
