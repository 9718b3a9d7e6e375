// Package look holds what a mod changes that no run depends on: its sprites and its enemies' thoughts.
//
// A level carries the files of its look among its own, so whatever stores or shows the level has them too.
package look

import (
	"bytes"
	"image"
	"maps"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/internal/thoughts"
	"github.com/rimefall/rimefall/levels"
)

// Look is the built-in sprites and thoughts, with those of a mod over them. It never changes.
type Look struct {
	files      map[string][]byte // that it was read from, by their paths in the mod
	image      *image.RGBA       // nil if it adds no sprite
	animations map[string]*assets.Animation
	thoughts   *thoughts.Table // nil if it adds none
}

const thoughtsFile = "tables/thoughts.yaml"

var (
	builtIn = &Look{}
	current atomic.Pointer[Look]
	latest  atomic.Pointer[Look] // that was put into a level, so that Of needn't read it again
)

// BuiltIn returns the look with no mod.
func BuiltIn() *Look { return builtIn }

// Current returns the look that is being drawn. A program has one window, and so one look at a time.
func Current() *Look {
	if l := current.Load(); l != nil {
		return l
	}
	return builtIn
}

// Show makes l the current look. The frames of the last one are no longer valid, except for the built-in ones.
func (l *Look) Show() { current.Store(l) }

// Animation returns the named animation, or nil if there is none.
func (l *Look) Animation(name string) *assets.Animation {
	if a := l.animations[name]; a != nil {
		return a
	}
	return assets.Sprites().Animation(name)
}

// Adds reports whether an animation is the mod's.
func (l *Look) Adds(name string) bool { return l.animations[name] != nil }

// Between lists the animations with some prefix and suffix, without them.
func (l *Look) Between(prefix, suffix string) (names []string) {
	for _, name := range slices.AppendSeq(assets.Sprites().Names(), maps.Keys(l.animations)) {
		if strings.HasPrefix(name, prefix) && strings.HasSuffix(name[len(prefix):], suffix) {
			names = append(names, name[len(prefix):len(name)-len(suffix)])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Image returns the atlas that all its frames lie in. The built-in frames have the same place in every look's.
func (l *Look) Image() *image.RGBA {
	if l.image == nil {
		return assets.Sprites().Image
	}
	return l.image
}

// Thoughts returns what enemies think.
func (l *Look) Thoughts() *thoughts.Table {
	if l.thoughts == nil {
		return thoughts.BuiltIn()
	}
	return l.thoughts
}

// WithThoughts returns l with some rows before the built-in thoughts, or l itself if they are not valid.
func (l *Look) WithThoughts(rows string) *Look {
	table, err := thoughts.Parse(rows, assets.Thoughts())
	if err != nil {
		return l
	}
	with := *l
	with.thoughts = table
	with.files = map[string][]byte{thoughtsFile: []byte(rows)}
	maps.Copy(with.files, l.files)
	return &with
}

// sourcePrefix marks a look's files among a level's. No path that a map refers to begins with it, since those are clean.
const sourcePrefix = "look//"

// IsSource reports whether one of a level's Sources belongs to its look.
func IsSource(name string) bool { return strings.HasPrefix(name, sourcePrefix) }

// AddTo puts the look's files among those of a level that was just loaded.
func (l *Look) AddTo(level *levels.Level) {
	for name, data := range l.files {
		level.Sources[sourcePrefix+name] = data
	}
	if len(l.files) > 0 {
		latest.Store(l)
	}
}

// Of returns the look that a level carries. It leaves out whatever can't be read, since a run plays without it.
func Of(level *levels.Level) *Look {
	files := map[string][]byte{}
	for name, data := range level.Sources {
		if IsSource(name) {
			files[name[len(sourcePrefix):]] = data
		}
	}
	if len(files) == 0 {
		return builtIn
	}
	if l := latest.Load(); l != nil && maps.EqualFunc(files, l.files, bytes.Equal) {
		return l
	}
	l, _ := Read(files)
	if rows := files[thoughtsFile]; isPlainTable(rows) {
		l = l.WithThoughts(string(rows))
	}
	l.files = files
	latest.Store(l)
	return l
}

// isPlainTable reports whether the YAML library can be trusted with a table from a replay.
func isPlainTable(data []byte) bool {
	const maxSize = 64 << 10
	if len(data) == 0 || len(data) > maxSize {
		return false
	}
	_, err := treefile.ReadValue(treefile.File{Data: data})
	return err == nil
}
