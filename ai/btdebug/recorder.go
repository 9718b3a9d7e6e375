package btdebug

import (
	"bytes"
	"encoding/binary"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rimefall/rimefall/ai/bt"
)

// A recorder keeps one agent's past. The agent's goroutine adds to it, and pages read it.
//
// Most ticks go exactly as the one before, and then it only adds one to a count.
type recorder struct {
	debugger *Debugger
	detached atomic.Bool

	// These belong to the agent's goroutine.
	runs    uint32
	library *treeLibrary // whose edits the agent has

	mu        sync.Mutex
	brain     anyBrain // nil once it is detached, and in a record from a file
	lastRun   bt.Steps // of the latest run, unless a halt has followed
	runTick   int
	repeats   uint32 // of the latest run, for writeRepeats to put in open at repeatsAt
	repeatsAt int    // 0 if open has no run to repeat
	uncounted int64  // runs like lastRun that the profile has yet to count
	shares    bool   // its blackboard had a parent

	open      chunk // that is being written; it has no shape if there is none
	textBytes int   // in the values of open
	fullAt    int   // the bytes at which open is full
	counted   int   // the bytes of open that the record knows of
	shape     *shape
	shared    *sharedRun // that has lastRun
	board     boardCopy
	services  []serviceTally
	scratch   []byte

	id     int
	name   string
	goneAt int      // the first tick without it, or 0
	chunks []*chunk // that are closed
	logged string   // the behavior
}

// serviceTally is what a recorder keeps of one service.
type serviceTally struct {
	ticks  int64 // that the profile has yet to count
	status bt.Reason
}

func newRecorder(d *Debugger, name string, brain anyBrain) *recorder {
	r := &recorder{debugger: d, name: name, brain: brain}
	d.record.addAgent(r)
	return r
}

// clockIfSampled returns a clock for the few runs that are timed: about four a frame in
// a crowd, and every fourth of an agent that is alone.
func (r *recorder) clockIfSampled() func() time.Duration {
	// A generator of pseudo-random numbers, so that the samples keep step with nothing in the tree.
	r.runs = r.runs*1664525 + 1013904223
	if r.runs > r.debugger.record.sampleBelow.Load() {
		return nil
	}
	return clock
}

// add records a trace.
func (r *recorder) add(t *bt.Trace) {
	d := r.debugger
	tick := int(d.record.tick.Load())
	r.mu.Lock()
	if r.brain == nil {
		r.mu.Unlock()
		return
	}
	repeated := t.Ran && !t.Fresh && r.repeatsAt > 0 && tick == r.runTick+1 && bytes.Equal(t.Steps, r.lastRun)
	if repeated {
		r.runTick = tick
		r.repeats++
		r.uncounted++
		if len(t.Writes) == 0 && len(t.Times) == 0 && r.brain.Board().Parent() == nil && !r.shares {
			r.mu.Unlock()
			return
		}
	}
	change := recordChange{tick: tick}
	r.write(t, repeated, &change)
	r.mu.Unlock()

	if change.grown != 0 || change.closed != nil {
		d.record.account(r, change)
	}
	if change.hit != nil {
		d.stopAt(*change.hit)
	}
}

// recordChange is what the rest of the debugger must hear of, once the recorder's lock is released.
type recordChange struct {
	grown      int // bytes
	closed     *chunk
	closedSize int
	tick       int
	hit        *breakpointHit
}

// write does the work of add. Repeated says that the trace's run is recorded already.
func (r *recorder) write(t *bt.Trace, repeated bool, change *recordChange) {
	tick := change.tick
	if t.Fresh {
		r.followTree()
	}
	if t.Fresh || r.isFull(t) {
		r.closeChunk(change)
		r.openChunk(tick)
	}
	board := r.brain.Board()
	if t.Fresh || len(t.Writes) > 0 || r.shares || board.Parent() != nil {
		r.shares = board.Parent() != nil
		r.board.compare(board, t.Writes, r.shape, tick, func(k *knownKey) { r.writeKey(tick, k) })
	}
	if !repeated {
		change.hit = r.checkBreakpoints(t, tick)
		r.writeSteps(t, tick)
	}
	if len(t.Times) > 0 {
		r.shape.profile.addTimes(t)
	}
	size := r.open.size() + r.textBytes
	change.grown += size - r.counted
	r.counted = size
}

// followTree notices a change of tree.
func (r *recorder) followTree() {
	s := r.debugger.shapes.of(r.brain.tree(), "")
	if s != r.shape {
		r.updateProfile()
		r.shape = s
		r.lastRun = nil
		r.services = make([]serviceTally, len(s.services))
		r.board.forgetIndexes()
	}
}

// isFull reports whether to start a chunk. One starts with a run if it can, since that tells which nodes are running.
func (r *recorder) isFull(t *bt.Trace) bool {
	const headroom = 128 // for the rest of the entry, and for the services until the next run
	used := len(r.open.data) + len(r.open.values)*valueSize + r.textBytes + len(t.Steps) + headroom
	return t.Ran && used > r.fullAt || used > 2*r.fullAt
}

// writeRepeats brings the latest run's count in the chunk up to date. Doing that on every
// tick would fetch the chunk from memory.
func (r *recorder) writeRepeats() {
	if r.repeatsAt > 0 {
		binary.LittleEndian.PutUint32(r.open.data[r.repeatsAt:], r.repeats)
	}
}

func (r *recorder) closeChunk(change *recordChange) {
	r.writeRepeats()
	if r.open.shape != nil {
		closed := r.open
		r.chunks = append(r.chunks, &closed)
		change.closed = &closed
		change.closedSize = r.counted
	}
	r.open = chunk{}
	r.repeatsAt = 0
	r.counted = 0
	r.textBytes = 0
}

