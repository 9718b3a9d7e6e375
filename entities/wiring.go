package entities

import (
	"slices"

	"github.com/rimefall/rimefall/ai"
)

// Rewiring is how an enemy's cogs differ from its kind's. Each list holds names of cogs.
type Rewiring struct {
	Pulled []string // of its kind's own
	Held   []string // that its level gave it
	Fitted []string // by the player, oldest first
	Quirk  string   // that the seed dealt it, or that a boss fitted itself; or empty
}

// Wiring is all that follows from an enemy's cogs. It never changes, so enemies,
// snapshots and forks share it. The world makes it.
type Wiring struct {
	Rewiring
	Cogs                   []string // those that it has: its kind's, the held, the fitted, and last its quirk
	Tree                   *ai.Tree
	Profile                *ai.Profile
	Abilities              []*Ability // the rows of the profile's abilities
	Disarmed               bool       // its attacks have all been pulled
	Refits                 bool       // it gives the disarmed their weapons back
	Turned                 bool       // it fights for the mage
	Fury                   float64    // the share more damage that it does to enemies
	Armour                 float64    // that its cogs give it
	Careless, Deaf, Locked bool       // one of its cogs is
	Soaks                  float64    // the share of other enemies' damage that it ignores

	Base      *ai.Profile // before any cog changed it
	NoOwnCogs bool        // its kind's cogs are out of reach, as in the rank and file of a horde
}

// cogState is the changing part of an enemy's cogs.
type cogState struct {
	wiring  *Wiring
	life    [MaxCogs]int16 // by index in wiring.Fitted: ticks until it burns out, or 0 for never
	grace   int16          // ticks for which bolts pass through it, after it was opened
	refit   int16          // ticks for which a mechanic has worked on it
	cracked bool
}

// Wiring returns what follows from the enemy's cogs. It is nil for an enemy that no world made.
func (e *Enemy) Wiring() *Wiring { return e.cogs.wiring }

// Cogs returns the names of the enemy's cogs. The list is shared and must not be changed.
func (e *Enemy) Cogs() []string {
	if e.cogs.wiring == nil {
		return nil
	}
	return e.cogs.wiring.Cogs
}

// Abilities returns the rows of the enemy's attacks, which an ai.Attack indexes: its
// kind's, and then those of its cogs.
func (e *Enemy) Abilities() []*Ability {
	if e.cogs.wiring == nil {
		return e.Kind.Abilities
	}
	return e.cogs.wiring.Abilities
}

// Quirk returns the name of the cog that is the enemy's quirk, or "".
func (e *Enemy) Quirk() string {
	if e.cogs.wiring == nil {
		return ""
	}
	return e.cogs.wiring.Quirk
}

// IsFitted reports whether the player has fitted the enemy with a cog.
func (e *Enemy) IsFitted(cog string) bool {
	return e.cogs.wiring != nil && slices.Contains(e.cogs.wiring.Fitted, cog)
}

// Rewired reports whether the player has changed the enemy's cogs. Its attacks then hurt everyone.
func (e *Enemy) Rewired() bool { return e.Wild }

// Disarmed reports whether all of the enemy's attacks have been pulled.
func (e *Enemy) Disarmed() bool { return e.cogs.wiring != nil && e.cogs.wiring.Disarmed }

// Cracked reports whether bolts would have killed the frozen enemy. It shatters when
// the freeze ends, unless it is opened first.
func (e *Enemy) Cracked() bool { return e.cogs.cracked }

// CogLife returns the share that is left of a fitted cog that burns out, and 1 for any other.
func (e *Enemy) CogLife(cog string) float64 {
	if !e.IsFitted(cog) {
		return 1
	}
	left := e.cogs.life[slices.Index(e.cogs.wiring.Fitted, cog)]
	if left == 0 {
		return 1
	}
	return float64(left) / float64(e.lifetime(cog))
}

// lifetime returns the ticks that a cog lasts in the enemy, or 0 if it never burns out.
func (e *Enemy) lifetime(cog string) int16 {
	rules := e.arena.Rules()
	seconds := rules.Cog(cog).Seconds
	if e.Kind.Boss() && (seconds == 0 || seconds > rules.Rewiring.BossSeconds) {
		seconds = rules.Rewiring.BossSeconds
	}
	return int16(Ticks(seconds))
}

// Wire records the wiring that the enemy's mind was made with, or has been moved to.
// The cogs that stay fitted keep their age.
func (e *Enemy) Wire(to *Wiring) {
	var life [MaxCogs]int16
	for i, cog := range to.Fitted {
		life[i] = e.lifetime(cog)
		if e.IsFitted(cog) {
			life[i] = e.cogs.life[slices.Index(e.cogs.wiring.Fitted, cog)]
		}
	}
	plating := float32(to.Armour)
	if e.cogs.wiring != nil {
		plating -= float32(e.cogs.wiring.Armour)
	}
	e.Armour = max(e.Armour+plating, 0)
	e.MaxArmour = max(e.MaxArmour+plating, e.Armour)
	e.cogs.wiring = to
	e.cogs.life = life
}

// Close ends the opening of an enemy: it thaws with at least some health, and for a
// moment bolts pass through it. A cog that was just fitted is as new.
func (e *Enemy) Close(health float64, fitted string) {
	if i := slices.Index(e.cogs.wiring.Fitted, fitted); i >= 0 {
		e.cogs.life[i] = e.lifetime(fitted)
	}
	e.cogs.cracked = false
	e.cogs.grace = int16(Ticks(e.arena.Rules().Rewiring.Grace))
	hadIce := e.Effects.thaw()
	if hadIce {
		e.emit(Event{Kind: Thawed})
	}
	gained := e.Restore(max(health-e.Health, 0))
	if gained > 0 {
		e.emit(Event{Kind: Healed, Amount: gained})
	}
}

// StepRefit counts a tick of a mechanic's work on the enemy, and reports whether that is done.
func (e *Enemy) StepRefit() (done bool) {
	e.cogs.refit++
	done = int(e.cogs.refit) >= Ticks(e.arena.Rules().Rewiring.RefitSeconds)
	if done {
		e.cogs.refit = 0
	}
	return done
}

// AgeCogs runs the timers of the enemy's cogs for one tick. It returns a cog whose
// time is up, if any, and whether a timer is still running.
func (e *Enemy) AgeCogs() (burntOut string, running bool) {
	c := &e.cogs
	c.grace = max(c.grace-1, 0)
	if c.cracked {
		e.ageCrack()
	}
	running = c.grace > 0 || c.cracked
	for i, left := range c.life {
		running = running || left > 0
		switch {
		case left > 1:
			c.life[i]--
		case left == 1:
			burntOut = c.wiring.Fitted[i]
		}
	}
	return burntOut, running
}
