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
	// Children is the exact number that a composite takes, or 0 for any.
	Children int `json:"children,omitempty"`
	// Concurrent says that a composite runs its children side by side, so none displaces another.
	Concurrent bool `json:"concurrent,omitempty"`
	// BuiltIn says that it is the engine's, and not the program's own.
	BuiltIn bool `json:"builtIn,omitempty"`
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
	// These give a compiled node, service or scorer its behavior.
	buildNode    func(n *node[A], from source)
	buildService func(s *service[A], from source)
	buildScorer  func(from source) func(A, *Context) float64

	schedule paramStruct // the parameters that every service has, with this one's defaults
	// givesWay marks a built-in type whose name a program may already use for its own.
	givesWay bool
}

// source is a params of any type.
type source struct {
	shared  any
	binding *binding
}

func paramsFrom[P any](s source) params[P] { return params[P]{s.shared.(*P), s.binding} }

func newDefinition[A any](kind Kind, name, doc string, defaults any) *definition[A] {
	params := describeParams(name, defaults)
	return &definition[A]{Type: Type{Name: name, Kind: kind, Doc: doc, Params: params.params}, params: params}
}

// A NodeType is a declared type of node, with parameters of type P. The one
// declaration serves Go code, through New, and tree files, through a Registry.
//
// P is a struct, or None. Each field is a parameter, named as the field is but
// in snake_case. A field is a bool, a number of any type, a string, a time.Duration,
// a Value, a typed key such as a Key[T], a struct of those, such as a point, or a
// slice of those. These tags describe it:
//
//	doc:"Tiles a second."   for the reference and for editors
//	min:"0" max:"20"        the range of a number
//	enum:"near,far"         the choices of a string
//	required:"true"         a file must give it
//	writes:"true"           the node writes the key that it names
//	fixed:"true"            no blackboard value can stand for it; see Node.Bind
//
// If *P has a method Validate() error, that is asked too. All agents share a
// node's parameters, so its functions must not change them.
type NodeType[A, P any] struct{ def *definition[A] }

func define[A, P any](kind Kind, name, doc string, defaults P, build func(*node[A], params[P])) NodeType[A, P] {
	def := newDefinition[A](kind, name, doc, defaults)
	def.buildNode = func(n *node[A], from source) { build(n, paramsFrom[P](from)) }
	return NodeType[A, P]{def}
}

// builtIn is define for the engine's own nodes.
func builtIn[A, P any](kind Kind, name, doc string, defaults P, build func(*node[A], params[P])) NodeType[A, P] {
	t := define(kind, name, doc, defaults, build)
	t.def.BuiltIn = true
	return t
}

// givingWay lets a program's own node of the same name replace this one in a Registry.
func (t NodeType[A, P]) givingWay() NodeType[A, P] {
	t.def.givesWay = true
	return t
}

// New returns a node of this type. Its parameters are the defaults, as changed
// by edits.
func (t NodeType[A, P]) New(edits ...func(*P)) Node[A] {
	return Node[A]{def: t.def, args: edited(t.def.params, edits), weight: 1}
}

// of returns a built-in node with all its parameters given.
func (t NodeType[A, P]) of(values P, children ...Node[A]) Node[A] {
	return t.New(func(p *P) { *p = values }).Over(children...)
}

func (t NodeType[A, P]) definition() *definition[A] { return t.def }
