package replay

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"sync/atomic"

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

	budget, spent int // bytes
	commands      int
	stopped       bool

	frames chan []byte
	done   chan struct{}
	err    atomic.Pointer[error]
}

// backlog is the seconds that may wait for the disk.
const backlog = 120

// Record starts a recording of w, which has just been made from c. Call Before
// and After round each step, and Close at the end, also after a panic.
//
// With a budget other than 0 the file stays within that many bytes: views stop
// when three quarters are spent, and the inputs, which are small, when all is.
func Record(to io.Writer, c world.Config, w *world.World, budget int) *Recorder {
	r := &Recorder{world: w, budget: cmp.Or(budget, mostUnpacked), frames: make(chan []byte, backlog), done: make(chan struct{})}
	go r.write(&frameWriter{to: to})
	s, err := startOf(c, w)
	if err == nil && w.Tick() != 0 {
		err = errors.New("a recording must begin with its run")
	}
	if err != nil {
		r.stop(err)
		return r
	}
	r.send(s.encode())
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
	r := Record(f, c, w, 0)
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
	if r.commands += len(in.Commands); r.commands > mostCommands {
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
	if r == nil || r.err.Load() == nil {
		return nil
	}
	return *r.err.Load()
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
	<-r.done
	return r.Err()
}

func (r *Recorder) look() {
	if r.spent < r.budget/4*3 {
		r.second.views = append(r.second.views, viewOf(r.world))
	}
}

func (r *Recorder) flush(ending Ending) {
	s := &r.second
	if s.ending, s.hash = ending, 0; ending != Crashed { // a crash may have left the state in pieces
		s.hash = r.world.Hash()
	}
	r.send(s.encode(r.base))
	r.base += len(s.inputs)
	s.inputs, s.views = s.inputs[:0], s.views[:0]
}

// send counts a frame at the most that it can take once packed, so the budget holds without waiting for the packer.
func (r *Recorder) send(frame []byte) {
	const overhead = 64
	switch r.spent += len(frame) + len(frame)/1000 + overhead; {
	case r.stopped:
	case r.spent > mostUnpacked:
		r.stop(errTooLarge)
	case r.spent > r.budget:
		r.stop(fmt.Errorf("the limit of this recording is %.4g MiB", float64(r.budget)/(1<<20)))
	default:
		r.frames <- frame
	}
}

func (r *Recorder) stop(why error) {
	if r.stopped {
		return
	}
	if why != nil {
		why = fmt.Errorf("the recording stops at tick %d: %w", r.base, why)
		r.err.CompareAndSwap(nil, &why)
	}
	r.stopped = true
	close(r.frames)
}

func (r *Recorder) write(to *frameWriter) {
	defer close(r.done)
	failed := false
	for frame := range r.frames {
		if failed {
			continue
		}
		if err := to.write(frame); err != nil {
			failed = true
			r.err.Store(&err)
		}
	}
}
