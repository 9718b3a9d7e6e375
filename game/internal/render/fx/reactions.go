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

	entities.CogPulled:   puff(goldSparks, 4),
	entities.CogFitted:   puff(goldSparks, 4),
	entities.CogWorn:     puff(goldSparks, 4),
	entities.CogUsed:     puff(goldSparks, 4),
	entities.CogWornOut:  puff(goldSparks, 4),
	entities.CogDropped:  puff(goldSparks, 4),
	entities.CogBurntOut: puff(goldSparks, 4),
	entities.Refitted:    puff(goldSparks, 4),
	entities.Cracked:     puff(goldSparks, 4),
	entities.ArmourHit:   puff(goldSparks, 4),
	entities.ArmourBroke: puff(goldSparks, 4),
	entities.Infighting:  puff(goldSparks, 4),
	entities.Rebuilt:     puff(goldSparks, 4),
	entities.Taunted:     puff(goldSparks, 4),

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
