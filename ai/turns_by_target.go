package ai

import "slices"

// TurnsByTarget holds the Turns at each target that is under attack, for agents that tick in
// parallel. While they tick it doesn't change: an agent that finds a turn free only asks for it,
// and winds up. Then the world calls Clear, Count for every agent that NeedsTurn, and Grant for each.
type TurnsByTarget struct {
	Ranged, Melee int // how many may attack each target

	targets []targetTurns // sorted by id
}

type targetTurns struct {
	id int
	Turns
}

// CopyFrom makes t a copy of another, in its own memory.
func (t *TurnsByTarget) CopyFrom(from *TurnsByTarget) {
	targets := append(t.targets[:0], from.targets...)
	*t = *from
	t.targets = targets
}

// Clear frees all turns.
func (t *TurnsByTarget) Clear() { t.targets = t.targets[:0] }

// NeedsTurn reports whether the agent holds a turn, has asked for one, or waits for one.
func (a *Agent) NeedsTurn() bool {
	w := &a.weapon
	return w.busy || w.asked || w.isWaiting()
}

// Count takes the turn that an agent already holds, or notes how long it has waited for one.
func (t *TurnsByTarget) Count(a *Agent) {
	if !a.weapon.asked {
		t.edit(a.target.ID).Count(a)
	}
}

// Grant gives an agent the turn that it asked for on this tick. If others have taken the
// last one, it calls the attack off, puts the agent in the queue, and reports false.
func (t *TurnsByTarget) Grant(a *Agent) bool {
	w := &a.weapon
	if !w.asked {
		return true
	}
	w.asked = false
	kind := a.ability().Turn
	q, places := t.edit(a.target.ID).queue(kind)
	if q.taken < places {
		q.taken++
		w.wait = wait{}
		return true
	}
	a.callOffAttack()
	w.joinQueue(kind, 0)
	return false
}

// callOffAttack undoes an attack that began on this tick, and corrects the service that announced it.
func (a *Agent) callOffAttack() {
	w := &a.weapon
	w.cancel()
	if w.attack.released {
		w.due[w.attack.ability] = w.now
		w.restUntil = min(w.restUntil, w.now)
	}
	for i := range a.brain.Tree().Services() {
		service := a.brain.Service(i)
		if service.Active && (service.Status.Is(windingUp) || service.Status.Is(fired)) {
			a.brain.Report(i, waitingTurn, turnsTaken)
		}
	}
}

// at returns the turns at the target with an id.
func (t *TurnsByTarget) at(id int) Turns {
	if i, found := t.search(id); found {
		return t.targets[i].Turns
	}
	return Turns{Ranged: t.Ranged, Melee: t.Melee}
}

func (t *TurnsByTarget) edit(id int) *Turns {
	i, found := t.search(id)
	if !found {
		t.targets = slices.Insert(t.targets, i, targetTurns{id, t.at(id)})
	}
	return &t.targets[i].Turns
}

func (t *TurnsByTarget) search(id int) (int, bool) {
	if len(t.targets) > 0 && t.targets[0].id == id { // mostly the player is the only one
		return 0, true
	}
	return slices.BinarySearchFunc(t.targets, id, func(t targetTurns, id int) int { return t.id - id })
}
