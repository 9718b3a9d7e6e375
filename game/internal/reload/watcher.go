//go:build !js

package reload

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle is how long a file must be left alone before it counts as saved. One save
// is a burst of events, in the middle of which the file is empty or missing.
const settle = 100 * time.Millisecond

// A Watcher watches files and folders. A nil Watcher watches nothing.
//
// It asks the system to watch folders only: an editor that saves by rename
// replaces the file, and a watch on the file itself would go with the old one.
type Watcher struct {
	system *fsnotify.Watcher
	done   chan struct{}

	mu      sync.Mutex
	targets map[string][]string  // from a real, absolute path to the names that Watch got for it
	pending map[string]time.Time // from a changed name to its latest event
	stale   bool                 // a target may be a new folder or link, which needs a new watch
	names   []string
}

// New returns a Watcher that watches nothing yet.
func New() (*Watcher, error) {
	system, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("watching for saved files: %w", err)
	}
	w := &Watcher{system: system, done: make(chan struct{}), pending: map[string]time.Time{}}
	go w.listen()
	return w, nil
}

// Watch replaces what is watched. A path is a file, which need not exist yet, or a
// folder, which stands for the files directly in it. If some paths cannot be
// watched, the others still are.
func (w *Watcher) Watch(paths ...string) error {
	if w == nil {
		return nil
	}
	targets, folders := map[string][]string{}, map[string]bool{}
	for _, name := range paths {
		for _, target := range locate(name) {
			targets[target] = append(targets[target], name)
			folders[filepath.Dir(target)] = true
			if info, err := os.Stat(target); err == nil && info.IsDir() {
				folders[target] = true
			}
		}
	}
	w.mu.Lock()
	w.names, w.targets, w.stale = slices.Clone(paths), targets, false
	w.mu.Unlock()

	for _, folder := range w.system.WatchList() {
		if !folders[folder] {
			_ = w.system.Remove(folder) // it fails only if the folder has gone, and its watch with it
		}
	}
	var errs []error
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		if err := w.system.Add(folder); err != nil && !errors.Is(err, fs.ErrNotExist) {
			errs = append(errs, fmt.Errorf("watching %s: %w", folder, err))
		}
	}
	return errors.Join(errs...)
}

// locate returns where a path's events will come from: its place in its real
// folder and, if it is a link, what it points at.
func locate(name string) []string {
	place, err := filepath.Abs(name)
	if err != nil {
		return nil
	}
	if folder, err := filepath.EvalSymlinks(filepath.Dir(place)); err == nil {
		place = filepath.Join(folder, filepath.Base(place))
	}
	if target, err := filepath.EvalSymlinks(place); err == nil && target != place {
		return []string{place, target}
	}
	return []string{place}
}

func (w *Watcher) listen() {
	defer close(w.done)
	for {
		select {
		case event, ok := <-w.system.Events:
			if !ok {
				return
			}
			if event.Op != fsnotify.Chmod {
				w.note(event.Name)
			}
		case _, ok := <-w.system.Errors:
			if !ok {
				return
			}
			w.noteAll() // events were lost, so anything may have changed
		}
	}
}

func (w *Watcher) note(path string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, name := range w.targets[path] {
		w.pending[name], w.stale = time.Now(), true
	}
	if base := filepath.Base(path); !isScratch(base) {
		for _, folder := range w.targets[filepath.Dir(path)] {
			w.pending[filepath.Join(folder, base)] = time.Now()
		}
	}
}

// isScratch reports whether a name is that of an editor's swap, lock or backup file.
func isScratch(name string) bool {
	return name[0] == '.' || name[0] == '#' || name[len(name)-1] == '~'
}

func (w *Watcher) noteAll() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, name := range w.names {
		w.pending[name] = time.Now()
	}
}

// Changed returns, sorted, the paths that were saved, made or deleted since it last
// returned them. They are spelled as Watch got them; a file in a watched folder is
// joined to that folder. It never waits, so the game calls it on every frame.
func (w *Watcher) Changed() []string {
	if w == nil {
		return nil
	}
	w.mu.Lock()
	var changed []string
	for name, last := range w.pending {
		if time.Since(last) >= settle {
			changed = append(changed, name)
			delete(w.pending, name)
		}
	}
	renew, names := w.stale && changed != nil, w.names
	w.mu.Unlock()

	if renew {
		_ = w.Watch(names...) // the first Watch reported what cannot be watched
	}
	slices.Sort(changed)
	return changed
}

// Close stops watching.
func (w *Watcher) Close() error {
	if w == nil {
		return nil
	}
	err := w.system.Close()
	<-w.done
	return err
}
