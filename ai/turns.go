package ai

import "github.com/rimefall/rimefall/ai/internal/quick"

// Turn is the kind of turn that an attack needs. The empty one needs none.
type Turn string

// The kinds of turn.
const (
	Ranged Turn = "ranged"
	Melee  Turn = "melee"
)

// Turns keep a fight fair: only so many agents attack at once, and those who
// have waited longest go next.
type Turns struct {
	Ranged, Melee int // how many may

	ranged, melee queue
}

type queue struct {
	taken   int     // turns
	longest float64 // seconds that the first in line has waited
}

// wait is an agent's place in a queue, on its weapon's clock.
type wait struct {
	since, until float64 // it loses its place if it hasn't asked again by until, which is 0 if it has none
}

// queueSlack is the seconds within which two waits count as equal, and after
// which an agent that has stopped asking loses its place.
const queueSlack = 0.35

// Clear frees all turns. Call it for each tick, and then Count every agent:
// derived afresh like that, a turn can't be lost with an agent that dies.
func (t *Turns) Clear() { t.ranged, t.melee = queue{}, queue{} }

// Count takes the turn that an agent's attack holds, or notes how long it has waited for one.
func (t *Turns) Count(a *Agent) {
	w := &a.weapon
	if w.busy {
		t.take(a.ability().Turn)
	} else if w.isWaiting() && !a.Control.Hard() {
		q := &t.ranged
		if w.waitsForMelee {
			q = &t.melee
		}
		q.longest = quick.Max(q.longest, w.waited())
	}
}

func (t *Turns) queue(kind Turn) (q *queue, places int) {
	if kind == Melee {
		return &t.melee, t.Melee
	}
	return &t.ranged, t.Ranged
}

func (t *Turns) take(kind Turn) {
	if kind != "" {
		q, _ := t.queue(kind)
		q.taken++
	}
}

// request reports whether the weapon may have a turn now. If not, it keeps its place
// in the queue until it asks again, after interval.
func (t *Turns) request(kind Turn, w *weapon, interval float64) bool {
	q, places := t.queue(kind)
	waited := w.waited()
	isNext := waited >= q.longest-queueSlack
	if kind == "" || q.taken < places && isNext {
		return true
	}
	w.joinQueue(kind, interval)
	return false
}

func (w *weapon) joinQueue(kind Turn, interval float64) {
	if !w.isWaiting() {
		w.wait.since = w.now
	}
	w.waitsForMelee = kind == Melee
	w.wait.until = w.now + interval + queueSlack
}

// turnIsFree reports whether the agent may have a turn at its target now. If not, it joins the queue.
func (a *Agent) turnIsFree(kind Turn, interval float64) bool {
	turns := a.surroundings.Turns
	if all := a.surroundings.TurnsByTarget; all != nil {
		turns = all.at(a.target.ID)
	}
	return turns.request(kind, &a.weapon, interval)
}

// askForTurn claims the turn of the attack that has just begun.
func (a *Agent) askForTurn() {
	kind := a.ability().Turn
	if kind != "" && a.surroundings.TurnsByTarget != nil {
		a.weapon.asked = true
		return
	}
	a.surroundings.Turns.take(kind)
	a.weapon.wait = wait{}
}

func (w *weapon) isWaiting() bool { return w.now < w.wait.until }

func (w *weapon) waited() float64 {
	if !w.isWaiting() {
		return 0
	}
	return w.now - w.wait.since
}
