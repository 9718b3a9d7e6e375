package treefile

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
)

// Load reads and compiles a tree file. Its subtrees are the files beside and below it.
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
	return newLoader(registry, subtrees).load(file)
}

// Preview is Parse for a tool that checks or draws a file by itself. The file may have
// required params: what they stand for goes unchecked, and the nodes that use them fail.
func Preview[A any](registry *bt.Registry[A], file File, subtrees Library) (tree *bt.Tree[A], used Files, err error) {
	l := newLoader(registry, subtrees)
	l.preview = true
	return l.load(file)
}

// loader turns documents into nodes. It goes on after a problem, to report them all.
type loader[A any] struct {
	checker
	registry *bt.Registry[A]
	library  Library
	used     Files
	sources  map[string]*source // subtrees, by their name in lower case
	within   []File             // the files being expanded, outermost first
	preview  bool
}

// source is a decoded file. Its root is nil if it could not be decoded.
type source struct {
	File
	root *value
}

// loaded is the Source of a bt.Origin.
type loaded struct {
	value *value // the node or the service, with its arguments filled in

	// Only the tree's root has these, for writing it.
	document *value
	types    func() []bt.Type // the registry's
}

func newLoader[A any](registry *bt.Registry[A], subtrees Library) *loader[A] {
	if subtrees == nil {
		subtrees = Files{}
	}
	l := &loader[A]{registry: registry, library: subtrees, sources: map[string]*source{}}
	l.types, l.keyTypes = registry.Types(), map[string]bt.KeyType{}
	for _, k := range registry.Keys() {
		l.keyTypes[k.Name] = k.Type
	}
	return l
}

func (l *loader[A]) load(file File) (*bt.Tree[A], Files, error) {
	root, ok := l.file(l.open(file), nil, 1)
	if ok && len(l.problems) == 0 {
		tree, err := bt.Compile(root.Declare(l.registry.Keys()...))
		if err == nil {
			return tree, l.used, nil
		}
		at := place{file.Path, 1, 1}
		if node := interface{ Origin() bt.Origin }(nil); errors.As(err, &node) {
			at = placeOf(node.Origin(), "")
		}
		l.report(at, strings.TrimPrefix(err.Error(), "bt: "), "")
	}
	order := func(p Problem) int { return slices.IndexFunc(l.used, func(f File) bool { return f.Path == p.Path }) }
	slices.SortStableFunc(l.problems, func(a, b Problem) int {
		return cmp.Or(order(a)-order(b), a.Line-b.Line, a.Column-b.Column)
	})
	return nil, l.used, l.problems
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

// file builds the root of a file. The caller is its subtree node, or nil for the tree's own file.
func (l *loader[A]) file(s *source, caller *value, depth int) (bt.Node[A], bool) {
	if s.root == nil || !l.checkVersion(s.root) {
		return bt.Node[A]{}, false
	}
	failures, callersParams := l.failures, l.params
	l.within = append(l.within, s.File)
	defer func() { l.within, l.params = l.within[:len(l.within)-1], callersParams }()

	root := l.withArguments(s, caller, l.preview)
	keys := l.declaredKeys(root, caller != nil)
	node, _ := l.node(root, nil, depth)
	if caller == nil {
		node = node.From(root.origin(&loaded{root, s.root, l.registry.Types}))
	}
	return node.Declare(keys...), l.failures == failures
}

const subtreeType = "subtree"

// subtree builds the root of the file that a subtree node names.
func (l *loader[A]) subtree(caller *value, name string, depth int) bt.Node[A] {
	at := caller.get("tree").value.place
	name = trimExt(strings.ReplaceAll(name, `\`, "/"))
	s := l.sources[strings.ToLower(name)]
	if s == nil {
		file, err := l.library.File(name)
		if errors.Is(err, fs.ErrNotExist) {
			l.report(at, "unknown subtree "+quote(name), Suggest(name, l.library))
			return bt.Node[A]{}
		} else if err != nil {
			l.report(at, err.Error(), "")
			return bt.Node[A]{}
		}
		s = &source{File: file}
		if !l.isWithin(file) {
			s = l.open(file)
		}
		l.sources[strings.ToLower(name)] = s
	}
	if l.isWithin(s.File) {
		var cycle []string
		for _, f := range append(slices.Clone(l.within), s.File) {
			cycle = append(cycle, f.Name())
		}
		l.report(at, "the subtrees form a cycle: "+strings.Join(cycle, " -> "), "a tree cannot contain itself")
		return bt.Node[A]{}
	}
	if s.root == nil {
		l.failures++ // reported when it was opened
	}
	root, _ := l.file(s, caller, depth)
	return root
}

func (l *loader[A]) isWithin(file File) bool {
	return slices.ContainsFunc(l.within, func(f File) bool { return path.Clean(f.Path) == path.Clean(file.Path) })
}
