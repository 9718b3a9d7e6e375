package content_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rimefall/rimefall/ai/treewatch"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/levels/geom"
)

func save(t *testing.T, name, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// follower loads a level again whenever something that it depends on changes.
type follower struct {
	*content.Content
	t       *testing.T
	source  content.Source
	watcher *treewatch.Watcher
	err     error
}

func follow(t *testing.T, source content.Source) *follower {
	t.Helper()
	f := &follower{t: t, source: source, watcher: must(treewatch.New())}
	t.Cleanup(func() { _ = f.watcher.Close() })
	f.load()
	return f
}

func (f *follower) load() {
	f.Content, f.err = content.Load(f.source)
	if err := f.watcher.Watch(slices.Concat(f.LevelFiles, f.TreeFiles)...); err != nil {
		f.t.Fatal(err)
	}
}

func (f *follower) until(what string, done func() bool) {
	f.t.Helper()
	for deadline := time.Now().Add(10 * time.Second); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.t.Fatalf("never saw %s; the error is %v", what, f.err)
		}
		if f.watcher.Changed() != nil {
			f.load()
		}
	}
}

func (f *follower) untilBroken() {
	f.t.Helper()
	f.until("an error", func() bool { return f.err != nil })
}

// saveAndSee saves a tree, and waits until it has been read.
func (f *follower) saveAndSee(file string) {
	f.t.Helper()
	text := fmt.Sprintf("{type: idle, name: n%d}", time.Now().UnixNano())
	save(f.t, file, text)
	f.until(file, func() bool {
		return f.err == nil && strings.Contains(fmt.Sprint(f.Trees), text)
	})
}

// mapWithTree saves a map whose enemy has a tree, and returns its folder and its source.
func mapWithTree(t *testing.T, tree string) (string, content.Source) {
	t.Helper()
	t.Parallel()
	dir := t.TempDir()
	if err := os.CopyFS(dir, edited(t, "mute.tmx", "mute.yaml", tree)); err != nil {
		t.Fatal(err)
	}
	return dir, content.Source{Level: filepath.Join(dir, "m.tmx")}
}

func TestASubtreeThatIsNamedBeforeItExistsReloads(t *testing.T) {
	dir, source := mapWithTree(t, "ai/guard.yaml")
	save(t, dir+"/ai/guard.yaml", "idle")
	f := follow(t, source)
	save(t, dir+"/ai/guard.yaml", "{type: subtree, tree: later}")
	f.untilBroken()
	f.saveAndSee(dir + "/ai/Later.yml")
}

func TestANewFileThatHidesABuiltInSubtreeReloads(t *testing.T) {
	dir, source := mapWithTree(t, "guard.yaml")
	save(t, dir+"/guard.yaml", "{type: subtree, tree: basic}")
	follow(t, source).saveAndSee(dir + "/basic.yaml")
}

func TestATreesFolderThatIsDeletedAndMadeAgainReloads(t *testing.T) {
	dir, source := mapWithTree(t, "ai/guard.yaml")
	save(t, dir+"/ai/guard.yaml", "idle")
	f := follow(t, source)
	for _, gone := range []func(string) error{os.RemoveAll, func(name string) error { return os.Rename(name, name+".old") }} {
		if err := gone(dir + "/ai"); err != nil {
			t.Fatal(err)
		}
		f.untilBroken()
		f.saveAndSee(dir + "/ai/guard.yaml")
		f.saveAndSee(dir + "/ai/guard.yaml")
	}
}

func TestATreeInAFolderThatIsMadeLaterReloads(t *testing.T) {
	dir, source := mapWithTree(t, "one/two/three/guard.yaml")
	f := follow(t, source)
	f.untilBroken()
	f.saveAndSee(dir + "/one/two/three/guard.yaml")
}

func TestTheFolderOfTreesMayComeAndGo(t *testing.T) {
	dir, source := mapWithTree(t, "guard")
	source.Trees = dir + "/my/trees"
	f := follow(t, source)
	for range 2 {
		f.untilBroken()
		f.saveAndSee(dir + "/my/trees/guard.yaml")
		if err := os.RemoveAll(dir + "/my"); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAProjectThatIsMadeLaterReloads(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.CopyFS(dir+"/maps", os.DirFS("../../../levels/testdata/foreign")); err != nil {
		t.Fatal(err)
	}
	project := must(os.ReadFile(dir + "/maps/cases.tiled-project"))
	f := follow(t, content.Source{Level: dir + "/maps/walls-class.tmx"})
	if err := os.Remove(dir + "/maps/cases.tiled-project"); err != nil {
		t.Fatal(err)
	}
	f.until("the wall go", func() bool { return f.Level.Grid.At(3, 1) == geom.Floor })
	save(t, dir+"/game.tiled-project", string(project))
	f.until("the wall come back", func() bool { return f.Level.Grid.At(3, 1) == geom.Wall })
}

func TestASubtreeInASubfolderReloads(t *testing.T) {
	dir, source := mapWithTree(t, "guard.yaml")
	source.Trees = dir + "/trees"
	save(t, dir+"/guard.yaml", "{type: sequence, children: [{type: subtree, tree: jobs/gather}, {type: subtree, tree: rest/nap}]}")
	save(t, dir+"/trees/rest/nap.yaml", "idle")
	f := follow(t, source)
	f.untilBroken()
	f.saveAndSee(dir + "/trees/jobs/gather.yaml") // in the folder of trees
	f.saveAndSee(dir + "/trees/rest/nap.yaml")
	f.saveAndSee(dir + "/jobs/gather.yaml") // and beside the tree that names it
	f.saveAndSee(dir + "/jobs/gather.yaml")
}
