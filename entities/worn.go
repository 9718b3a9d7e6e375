package entities

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/levels/geom"
)

// WornCog is the service that the player wears.
type WornCog struct {
	Cog         string // empty for none
	Uses, Total int    // left, and at first

	wait int // ticks until it may act again
}

// Wear puts a wearable cog on. The one that was worn before is lost.
func (p *Player) Wear(cog *Cog) {
	if p.Worn.Cog != "" {
		p.emit(CogDropped, geom.Vec{}, 0, p.Worn.Cog)
	}
	uses := max(int(float64(cog.Wear.Uses)*(1+p.Stats.CogUses)), 1)
	p.Worn = WornCog{Cog: cog.Name, Uses: uses, Total: uses}
	p.emit(CogWorn, geom.Vec{}, 0, cog.Name)
}

// stepWorn runs the worn cog for one tick. Like any service, it leaves the legs alone.
func (p *Player) stepWorn() {
	w := &p.Worn
	countDown(&w.wait)
	if w.Cog == "" || w.wait > 0 {
		return
	}
	cog := p.arena.Rules().Cog(w.Cog)
	dir, used := p.useWorn(cog)
	if !used {
		return
	}
	p.arena.Emit(Event{Kind: CogUsed, ID: p.ID, Faction: p.Faction, Pos: p.Pos, Dir: dir, Name: cog.Name, Ability: cog.Weapon})
	w.wait = Ticks(cog.Wear.Cooldown)
	w.Uses--
	if w.Uses == 0 {
		*w = WornCog{}
		p.emit(CogWornOut, geom.Vec{}, 0, cog.Name)
	}
}

// useWorn heals or attacks with a cog if there is a need, and reports in which direction.
func (p *Player) useWorn(cog *Cog) (dir geom.Vec, used bool) {
	if cog.Wear.Heal > 0 {
		hurt := p.Health < p.MaxHealth
		p.Heal(cog.Wear.Heal)
		return dir, hurt
	}
	a := cog.Weapon
	reach := a.Range
	if a.Form == Slam {
		reach = a.Radius
	}
	foe := p.nearestFoe(reach)
	if foe == nil {
		return dir, false
	}
	dir = p.Pos.To(foe.Pos)
	hit := Hit{By: Mage, From: p.Pos, Damage: cog.Wear.Damage, Stacks: a.Chill, bolt: true}
	if a.Form == Slam {
		blast(p.arena, p.Pos, a.Radius, a.Knock, hit)
		return dir, true
	}
	shot := Projectile{Pos: p.Pos, Radius: boltRadius, Sprite: "shard", Knock: boltKnock, Hit: hit}
	for i := range a.Count {
		p.arena.Launch(shot.fly(dir.Rotate(a.Bearing(p.Worn.Total-p.Worn.Uses, i)), p.Stats.BoltSpeed, reach))
	}
	return dir, true
}

// nearestFoe returns the nearest enemy in sight that a worn cog attacks, or nil. It leaves
// alone the calm, the frozen and the rewired, for whom the player may have other plans.
func (p *Player) nearestFoe(reach float64) (foe *Enemy) {
	for _, near := range p.arena.Within(p.Pos, reach) {
		e, ok := near.(*Enemy)
		if !ok || e.Rewired() || e.Effects.Frozen > 0 || e.Mind.Mood() == ai.Calm {
			continue
		}
		if foe == nil || p.Pos.Dist(e.Pos) < p.Pos.Dist(foe.Pos) {
			foe = e
		}
	}
	return foe
}
