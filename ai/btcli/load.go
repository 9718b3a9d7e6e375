//go:build !js

package btcli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
)

// disk takes any path that the system does, so messages name a file as it was typed.
type disk struct{}

func (disk) Open(name string) (fs.File, error) { return os.Open(name) }

// TreeArgument is the tree that a command works on.
type TreeArgument struct {
	File  string `arg:"" help:"A tree file, or the name of a built-in tree."`
	Trees string `placeholder:"DIR" help:"A folder of trees that the file may name as subtrees."`
}

// compiler is treefile.Parse or treefile.Preview.
type compiler[A any] func(*bt.Registry[A], treefile.File, treefile.Library) (*bt.Tree[A], treefile.Files, error)

// load compiles a tree, and prints its problems.
func (t Tool[A]) load(argument TreeArgument, compile compiler[A]) (*bt.Tree[A], error) {
	named, err := t.namedTrees(argument.Trees)
	if err != nil {
		return nil, err
	}
	name := filepath.ToSlash(argument.File)
	file, subtrees, err := readFile(name, named)
	if errors.Is(err, fs.ErrNotExist) && path.Ext(name) == "" && len(named.Names()) > 0 {
		subtrees = named
		file, err = named.File(name)
		if errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("%q is neither a file nor a built-in tree; %s", name, treefile.Suggest(name, named))
		}
	}
	if err != nil {
		return nil, err
	}
	tree, _, err := compile(t.Registry, file, subtrees)
	if err != nil {
		fmt.Fprintln(t.Stderr, err) // as it is, so that editors can jump to each line
		return nil, ErrReported
	}
	return tree, nil
}

// readFile returns a file and its subtrees: the files beside and below it, and then the named trees.
func readFile(name string, named treefile.Library) (treefile.File, treefile.Library, error) {
	file, err := treefile.Read(disk{}, name)
	return file, treefile.Layers(treefile.Dir(disk{}, path.Dir(name)), named), err
}

// namedTrees returns the trees of a folder, if one is given, and then the built-in ones.
func (t Tool[A]) namedTrees(folder string) (treefile.Library, error) {
	if folder == "" {
		return t.Trees, nil
	}
	if _, err := os.ReadDir(folder); err != nil {
		return nil, fmt.Errorf("the folder of trees can't be read: %w", err)
	}
	return treefile.Layers(treefile.Dir(disk{}, filepath.ToSlash(folder)), t.Trees), nil
}
