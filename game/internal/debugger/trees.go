package debugger

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
)

// treeInfo is a compiled tree, for the page to draw and to edit.
type treeInfo struct {
	File     string           `json:"file"`
	Nodes    []bt.NodeInfo    `json:"nodes"`
	Services []bt.ServiceInfo `json:"services,omitempty"`
	Subtrees map[int]string   `json:"subtrees"` // the file that each subtree node stands for
}

func treeInfoOf(w *world.World, e *entities.Enemy) treeInfo {
	tree := e.Mind.Brain().Tree()
	files := treefile.Set(w.TreeFiles())
	s := treeInfo{e.Tree, tree.Nodes(), tree.Services(), map[int]string{}}
	for i, n := range s.Nodes {
		if n.Type == "subtree" {
			s.Subtrees[i], _ = files.Find(e.Tree, fmt.Sprint(n.Args[0].Value))
		}
	}
	return s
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
	files := treefile.Set(w.TreeFiles())
	keys := map[string]string{} // by the path that problems name
	for key, text := range e.Files {
		if _, ok := files[key]; !ok {
			return review{}, fmt.Errorf("the run has no tree file %.60q", key)
		}
		files[key] = text
		keys[files.File(key).Path] = key
	}
	r := review{Files: map[string]string{}}
	subtrees := files.Library(e.Root)
	for _, key := range slices.Sorted(maps.Keys(e.Files)) {
		tree, _, err := treefile.Parse(w.Registry(), files.File(key), subtrees)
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
