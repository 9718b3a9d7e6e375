package bt

// A Scorer tells a utility selector how much an agent wants a child.
type Scorer[A any] struct {
	def  *definition[A]
	args *arguments
}

// DefineScorer declares a scorer. Go code gives it to Node.Scored; once it is in
// a Registry, a tree file names it as a child's score.
func DefineScorer[A any](name, doc string, score func(A, *Context) float64) Scorer[A] {
	def := newDefinition[A](ScorerKind, name, doc, None{})
	def.buildScorer = func(source) func(A, *Context) float64 { return score }
	return ScorerType[A, None]{def}.New()
}

// A ScorerType is a declared type of scorer with parameters. See NodeType for what P may be.
type ScorerType[A, P any] struct{ def *definition[A] }

// DefineScorerWith is DefineScorer for a scorer with parameters.
func DefineScorerWith[A, P any](name, doc string, defaults P, score func(A, *Context, *P) float64) ScorerType[A, P] {
	def := newDefinition[A](ScorerKind, name, doc, defaults)
	def.buildScorer = func(from source) func(A, *Context) float64 {
		params := paramsFrom[P](from)
		return func(a A, c *Context) float64 {
			if from.binding != nil {
				if _, ok := from.binding.read(c); !ok {
					return 0
				}
			}
			return score(a, c, params.of(c))
		}
	}
	return ScorerType[A, P]{def}
}

// New returns a scorer of this type. Its parameters are the defaults, as changed
// by edits.
func (t ScorerType[A, P]) New(edits ...func(*P)) Scorer[A] {
	return Scorer[A]{t.def, edited(t.def.params, edits)}
}

// Bind is Node.Bind for a scorer, which reads the key whenever it scores. With no
// value of the right type and range, it scores 0.
func (s Scorer[A]) Bind(param, key string) Scorer[A] {
	s.args = s.args.bind(param, key)
	return s
}

func (t ScorerType[A, P]) definition() *definition[A] { return t.def }

func (s Scorer[A]) definition() *definition[A] { return s.def }
