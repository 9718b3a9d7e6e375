//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/levels"
)

type checkCommand struct {
	Strict bool     `help:"Make warnings fail too."`
	Trees  string   `placeholder:"DIR" help:"Tree files that replace or add to the built-in ones."`
	Files  []string `arg:"" name:"file" help:"Tiled maps, tree files or the names of built-in levels."`
}

func (k *checkCommand) Run(c *console) error {
	var named treefile.Library = content.BuiltinTrees()
	if k.Trees != "" {
		if _, err := fs.ReadDir(levels.Disk(), k.Trees); err != nil {
			return fmt.Errorf("the folder of trees can't be read: %w", err)
		}
		named = treefile.Layers(treefile.Dir(levels.Disk(), k.Trees), named)
	}
	var outcome error
	for _, name := range k.Files {
		f := findings{console: c, named: named, printed: map[string]bool{}}
		if treefile.IsFileName(name) && !levels.IsMap(levels.Disk(), name) {
			f.treeFile(levels.Disk(), filepath.ToSlash(name))
		} else {
			f.level(name, content.Known(k.Trees))
		}
		fmt.Fprintf(c.out, "%s: %s\n", name, f.summary())
		if f.errors > 0 || k.Strict && f.warnings > 0 {
			outcome = errReported
		}
	}
	return outcome
}

// findings prints and counts the problems of one file, and of the files that it refers to.
type findings struct {
	*console
	named            treefile.Library
	printed          map[string]bool // two trees may share a broken subtree
	errors, warnings int
}

func (f *findings) add(problem string, count *int) {
	if !f.printed[problem] {
		f.printed[problem] = true
		*count++
		fmt.Fprintln(f.err, problem)
	}
}

func (f *findings) summary() string {
	count := func(n int, noun string) string {
		if n != 1 {
			noun += "s"
		}
		return fmt.Sprint(n, " ", noun)
	}
	if f.errors+f.warnings == 0 {
		return "ok"
	}
	return count(f.errors, "error") + ", " + count(f.warnings, "warning")
}

func (f *findings) level(name string, known levels.Known) {
	fsys := levels.Disk()
	for _, e := range levels.List() {
		if strings.EqualFold(name, e.Name) {
			fsys, name = levels.Builtin(), e.Path
		}
	}
	level, err := levels.Check(fsys, name, known)
	if refusal, ok := errors.AsType[*levels.Error](err); ok {
		f.levelProblems(refusal.Problems)
		for _, file := range refusal.Trees {
			f.treeFile(fsys, file)
		}
		return
	}
	f.levelProblems(level.Warnings)
	done := map[string]bool{"": true}
	for _, e := range level.Enemies {
		if done[e.Tree] {
			continue
		}
		done[e.Tree] = true
		if _, isFile := level.Sources[e.Tree]; isFile {
			f.treeFile(fsys, e.Tree)
		} else {
			file, err := f.named.File(e.Tree)
			f.tree(file, err, f.named)
		}
	}
}

func (f *findings) levelProblems(problems []levels.Problem) {
	for _, p := range problems {
		if p.Warning {
			f.add(p.String(), &f.warnings)
		} else {
			f.add(p.String(), &f.errors)
		}
	}
}

func (f *findings) treeFile(fsys fs.FS, name string) {
	file, err := treefile.Read(fsys, name)
	f.tree(file, err, treefile.Layers(treefile.Dir(fsys, path.Dir(name)), f.named))
}

// tree compiles a file, unless reading it gave an error.
func (f *findings) tree(file treefile.File, err error, subtrees treefile.Library) {
	if err != nil {
		f.treeProblems(err)
		return
	}
	tree, used, err := treefile.Parse(content.Registry(), file, subtrees)
	if err != nil {
		f.treeProblems(err)
		return
	}
	f.tags(tree, used)
}

func (f *findings) treeProblems(err error) {
	if problems, ok := errors.AsType[treefile.Problems](err); ok {
		for _, p := range problems {
			f.add(p.Error(), &f.errors)
		}
	} else {
		f.add(err.Error(), &f.errors)
	}
}
