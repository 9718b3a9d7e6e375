package btdebug

import (
	"encoding/json"
	"errors"
	"maps"
	"path/filepath"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
)

// UseTrees lets the page edit the program's tree files, and apply them to the running
// agents: each one reloads, with Brain.Reload, as its next tick begins. An agent's tree is
// matched to a file by the path that it was loaded from.
//
//	btdebug.UseTrees(dbg, registry, treefile.Dir(os.DirFS("trees"), "."))
//
// It returns the editor, whose Dir lets the page save. A later call replaces an earlier one.
func UseTrees[A any](d *Debugger, registry *bt.Registry[A], trees treefile.Library) *Editor {
	editor := NewEditor(registry)
	if d != nil {
		files := treefile.Set{}
		for _, name := range trees.Names() {
			if file, err := trees.File(name); err == nil { // no tree that runs can need a file that can't be read
				files[name] = string(file.Data)
			}
		}
		compile := func(files treefile.Set, key string) (anyTree, error) { return treefile.ParseIn(registry, files, key) }
		runs := func(s *shape) bool {
			_, ok := s.tree.(*bt.Tree[A])
			return ok
		}
		d.trees.Store(&treeLibrary{editor: editor, files: files, compile: compile, runs: runs})
	}
	return editor
}

// A treeLibrary is the program's tree files, with the edits so far. It is replaced and never changed.
type treeLibrary struct {
	editor  *Editor
	files   treefile.Set
	compile func(files treefile.Set, key string) (anyTree, error)
	runs    func(*shape) bool // its agents are of the registry's type

	replacements map[*shape]anyTree
}

var errNoTrees = errors.New("the program has not given the debugger its tree files: see btdebug.UseTrees")

// applyEdit carries out the command "reload". If a tree doesn't compile, nothing changes.
func (d *Debugger) applyEdit(command json.RawMessage) error {
	var edit struct{ Files map[string]string }
	if err := json.Unmarshal(command, &edit); err != nil {
		return err
	}
	old := d.trees.Load()
	if old == nil {
		return errNoTrees
	}
	edited := *old
	edited.files = treefile.Set{}
	maps.Copy(edited.files, old.files)
	maps.Copy(edited.files, edit.Files)
	edited.replacements = map[*shape]anyTree{}
	for _, s := range d.shapes.list() {
		key := s.keyIn(edited.files)
		if key == "" || !edited.runs(s) {
			continue
		}
		tree, err := edited.compile(edited.files, key)
		if err != nil {
			return err
		}
		edited.replacements[s] = tree
	}
	if len(edited.replacements) == 0 {
		return errors.New("no agent runs a tree that was loaded from these files")
	}
	if !d.trees.CompareAndSwap(old, &edited) {
		return errors.New("the trees were changed meanwhile; apply the edit again")
	}
	return nil
}

// reloadIfEdited moves an agent to the edited version of its tree, if there is one.
func reloadIfEdited[A any](d *Debugger, library *treeLibrary, brain *bt.Brain[A], a A) {
	edited, ok := library.replacements[d.shapes.of(brain.Tree(), "")].(*bt.Tree[A])
	if ok && edited.Fingerprint() != brain.Tree().Fingerprint() {
		brain.Reload(a, edited)
	}
}

// keyIn returns the key of the file that holds the tree's root, or "". That is the longest
// key with which the path that it was loaded from ends.
func (s *shape) keyIn(files treefile.Set) (found string) {
	if s.labelIsKey {
		return s.label
	}
	loadedFrom := strings.ToLower("/" + withoutExtension(s.nodes[0].Origin.File))
	for key := range files {
		name := strings.ToLower("/" + withoutExtension(filepath.ToSlash(files.File(key).Path)))
		if strings.HasSuffix(loadedFrom, name) && len(key) > len(found) {
			found = key
		}
	}
	return found
}
