//go:build !js

package btdebug_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/btdebug"
	"github.com/rimefall/rimefall/ai/treefile"
)

// editedFolder is a folder of trees with an editor on it. Beside it lies a folder "outside".
type editedFolder struct {
	t       *testing.T
	editor  *btdebug.Editor
	running treefile.Set
}

func newEditedFolder(t *testing.T, files map[string]string) editedFolder {
	t.Helper()
	f := editedFolder{t: t, editor: btdebug.NewEditor(bt.NewRegistry[bt.None]())}
	f.editor.Dir = filepath.Join(t.TempDir(), "trees")
	f.must(os.Mkdir(f.path("."), 0o755))
	f.must(os.Mkdir(f.path("../outside"), 0o755))
	for name, text := range files {
		f.must(os.WriteFile(f.path(name), []byte(text), 0o640))
	}
	return f
}

func (f editedFolder) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f editedFolder) path(name string) string { return filepath.Join(f.editor.Dir, name) }

func (f editedFolder) text(name string) string {
	data, _ := os.ReadFile(f.path(name))
	return string(data)
}

// ask sends a request and reads the result as the page does.
func (f editedFolder) ask(request map[string]any, into any) error {
	f.t.Helper()
	message, err := json.Marshal(request)
	f.must(err)
	result, err := f.editor.Answer(f.running, message)
	if err != nil {
		return err
	}
	message, err = json.Marshal(result)
	f.must(err)
	return json.Unmarshal(message, into)
}

type listedFile struct {
	Key, Path, Revision, Running string
	OnDisk, CanSave              bool
}

func (f editedFolder) list() (files []listedFile) {
	f.t.Helper()
	f.must(f.ask(map[string]any{"do": "files"}, &files))
	return files
}

func (f editedFolder) save(key, replaces string) error {
	document := treefile.Document{Root: treefile.Part{Shape: treefile.ScalarShape, Text: "saved"}}
	return f.ask(map[string]any{"do": "save", "key": key, "document": document, "replaces": replaces}, new(string))
}

func (f editedFolder) expectRefusal(err error, cause string) {
	f.t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		f.t.Errorf("got %v, want %q", err, cause)
	}
}

func TestSavingReplacesOnlyTheRevisionThatWasRead(t *testing.T) {
	f := newEditedFolder(t, map[string]string{"Guard.yml": "wait"})
	read := f.list()[0].Revision
	f.must(os.WriteFile(f.path("Guard.yml"), []byte("theirs"), 0o640))
	f.expectRefusal(f.save("guard", read), "Guard.yml was not saved: it was changed meanwhile")
	f.expectRefusal(f.save("guard", ""), "changed meanwhile")
	f.expectRefusal(f.save("gone", read), "deleted meanwhile")
	if got := f.text("Guard.yml"); got != "theirs" {
		t.Fatalf("the file is now %q", got)
	}

	f.must(f.save("guard", f.list()[0].Revision))
	f.must(f.save("jobs/wood/chop", ""))
	info, err := os.Stat(f.path("Guard.yml"))
	f.must(err)
	if f.text("Guard.yml") != "saved\n" || f.text("jobs/wood/chop.yaml") != "saved\n" || info.Mode() != 0o640 && runtime.GOOS != "windows" {
		t.Errorf("the files are %+v, the first with mode %v", f.list(), info.Mode())
	}
	if entries, _ := os.ReadDir(f.path(".")); len(entries) != 2 {
		t.Errorf("the folder holds %v", entries)
	}

	f.must(os.Chmod(f.path("Guard.yml"), 0o440))
	f.expectRefusal(f.save("guard", f.list()[0].Revision), "read-only")
}

func TestNothingIsSavedOutsideTheFolder(t *testing.T) {
	f := newEditedFolder(t, map[string]string{"../outside/shared.yaml": "wait"})
	for _, key := range []string{"../outside/new", f.path("../outside/new"), `..\outside\new`, "a/../../outside/new", ".git/config", ""} {
		f.expectRefusal(f.save(key, ""), "is no name for a tree")
	}
	if err := os.Symlink(f.path("../outside"), f.path("linked")); err != nil {
		t.Skip("cannot make links here:", err)
	}
	f.must(os.Symlink(f.path("../outside/shared.yaml"), f.path("shared.yaml")))
	f.expectRefusal(f.save("shared", f.list()[0].Revision), "a link to a place outside")
	f.expectRefusal(f.save("linked/deeper/new", ""), "a link to a place outside")
	if entries, _ := os.ReadDir(f.path("../outside")); len(entries) != 1 || f.text("../outside/shared.yaml") != "wait" {
		t.Errorf("the other folder holds %v", entries)
	}
}

func TestAFileOnDiskStandsInForTheRunningTreeOfItsName(t *testing.T) {
	f := newEditedFolder(t, map[string]string{"Guard.yaml": "wait"})
	f.running = treefile.Set{"guard": "{type: wait}", "maps/boss.yaml": "wait", "rest": "wait"}
	files := f.list()
	plain := files[0].Revision
	want := []listedFile{
		{"guard", "Guard.yaml", plain, files[0].Running, true, true},
		{"maps/boss.yaml", "maps/boss.yaml", plain, plain, false, false},
		{"rest", "rest.yaml", plain, plain, false, true},
	}
	if len(files) != 3 || [3]listedFile(files) != [3]listedFile(want) || files[0].Running == plain {
		t.Errorf("got %+v", files)
	}
}

func TestDraftsAreKeptBesideThoseOfVersion1(t *testing.T) {
	sample, err := os.ReadFile("testdata/tree-drafts.v1.json")
	f := newEditedFolder(t, map[string]string{".tree-drafts.json": string(sample)})
	f.must(err)
	keep := func(key string, draft any) error {
		return f.ask(map[string]any{"do": "keepDraft", "key": key, "draft": draft}, new(any))
	}
	f.must(keep("other", map[string]any{}))
	var setup struct {
		Drafts map[string]struct{ Document treefile.Document }
	}
	f.must(f.ask(map[string]any{"do": "setup"}, &setup))
	document := setup.Drafts["rest"].Document
	text, err := document.Bytes()
	if len(setup.Drafts) != 2 || string(text) != "# A nap.\ntype: wait\nseconds: 3  # or so\n" {
		t.Errorf("of %d drafts, one is %q, with the error %v", len(setup.Drafts), text, err)
	}

	const newer = `{"version": 2, "drafts": {}}`
	f.must(os.WriteFile(f.path(".tree-drafts.json"), []byte(newer), 0o640))
	f.expectRefusal(keep("rest", nil), "not of version 1")
	if f.text(".tree-drafts.json") != newer {
		t.Error("a file of another version was changed")
	}
}
