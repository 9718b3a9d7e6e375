package debugger

import (
	"context"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
)

// recall is how many ticks a probe looks back, so that a halt or a change on the
// blackboard can be seen although a page doesn't draw every tick.
const recall = 45

// probe is a cursor that watches one enemy.
type probe struct {
	*cursor
	id    int
	since int // the tick from which it has watched without a break

	// These are of the latest tick.
	trace   trace
	thought thought
	board   map[slot]string

	ranAt, haltedAt []int // by node; 0 for never
	changes         map[slot]change
}

// slot is a key on the enemy's blackboard or on its squad's.
type slot struct {
	shared bool
	key    string
}

type change struct {
	tick int
	was  string
}

// watch puts the probe at a tick, having watched an enemy for the ticks before it.
func (p *probe) watch(ctx context.Context, id, tick, ticks int) error {
	from := tick - ticks
	if !p.placed || id != p.id || p.Tick() > tick || p.Tick() < from || p.since > max(from, 0) {
		if err := p.seek(ctx, from); err != nil {
			p.placed = false
			return err
		}
		*p = probe{cursor: p.cursor, id: id, since: p.Tick()}
		p.observe()
	}
	for p.Tick() < tick {
		if err := p.advance(ctx, p.step); err != nil {
			return err
		}
	}
	return nil
}

func (p *probe) step(in world.Input) {
	p.trace.step(p.World, in, p.id)
	p.observe()
}

func (p *probe) observe() {
	e := p.Enemy(p.id)
	if e == nil {
		p.thought, p.board = thought{}, nil
		return
	}
	brain := e.Mind.Brain()
	if nodes := len(brain.Tree().Nodes()); p.thought.tree != brain.Tree() {
		p.ranAt, p.haltedAt = make([]int, nodes), make([]int, nodes)
	}
	p.thought = newThought(brain.Tree(), p.trace[p.id])
	for i, n := range p.thought.nodes {
		if n.result == halted {
			p.haltedAt[i] = p.Tick()
		} else if n.result == success || brain.IsRunning(i) {
			p.ranAt[i] = p.Tick()
		}
	}
	p.read(brain.Board())
}

// read notes what changed on the blackboard.
func (p *probe) read(own *bt.Blackboard) {
	now := map[slot]string{}
	for board := own; board != nil; board = board.Parent() {
		for key, value := range board.All() {
			now[slot{board != own, key}] = show(value)
		}
	}
	if p.board == nil {
		p.board, p.changes = now, map[slot]change{}
	}
	for _, keys := range []map[slot]string{p.board, now} {
		for s := range keys {
			if p.board[s] != now[s] {
				p.changes[s] = change{p.Tick(), p.board[s]}
			}
		}
	}
	p.board = now
}

// ago returns the ticks since something happened, or -1 if it is out of recall.
func (p *probe) ago(tick int) int {
	if tick == 0 || p.Tick()-tick >= recall {
		return -1
	}
	return p.Tick() - tick
}

// struck reports whether an enemy's attack went off on the latest tick.
func struck(w *world.World, id int) bool {
	return slices.ContainsFunc(w.Events(), func(e entities.Event) bool { return e.Kind == entities.Attacked && e.ID == id })
}

// effectOn names the effect that an enemy was under on the latest tick, or is "".
// It asks the mind, since the body's timers have run on by the tick's end.
func effectOn(e *entities.Enemy) string {
	if e.Mind.Control != ai.Free {
		return e.Mind.Control.String()
	}
	if e.Mind.Chill < 1 {
		return "chilled"
	}
	return ""
}
