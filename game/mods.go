package game

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rimefall/rimefall/ai/treewatch"
	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/mod"
	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/game/internal/play"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/screens"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/levels"
)

// This file changes which mod is being played, and reloads it when its files are saved.

// useMod makes a mod's content, campaign and progress the game's. What is on show stays.
func (g *game) useMod(m *mod.Mod) {
	g.mod = m
	g.order = m.Campaign
	g.catalog = screens.NewCatalog(m, g.order)
	g.store.UseProgress(m.ID(), campaign.Known{Order: g.order, Rules: m.Rules})
	g.notices.Drop(notice.Mod)
	if warnings := m.Warnings(); len(warnings) > 0 {
		g.notices.Warn(notice.Mod, strings.Join(warnings, "\n"))
	}
}

// switchToMod leaves the level that is being played, whose last score still belongs to the last mod,
// and uses another. If that lies on the computer, it is watched.
func (g *game) switchToMod(m *mod.Mod, isOnDisk bool) {
	g.stack.SetStage(screens.Snowfield{})
	g.useMod(m)
	m.Look.Show()
	g.modWatcher.Close()
	g.modWatcher = nil
	if isOnDisk && !m.IsBuiltIn() {
		g.watchMod(m)
	}
}

func (g *game) watchMod(m *mod.Mod) {
	var err error
	if g.modWatcher == nil {
		g.modWatcher, err = treewatch.New()
	}
	if err == nil {
		err = g.modWatcher.Watch(m.Watched()...)
	}
	if err != nil {
		g.notices.Warn(notice.Files, fmt.Sprintf(words.NoWatching, err))
	}
}

// reloadMod takes in the mod's files if any were saved. With an error in them, play goes on as it was.
func (g *game) reloadMod() {
	if len(g.modWatcher.Changed()) == 0 {
		return
	}
	m, err := mod.Open(g.mod.Path)
	g.watchMod(m)
	if err != nil {
		g.notices.Fail(notice.Mod, err)
		return
	}
	if m.IsSame(g.mod) { // an editor's own file was saved, or a mistake was undone
		g.notices.Drop(notice.Mod)
		return
	}
	g.useMod(m)
	if level, isPlaying := g.stack.Stage().(*play.Play); isPlaying {
		level.ChangeMod(m)
		return
	}
	m.Look.Show()
	if _, isAtTitle := g.stack.Stage().(*play.Demo); isAtTitle {
		g.showTitle()
	}
}

// playDroppedMod starts the campaign of the mod among some dropped files, or continues it. It reports whether there is one.
func (g *game) playDroppedMod(files fs.FS) (found bool, err error) {
	name, found := mod.Find(files)
	if !found {
		return false, nil
	}
	// On a desktop it is read where it lies, so it reloads when saved.
	path := pathOnDisk(files, name)
	var m *mod.Mod
	if path != "" {
		m, err = mod.Open(path)
	} else {
		m, err = mod.OpenIn(files, name)
	}
	if err != nil {
		return true, err
	}
	g.switchToMod(m, path != "")
	run := g.store.Progress().Continue()
	if run == nil {
		run = g.newPlaythrough(g.order[0], "")
		g.store.ChangeProgress(func(p *campaign.Progress) { p.NewGame(run) })
	}
	if err := g.enter(run); err != nil {
		g.showTitle()
		return true, err
	}
	g.stack.Uncover()
	return true, nil
}

// modsFolder returns where the user keeps mods, or "" in a browser.
func modsFolder(storage save.Storage) string {
	if dir := save.Folder(storage); dir != "" {
		return filepath.Join(dir, "mods")
	}
	return ""
}

// openMods shows the mods in the user's folder, after the built-in game.
func (g *game) openMods() {
	choice := func(title, about, path string) screens.ModChoice {
		return screens.ModChoice{Title: title, About: about, Choose: func() { g.chooseMod(path) }}
	}
	var choices []screens.ModChoice
	if !g.mod.IsBuiltIn() {
		choices = append(choices, choice(words.Game, words.NoModHelp, ""))
	}
	help := words.DropMod
	if g.modsFolder != "" {
		_ = os.MkdirAll(g.modsFolder, 0o755) // so that the player finds it; if it can't be made, it lists nothing
		help = fmt.Sprintf(words.DropOrKeepMod, g.modsFolder)
		for _, e := range mod.List(levels.Disk(), filepath.ToSlash(g.modsFolder)) {
			choices = append(choices, choice(e.Title, e.About, e.Path))
		}
	}
	g.stack.Open(screens.NewMods(choices, help))
}

// chooseMod goes to the title screen of a mod on the computer, or of the built-in game.
func (g *game) chooseMod(path string) {
	m, err := mod.Open(path)
	if err != nil {
		g.notices.Warn(notice.Mod, err.Error())
		return
	}
	g.stack.Transition(func() {
		g.switchToMod(m, true)
		g.showTitle()
	})
}
