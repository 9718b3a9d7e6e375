package replay

import "github.com/rimefall/rimefall/game/world"

// Archive records the runs of one page, one after another. A browser has no files, so it keeps
// only the latest, in memory. The zero value is ready. Its methods are those of the desktop's.
type Archive struct {
	recorder *Recorder // nil once the run has ended
	memory   *memoryFile
}

// Begin starts to record a run, once the last has ended.
func (a *Archive) Begin(c world.Config, w *world.World) (path string, err error) {
	a.memory = &memoryFile{room: maxAutomaticSize}
	a.recorder = Record(a.memory, c, w)
	return "", nil
}

// Before is [Recorder.Before] for the run under way, if there is one.
func (a *Archive) Before(in world.Input) { a.recorder.Before(in) }

// After is [Recorder.After] for the run under way, if there is one.
func (a *Archive) After(in world.Input) { a.recorder.After(in) }

// Err is [Recorder.Err] for the run under way, if there is one.
func (a *Archive) Err() error { return a.recorder.Err() }

// End closes the run under way, if there is one.
func (a *Archive) End() error {
	_ = a.recorder.Close() // nobody asked for the recording, and what it holds still plays
	a.recorder = nil
	return nil
}

// Close is End.
func (a *Archive) Close() error { return a.End() }

// Latest returns the file of the latest run, once that has ended.
func (a *Archive) Latest() []byte {
	if a.memory == nil || a.recorder != nil {
		return nil
	}
	return a.memory.data
}
