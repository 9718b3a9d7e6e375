package game

import (
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/levels"
)

// playDropped plays the map among some files that were dropped on the window.
func (g *game) playDropped(files fs.FS) {
	if err := g.startDropped(files); err != nil {
		g.notices.Warn(notice.Level, err.Error())
	}
}

func (g *game) startDropped(files fs.FS) error {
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
	if err != nil {
		return err
	}
	if err := g.startLevel(g.newPlaythrough(name, ""), source); err != nil {
		return err
	}
	g.stack.Uncover()
	return nil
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
