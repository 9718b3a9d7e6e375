package game

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/reload"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// source is a level and its trees as they were last read without an error, and the watch on their files.
type source struct {
	*content.Content
	from    content.Source
	watcher *reload.Watcher
	broken  []string // the level's files as of a save that didn't load; any of them may mend it
}

// load reads a level: a built-in one, a file, or one of the given files.
func (g *game) load(level string, files fs.FS) (*source, error) {
	from := content.Source{Level: level, FS: files, Trees: g.options.Trees}
	c, err := content.Load(from)
	if err != nil {
		return nil, err
	}
	g.notices.drop(aboutLevel)
	g.notices.drop(aboutTrees)
	if len(c.Warnings) > 0 {
		g.notices.warn(aboutLevel, strings.Join(c.Warnings, "\n"))
	}
	return &source{Content: c, from: from}, nil
}

// watch follows the user's files, if any went into the level.
func (s *source) watch(n *notices) {
	paths := slices.Concat(s.LevelFiles, s.broken, s.TreeFiles)
	if len(paths) == 0 || s.from.FS != nil {
		return
	}
	var err error
	if s.watcher == nil {
		s.watcher, err = reload.New()
	}
	if err == nil {
		err = s.watcher.Watch(paths...)
	}
	if err != nil {
		n.warn(aboutFiles, fmt.Sprintf(words.NoWatching, err))
	}
}

func (s *source) unwatch() {
	s.watcher.Close()
	s.watcher = nil
}

// reload takes in files that have been saved, and reports whether that started the level again.
func (p *play) reload(g *game) (restarted bool) {
	s := p.source
	changed := s.watcher.Changed()
	if len(changed) == 0 {
		return false
	}
	// A level lists its tree files among its own, but a new tree needs no restart.
	ofLevel := func(path string) bool {
		return slices.Contains(s.LevelFiles, path) && !slices.Contains(s.TreeFiles, path)
	}
	if (s.broken != nil || slices.ContainsFunc(changed, ofLevel)) && p.reloadLevel(g) {
		return true
	}
	p.reloadTrees(g)
	s.watch(&g.notices)
	return false
}

func (p *play) reloadLevel(g *game) bool {
	c, err := content.Load(p.source.from)
	paused, next := p.running() && g.top() != nil, (*play)(nil)
	if err == nil {
		next, err = g.play(p.journey, &source{Content: c, from: p.source.from})
	}
	if err != nil {
		p.source.broken = slices.Concat(c.LevelFiles, c.TreeFiles)
		g.notices.fail(aboutLevel, err)
		return false
	}
	g.notices.drop(aboutTrees)
	if g.notices.tell(aboutLevel, words.LevelReloaded); len(c.Warnings) > 0 {
		g.notices.warn(aboutLevel, strings.Join(c.Warnings, "\n"))
	}
	if paused || !g.input.Focused() { // the designer is still in the editor
		g.open(&pausePage{play: next})
	}
	return true
}

func (p *play) reloadTrees(g *game) {
	before := p.source.Trees
	if err := p.source.ReloadTrees(); err != nil {
		g.notices.fail(aboutTrees, err)
		return
	}
	if g.notices.drop(aboutTrees); maps.Equal(before, p.source.Trees) {
		return
	}
	// The swap takes a tick of its own, so that it happens in a pause too.
	p.tick(g, world.Command{Do: world.Trees, Files: p.source.Trees})
	if err := p.world.Rejected(); err != nil {
		p.source.Trees = before
		g.notices.fail(aboutTrees, err)
		return
	}
	g.notices.tell(aboutTrees, words.TreesReloaded)
}

// playDropped plays the map among some files that were dropped on the window.
func (g *game) playDropped(files fs.FS) {
	if err := g.startDropped(files); err != nil {
		g.notices.warn(aboutLevel, err.Error())
	}
}

func (g *game) startDropped(files fs.FS) error {
	name, err := levels.Find(files)
	if err != nil {
		return err
	}
	// On a desktop the map is read where it lies, so it finds its tilesets and reloads when saved.
	if f, err := files.Open(name); err == nil {
		if onDisk, ok := f.(ebiten.AbsPather); ok {
			name, files = onDisk.AbsPath(), nil
		}
		f.Close()
	}
	src, err := g.load(name, files)
	if err != nil {
		return err
	}
	p, err := g.play(g.newJourney(name, ""), src)
	if err != nil {
		return err
	}
	p.announce(g)
	g.wipe = wipe{cover: 1}
	return nil
}
