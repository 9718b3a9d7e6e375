//go:build !js

package game

import (
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/viewer"
)

// watchReplay shows a replay file in the viewer.
func (g *game) watchReplay(path string) error {
	recording, err := replay.Open(path)
	if err != nil {
		return err
	}
	g.stack.SetStage(viewer.New(recording, viewer.Services{
		Input: g.input, Speaker: g.speaker, Settings: g.store.Settings, Log: g.notices.Log,
		HordeRecord: int(g.store.Progress().Horde.Score),
		Quit:        func() { g.quit = true },
	}))
	return nil
}
