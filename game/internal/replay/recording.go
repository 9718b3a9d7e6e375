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
	Build  string        // the version of the game that made it
	Config world.Config  // under other rules it is only to be looked at, and its level may be bare
	Inputs []world.Input // Inputs[0] is that of tick 1
	Ending Ending

	otherRules error
	hashes     []uint64 // by second
	seconds    []frame  // still packed: hours of views would fill the memory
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

// Read reads a replay. One that stops early is no error: see Ending. Nor is one of other rules: see OtherRules.
func Read(from io.Reader) (*Recording, error) { return readUnderRules(from, world.RulesVersion) }

// readUnderRules is Read in a build whose rules have some number.
func readUnderRules(from io.Reader, rules int) (*Recording, error) {
	file, err := readFrames(from)
	if err != nil {
		return nil, err
	}
	var d decoder
	d.open(file.frames[0])
	s := decodeStart(&d, file.format)
	r := &Recording{Build: s.build, Config: s.config}
	if s.rules == rules {
		d.fail(checkTables(s.config.Tables))
	} else { // the tables will never be parsed
		r.otherRules = &OtherRulesError{Recorded: s.rules, Current: rules, format: file.format, build: s.build}
	}
	if err := d.finish(); err != nil {
		return nil, damaged(0, err)
	}
	if err := r.readSeconds(&d, file); err != nil {
		return nil, err
	}
	r.Config.Level, err = s.level()
	if err != nil && r.otherRules != nil && len(s.rows) > 0 {
		r.Config.Level, err = s.bareLevel()
	}
	if err != nil {
		return nil, fmt.Errorf("the replay's level can't be loaded: %w", err)
	}
	return r, nil
}

func (r *Recording) readSeconds(d *decoder, file packedFile) error {
	commandsLeft := maxCommands
	for i := 1; i < len(file.frames); i++ {
		d.open(file.frames[i])
		next := decodeSecond(d, r.Ticks(), &commandsLeft)
		if err := d.finish(); err != nil {
			return damaged(i, err)
		}
		if err := r.addSecond(next, file.frames[i]); err != nil {
			return damaged(i, err)
		}
	}
	if !file.cutShort {
		return nil
	}
	if r.Ending != Unfinished {
		return damaged(len(file.frames), errAfterEnd)
	}
	r.Ending = CutShort
	return nil
}

// packedFile is a file whose checksums are right.
type packedFile struct {
	format   int     // its version
	frames   []frame // the start, and at least second 0
	cutShort bool    // part of another frame follows
}

func readFrames(from io.Reader) (packedFile, error) {
	const maxFrames = 3 + MaxTicks/ticksPerSecond // with the start, second 0 and an empty last one
	var frames []frame
	reader, err := newFrameReader(from)
	for err == nil {
		var f frame
		f, err = reader.next()
		if err == nil {
			frames = append(frames, f)
		}
		if len(frames) > maxFrames {
			err = errTooLong
		}
	}
	cutShort := errors.Is(err, errCutShort)
	switch {
	case errors.Is(err, errChecksum):
		return packedFile{}, damaged(len(frames), err)
	case !cutShort && !errors.Is(err, io.EOF):
		return packedFile{}, err
	case len(frames) < 2:
		return packedFile{}, damaged(0, errCutShort)
	}
	return packedFile{reader.format, frames, cutShort}, nil
}

var errAfterEnd = errors.New("there is more after its end")

// damaged returns the error for a bad frame, given its index. It names the tick at which the damage begins.
func damaged(frame int, cause error) error {
	if frame < 2 {
		return fmt.Errorf("the replay is damaged before its first tick: %w", cause)
	}
	return fmt.Errorf("the replay is damaged from tick %d on: %w", (frame-2)*ticksPerSecond+1, cause)
}

func (r *Recording) addSecond(s second, f frame) error {
	first := len(r.hashes) == 0
	switch {
	case r.Ending != Unfinished:
		return errAfterEnd
	case first && len(s.inputs) > 0, !first && s.ending == Unfinished && len(s.inputs) != ticksPerSecond:
		return fmt.Errorf("a second has %d ticks", len(s.inputs))
	case r.Ticks()+len(s.inputs) > MaxTicks:
		return errTooLong
	case len(s.views) == 0 && (first || s.ending == Unfinished):
		return errors.New("a second has no view")
	}
	r.seconds = append(r.seconds, f)
	r.Inputs = append(r.Inputs, s.inputs...)
	r.hashes = append(r.hashes, s.hash)
	r.Ending = s.ending
	return nil
}

// Ticks returns the length of the run.
func (r *Recording) Ticks() int { return len(r.Inputs) }

// secondOf returns the second that holds a tick.
func secondOf(tick int) int { return (tick + ticksPerSecond - 1) / ticksPerSecond }

// hashAt returns the hash of the state at a tick, if there is one.
func (r *Recording) hashAt(tick int) (uint64, bool) {
	if tick == r.Ticks() {
		return r.hashes[len(r.hashes)-1], r.Ending != Crashed
	}
	return r.hashes[secondOf(tick)], tick%ticksPerSecond == 0
}
