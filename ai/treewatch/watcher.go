//go:build !js

package treewatch

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settleTime is how long a file must be left alone before it counts as saved. One save
// is a burst of events, in the middle of which the file is empty or missing.
const settleTime = 100 * time.Millisecond

// A Watcher watches files and folders. A nil Watcher watches nothing.
//
// It asks the system to watch folders only: an editor that saves by rename
// replaces the file, and a watch on the file itself would go with the old one.
type Watcher struct {
	system *fsnotify.Watcher
	done   chan struct{}

	mu      sync.Mutex
	plan    plan
	pending map[string]time.Time // from a changed name to its latest event
	stale   bool                 // a folder or link may have come or gone, so the plan must be made again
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

// Watch replaces what is watched. A path is one of:
//
//   - a file
//   - a folder, which stands for the files and folders directly in it
//   - a pattern such as maps/*.tmx, which stands for a folder's files with that extension
//
// Neither it nor its folders need exist yet, and they may be deleted and made
// again. If some paths cannot be watched, the others still are.
func (w *Watcher) Watch(paths ...string) error {
	if w == nil {
		return nil
	}
	// A folder that is made while the watches are being added sends no event, so look again until nothing is new.
	const maxTries = 10
	next := makePlan(paths)
	var err error
	for range maxTries {
		applied := next
		err = w.apply(applied, paths)
		next = makePlan(paths)
		if maps.Equal(next.folders, applied.folders) {
			break
		}
	}
	return err
}

func (w *Watcher) apply(p plan, names []string) error {
	w.mu.Lock()
	w.plan = p
	w.names = slices.Clone(names)
	w.stale = false
	w.mu.Unlock()

	for _, folder := range w.system.WatchList() {
		if !p.folders[folder] {
			_ = w.system.Remove(folder) // it fails only if the folder has gone, and its watch with it
		}
	}
	var errs []error
	for _, folder := range slices.Sorted(maps.Keys(p.folders)) {
		err := w.system.Add(folder)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			errs = append(errs, fmt.Errorf("watching %s: %w", folder, err))
		}
	}
	return errors.Join(errs...)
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
	for _, name := range slices.Concat(w.plan.targets[path], w.plan.below[path]) {
		w.pending[name] = time.Now()
		w.stale = true
	}
	folder, base := filepath.Dir(path), filepath.Base(path)
	if isScratch(base) {
		return
	}
	for _, name := range w.plan.targets[folder] {
		w.pending[filepath.Join(name, base)] = time.Now()
	}
	for _, pattern := range w.plan.targets[filepath.Join(folder, "*"+filepath.Ext(base))] {
		w.pending[pattern] = time.Now()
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
	w.stale = true
}

// Changed returns, sorted, the paths that were saved, made or deleted since it last
// returned them, or whose folders were made or deleted.
// They are spelled as Watch got them; a file in a watched folder is
// joined to that folder. It never waits, so a program can call it on every frame.
func (w *Watcher) Changed() []string {
	if w == nil {
		return nil
	}
	w.mu.Lock()
	var changed []string
	for name, last := range w.pending {
		if time.Since(last) >= settleTime {
			changed = append(changed, name)
			delete(w.pending, name)
		}
	}
	renew := w.stale && changed != nil
	names := w.names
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
