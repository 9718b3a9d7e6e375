package entities

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/levels/geom"
)

// Arena is the world as an entity acts on it.
type Arena interface {
	Rules() *Rules
	Player() *Player
	Surroundings() *ai.Surroundings

	Emit(Event)
	Launch(Projectile)
	// Within returns the living whose bodies reach into a circle and who can be
	// seen from its centre, by id. The slice is good until the next call.
	Within(centre geom.Vec, radius float64) []Entity
	// Quench removes the projectiles in a circle that could hurt a faction.
	Quench(centre geom.Vec, radius float64, shielded Faction)
	Noise(at geom.Vec, radius float64)
	// Alarm sends every enemy round at to where the target was seen.
	Alarm(at, target geom.Vec)
	Summon(by *Enemy, kind *Kind, count int)
}

// blast hits everyone in a circle whom the hit can hurt, and knocks them outward.
func blast(a Arena, centre geom.Vec, radius, knock float64, hit Hit) {
	hit.From = centre
	for _, e := range a.Within(centre, radius) {
		b := e.Core()
		if hit.Hurts(b) {
			hit.Push = centre.To(b.Pos).Scale(knock)
			e.Take(hit)
		}
	}
}
