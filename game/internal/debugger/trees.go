package debugger

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/btdebug"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
)

func (c *cursor) Trees() (*btdebug.Editor, treefile.Set) {
	if c.editor == nil {
		c.editor = btdebug.NewEditor(c.world.Registry(), func(tree *ai.Tree) treefile.Problems {
			return content.AbilityTagWarnings(c.world.Rules(), tree)
		})
		c.editor.Dir = c.run.treeDir
	}
	return c.editor, c.world.TreeFiles()
}

// Answer answers the request "review", with which version 1 of the protocol checks an edit.
func (c *cursor) Answer(do string, request []byte) (any, error) {
	if do != "review" {
		return nil, nil
	}
	var fields struct{ Edit edit }
	if err := json.Unmarshal(request, &fields); err != nil {
		return nil, err
	}
	return fields.Edit.review(c.world)
}

// edit is the page's draft of a tree: the text of its files, by key.
type edit struct {
	Root  string            `json:"root"`
	Files map[string]string `json:"files"`
}

// review is what is wrong with an edit, or else its files as YAML.
type review struct {
	Problems []problem         `json:"problems,omitempty"`
	Warnings []problem         `json:"warnings,omitempty"`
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
			r.Warnings = addProblems(r.Warnings, slices.Concat(treefile.Warnings(tree), content.AbilityTagWarnings(w.Rules(), tree)), keys)
		}
		r.Problems = addProblems(r.Problems, problems, keys)
	}
	if len(r.Problems) > 0 {
		r.Files = nil
	}
	return r, nil
}

// addProblems adds those that are not on the list yet. Keys has the key of each path.
func addProblems(list []problem, problems treefile.Problems, keys map[string]string) []problem {
	for _, p := range problems {
		found := problem{keys[p.Path], p.Line, strings.TrimSuffix(p.Cause+"; "+p.Suggestion, "; ")}
		if !slices.Contains(list, found) {
			list = append(list, found)
		}
	}
	return list
}
