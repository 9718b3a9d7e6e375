package content

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/levels"
)

// BuiltinTrees returns the built-in trees, for tree files to name as subtrees.
func BuiltinTrees() treefile.Files {
	var files treefile.Files
	texts := assets.Trees()
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		files = append(files, treefile.File{Path: name + ".yaml", Data: []byte(texts[name])})
	}
	return files
}

func library(dir string) treefile.Library {
	if dir == "" {
		return BuiltinTrees()
	}
	return treefile.Layers(treefile.Dir(levels.Disk(), dir), BuiltinTrees())
}

func checkFolder(dir string) error {
	if dir == "" {
		return nil
	}
	if _, err := fs.ReadDir(levels.Disk(), dir); err != nil {
		return fmt.Errorf("the folder of trees can't be read: %w", err)
	}
	return nil
}

// ReloadTrees reads the tree files again. On an error Trees stays as it was.
func (c *Content) ReloadTrees() error {
	r := treeReader{source: c.source, named: library(c.source.Trees), texts: assets.Trees(), done: map[string]bool{}}
	for _, k := range Rules().Kinds {
		r.readNamed(k.Tree)
	}
	for _, e := range c.Level.Enemies {
		if _, isFile := c.Level.Sources[e.Tree]; isFile {
			r.readFile(e.Tree)
		} else if e.Tree != "" {
			r.readNamed(e.Tree)
		}
	}
	if c.TreeFiles = r.watch; c.source.Trees != "" {
		c.TreeFiles = append(c.TreeFiles, c.source.Trees)
	}
	if len(r.problems) > 0 {
		return errors.Join(r.problems...)
	}
	c.Trees = r.texts
	return nil
}

// treeReader gathers the text of the trees that a level's enemies may run. It
// compiles each, so that an error names the file as the user knows it.
type treeReader struct {
	source   Source
	named    treefile.Library
	texts    map[string]string
	done     map[string]bool
	watch    []string
	problems []error
}

func (r *treeReader) readNamed(name string) {
	if r.first(name) {
		file, err := r.named.File(name)
		for i, f := range r.compile(file, r.named, err) {
			if i > 0 {
				name = strings.ToLower(f.Name())
			}
			r.texts[name] = string(f.Data)
		}
	}
}

func (r *treeReader) readFile(name string) {
	if !r.first(name) {
		return
	}
	r.watch = append(r.watch, name)
	beside := treefile.Dir(r.source.FS, path.Dir(name))
	file, err := treefile.Read(r.source.FS, name)
	for i, f := range r.compile(file, treefile.Layers(beside, r.named), err) {
		key := strings.ToLower(f.Name())
		if i == 0 {
			key = name
		} else if _, err := beside.File(f.Name()); err == nil {
			key = path.Join(path.Dir(name), path.Base(f.Path))
			r.watch = append(r.watch, key)
		}
		r.texts[key] = string(f.Data)
	}
}

func (r *treeReader) first(name string) bool {
	seen := r.done[name]
	r.done[name] = true
	return !seen
}

// compile returns the file and then its subtrees.
func (r *treeReader) compile(file treefile.File, subtrees treefile.Library, err error) (used treefile.Files) {
	if err == nil {
		_, used, err = treefile.Parse(ai.Registry(), file, subtrees)
	}
	if err != nil && !slices.ContainsFunc(r.problems, func(known error) bool { return known.Error() == err.Error() }) {
		r.problems = append(r.problems, err)
	}
	return used
}
