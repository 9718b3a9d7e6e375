package debugger

import (
	"maps"
	"slices"

	"github.com/rimefall/rimefall/ai/treewatch"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
)

// ReloadOnSave returns a player that also reloads a level's trees when their files are
// saved, and tells warn of one that doesn't load. Call stop when the game is over.
func ReloadOnSave(player Player, level *content.Content, warn func(error)) (_ Player, stop func() error, err error) {
	watcher, err := treewatch.New()
	if err != nil {
		return nil, nil, err
	}
	watch := func() {
		if err := watcher.Watch(slices.Concat(level.TreeFiles, level.Mod.Watched())...); err != nil {
			warn(err)
		}
	}
	watch()
	return func(w *world.World) world.Input {
		in := player(w)
		if len(watcher.Changed()) == 0 {
			return in
		}
		before := level.Trees
		err := level.ReloadMod()
		if err == nil {
			err = level.ReloadTrees()
		}
		if err != nil {
			warn(err)
		} else if !maps.Equal(before, level.Trees) {
			in.Commands = append(in.Commands, world.Command{Do: world.Reload, Files: level.Trees})
		}
		watch()
		return in
	}, watcher.Close, nil
}
