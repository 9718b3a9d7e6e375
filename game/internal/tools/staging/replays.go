package staging

import (
	"io"
	"os"
	"path/filepath"
	"runtime"

	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/viewer"
)

// sampleReplay opens the sample of the replay format's first version, from the source tree.
func sampleReplay() (*replay.Recording, error) {
	_, thisFile, _, _ := runtime.Caller(0)
	return replay.Open(filepath.Join(filepath.Dir(thisFile), "..", "..", "replay", "testdata", "v1.replay"))
}

// watchSimulated records the sample's inputs afresh, so that this build comes to the same run whatever its rules.
func watchSimulated(s *Studio) error {
	sample, err := sampleReplay()
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "rimefall")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "fresh.replay")
	sample.Config.Tables = nil
	sample.Config.Trees = nil
	if err := replay.Save(path, sample.Config, sample.Inputs); err != nil {
		return err
	}
	fresh, err := replay.Open(path)
	if err != nil {
		return err
	}
	watchFight(s, fresh)
	return nil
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

func watchFight(s *Studio, r *replay.Recording) {
	const fightTick = 480
	v := viewer.New(r, viewer.Services{Input: s.Input, Settings: s.Store.Settings, Log: io.Discard, Quit: stay})
	v.SeekSteadily(fightTick)
	s.SetStage(v)
	v.ShowMinds = true
}
