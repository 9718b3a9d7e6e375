package play

import (
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	checkpointGrace   = 3 * ticksPerSecond       // for which the player must go unhurt after a checkpoint
	lastCheckpoint    = 10 * 60 * ticksPerSecond // which bounds the time that it takes to resume
	maxCheckpointFoes = 2
)

// Checkpoint is the place from which a level with lessons goes on after a death. It is the inputs that
// led there: playing them again keeps the next try one unbroken run, for its replay and the debugger.
// The zero value is the level's start.
type Checkpoint struct {
	inputs []world.Input
	tutor  tutor // as at the death, so that what was learnt stays learnt
}

// checkpointer finds the checkpoints of a try: the moments at which the lessons move on to another
// area, with the player in good health and in no real fight.
type checkpointer struct {
	inputs []world.Input // one for each tick, until no more checkpoints can come
	area   geom.Rect     // of the latest lesson
	kept   int           // the tick of the latest checkpoint

	candidate int     // the tick of one that is waiting out its grace, or 0
	health    float64 // of the player at that tick
}

// Checkpoint returns the latest one, for the Setup of the next try.
func (p *Play) Checkpoint() Checkpoint {
	return Checkpoint{p.checkpoints.inputs[:p.checkpoints.kept], p.tutor}
}

// resume plays up to a checkpoint, at once and in silence.
func (p *Play) resume(from Checkpoint) {
	for _, in := range from.inputs {
		if p.debugger.Holds() { // at a breakpoint
			break
		}
		p.checkpoints.inputs = append(p.checkpoints.inputs, p.step(in))
	}
	p.checkpoints.kept = p.world.Tick()
	p.tutor = from.tutor
	p.tutor.lesson = nil
	p.pace = pace{}
	p.aim = p.world.Player().Pos
}

// observe takes in a tick, and the input that it had.
func (c *checkpointer) observe(p *Play, stepped world.Input) {
	w := p.world
	if slices.ContainsFunc(stepped.Commands, func(c world.Command) bool { return c.Files != nil }) {
		*c = checkpointer{} // with other trees from the start, the same inputs would lead elsewhere
	}
	if len(w.Level().Lessons) == 0 || w.Tick() != len(c.inputs)+1 || w.Tick() > lastCheckpoint {
		return
	}
	c.inputs = append(c.inputs, stepped)
	me := w.Player()
	switch {
	case me.Health < c.health:
		c.candidate = 0
	case c.candidate > 0 && w.Tick() >= c.candidate+checkpointGrace:
		c.kept = c.candidate
		c.candidate = 0
	}
	if lesson := p.tutor.lesson; lesson != nil && lesson.Area != c.area {
		c.area = lesson.Area
		if w.Tick() > c.kept+checkpointGrace && 2*me.Health > me.MaxHealth && countFoes(w) <= maxCheckpointFoes {
			c.candidate = w.Tick()
			c.health = me.Health
		}
	}
}

func countFoes(w *world.World) (n int) {
	for _, e := range w.Enemies() {
		if e.Mind.Mood() == ai.Hostile {
			n++
		}
	}
	return n
}
