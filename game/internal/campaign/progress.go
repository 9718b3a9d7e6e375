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

// Revisit returns a playthrough from a level that was reached, with the
// difficulty and the upgrades of the latest arrival there.
func (p Progress) Revisit(level string, seed uint64) *Playthrough {
	record := p.Levels[level]
	return &Playthrough{Level: level, Difficulty: record.Difficulty, Seed: seed, Upgrades: slices.Clone(record.Upgrades)}
}

// change applies a change to run, and to the saved campaign if run is that.
func (p *Progress) change(run *Playthrough, apply func(*Playthrough)) {
	apply(run)
	if run.saved {
		p.Campaign = run.clone()
	}
}

// Choose gives run the upgrade that was picked from its offer.
func (p *Progress) Choose(run *Playthrough, upgrade string) {
	p.change(run, func(r *Playthrough) {
		r.Upgrades = append(r.Upgrades, upgrade)
		r.Choosing = false
	})
}

// Arrive notes that run has started its level. The saved campaign opens that level in level select.
func (p *Progress) Arrive(run *Playthrough) {
	if !run.saved {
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
	if a.Won && last && run.saved {
		p.Campaign = nil
	}
}
