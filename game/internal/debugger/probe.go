package debugger

import (
	"context"
	"slices"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
)

// lookBackTicks is how many ticks a probe looks back, so that a halt or a change on the
// blackboard can be seen although a page doesn't draw every tick.
const lookBackTicks = 45

// probe is a cursor that watches one enemy.
type probe struct {
	*cursor
	id    int
	since int // the tick from which it has watched without a break

	// These are of the latest tick.
	trace    trace
	treeTick treeTick
	board    map[boardKey]string

	ranAt, haltedAt []int // by node; 0 for never
	changes         map[boardKey]boardChange
}

// boardKey is a key on the enemy's blackboard or on its squad's.
type boardKey struct {
	shared bool
	name   string
}

// boardChange is the latest change of a key, and the value before it.
type boardChange struct {
	tick int
	was  string
}

// watch puts the probe at a tick, having watched an enemy for the ticks before it.
func (p *probe) watch(ctx context.Context, id, tick, ticks int) error {
	from := tick - ticks
	onTheWay := p.positioned && from <= p.Tick() && p.Tick() <= tick
	watchedEnough := id == p.id && p.since <= max(from, 0)
	if !onTheWay || !watchedEnough {
		if err := p.seek(ctx, from); err != nil {
			p.positioned = false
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
		p.treeTick = treeTick{}
		p.board = nil
		return
	}
	brain := e.Mind.Brain()
	if p.treeTick.tree != brain.Tree() {
		nodes := len(brain.Tree().Nodes())
		p.ranAt = make([]int, nodes)
		p.haltedAt = make([]int, nodes)
	}
	p.treeTick = newTreeTick(brain.Tree(), p.trace[p.id])
	for i, n := range p.treeTick.nodes {
		if n.result == halted {
			p.haltedAt[i] = p.Tick()
		} else if n.result == success || brain.IsRunning(i) {
			p.ranAt[i] = p.Tick()
		}
	}
	p.readBoard(brain.Board())
}

// readBoard notes what changed on the blackboard.
func (p *probe) readBoard(own *bt.Blackboard) {
	now := map[boardKey]string{}
	for board := own; board != nil; board = board.Parent() {
		for key, value := range board.All() {
			now[boardKey{board != own, key}] = formatValue(value)
		}
	}
	if p.board == nil {
		p.board = now
		p.changes = map[boardKey]boardChange{}
	}
	for _, keys := range []map[boardKey]string{p.board, now} {
		for k := range keys {
			if p.board[k] != now[k] {
				p.changes[k] = boardChange{p.Tick(), p.board[k]}
			}
		}
	}
	p.board = now
}

// ticksSince returns how long ago a tick was, or -1 for tick 0 and any before lookBackTicks.
func (p *probe) ticksSince(tick int) int {
	if tick == 0 || p.Tick()-tick >= lookBackTicks {
		return -1
	}
	return p.Tick() - tick
}

// attacked reports whether an enemy's attack went off on the latest tick.
func attacked(w *world.World, id int) bool {
	return slices.ContainsFunc(w.Events(), func(e entities.Event) bool { return e.Kind == entities.Attacked && e.ID == id })
}
