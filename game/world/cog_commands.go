package world

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/rimefall/rimefall/entities"
)

// Why the rules refuse a command about a cog. The texts are for the player.
var (
	ErrNotFrozen   = errors.New("freeze it first")
	ErrOutOfReach  = errors.New("it is out of reach")
	ErrNotCarried  = errors.New("you don't carry that cog")
	ErrNoSuchCog   = errors.New("it has no such cog")
	ErrArmoured    = errors.New("break its armour first")
	ErrLocked      = errors.New("spring its lock with the bell")
	ErrNotWearable = errors.New("that cog can't be worn")
)

// CanOpen reports whether the player can pull a cog from an enemy, or fit one, just now.
func (w *World) CanOpen(e *entities.Enemy) bool { return w.whyShut(e) == nil }

func (w *World) whyShut(e *entities.Enemy) error {
	p := w.player
	switch {
	case e.Effects.Frozen == 0:
		return ErrNotFrozen
	case !p.Alive(), !p.Pos.Near(e.Pos, w.rules.Rewiring.Reach+e.Radius), !w.surroundings.Walls.Sees(p.Pos, e.Pos):
		return ErrOutOfReach
	}
	return nil
}

// Allowed returns why the next Step would refuse a Pull, a Fit, a Wear or a Give, or nil. It changes nothing.
func (w *World) Allowed(c Command) error {
	cog, err := w.rules.FindCog(c.Name)
	if err != nil || c.Do == Give {
		return err
	}
	if c.Do == Wear && !cog.Wearable() {
		return ErrNotWearable
	}
	forced := c.Amount != 0
	fromHand := c.Do == Fit || c.Do == Wear && c.Enemy == 0
	if fromHand && !forced && !slices.Contains(w.player.Hand(), c.Name) {
		return ErrNotCarried
	}
	if c.Do == Wear && c.Enemy == 0 {
		return nil
	}
	e := w.Enemy(c.Enemy)
	switch {
	case e == nil || !e.Alive():
		return fmt.Errorf("no living enemy has the id %d", c.Enemy)
	case !fromHand && !slices.Contains(e.Cogs(), c.Name):
		return ErrNoSuchCog
	case forced:
		return nil
	case e.Wiring().Locked && e.Effects.Stunned == 0:
		return cmp.Or(w.whyShut(e), ErrLocked)
	case !fromHand && e.Armour > 0 && cog.Arms() && !e.IsFitted(c.Name):
		return cmp.Or(w.whyShut(e), ErrArmoured)
	}
	return w.whyShut(e)
}

func (w *World) applyCogCommand(c Command) error {
	if err := w.Allowed(c); err != nil {
		return err
	}
	p, e, cog := w.player, w.Enemy(c.Enemy), w.rules.Cog(c.Name)
	var err error
	switch {
	case c.Do == Give:
		p.Carry(cog.Name)
	case c.Do == Fit:
		err = w.fit(e, cog.Name)
		if err == nil && c.Amount == 0 {
			p.Spend(cog.Name)
		}
	case c.Do == Wear && e == nil:
		p.Discard(cog.Name)
		p.Wear(cog)
	default:
		err = w.pull(e, cog.Name)
		if err == nil && c.Do == Wear {
			p.Wear(cog)
		} else if err == nil {
			p.Carry(cog.Name)
		}
	}
	return err
}

// pull takes a cog out of an enemy, whether it is its kind's own, held or fitted.
func (w *World) pull(e *entities.Enemy, cog string) error {
	plan := w.planOf(e)
	r := &plan.rewiring
	removeAdded(r, cog)
	isOwn := !plan.noCogs && slices.Contains(ownCogs(w.rules, w.trees.compiled[e.Tree], e.Kind), cog)
	if isOwn {
		r.Pulled = append(r.Pulled, cog)
		slices.Sort(r.Pulled) // so that the order of the pulls makes no other tree
	}
	if err := w.rewire(e, plan); err != nil {
		return err
	}
	w.emitCog(entities.CogPulled, e, cog)
	rules := &w.rules.Rewiring
	w.countRewiring(cog)
	w.closeEnemy(e, min(float64(rules.PullLeaves*e.MaxHealth), rules.FitHeals), "")
	if isOwn && e.Kind.Boss() {
		e.Take(entities.Hit{By: entities.Mage, From: w.player.Pos, Damage: float64(rules.BossPull * e.MaxHealth)})
	}
	return nil
}

