package entities

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

// Intents are what some enemies mean to do on this tick. Enemies think against a world that
// doesn't change meanwhile, so several goroutines can each fill one, and Commit then acts.
type Intents struct {
	// Within is Arena.Within for the goroutine that is filling the Intents.
	Within func(centre geom.Vec, radius float64) []Entity

	list      []intent
	attackers []attacker
	squads    bt.Draft
}

// intent is one command of a mind to its body.
type intent struct {
	by         *Enemy
	do         func(*Enemy, intent)
	needsTurn  bool // it is dropped if the enemy is refused the turn that it asked for
	attack     ai.Attack
	cue        ai.Cue
	at, target geom.Vec
	amount     float64
	patient    *Enemy
}

// attacker is an enemy that holds an attack turn, or wants one.
type attacker struct {
	*Enemy
	first, end int32 // its intents in the list; small, as much of a horde waits for a turn
}

// Think runs an enemy's mind for one tick, and notes what it wants done. It changes nothing but that enemy.
func (q *Intents) Think(e *Enemy, around *ai.Surroundings) {
	first := len(q.list)
	board := e.Mind.Brain().Board()
	q.squads.Begin(board)
	e.intents = q
	e.Think(around)
	e.intents = nil
	q.squads.End(board)
	if e.Mind.NeedsTurn() {
		q.attackers = append(q.attackers, attacker{e, int32(first), int32(len(q.list))})
	}
}

// CountTurns counts the attack turns that the enemies hold. Call it on all Intents before any Commit.
func (q *Intents) CountTurns(turns *ai.TurnsByTarget) {
	for _, a := range q.attackers {
		turns.Count(&a.Mind)
	}
}

// Commit hands out turns, tells the squads and carries out the intents, each in the order in which the enemies thought.
// An enemy that an earlier intent has killed or stopped does nothing.
func (q *Intents) Commit(turns *ai.TurnsByTarget) {
	for _, a := range q.attackers {
		granted := turns.Grant(&a.Mind)
		for i := a.first; i < a.end && !granted; i++ {
			if q.list[i].needsTurn {
				q.list[i].do = nil
			}
		}
	}
	q.squads.Commit()
	for _, in := range q.list {
		if in.do != nil && in.by.Alive() && in.by.Effects.Control() == ai.Free {
			in.do(in.by, in)
		}
	}
	q.list = q.list[:0]
	q.attackers = q.attackers[:0]
}

// intend notes an intent while the enemy thinks through Intents, and at any other time carries it out.
func (e *Enemy) intend(in intent) {
	if e.intents == nil {
		in.do(e, in)
		return
	}
	in.by = e
	e.intents.list = append(e.intents.list, in)
}

// within is Arena.Within, and is safe while the enemy thinks.
func (e *Enemy) within(radius float64) []Entity {
	if e.intents == nil {
		return e.arena.Within(e.Pos, radius)
	}
	return e.intents.Within(e.Pos, radius)
}
