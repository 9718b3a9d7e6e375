package main

import (
	_ "embed"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"
)

// engineFolders hold the engine's packages, and nothing of the game.
var engineFolders = []string{"ai/bt", "ai/btcli", "ai/btdebug", "ai/treefile", "ai/treewatch", "ai/examples"}

// The engine's own requirements. They are older than the game's where those need a newer Go.
var (
	//go:embed engine/go.mod.txt
	engineGoMod []byte
	//go:embed engine/go.sum.txt
	engineGoSum []byte
	//go:embed engine/README.md
	engineReadme []byte
)

// Engine returns the tree engine as a module by itself. It has the repository's module
// path, so a program's imports are the same with either.
func (p Project) Engine() (Files, error) {
	files := Files{"go.mod": {Data: engineGoMod}, "go.sum": {Data: engineGoSum}, "README.md": {Data: engineReadme}}
	for _, folder := range engineFolders {
		if err := files.add(folder+"/", os.DirFS(filepath.Join(p.Root, folder))); err != nil {
			return nil, fmt.Errorf("%s: %w", folder, err)
		}
	}
	for name := range files {
		isForTests := strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/testdata/")
		if isForTests || strings.HasPrefix(path.Base(name), ".") {
			delete(files, name)
		}
	}
	return files, nil
}

// engineArchive packs the engine in a folder of the archive's name.
func (p Project) engineArchive() (name string, data []byte, err error) {
	files, err := p.Engine()
	if err != nil {
		return "", nil, err
	}
	name = "rimefall-" + p.Version + "-engine"
	data, err = files.inFolder(name).zip(time.Now())
	return name + ".zip", data, err
}

type engineCommand struct {
	Dir string `arg:""`
}

func (e engineCommand) Run() error {
	files, err := Project{Root: "."}.Engine()
	if err != nil {
		return err
	}
	// A source file that is left from an earlier run would be compiled too.
	_, err = fs.Stat(os.DirFS(e.Dir), "game")
	if err == nil {
		return fmt.Errorf("%s holds the game; give the engine a folder of its own", e.Dir)
	}
	for _, folder := range engineFolders {
		if err := os.RemoveAll(filepath.Join(e.Dir, folder)); err != nil {
			return err
		}
	}
	return files.Write(e.Dir)
}
