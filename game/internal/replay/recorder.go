package replay

import (
	"errors"
	"fmt"
	"io"

	"github.com/rimefall/rimefall/game/world"
)

// Recorder writes a run as it goes, a second at a time. Packing and writing
// happen on a goroutine of its own, so a slow disk doesn't hold up a tick.
// A nil *Recorder records nothing.
type Recorder struct {
	world    *world.World
	second   second
	baseTick int          // the tick that the second's first input follows
	pending  *world.Input // of the step that is under way

	size     int // of all frames, in bytes
	commands int
	stopped  bool
	writer   *asyncWriter
}

// asyncHashEnemies is the number of enemies from which the state is copied, for the writer's
// goroutine to hash. Copying takes less than half the time of hashing, but makes garbage.
const asyncHashEnemies = 500

// Record starts a recording of w, which has just been made from c. Call Before
// and After round each step, and Close at the end, also after a panic.
func Record(to io.Writer, c world.Config, w *world.World) *Recorder {
	s, err := startOf(c, w)
	r := &Recorder{world: w, writer: newAsyncWriter(to, s.config)}
	if err == nil && w.Tick() != 0 {
		err = errors.New("a recording must begin with its run")
	}
	if err != nil {
		r.stop(err)
		return r
	}
	r.send(queuedFrame{data: s.encode()})
	r.addView()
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
	out, err := Create(path)
	if err != nil {
		return err
	}
	r := Record(out, c, w)
	defer func() { err = errors.Join(r.Close(), out.Close()) }()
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
	if r.world.Tick() >= MaxTicks {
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
	r.pending = nil
	r.second.inputs = append(r.second.inputs, in)
	want := r.baseTick + len(r.second.inputs)
	if r.world.Tick() != want {
		r.stop(fmt.Errorf("the run jumped from tick %d to %d", want-1, r.world.Tick()))
		return
	}
	r.commands += len(in.Commands)
	if r.commands > maxCommands || len(in.Commands) > maxCommandsPerTick {
		r.stop(errTooManyCommands)
		return
	}
	if r.world.Tick()%ViewInterval == 0 {
		r.addView()
	}
	if len(r.second.inputs) == ticksPerSecond {
		r.flush(Unfinished)
	}
}

// Err returns why the recording has stopped early, or nil. What was written until then still plays.
func (r *Recorder) Err() error {
	if r == nil || r.writer.err.Load() == nil {
		return nil
	}
	return *r.writer.err.Load()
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
		if r.world.Tick()%ViewInterval != 0 {
			r.addView()
		}
		r.flush(Finished)
	}
	r.stop(nil)
	<-r.writer.done
	return r.Err()
}

func (r *Recorder) addView() { r.second.views = append(r.second.views, viewNearPlayer(r.world)) }

// flush sends the second that has been gathered, and begins the next.
func (r *Recorder) flush(ending Ending) {
	s := &r.second
	s.ending = ending
	s.hash = 0
	var f queuedFrame
	switch {
	case ending == Crashed: // the state may be half updated, so it gets no hash
	case len(r.world.Enemies()) >= asyncHashEnemies:
		f.snapshot = r.world.Snapshot()
	default:
		s.hash = r.world.Hash()
	}
	f.data = s.encode(r.baseTick)
	r.send(f)
	r.baseTick += len(s.inputs)
	s.inputs = s.inputs[:0]
	s.views = s.views[:0]
}

// send queues a frame. It counts the most that the frame can take once packed,
// so the limit on size holds without waiting for the writer.
func (r *Recorder) send(f queuedFrame) {
	const overhead = 64
	r.size += len(f.data) + len(f.data)/1000 + overhead
	switch {
	case r.stopped:
	case r.size > maxUnpackedSize:
		r.stop(errTooLarge)
	default:
		r.writer.queue <- f
	}
}

func (r *Recorder) stop(why error) {
	if r.stopped {
		return
	}
	if why != nil {
		why = fmt.Errorf("the recording stops at tick %d: %w", r.baseTick, why)
		r.writer.err.CompareAndSwap(nil, &why)
	}
	r.stopped = true
	close(r.writer.queue)
}
