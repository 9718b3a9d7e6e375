package fx

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

// reactions holds what each kind of event looks like. at is the event's place in level pixels.
var reactions = [entities.EventKinds]func(f *Effects, e entities.Event, at geom.Vec){
	entities.BoltCast:   boltCast,
	entities.NovaCast:   novaCast,
	entities.BellThrown: puff(goldSparks, 4),
	entities.BellRang:   bellRang,
	entities.Dashed:     dashed,
	entities.Recharged:  recharged,
	entities.NotReady:   puff(smoke, 2),
	entities.Upgraded:   celebrate(paint.Gold, goldSparks),

	entities.Damaged:   damaged,
	entities.Died:      died,
	entities.Healed:    healed,
	entities.Chilled:   puff(flakes, 3),
	entities.Froze:     froze,
	entities.Thawed:    thawed,
	entities.Shattered: shattered,
	entities.Stunned:   puff(goldSparks, 6),
	entities.Staggered: puff(dust, 4),
	entities.Resisted:  puff(meltDrops, 4),
	entities.Impact:    impact,
	entities.Quenched:  quenched,

	entities.Noticed:  noticed,
	entities.Searched: puff(dust, 2),
	entities.GaveUp:   puff(smoke, 2),
	entities.WoundUp:  puff(embers, 2),
	entities.Attacked: attacked,
	entities.Crashed:  crashed,
	entities.Mended:   mended,
	entities.Shouted:  shouted,
	entities.Alarmed:  alarmed,
	entities.Phased:   phased,

	entities.Sidestepped: sidestepped,

	entities.Marked:      puff(embers, 3),
	entities.Spawned:     spawned,
	entities.WaveStarted: waveStarted,
	entities.DoorOpened:  puff(dust, 8),
	entities.DoorShut:    doorShut,
	entities.DoorLocked:  doorLocked,
	entities.PickedUp:    celebrate(paint.Gold, goldSparks),
	entities.BarrelBurst: barrelBurst,
	entities.VentWarned:  puff(smoke, 3),
	entities.VentErupted: puff(embers, 10),
	entities.Won:         celebrate(paint.Chill, novaSparks),

	entities.CogPulled:   cogPulled,
	entities.CogFitted:   cogFitted,
	entities.CogWorn:     cogWorn,
	entities.CogUsed:     cogUsed,
	entities.CogWornOut:  cogSpent,
	entities.CogDropped:  cogDropped,
	entities.CogBurntOut: cogSpent,
	entities.Refitted:    refitted,
	entities.Countered:   celebrate(paint.Gold, goldSparks),
	entities.Cracked:     puff(iceChips, 6),
	entities.ArmourHit:   armourHit,
	entities.ArmourBroke: armourBroke,
	entities.Infighting:  infighting,
	entities.Rebuilt:     rebuilt,
	entities.Taunted:     taunted,
}

// allDirections is the direction of particles that fly all round.
var allDirections geom.Vec

// puff is the reaction to a small event: a few particles.
func puff(kind *particleKind, count int) func(*Effects, entities.Event, geom.Vec) {
	return func(f *Effects, _ entities.Event, at geom.Vec) {
		f.addParticles(kind, count, scene.Up(at, 3), allDirections, 0)
	}
}

// celebrate returns the reaction to a pickup, an upgrade or a win.
func celebrate(c paint.Color, sparks *particleKind) func(*Effects, entities.Event, geom.Vec) {
	return func(f *Effects, _ entities.Event, at geom.Vec) {
		f.addShape(shape{drawAt: pillar, at: scene.Up(at, -4), radius: 10, color: c, life: 0.6})
		f.addShape(shape{drawAt: ripple, at: at, radius: 26, color: c, life: 0.45})
		f.addParticles(sparks, 14, at, allDirections, 0)
		f.addFlash(at, 70, 0.5, c)
	}
}

// bodyRadius returns the radius, in level pixels, of whoever an event is about.
func bodyRadius(e entities.Event) float64 {
	if e.Enemy != nil {
		return scene.Px(geom.V(e.Enemy.Radius, 0)).X
	}
	return 6
}
