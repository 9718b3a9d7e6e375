package game

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/game/internal/play"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/levels"
)

// playDropped plays the replay, the mod or the map among some files that were dropped on the window.
func (g *game) playDropped(files fs.FS) {
	if err := g.startDropped(files); err != nil {
		g.notices.Warn(notice.Level, err.Error())
	}
}

func (g *game) startDropped(files fs.FS) error {
	if isReplay, err := g.watchDropped(files); isReplay {
		return err
	}
	if isMod, err := g.playDroppedMod(files); isMod {
		return err
	}
	name, err := levels.Find(files)
	if err != nil {
		return err
	}
	// On a desktop the map is read where it lies, so it finds its tilesets and reloads when saved.
	if path := pathOnDisk(files, name); path != "" {
		name = path
		files = nil
	}
	source, err := g.load(name, files)
	g.suggestFolder(files, source, err)
	if err != nil {
		return err
	}
	if err := g.startLevel(g.newPlaythrough(name, ""), source); err != nil {
		return err
	}
	g.stack.Uncover()
	return nil
}

// suggestFolder tells the player to drop the folder, if a map has problems because a file that it needs wasn't dropped.
func (g *game) suggestFolder(dropped fs.FS, source *play.Source, loadErr error) {
	g.notices.Drop(notice.Files)
	if dropped == nil {
		return
	}
	var needed []string
	if broken, ok := errors.AsType[*levels.Error](loadErr); ok {
		needed = broken.Files
	} else if loadErr == nil && len(source.Warnings) > 0 {
		needed = source.LevelFiles
	}
	for _, name := range needed {
		if _, err := fs.Stat(dropped, name); err != nil {
			g.notices.Warn(notice.Files, fmt.Sprintf(words.DropFolder, name))
			return
		}
	}
}

// pathOnDisk returns where a dropped file lies, or "" in a browser, which doesn't tell.
func pathOnDisk(files fs.FS, name string) string {
	f, err := files.Open(name)
	if err != nil {
		return ""
	}
	defer f.Close()
	if onDisk, ok := f.(ebiten.AbsPather); ok {
		return onDisk.AbsPath()
	}
	return ""
}
