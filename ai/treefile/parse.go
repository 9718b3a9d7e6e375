package treefile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
)

// Load reads and compiles a tree file. Its subtrees are the files beside it.
func Load[A any](registry *bt.Registry[A], fsys fs.FS, name string) (*bt.Tree[A], error) {
	file, err := Read(fsys, name)
	if err != nil {
		return nil, err
	}
	tree, _, err := Parse(registry, file, Dir(fsys, path.Dir(name)))
	return tree, err
}

// Parse compiles a tree file, with its subtrees from a library, which may be nil.
// The error is a Problems.
//
// Used is the file itself and then each subtree that was read, also when there is
// an error: the files to watch for a reload, and all that a replay must store.
func Parse[A any](registry *bt.Registry[A], file File, subtrees Library) (tree *bt.Tree[A], used Files, err error) {
	if subtrees == nil {
		subtrees = Files{}
	}
	l := loader[A]{registry: registry, library: subtrees, sources: map[string]*source{}}
	l.types = registry.Types()
	root, ok := l.file(l.open(file), 1)
	if ok && len(l.problems) == 0 {
		if tree, err = bt.Compile(root); err == nil {
			return tree, l.used, nil
		}
		l.report(place{file.Path, 1, 1}, err.Error(), "")
	}
	order := func(p Problem) int { return slices.IndexFunc(l.used, func(f File) bool { return f.Path == p.Path }) }
	slices.SortStableFunc(l.problems, func(a, b Problem) int {
		return cmp.Or(order(a)-order(b), a.Line-b.Line, a.Column-b.Column)
	})
	return nil, l.used, l.problems
}

// loader turns documents into nodes. It goes on after a problem, to report them all.
type loader[A any] struct {
	checker
	registry *bt.Registry[A]
	library  Library
	used     Files
	sources  map[string]*source // subtrees, by their name in lower case
	within   []File             // the files being expanded, outermost first
}

// source is a decoded file. Its root is nil if it could not be decoded.
type source struct {
	File
	root *value
}

func (l *loader[A]) open(file File) *source {
	l.used = append(l.used, file)
	root, problem := decode(file)
	if problem != nil {
		l.add(*problem)
		root = nil
	}
	return &source{file, root}
}

func (l *loader[A]) file(s *source, depth int) (bt.Node[A], bool) {
	if s.root == nil || !l.checkVersion(s.root) {
		return bt.Node[A]{}, false
	}
	l.within = append(l.within, s.File)
	defer func() { l.within = l.within[:len(l.within)-1] }()
	return l.node(s.root, nil, depth)
}

// node builds the node at v. The parent is nil for a file's root.
func (l *loader[A]) node(v *value, parent *bt.Type, depth int) (node bt.Node[A], ok bool) {
	if !l.count(v, depth) {
		return node, false
	}
	failures := l.failures
	t, known := l.typeOf(v, false)
	var children []bt.Node[A]
	for _, item := range l.children(v, t, known) {
		// A child that failed stays as a zero Node, so that its parent can be checked.
		child, _ := l.node(item, &t, depth+1)
		children = append(children, child)
	}
	services := l.services(v, t, known)
	if !known {
		return node, false
	}
	args, ok := l.args(v, t, nodeKeys(parent == nil))
	if name, named := args["tree"].(string); named && t.Name == subtreeType {
		child, _ := l.subtree(v.get("tree").value.place, name, depth+1)
		children = []bt.Node[A]{child}
	}
	if ok && (len(children) > 0) == (t.Kind != bt.LeafKind) && (len(children) < 2 || t.Kind == bt.CompositeKind) {
		var err error
		if node, err = l.registry.Node(t.Name, args, children...); err != nil {
			l.report(v.place, t.Name+": "+err.Error(), "")
		}
	}
	node = l.ranked(node.Named(l.text(v, "name")).With(services...), v, parent)
	if l.failures > failures {
		return bt.Node[A]{}, false
	}
	return node, true
}

// ranked gives a node the weight and the score that its parent goes by.
func (l *loader[A]) ranked(node bt.Node[A], v *value, parent *bt.Type) bt.Node[A] {
	if parent != nil && parent.Name == "" {
		return node // the parent's type is unknown, and already reported
	}
	if f := v.get("weight"); f != nil {
		if parent == nil || !parent.Weighted {
			l.report(f.place, "only the child of a random composite or a utility_selector has a weight", "remove it")
		} else if weight, ok := l.convert(weightParam, f); ok {
			node = node.Weighted(weight.(float64))
		}
	}
	for _, key := range []string{"score", "score_key"} {
		if f := v.get(key); f != nil && (parent == nil || !parent.Scored) {
			l.report(f.place, "only the child of a utility_selector has a "+key, "remove it")
			return node
		}
	}
	if name := l.text(v, "score"); name != "" {
		scorers := namesOf(l.types, bt.ScorerKind)
		if scorer, err := l.registry.Scorer(match(name, scorers)); err == nil {
			node = node.Scored(scorer)
		} else {
			l.report(v.get("score").value.place, "unknown scorer "+quote(name),
				cmp.Or(suggest(name, scorers), "use score_key for a blackboard value, or weight for a constant"))
		}
	}
	return node.ScoredByKey(l.text(v, "score_key"))
}

func (l *loader[A]) services(v *value, host bt.Type, known bool) []bt.Service[A] {
	f := v.get("services")
	if f == nil {
		return nil
	}
	items := f.value.asList()
	if known && host.Kind != bt.CompositeKind && len(items) > 0 {
		l.report(f.place, fmt.Sprintf("services attach to composites, and %s is a %s", host.Name, host.Kind),
			"move them to its parent, or wrap it in a sequence")
	}
	var services []bt.Service[A]
	for _, item := range items {
		if !l.spend(item.place, serviceCost) {
			break
		}
		t, ok := l.typeOf(item, true)
		if !ok {
			continue
		}
		args, ok := l.args(item, t, []string{"type", "name"})
		if !ok {
			continue
		}
		service, err := l.registry.Service(t.Name, args)
		if err != nil {
			l.report(item.place, t.Name+": "+err.Error(), "")
		}
		services = append(services, service.Named(l.text(item, "name")))
	}
	return services
}

const subtreeType = "subtree"

func (l *loader[A]) subtree(at place, name string, depth int) (bt.Node[A], bool) {
	key := strings.ToLower(trimExt(name))
	s := l.sources[key]
	if s == nil {
		file, err := l.library.File(trimExt(name))
		if errors.Is(err, fs.ErrNotExist) {
			l.report(at, "unknown subtree "+quote(name), Suggest(name, l.library))
			return bt.Node[A]{}, false
		} else if err != nil {
			l.report(at, err.Error(), "")
			return bt.Node[A]{}, false
		}
		if s = (&source{File: file}); !l.isWithin(file) {
			s = l.open(file)
		}
		l.sources[key] = s
	}
	if l.isWithin(s.File) {
		var cycle []string
		for _, f := range append(slices.Clone(l.within), s.File) {
			cycle = append(cycle, f.Name())
		}
		l.report(at, "the subtrees form a cycle: "+strings.Join(cycle, " -> "), "a tree cannot contain itself")
		return bt.Node[A]{}, false
	}
	if s.root == nil {
		l.failures++ // reported when it was opened
	}
	return l.file(s, depth)
}

func (l *loader[A]) isWithin(file File) bool {
	return slices.ContainsFunc(l.within, func(f File) bool { return path.Clean(f.Path) == path.Clean(file.Path) })
}
