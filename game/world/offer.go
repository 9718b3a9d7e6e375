package world

import (
	"slices"

	"github.com/rimefall/rimefall/entities"
)

// offer is the choice of an upgrade with which Horde rewards a wave. Each entry is
// an index into the table of upgrades plus 1, or 0 for none.
type offer [3]int

// Offer returns the upgrades of which the player may now choose one, by an Upgrade command in the
// next tick. Without that command they get the first. It is empty except in Horde, just after a wave has begun.
func (w *World) Offer() (upgrades []entities.Upgrade) {
	for _, n := range w.horde.offer {
		if n > 0 {
			upgrades = append(upgrades, w.rules.Upgrades[n-1])
		}
	}
	return upgrades
}

// makeOffer offers the next upgrade of Horde's list that the player lacks, and two at random, of other builds if it can.
func (w *World) makeOffer() {
	lacks := func(id string) bool { return !slices.Contains(w.player.Upgrades, id) }
	next := slices.IndexFunc(w.rules.Horde.Upgrades, lacks)
	if next < 0 {
		return
	}
	all := w.rules.Upgrades
	o := &w.horde.offer
	o[0] = 1 + slices.IndexFunc(all, func(u entities.Upgrade) bool { return u.ID == w.rules.Horde.Upgrades[next] })
	for slot := 1; slot < len(o); slot++ {
		best := -1.0
		for i, u := range all {
			if !lacks(u.ID) || slices.Contains(o[:slot], i+1) {
				continue
			}
			luck := w.randomFloat()
			if !slices.ContainsFunc(o[:slot], func(n int) bool { return n > 0 && all[n-1].Build == u.Build }) {
				luck++
			}
			if luck > best {
				best = luck
				o[slot] = i + 1
			}
		}
	}
}

// closeOffer gives the first upgrade on offer to a player who has chosen none. It follows the tick's commands.
func (w *World) closeOffer() {
	if first := w.horde.offer[0]; first > 0 {
		w.learn(&w.rules.Upgrades[first-1])
	}
}
