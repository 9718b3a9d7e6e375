package treewatch

// A Watcher does nothing in the browser.
type Watcher struct{}

// New returns a nil Watcher.
func New() (*Watcher, error) { return nil, nil }

// Watch does nothing.
func (*Watcher) Watch(...string) error { return nil }

// Changed returns nothing.
func (*Watcher) Changed() []string { return nil }

// Close does nothing.
func (*Watcher) Close() error { return nil }
