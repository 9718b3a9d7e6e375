package btdebug

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/rimefall/rimefall/ai/bt"
)

// A shape is a tree as the page draws it. Trees that are alike share one.
type shape struct {
	id       string // changes when the tree is edited
	label    string
	nodes    []bt.NodeInfo
	services []bt.ServiceInfo
	keys     []bt.KeyInfo
	defaults []keyDefault
	profile  *profile // of the recorded agents
	runs     runCache

	tree        anyTree // the first of them; nil in a record from a file
	labelIsKey  bool    // of its file, as a simulation gave it
	servesInRun bool    // a service may tick or report while the tree runs
}

type keyDefault struct {
	Name  string     `json:"name"`
	Value shownValue `json:"value"`
}

func newShape(tree anyTree, key shapeKey) *shape {
	s := &shape{
		id: fmt.Sprintf("%s@%x", key.label, key.fingerprint), label: key.label,
		nodes: tree.Nodes(), services: tree.Services(), keys: tree.Keys(), tree: tree,
	}
	for _, k := range s.keys {
		if k.Default != (bt.Value{}) {
			s.defaults = append(s.defaults, keyDefault{k.Name, show(k.Default)})
		}
	}
	s.servesInRun = slices.ContainsFunc(s.services, func(info bt.ServiceInfo) bool { return info.Before })
	s.profile = newProfile(s)
	return s
}

// shapeCache holds the shape of every tree that an agent has run.
type shapeCache struct {
	mu  sync.Mutex
	all map[shapeKey]*shape
}

type shapeKey struct {
	label       string
	fingerprint uint64
}

// of returns a tree's shape. With no label, the tree is named after its file, or else its root.
func (c *shapeCache) of(tree anyTree, label string) *shape {
	key := shapeKey{label, tree.Fingerprint()}
	if label == "" {
		key.label = labelOf(&tree.Nodes()[0])
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.all[key] == nil {
		s := newShape(tree, key)
		s.labelIsKey = label != ""
		if c.all == nil {
			c.all = map[shapeKey]*shape{}
		}
		c.all[key] = s
	}
	return c.all[key]
}

func (c *shapeCache) list() (all []*shape) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, s := range c.all {
		all = append(all, s)
	}
	return all
}

func (c *shapeCache) byID(id string) (*shape, error) {
	for _, s := range c.list() {
		if s.id == id {
			return s, nil
		}
	}
	return nil, fmt.Errorf("no agent has run the tree %.60q", id)
}

func labelOf(root *bt.NodeInfo) string {
	if root.Origin.File == "" {
		return root.Name
	}
	return path.Base(withoutExtension(root.Origin.File))
}

func withoutExtension(file string) string {
	return strings.TrimSuffix(filepath.ToSlash(file), path.Ext(file))
}

// fits reports whether a step is about one of the shape's nodes or services. One from a file may not be.
func (s *shape) fits(step *bt.Step) bool {
	if step.Kind == bt.Served || step.Kind == bt.Reported {
		return step.Service < len(s.services) && step.Node < len(s.nodes)
	}
	return step.Node < len(s.nodes)
}
