package entities

import (
	"slices"

	"github.com/rimefall/rimefall/levels/geom"
)

// CogStats are what upgrades add to the rules of cogs.
type CogStats struct {
	CogSlots   float64 `yaml:"cog_slots"`   // more in the hand
	CogDamage  float64 `yaml:"cog_damage"`  // the share more that the rewired do to enemies
	CogUses    float64 `yaml:"cog_uses"`    // the share more that a worn cog has
	CogSpare   float64 `yaml:"cog_spare"`   // every nth cog that is fitted also stays in the hand
	TrapRadius float64 `yaml:"trap_radius"` // within which the death of a rewired enemy freezes the others
}

// maxHand is the most cogs that a hand holds, whatever the tables say.
const maxHand = 6

// hand is the cogs that the player carries.
type hand struct {
	cogs  [maxHand]string // oldest first
	count int
	fits  int // counted for CogSpare
}

// Hand returns the names of the cogs that the player carries, oldest first.
func (p *Player) Hand() []string { return p.hand.cogs[:p.hand.count:p.hand.count] }

// HandSize returns how many cogs the player can carry.
func (p *Player) HandSize() int {
	return min(max(p.arena.Rules().Rewiring.Hand+int(p.Stats.CogSlots), 1), maxHand)
}

// Carry puts a cog in the hand. A full hand drops its oldest.
func (p *Player) Carry(cog string) {
	h := &p.hand
	if h.count >= p.HandSize() {
		p.emit(CogDropped, geom.Vec{}, 0, h.cogs[0])
		p.Discard(h.cogs[0])
	}
	h.cogs[h.count] = cog
	h.count++
}

// Discard takes the oldest cog of a name out of the hand, if there is one.
func (p *Player) Discard(cog string) {
	if i := slices.Index(p.Hand(), cog); i >= 0 {
		p.hand.count = len(slices.Delete(p.Hand(), i, i+1))
	}
}

// Spend is Discard for a cog that was fitted, which an upgrade may let the player keep.
func (p *Player) Spend(cog string) {
	if p.Stats.CogSpare >= 1 {
		p.hand.fits++
	}
	if !everyNth(p.hand.fits, p.Stats.CogSpare) {
		p.Discard(cog)
	}
}
