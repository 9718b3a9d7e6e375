package world

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world/internal/space"
	"github.com/rimefall/rimefall/levels/geom"
)

// arena is the world as its entities act on it. Being a type of its own keeps
// these methods from those who may only read the World.
type arena struct{ *World }

const (
	noiseThroughWalls = 0.7 // the share of its radius that a noise carries through walls
	summonGap         = 2.5 // tiles from the summoner's edge
	maxSummonedAllies = 6   // no summons are answered while the summoner has this many allies within allyRadius
	allyRadius        = 24  // tiles
)

func (a arena) Emit(e entities.Event) { a.emit(e) }

func (a arena) Launch(p entities.Projectile) {
	if a.movingShots {
		a.launched = append(a.launched, p)
	} else {
		a.shots = append(a.shots, p)
	}
	if p.Hit.By == entities.Foundry {
		a.score.Shots++
	}
}

func (a arena) Within(centre geom.Vec, radius float64) []entities.Entity {
	return a.scene.within(centre, radius)
}

func (a arena) Quench(centre geom.Vec, radius float64, shielded entities.Faction) {
	for i := range a.shots {
		p := &a.shots[i]
		if p.Hit.By.Hurts(shielded) && centre.Near(p.Pos, radius+p.Radius) {
			p.Life = 0
			a.Emit(p.Event(entities.Quenched, centre.To(p.Pos)))
		}
	}
}

func (a arena) Noise(at geom.Vec, radius float64) {
	for _, c := range a.space.Near(geom.Square(at, radius), space.Of(entities.Foundry)) {
		e, ok := c.Entity.(*entities.Enemy)
		if !ok || !at.Near(e.Pos, radius) {
			continue
		}
		if at.Near(e.Pos, radius*noiseThroughWalls) || a.surroundings.Walls.Sees(at, e.Pos) {
			e.Hear(at)
		}
	}
}

func (a arena) Alarm(at, target geom.Vec) {
	radius := a.rules.Hazards.AlarmRadius
	for _, e := range a.enemies {
		if e.Side == entities.Foundry && at.Near(e.Pos, radius) {
			e.Hear(target)
		}
	}
	for i, s := range a.level.Spawners {
		if s.Area.Touches(at, radius) {
			a.spawners[i].alarmed = true
			clear(a.squadSizes)
		}
	}
}

func (a arena) Summon(by *entities.Enemy, kind *entities.Kind, count int) {
	allies := 0
	for _, c := range a.space.Touching(by.Pos, allyRadius) {
		if c.Body.Faction == by.Faction && c.Body.Side == by.Side && c.Body.ID != by.ID {
			allies++
		}
	}
	first := geom.Dir(float64(360 * a.randomFloat()))
	for i := range min(count, maxSummonedAllies-allies) {
		at := by.Pos.Add(first.Rotate(float64(360 * i / count)).Scale(by.Radius + summonGap))
		if hit, ok := a.surroundings.Walls.Cast(by.Pos, at); ok {
			at = by.Pos.Lerp(at, hit.T).Toward(by.Pos, 1)
		}
		a.addMark(Mark{Pos: at, Kind: kind, squad: by.Squad, wrong: by.Rewired() && !by.Kind.Boss()})
	}
}
