//go:build !js

package treewatch

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func nextChange(t *testing.T, f *Folder) ([]string, error) {
	t.Helper()
	for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if names, err := f.Changed(); names != nil || err != nil {
			return names, err
		}
	}
	t.Fatal("nothing changed")
	return nil, nil
}

func TestAFolderFollowsTreesThatComeChangeAndGo(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "trees")
	f, err := Open(dir)
	must(t, err)
	defer f.Close()
	expectTree := func(name, text string) {
		t.Helper()
		names, err := nextChange(t, f)
		if err != nil || !slices.Equal(names, []string{name}) || f.Trees()[name] != text {
			t.Fatalf("changed %q, with the error %v, to %q", names, err, f.Trees())
		}
	}

	gather := filepath.Join(dir, "jobs", "wood", "gather.yaml")
	for range 2 {
		must(t, os.MkdirAll(filepath.Dir(gather), 0o700))
		write(t, gather)
		expectTree("jobs/wood/gather", "type: idle\n")

		write(t, filepath.Join(dir, "notes.txt"))
		must(t, os.WriteFile(gather, []byte("wait"), 0o600))
		expectTree("jobs/wood/gather", "wait")

		must(t, os.RemoveAll(dir))
		expectTree("jobs/wood/gather", "")
	}
}

func TestATreeThatCannotBeReadKeepsItsText(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, filepath.Join(dir, "guard.yaml"))
	f, err := Open(dir)
	must(t, err)
	defer f.Close()
	write(t, filepath.Join(dir, "guard.json"))
	names, err := nextChange(t, f)
	if names != nil || err == nil || !strings.Contains(err.Error(), "rename one") || f.Trees()["guard"] == "" {
		t.Errorf("changed %q, with the error %v, to %q", names, err, f.Trees())
	}
}
