package replay

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/rimefall/rimefall/game/world"
)

// Recording is a replay that has been read and checked. It never changes, so goroutines may share it.
type Recording struct {
	Build  string // the version of the game that made it
	Config world.Config
	Inputs []world.Input // Inputs[0] is that of tick 1
	Ending Ending

	hashes  []uint64 // by second
	seconds []frame  // still packed: hours of views would fill the memory
}

// Open reads a replay file. Errors name it.
func Open(path string) (*Recording, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	r, err := Read(f)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// Read reads a replay. One that stops early is no error: see Ending.
func Read(from io.Reader) (*Recording, error) {
	frames, torn, err := readFrames(from)
	if err != nil {
		return nil, err
	}
	var d decoder
	d.open(frames[0])
	s := decodeStart(&d)
	if err := d.finish(); err != nil {
		return nil, damaged(0, err)
	}
	r := &Recording{Build: s.build, Config: s.config}
	allowance := mostCommands
	for i, f := range frames[1:] {
		d.open(f)
		next := decodeSecond(&d, r.Ticks(), &allowance)
		if err := d.finish(); err != nil {
			return nil, damaged(1+i, err)
		}
		if err := r.add(next, f); err != nil {
			return nil, damaged(1+i, err)
		}
	}
	if torn && r.Ending != Unfinished {
		return nil, damaged(len(frames), errAfterEnd)
	} else if torn {
		r.Ending = Torn
	}
	if r.Config.Level, err = s.level(); err != nil {
		return nil, fmt.Errorf("the replay's level can't be loaded: %w", err)
	}
	return r, nil
}

// readFrames returns the start and at least second 0.
func readFrames(from io.Reader) (frames []frame, torn bool, err error) {
	const mostFrames = 3 + MostTicks/secondTicks // with the start, second 0 and an empty last one
	reader, err := newFrameReader(from)
	for err == nil {
		var f frame
		if f, err = reader.next(); err == nil {
			frames = append(frames, f)
		}
		if len(frames) > mostFrames {
			err = errTooLong
		}
	}
	switch torn = errors.Is(err, errTorn); {
	case errors.Is(err, errChecksum):
		return nil, false, damaged(len(frames), err)
	case !torn && !errors.Is(err, io.EOF):
		return nil, false, err
	case len(frames) < 2:
		return nil, false, damaged(0, errTorn)
	}
	return frames, torn, nil
}

var errAfterEnd = errors.New("there is more after its end")

// damaged says where in the run a frame is.
func damaged(frame int, cause error) error {
	if frame < 2 {
		return fmt.Errorf("the replay is damaged before its first tick: %w", cause)
	}
	return fmt.Errorf("the replay is damaged from tick %d on: %w", (frame-2)*secondTicks+1, cause)
}

func (r *Recording) add(s second, f frame) error {
	first := len(r.hashes) == 0
	switch {
	case r.Ending != Unfinished:
		return errAfterEnd
	case first && len(s.inputs) > 0, !first && s.ending == Unfinished && len(s.inputs) != secondTicks:
		return fmt.Errorf("a second has %d ticks", len(s.inputs))
	case r.Ticks()+len(s.inputs) > MostTicks:
		return errTooLong
	case len(s.views) == 0 && (first || s.ending == Unfinished):
		return errors.New("a second has no view")
	}
	r.seconds = append(r.seconds, f)
	r.Inputs, r.hashes, r.Ending = append(r.Inputs, s.inputs...), append(r.hashes, s.hash), s.ending
	return nil
}

// Ticks returns the length of the run.
func (r *Recording) Ticks() int { return len(r.Inputs) }

// secondOf returns the second that holds a tick.
func secondOf(tick int) int { return (tick + secondTicks - 1) / secondTicks }

// hashAt returns the hash of the state at a tick, if there is one.
func (r *Recording) hashAt(tick int) (uint64, bool) {
	if tick == r.Ticks() {
		return r.hashes[len(r.hashes)-1], r.Ending != Crashed
	}
	return r.hashes[secondOf(tick)], tick%secondTicks == 0
}