// fit puts a cog into an enemy. One that has no room for it loses the oldest that it was given.
func (w *World) fit(e *entities.Enemy, cog string) error {
	plan := w.planOf(e)
	r := &plan.rewiring
	r.Pulled = without(r.Pulled, cog)
	removeAdded(r, cog)
	dropped := ""
	if added := slices.Concat(r.Held, r.Fitted); len(added) == entities.MaxCogs {
		dropped = added[0]
		removeAdded(r, dropped)
	}
	r.Fitted = append(r.Fitted, cog)
	if err := w.rewire(e, plan); err != nil {
		return err
	}
	if w.rules.Cog(cog).Branch != nil {
		e.Mind.Interrupt() // or it would first finish the attack in which it froze
	}
	if dropped != "" {
		w.emitCog(entities.CogDropped, e, dropped)
	}
	w.emitCog(entities.CogFitted, e, cog)
	w.countRewiring(cog)
	w.closeEnemy(e, e.Health+w.rules.Rewiring.FitHeals, cog)
	return nil
}

func (w *World) countRewiring(cog string) {
	count := &w.rewired[slices.Index(w.rules.Cogs, w.rules.Cog(cog))]
	*count = min(*count, math.MaxUint16-1) + 1
}

// Rewired returns how often the player has pulled or fitted each cog. One that was never used is left out.
func (w *World) Rewired() map[string]int {
	counts := map[string]int{}
	for row, cog := range w.rules.Cogs {
		if w.rewired[row] > 0 {
			counts[cog.Name] = int(w.rewired[row])
		}
	}
	return counts
}

// closeEnemy ends a pull or a fit.
func (w *World) closeEnemy(e *entities.Enemy, health float64, fitted string) {
	e.Wild = true
	e.Close(health, fitted)
	w.cogTimers = true
}

// removeAdded takes a cog out of those that an enemy has besides its kind's own.
func removeAdded(r *entities.Rewiring, cog string) {
	r.Held = without(r.Held, cog)
	r.Fitted = without(r.Fitted, cog)
	if r.Quirk == cog {
		r.Quirk = ""
	}
}

func without(names []string, name string) []string {
	return slices.DeleteFunc(names, func(other string) bool { return other == name })
}

// rewire moves an enemy to the wiring of a plan. What is still in its tree goes on undisturbed.
func (w *World) rewire(e *entities.Enemy, plan enemyPlan) error {
	wiring, err := w.trees.wire(w.rules, plan)
	if err != nil {
		return err
	}
	if wiring.Tree != e.Mind.Brain().Tree() {
		e.Mind.Reload(wiring.Tree)
	}
	w.setWiring(e, wiring)
	return nil
}

// setWiring gives an enemy all that a wiring has besides its tree.
func (w *World) setWiring(e *entities.Enemy, wiring *entities.Wiring) {
	wasTurned := e.Wiring().Turned
	e.Mind.ChangeProfile(wiring.Profile)
	e.Wire(wiring)
	switch {
	case wiring.Turned && !wasTurned:
		w.setSide(e, entities.Mage)
	case wasTurned && !wiring.Turned:
		w.setSide(e, entities.Foundry)
	}
	clear(w.squadSizes)
}

func (w *World) emitCog(kind entities.EventKind, e *entities.Enemy, cog string) {
	event := enemyEvent(kind, e)
	event.Name = cog
	w.emit(event)
}

func enemyEvent(kind entities.EventKind, e *entities.Enemy) entities.Event {
	return entities.Event{Kind: kind, ID: e.ID, Faction: e.Faction, Pos: e.Pos, Enemy: e.Kind}
}

// Title returns the name that its level gives a guard, or else "".
func (w *World) Title(e *entities.Enemy) string {
	for i := range w.level.Enemies {
		if placed := &w.level.Enemies[i]; placed.ID == e.ID {
			return placed.Title
		}
	}
	return ""
}
