package replay

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/rimefall/rimefall/game/world"
)

// Recorder writes a run as it goes, a second at a time. Packing and writing
// happen on a goroutine of its own, so a slow disk doesn't hold up a tick.
// A nil *Recorder records nothing.
type Recorder struct {
	world   *world.World
	second  second
	base    int          // the tick that the second's first input follows
	pending *world.Input // of the step that is under way

	spent    int // bytes
	commands int
	stopped  bool
	scribe   *scribe
}

// crowd is the number of enemies from which the state is copied for the scribe
// to hash. That takes less than half the time, and makes garbage.
const crowd = 500

// Record starts a recording of w, which has just been made from c. Call Before
// and After round each step, and Close at the end, also after a panic.
func Record(to io.Writer, c world.Config, w *world.World) *Recorder {
	s, err := startOf(c, w)
	r := &Recorder{world: w, scribe: newScribe(to, s.config)}
	if err == nil && w.Tick() != 0 {
		err = errors.New("a recording must begin with its run")
	}
	if err != nil {
		r.stop(err)
		return r
	}
	r.send(draft{data: s.encode()})
	r.look()
	r.flush(Unfinished)
	return r
}

// Save simulates a run and writes it as a replay file. If the simulation panics
// so does Save, and the file then ends with the input that caused it.
func Save(path string, c world.Config, inputs []world.Input) (err error) {
	w, err := world.New(c)
	if err != nil {
		return err
	}
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	r := Record(f, c, w)
	defer func() { err = errors.Join(r.Close(), f.Close()) }()
	for _, in := range inputs {
		r.Step(in)
	}
	return nil
}

// Step steps the world, between Before and After.
func (r *Recorder) Step(in world.Input) {
	r.Before(in)
	r.world.Step(in)
	r.After(in)
}

// Before notes the input of the step to come, so that the recording has it should the step panic.
func (r *Recorder) Before(in world.Input) {
	if r == nil || r.stopped {
		return
	}
	if r.world.Tick() >= MostTicks {
		r.flush(Finished)
		r.stop(errTooLong)
		return
	}
	r.pending = &in
}

// After records the step that the world has taken with an input.
func (r *Recorder) After(in world.Input) {
	if r == nil || r.stopped {
		return
	}
	r.pending, r.second.inputs = nil, append(r.second.inputs, in)
	if want := r.base + len(r.second.inputs); r.world.Tick() != want {
		r.stop(fmt.Errorf("the run jumped from tick %d to %d", want-1, r.world.Tick()))
		return
	}
	if r.commands += len(in.Commands); r.commands > mostCommands || len(in.Commands) > mostAtOnce {
		r.stop(errTooBossy)
		return
	}
	if r.world.Tick()%ViewTicks == 0 {
		r.look()
	}
	if len(r.second.inputs) == secondTicks {
		r.flush(Unfinished)
	}
}

// Err returns why the recording has stopped early, or nil. What was written until then still plays.
func (r *Recorder) Err() error {
	if r == nil || r.scribe.err.Load() == nil {
		return nil
	}
	return *r.scribe.err.Load()
}

// Close ends the recording, waits until all is written, and returns Err.
func (r *Recorder) Close() error {
	if r == nil {
		return nil
	}
	switch {
	case r.stopped:
	case r.pending != nil:
		r.second.inputs = append(r.second.inputs, *r.pending)
		r.flush(Crashed)
	default:
		if r.world.Tick()%ViewTicks != 0 {
			r.look()
		}
		r.flush(Finished)
	}
	r.stop(nil)
	<-r.scribe.done
	return r.Err()
}

func (r *Recorder) look() { r.second.views = append(r.second.views, viewOf(r.world)) }

func (r *Recorder) flush(ending Ending) {
	s := &r.second
	var d draft
	switch s.ending, s.hash = ending, 0; {
	case ending == Crashed: // the state may be in pieces
	case len(r.world.Enemies()) >= crowd:
		d.snapshot = r.world.Snapshot()
	default:
		s.hash = r.world.Hash()
	}
	d.data = s.encode(r.base)
	r.send(d)
	r.base += len(s.inputs)
	s.inputs, s.views = s.inputs[:0], s.views[:0]
}

// send counts a frame at the most that it can take once packed, so the limit holds without waiting for the packer.
func (r *Recorder) send(d draft) {
	const overhead = 64
	switch r.spent += len(d.data) + len(d.data)/1000 + overhead; {
	case r.stopped:
	case r.spent > mostUnpacked:
		r.stop(errTooLarge)
	default:
		r.scribe.drafts <- d
	}
}

func (r *Recorder) stop(why error) {
	if r.stopped {
		return
	}
	if why != nil {
		why = fmt.Errorf("the recording stops at tick %d: %w", r.base, why)
		r.scribe.err.CompareAndSwap(nil, &why)
	}
	r.stopped = true
	close(r.scribe.drafts)
}
