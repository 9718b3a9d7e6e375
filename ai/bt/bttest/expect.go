package bttest

import "github.com/rimefall/rimefall/ai/bt"

// TB is the part of testing.TB that this package needs, so that a program can
// use a Runner without linking package testing.
type TB interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// New compiles a tree and returns a Runner for it. The test fails if the tree does
// not compile or, at its end, if the Runner has an Err.
func New[A any](t TB, root bt.Node[A], agent A) *Runner[A] {
	t.Helper()
	tree, err := bt.Compile(root)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return Start(t, tree, agent)
}

// Start is New for a tree that is compiled already, as one from a file is.
func Start[A any](t TB, tree *bt.Tree[A], agent A) *Runner[A] {
	r := NewRunner(tree, agent)
	t.Cleanup(func() {
		if err := r.Err(); err != nil {
			t.Errorf("%v", err)
		}
	})
	return r
}

// Scripted returns the tree with a Script in the place of every node of a name, so that
// a test decides what a leaf or a whole branch returns. The test fails if there is none.
func Scripted[A any](t TB, tree *bt.Tree[A], name, results string) *bt.Tree[A] {
	t.Helper()
	scripted, err := tree.Replace(name, bt.Script[A](results))
	if err != nil {
		t.Fatalf("%v", err)
	}
	return scripted
}

// Expect runs one tick for each line, and fails the test at the first tick whose
// String is not that line.
func (r *Runner[A]) Expect(t TB, lines ...string) {
	t.Helper()
	for i, want := range lines {
		if got := r.Tick().String(); got != want {
			t.Fatalf("tick %d of %d:\n got %s\nwant %s", i+1, len(lines), got, want)
		}
	}
}

// Script returns a named leaf with scripted results. See bt.Script.
func Script[A any](name, results string) bt.Node[A] { return bt.Script[A](results).Named(name) }
