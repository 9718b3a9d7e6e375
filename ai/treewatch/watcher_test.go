//go:build !js

package treewatch

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func watching(t *testing.T, paths ...string) *Watcher {
	t.Helper()
	w, err := New()
	must(t, err)
	t.Cleanup(func() { must(t, w.Close()) })
	must(t, w.Watch(paths...))
	return w
}

func write(t *testing.T, path string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte("type: idle\n"), 0o600))
}

// expect polls as the game does until want has changed, and fails if anything else has.
func expect(t *testing.T, w *Watcher, want string) {
	t.Helper()
	for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if got := w.Changed(); got != nil {
			if !slices.Equal(got, []string{want}) {
				t.Fatalf("changed %q, want %q", got, want)
			}
			return
		}
	}
	t.Fatalf("%s never changed", want)
}

func TestEveryWayOfSavingIsSeenAgainAndAgain(t *testing.T) {
	for name, save := range map[string]func(t *testing.T, path string){
		"in place": write,
		"by rename": func(t *testing.T, path string) {
			write(t, path+".tmp")
			must(t, os.Rename(path+".tmp", path))
		},
		"after a backup": func(t *testing.T, path string) {
			must(t, os.Rename(path, path+"~"))
			write(t, path)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(t.TempDir(), "grunt.yaml")
			write(t, path)
			w := watching(t, path)
			for range 3 {
				save(t, path)
				expect(t, w, path)
			}
		})
	}
}

func TestFolderReportsNewAndDeletedFilesButNoSwapFiles(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	path := filepath.Join(dir, "new.yaml")
	w := watching(t, dir)
	write(t, filepath.Join(dir, ".new.yaml.swp"))
	write(t, path)
	expect(t, w, path)
	must(t, os.Remove(path))
	expect(t, w, path)
}

func TestFolderThatAppearsLaterIsWatched(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "trees")
	w := watching(t, dir)
	must(t, os.Mkdir(dir, 0o700))
	expect(t, w, dir)
	write(t, filepath.Join(dir, "a.yaml"))
	expect(t, w, filepath.Join(dir, "a.yaml"))
}

func TestWatchReplacesWhatIsWatched(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	old, next := filepath.Join(dir, "old.yaml"), filepath.Join(dir, "next.yaml")
	w := watching(t, old)
	must(t, w.Watch(next))
	write(t, old)
	write(t, next)
	expect(t, w, next)
}

func TestLinkFollowsItsTarget(t *testing.T) {
	t.Parallel()
	target, link := filepath.Join(t.TempDir(), "real.yaml"), filepath.Join(t.TempDir(), "link.yaml")
	write(t, target)
	if err := os.Symlink(target, link); err != nil {
		t.Skip("cannot make links here:", err)
	}
	w := watching(t, link)
	write(t, target)
	expect(t, w, link)
}

func TestRelativePathIsReportedAsGiven(t *testing.T) {
	t.Chdir(t.TempDir())
	w := watching(t, "a.yaml")
	write(t, "a.yaml")
	expect(t, w, "a.yaml")
}

func TestNilWatcherIsInert(t *testing.T) {
	var w *Watcher
	must(t, w.Watch("a"))
	if got := w.Changed(); got != nil {
		t.Errorf("changed %q", got)
	}
	must(t, w.Close())
}

func TestFileInFoldersThatComeAndGoIsWatched(t *testing.T) {
	t.Parallel()
	top := filepath.Join(t.TempDir(), "a")
	path := filepath.Join(top, "b", "c.yaml")
	w := watching(t, path)
	for range 2 {
		for _, folder := range []string{top, filepath.Dir(path)} {
			must(t, os.Mkdir(folder, 0o700))
			expect(t, w, path)
		}
		write(t, path)
		expect(t, w, path)
		must(t, os.RemoveAll(top))
		expect(t, w, path)
	}
}

func TestPatternStandsForOneExtension(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	pattern, other := filepath.Join(dir, "*.tmx"), filepath.Join(dir, "other")
	w := watching(t, pattern, other)
	write(t, filepath.Join(dir, "a.yaml"))
	write(t, other)
	expect(t, w, other)
	write(t, filepath.Join(dir, "a.tmx"))
	expect(t, w, pattern)
}

func TestLinkToAFileThatIsMadeLaterIsWatched(t *testing.T) {
	t.Parallel()
	target, link := filepath.Join(t.TempDir(), "real.yaml"), filepath.Join(t.TempDir(), "link.yaml")
	if err := os.Symlink(target, link); err != nil {
		t.Skip("cannot make links here:", err)
	}
	w := watching(t, link)
	write(t, target)
	expect(t, w, link)
}
