package bot

import (
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/world"
)

// An open enemy slows the world to a tenth, so the ticks between two decisions are half a second of a person's time.
const (
	previewsPerDecision = 2
	maxPreviews         = 4  // of one open enemy
	pressEvery          = 30 // ticks from closing an enemy, or wearing a cog, to its next press
)

// reader is what the reader does and the shooter doesn't: it looks ahead, and it pulls, fits and wears cogs.
type reader struct {
	insight insight
	ring    ring
	pressed int   // the tick of its last press
	passed  []int // the frozen enemies that it has chosen to leave shut

	plain, preview foresight.Forecast
}

// ring is the enemy that the reader has open.
type ring struct {
	enemy   int      // its id, or 0 for none
	options []option // that it has yet to look at, the most promising first
	best    option   // of those that it has looked at
	plain   bool     // it has seen the future without any of them
}

// decide works the cogs for one decision. It returns a command to send now, if any.
func (r *reader) decide(m *situation) []world.Command {
	if r.ring.enemy != 0 {
		return r.chooseCog(m)
	}
	r.insight.decide(m)
	sincePress := m.world.Tick() - r.pressed
	if sincePress >= 0 && sincePress < pressEvery { // it is below 0 after a rewind
		return nil
	}
	r.openBest(m)
	if r.ring.enemy != 0 {
		return nil
	}
	return r.wearCarried(m)
}

// openBest opens the frozen enemy that promises most, if any is worth more than shattering it.
func (r *reader) openBest(m *situation) {
	r.passed = slices.DeleteFunc(r.passed, func(id int) bool {
		e := m.world.Enemy(id)
		return e == nil || e.Effects.Frozen == 0
	})
	most := 0.0
	for i := range m.enemies {
		seen := &m.enemies[i]
		e := m.world.Enemy(seen.id)
		if !seen.frozen() || e == nil || !m.world.CanOpen(e) || slices.Contains(r.passed, e.ID) {
			continue
		}
		options := optionsFor(m, e)
		if len(options) > 0 && options[0].promise() > most {
			most = options[0].promise()
			r.ring = ring{enemy: e.ID, options: options}
		}
	}
}

// chooseCog points at the open enemy's options in turn, and takes the best once no other can beat it.
func (r *reader) chooseCog(m *situation) []world.Command {
	ring := &r.ring
	e := m.world.Enemy(ring.enemy)
	if e == nil || !m.world.CanOpen(e) {
		r.close(m)
		return nil
	}
	if ring.undecided() {
		for i := 0; i < previewsPerDecision && ring.undecided(); i++ {
			o := ring.options[0]
			ring.options = ring.options[1:]
			o.worth += r.foreseenWorth(m, e, o)
			if o.worth > ring.best.worth {
				ring.best = o
			}
		}
		return nil
	}
	best := ring.best
	r.close(m)
	if best.worth <= 0 || m.world.Allowed(best.command) != nil {
		r.passed = append(r.passed, e.ID)
		return nil
	}
	return []world.Command{best.command}
}

func (r *ring) undecided() bool { return len(r.options) > 0 && r.options[0].promise() > r.best.worth }

// foreseenWorth returns what the preview of an option adds to its worth.
func (r *reader) foreseenWorth(m *situation, e *entities.Enemy, o option) float64 {
	w := m.world
	reach := foresight.Reach(w)
	if reach == 0 || o.hope == 0 {
		return 0
	}
	in := standingStill(m.me)
	if !r.ring.plain { // the few ticks until the last preview change too little to run it again
		r.plain.Run(w, in, reach)
		r.ring.plain = true
	}
	in.Commands = []world.Command{o.command}
	r.preview.Run(w, in, reach)
	worth := worthOfFuture(m, &r.preview, e.ID) - worthOfFuture(m, &r.plain, e.ID)
	cog := w.Rules().Cog(o.command.Name)
	worth = float64(worth * lasting(cog))
	if hopeKeptAway(m, e, cog) > 0 {
		worth += worthKeptAway(m, &r.preview, e)
	}
	return worth
}

func (r *reader) close(m *situation) {
	r.ring = ring{}
	r.pressed = m.world.Tick()
}

// wearCarried puts on the cog that the button for it would: the newest in the hand that can be worn.
func (r *reader) wearCarried(m *situation) []world.Command {
	for _, name := range slices.Backward(m.me.Hand()) {
		cog := m.world.Rules().Cog(name)
		if !cog.Wearable() {
			continue
		}
		if worthWorn(m, cog) <= 0 {
			return nil
		}
		r.pressed = m.world.Tick()
		return []world.Command{{Do: world.Wear, Name: name}}
	}
	return nil
}