func (r *recorder) openChunk(tick int) {
	size := r.debugger.record.chunkSize()
	r.open = chunk{shape: r.shape, start: tick, data: slices.Grow([]byte(nil), size)}
	for i := range r.board.keys {
		r.writeKey(tick, &r.board.keys[i])
	}
	steps := bt.Steps(r.scratch[:0])
	for i := range r.shape.services {
		if status := r.brain.Service(i); !status.Status.IsZero() || !status.Why.IsZero() || status.Progress > 0 {
			event := bt.Event{Kind: bt.Reported, Node: r.shape.services[i].Node, Service: i, Reason: status.Status}
			steps = steps.Append(bt.Step{Event: event, Why: status.Why, Number: status.Progress})
		}
	}
	r.scratch = steps
	r.open.begin(stepsEntry, tick)
	r.open.bytes(steps)
	r.open.bytes(nil)
	// However large the blackboard, stating it takes at most a quarter of a chunk.
	r.fullAt = max(size, 4*(len(r.open.data)+len(r.open.values)*valueSize+r.textBytes))
}

func (r *recorder) writeKey(tick int, k *knownKey) {
	r.open.key(tick, k)
	r.textBytes += k.value.Size() - valueSize
}

func (r *recorder) writeSteps(t *bt.Trace, tick int) {
	c := &r.open
	if len(r.services) > 0 {
		r.noteServices(t)
	}
	switch {
	case t.Ran:
		r.writeRun(t.Steps, tick)
	case t.Halted:
		r.updateProfile()
		r.shape.profile.addSteps(t.Steps, 1)
		r.writeRepeats()
		r.lastRun = nil
		r.repeatsAt = 0
		c.begin(stepsEntry, tick)
		c.bytes(t.Steps)
		c.bytes(r.activeServices())
	case len(t.Steps) > 0:
		c.begin(stepsEntry, tick)
		c.bytes(t.Steps)
		c.bytes(nil)
	}
}

func (r *recorder) writeRun(steps bt.Steps, tick int) {
	c := &r.open
	r.countRuns()
	r.writeRepeats()
	if r.repeatsAt > 0 && bytes.Equal(steps, r.lastRun) {
		c.begin(againEntry, tick)
		r.repeatsAt = c.repeats()
	} else {
		behavior := r.brain.ActiveChild()
		if log := r.debugger.log; log != nil {
			log(r, steps, behavior)
		}
		c.begin(runEntry, tick)
		r.repeatsAt = c.repeats()
		c.bytes(steps)
		r.shared = r.shape.runs.share(steps, r.shape.profile)
		r.lastRun = r.shared.steps
		c.bytes(r.activeServices())
		c.text(behavior)
	}
	r.runTick = tick
	r.repeats = 1
	r.uncounted++
}

// noteServices keeps the services' statuses, and counts the ticks that they take outside a run.
func (r *recorder) noteServices(t *bt.Trace) {
	if t.Ran && !r.shape.servesInRun {
		return
	}
	for step := range t.Steps.All() {
		if step.Kind != bt.Served && step.Kind != bt.Reported {
			continue
		}
		service := &r.services[step.Service]
		if step.Kind == bt.Served && !t.Ran && !t.Halted {
			service.ticks++
		}
		if !step.Reason.Is(service.status) {
			r.shape.profile.addStatus(step.Service, step.Reason)
		}
		service.status = step.Reason
	}
}

// activeServices returns a bit for each service.
func (r *recorder) activeServices() []byte {
	bits := append(r.scratch[:0], make([]byte, (len(r.services)+7)/8)...)
	for i := range r.services {
		if r.brain.IsServiceActive(i) {
			bits[i/8] |= 1 << (i % 8)
		}
	}
	r.scratch = bits
	return bits
}

// updateProfile hands over the counts that have gathered. The caller holds r.mu.
func (r *recorder) updateProfile() {
	r.countRuns()
	if r.shape != nil {
		r.shape.profile.takeServiceTicks(r.services)
	}
}

func (r *recorder) countRuns() {
	if r.uncounted > 0 {
		r.shared.count(r.uncounted, r.shape.profile)
		r.uncounted = 0
	}
}

// checkBreakpoints returns the first breakpoint that a trace makes true.
func (r *recorder) checkBreakpoints(t *bt.Trace, tick int) *breakpointHit {
	set := r.debugger.breakpoints.Load()
	if set == nil {
		return nil
	}
	lastRun := r.lastRun
	if tick-r.runTick-1 > maxSkippedTicks {
		lastRun = nil
	}
	for _, b := range set.list {
		if b.isFor(r.id, r.shape) && b.becomesTrue(t.Steps, lastRun, r.services) {
			return b.hitBy(r.id, tick)
		}
	}
	return nil
}

// history is a copy of an agent's record, which needs no lock.
type history struct {
	id      int
	name    string
	goneAt  int
	chunks  []*chunk
	formats map[uint64]string
}

// history returns the chunks that tell of the ticks from one to another.
func (r *recorder) history(from, to int) history {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.writeRepeats()
	chunks := slices.Clone(r.chunks)
	if open := r.open; open.shape != nil && open.start <= to {
		open.data = slices.Clone(open.data)
		chunks = append(chunks, &open)
	}
	for len(chunks) > 1 && chunks[1].start < from {
		chunks = chunks[1:]
	}
	for len(chunks) > 0 && chunks[len(chunks)-1].start > to {
		chunks = chunks[:len(chunks)-1]
	}
	return history{r.id, r.name, r.goneAt, chunks, r.debugger.record.formats}
}
