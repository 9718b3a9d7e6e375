package staging

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/viewer"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// sampleReplay opens the sample of the replay format's first version, from the source tree.
func sampleReplay() (*replay.Recording, error) {
	root, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		return nil, fmt.Errorf("finding the source tree: %w", err)
	}
	return replay.Open(filepath.Join(strings.TrimSpace(string(root)), "game", "internal", "replay", "testdata", "v1.replay"))
}

// watchSimulated records the sample's inputs afresh, so that this build comes to the same run whatever its rules.
func watchSimulated(s *Studio) error {
	sample, err := sampleReplay()
	if err != nil {
		return err
	}
	sample.Config.Tables = nil
	sample.Config.Trees = nil
	fresh, err := record(sample.Config, sample.Inputs)
	if err != nil {
		return err
	}
	watchFight(s, fresh)
	return nil
}

// watchBoss plays a replay in which a boss appears beside a player who stands still.
func watchBoss(s *Studio) error {
	c, err := content.Load(content.Source{Level: lastLevel.Level})
	if err != nil {
		return err
	}
	config := c.Config(seed)
	config.Upgrades = lastLevel.Upgrades
	inputs := make([]world.Input, 10*entities.TicksPerSecond)
	inputs[0].Commands = []world.Command{
		{Do: world.Spawn, Name: "furnace", At: c.Level.Player.Pos.Add(geom.V(6, 0)), Amount: 1},
	}
	r, err := record(config, inputs)
	if err != nil {
		return err
	}
	watch(s, r, 3*entities.TicksPerSecond)
	return nil
}

func record(config world.Config, inputs []world.Input) (*replay.Recording, error) {
	dir, err := os.MkdirTemp("", "rimefall")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "fresh.replay")
	if err := replay.Save(path, config, inputs); err != nil {
		return nil, err
	}
	return replay.Open(path)
}

// watchFromViews changes the sample's seed, so that simulating it comes to another run.
func watchFromViews(s *Studio) error {
	sample, err := sampleReplay()
	if err != nil {
		return err
	}
	sample.Config.Seed++
	watchFight(s, sample)
	return nil
}

func watch(s *Studio, r *replay.Recording, tick int) *viewer.Viewer {
	v := viewer.New(r, viewer.Services{Input: s.Input, Settings: s.Store.Settings, Log: io.Discard, Quit: stay})
	v.SeekSteadily(tick)
	s.SetStage(v)
	return v
}

func watchFight(s *Studio, r *replay.Recording) {
	const fightTick = 480
	watch(s, r, fightTick).ShowMinds = true
}
