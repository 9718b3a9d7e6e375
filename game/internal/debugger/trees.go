package debugger

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
)

// shape is a compiled tree, for the page to draw and to edit.
type shape struct {
	File     string           `json:"file"`
	Nodes    []bt.NodeInfo    `json:"nodes"`
	Services []bt.ServiceInfo `json:"services,omitempty"`
	Subtrees map[int]string   `json:"subtrees"` // the file that each subtree node stands for
}

func shapeOf(w *world.World, e *entities.Enemy) shape {
	tree, files := e.Mind.Brain().Tree(), shelf{w.TreeFiles(), e.Tree}
	s := shape{e.Tree, tree.Nodes(), tree.Services(), map[int]string{}}
	for i, n := range s.Nodes {
		if n.Type == "subtree" {
			s.Subtrees[i], _ = files.find(fmt.Sprint(n.Args[0].Value))
		}
	}
	return s
}

// shelf is a run's tree files as one root sees them. It is all in memory: a
// file's key may look like a path, and nothing is ever opened by it.
type shelf struct {
	texts map[string]string
	root  string
}

func (s shelf) file(key string) treefile.File {
	if treefile.IsFileName(key) {
		return treefile.File{Path: key, Data: []byte(s.texts[key])}
	}
	return treefile.File{Path: key + ".yaml", Data: []byte(s.texts[key])}
}

// find returns the key of a subtree, as the world finds it: beside the root's file, and then by name.
func (s shelf) find(name string) (key string, ok bool) {
	name = treefile.File{Path: name}.Name()
	for _, k := range slices.Sorted(maps.Keys(s.texts)) {
		switch {
		case !strings.EqualFold(treefile.File{Path: k}.Name(), name):
		case !treefile.IsFileName(k):
			key, ok = k, true
		case treefile.IsFileName(s.root) && path.Dir(k) == path.Dir(s.root):
			return k, true
		}
	}
	return key, ok
}

// Names implements treefile.Library.
func (s shelf) Names() (names []string) {
	for key := range s.texts {
		if found, _ := s.find(key); found == key {
			names = append(names, treefile.File{Path: key}.Name())
		}
	}
	slices.Sort(names)
	return names
}

// File implements treefile.Library.
func (s shelf) File(name string) (treefile.File, error) {
	key, ok := s.find(name)
	if !ok {
		return treefile.File{}, fmt.Errorf("tree %q: %w", name, fs.ErrNotExist)
	}
	return s.file(key), nil
}

// edit is the page's draft of a tree: the text of its files, by key.
type edit struct {
	Root  string            `json:"root"`
	Files map[string]string `json:"files"`
}

// review is what is wrong with an edit, or else its files as YAML.
type review struct {
	Problems []problem         `json:"problems,omitempty"`
	Files    map[string]string `json:"files,omitempty"`
}

type problem struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Text string `json:"text"`
}

// review compiles an edit among the other files of a run.
func (e edit) review(w *world.World) (review, error) {
	s := shelf{w.TreeFiles(), e.Root}
	keys := map[string]string{} // by the path that problems name
	for key, text := range e.Files {
		if _, ok := s.texts[key]; !ok {
			return review{}, fmt.Errorf("the run has no tree file %.60q", key)
		}
		s.texts[key] = text
		keys[s.file(key).Path] = key
	}
	r, registry := review{Files: map[string]string{}}, ai.Registry()
	for _, key := range slices.Sorted(maps.Keys(e.Files)) {
		tree, _, err := treefile.Parse(registry, s.file(key), s)
		var problems treefile.Problems
		if !errors.As(err, &problems) {
			r.Files[key] = string(treefile.YAML(tree))
		}
		for _, p := range problems {
			found := problem{keys[p.Path], p.Line, strings.TrimSuffix(p.Cause+"; "+p.Suggestion, "; ")}
			if !slices.Contains(r.Problems, found) {
				r.Problems = append(r.Problems, found)
			}
		}
	}
	if len(r.Problems) > 0 {
		r.Files = nil
	}
	return r, nil
}
