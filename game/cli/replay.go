//go:build !js

package cli

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/rimefall/rimefall/game"
	"github.com/rimefall/rimefall/game/internal/replay"
)

// Recordings name this build as --version does.
func init() { replay.ThisBuild = version() }

type replayCommand struct {
	File   string `arg:"" help:"A file from --record, or one that the game kept."`
	Verify bool   `help:"Simulate it again with no window, and print sim's summary. Fail if a hash differs or the file is damaged."`
}

func (r *replayCommand) Run(c *console) error {
	if r.File == "" {
		return errors.New("the replay's file name is empty")
	}
	if !r.Verify {
		return game.Run(game.Options{Replay: r.File})
	}
	recording, err := replay.Open(r.File)
	if err != nil {
		return err
	}
	if err := verify(c, recording); err != nil {
		return fmt.Errorf("%s: %w", r.File, err)
	}
	return nil
}

func verify(c *console, r *replay.Recording) error {
	if err := r.OtherRules(); err != nil {
		return err
	}
	w, err := r.Verify()
	var crash *replay.Crash
	if errors.As(err, &crash) {
		fmt.Fprintf(c.err, "%s\n", crash.Stack)
		return err
	}
	if err != nil {
		return fmt.Errorf("%w\nIt was recorded by rimefall %s, and this is %s. Without --verify it still plays, from its views",
			err, r.Build, version())
	}
	if err := json.NewEncoder(c.out).Encode(summaryOf(w)); err != nil {
		return err
	}
	switch r.Ending {
	case replay.CutShort:
		return fmt.Errorf("the replay is damaged from tick %d on: the file is cut short. Up to there it is sound, and plays", r.Ticks()+1)
	case replay.Unfinished:
		fmt.Fprintf(c.err, "The recording stops at tick %d: its game was killed, or is still running.\n", r.Ticks())
	case replay.Crashed:
		fmt.Fprintf(c.err, "The game crashed in tick %d, and this build doesn't.\n", r.Ticks())
	}
	return nil
}
