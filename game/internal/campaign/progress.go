package campaign

import (
	"slices"

	"github.com/rimefall/rimefall/game/internal/lenient"
)

// Progress is all that a player has achieved. Levels, upgrades and difficulties
// go by name, so that it outlives changes to their order.
type Progress struct {
	Campaign *Playthrough      `json:"campaign,omitempty"` // the one to continue
	Levels   map[string]Record `json:"levels"`             // each one that was reached
	Horde    HordeRecord       `json:"horde"`
}

// NewProgress returns the progress of a new player.
func NewProgress() Progress { return Progress{Levels: map[string]Record{}} }

// NewGame makes run the saved campaign, in place of any other.
func (p *Progress) NewGame(run *Playthrough) {
	p.Campaign = run.clone()
	run.saved = true
	p.reach(run)
}

// Continue returns the saved campaign to be played on, or nil if there is none.
func (p Progress) Continue() *Playthrough {
	if p.Campaign == nil {
		return nil
	}
	run := p.Campaign.clone()
	run.saved = true
	return run
}

// Revisit returns a playthrough from a level that was reached, with the difficulty and
// the upgrades of the latest arrival there. If an upgrade was still to be chosen, it is now.
func (p Progress) Revisit(level string, seed uint64, order Order) *Playthrough {
	record := p.Levels[level]
	return &Playthrough{
		Level: level, Difficulty: record.Difficulty, Seed: seed, Upgrades: slices.Clone(record.Upgrades),
		Choosing: len(record.Upgrades) < order.Number(level)-1,
	}
}

// follows reports whether run is the saved campaign, and both stand at the same place.
// They don't when another window has moved the campaign on, or started a new one.
func (p Progress) follows(run *Playthrough) bool {
	c := p.Campaign
	if c == nil || !run.saved {
		return false
	}
	return c.Seed == run.Seed && c.Difficulty == run.Difficulty && c.Level == run.Level && c.Choosing == run.Choosing
}

// LeftBehind reports whether run was the saved campaign until another window changed that.
// It plays on without changing the saved campaign, unless it catches up with it.
func (p Progress) LeftBehind(run *Playthrough) bool { return run.saved && !p.follows(run) }

// change applies a change to run, and to the saved campaign if that follows run.
func (p *Progress) change(run *Playthrough, apply func(*Playthrough)) {
	if p.follows(run) {
		apply(p.Campaign)
	}
	apply(run)
	if run.saved {
		p.reach(run)
	}
}

// reach opens run's level in level select, if it isn't open yet.
func (p *Progress) reach(run *Playthrough) {
	if _, reached := p.Levels[run.Level]; !reached {
		p.Levels[run.Level] = Record{Difficulty: run.Difficulty, Upgrades: slices.Clone(run.Upgrades)}
	}
}

// Choose gives run the upgrade that was picked from its offer.
func (p *Progress) Choose(run *Playthrough, upgrade string) {
	upgrades := slices.Concat(run.Upgrades, []string{upgrade})
	p.change(run, func(r *Playthrough) {
		r.Upgrades = slices.Clone(upgrades)
		r.Choosing = false
	})
}

// Arrive notes that run has started its level. Level select starts from how the saved campaign last arrived.
func (p *Progress) Arrive(run *Playthrough) {
	if !p.follows(run) {
		return
	}
	record := p.Levels[run.Level]
	record.Difficulty = run.Difficulty
	record.Upgrades = slices.Clone(run.Upgrades)
	p.Levels[run.Level] = record
}

// Finish adds an attempt that was won or lost to run's totals. A win moves
// run on to the next level in the order, or ends the campaign after the last.
func (p *Progress) Finish(run *Playthrough, a Attempt, order Order) {
	number := order.Number(run.Level)
	last := order.IsLast(run.Level)
	p.change(run, func(r *Playthrough) {
		r.Ticks += lenient.Int(a.Ticks)
		r.Kills += lenient.Int(a.Kills)
		if !a.Won {
			r.Deaths++
		} else if number > 0 && !last {
			r.Level = order[number]
			r.Choosing = true
		}
	})
	if a.Won && last && p.follows(run) {
		p.Campaign = nil
	}
}
