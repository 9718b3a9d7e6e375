package play

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/treewatch"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/look"
	"github.com/rimefall/rimefall/game/internal/mod"
	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// Source is a level and its trees as they were last read without an error, and the watch on their files.
type Source struct {
	*content.Content
	from    content.Source
	watcher *treewatch.Watcher
	broken  []string // the level's files as of a save that didn't load; any of them may mend it
}

// Load reads a level. Its warnings replace the notices about the last one.
func Load(from content.Source, notices *notice.Board) (*Source, error) {
	c, err := content.Load(from)
	if err != nil {
		return nil, err
	}
	notices.Drop(notice.Level)
	notices.Drop(notice.Trees)
	showWarnings(c, notices)
	return &Source{Content: c, from: from}, nil
}

func showWarnings(c *content.Content, notices *notice.Board) {
	if len(c.Warnings) > 0 {
		notices.Warn(notice.Level, strings.Join(c.Warnings, "\n"))
	}
}

// watch follows the user's files, if any went into the level.
func (s *Source) watch(notices *notice.Board) {
	paths := slices.Concat(s.LevelFiles, s.broken, s.TreeFiles)
	if len(paths) == 0 || s.from.FS != nil {
		return
	}
	var err error
	if s.watcher == nil {
		s.watcher, err = treewatch.New()
	}
	if err == nil {
		err = s.watcher.Watch(paths...)
	}
	if err != nil {
		notices.Warn(notice.Files, fmt.Sprintf(words.NoWatching, err))
	}
}

func (s *Source) unwatch() {
	s.watcher.Close()
	s.watcher = nil
}

// reload takes in files that have been saved, and reports whether that started the level again.
func (p *Play) reload() (restarted bool) {
	s := p.source
	changed := s.watcher.Changed()
	if len(changed) == 0 {
		return false
	}
	// A level lists its tree files among its own, but a new tree needs no restart.
	needsRestart := func(path string) bool {
		return slices.Contains(s.LevelFiles, path) && !slices.Contains(s.TreeFiles, path)
	}
	if s.broken != nil || slices.ContainsFunc(changed, needsRestart) {
		err := p.reloadLevel()
		if err == nil {
			return true
		}
		p.Notices.Fail(notice.Level, err)
	}
	p.reloadTrees()
	s.watch(p.Notices)
	return false
}

func (p *Play) reloadLevel() error {
	c, err := content.Load(p.source.from)
	if err == nil {
		inEditor := !p.Input.Focused()
		paused := p.running() && p.frame.MenuOpen
		err = p.events.LevelChanged(&Source{Content: c, from: p.source.from}, paused || inEditor)
	}
	if err != nil {
		p.source.broken = slices.Concat(c.LevelFiles, c.TreeFiles)
		return err
	}
	p.Notices.Drop(notice.Trees)
	p.Notices.Tell(notice.Level, words.LevelReloaded)
	showWarnings(c, p.Notices)
	return nil
}

// ChangeMod takes in a mod whose files were saved. New tables or a new map start the level again.
// New trees, sprites and thoughts go to the living enemies.
func (p *Play) ChangeMod(m *mod.Mod) {
	s := p.source
	s.from.Mod = m
	c, err := content.Load(s.from)
	switch {
	case err != nil:
	case !maps.Equal(m.Tables, s.Mod.Tables) || !maps.EqualFunc(mapFiles(c.Level), mapFiles(s.Level), bytes.Equal):
		err = p.reloadLevel()
	default:
		c.Trees = s.Trees // as the world has them, for reloadTrees to compare with
		c.Warnings = s.Warnings
		s.Content = c
		p.renderer.ChangeLook(m.Look)
		p.Notices.Tell(notice.Level, words.ModReloaded)
		p.reloadTrees()
	}
	if err != nil {
		p.Notices.Fail(notice.Level, err)
	}
}

// mapFiles returns the files that make a level what it is: not its trees, and not its look.
func mapFiles(level *levels.Level) levels.Bundle {
	files := maps.Clone(level.Sources)
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return look.IsSource(name) })
	for _, e := range level.Enemies {
		delete(files, e.Tree)
	}
	for _, s := range level.Spawners {
		delete(files, s.Tree)
	}
	return files
}

func (p *Play) reloadTrees() {
	before := p.source.Trees
	oldWarnings := p.source.Warnings
	if err := p.source.ReloadTrees(); err != nil {
		p.Notices.Fail(notice.Trees, err)
		return
	}
	p.Notices.Drop(notice.Trees)
	if maps.Equal(before, p.source.Trees) {
		return
	}
	// The swap takes a tick of its own, so that it happens in a pause too.
	p.Step(world.Command{Do: world.Reload, Files: p.source.Trees})
	if err := p.world.Rejected(); err != nil {
		p.source.Trees = before
		p.Notices.Fail(notice.Trees, err)
		return
	}
	p.Notices.Tell(notice.Trees, words.TreesReloaded)
	isOld := func(warning string) bool { return slices.Contains(oldWarnings, warning) }
	newWarnings := slices.DeleteFunc(slices.Clone(p.source.Warnings), isOld)
	if len(newWarnings) > 0 {
		p.Notices.Warn(notice.Trees, strings.Join(newWarnings, "\n"))
	}
}
