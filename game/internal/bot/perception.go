package bot

import (
	"cmp"
	"math"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// viewRange is how far the bot sees to each side, in tiles: a 16:9 window, less the HUD.
var viewRange = geom.V(19, 10.5)

const (
	maxTracked       = 40   // the nearest of a crowd, which are all that it keeps track of
	minMissRate      = 0.2  // the share of attacks that it fails to notice, at best
	missRatePerEnemy = 0.06 // more, for each enemy that is after it
	maxMissRate      = 0.5  // the share at worst
	maxPositionError = 0.45 // tiles by which it may be wrong about where an attack will pass
)

// observation is the screen at one tick. Whatever moves is placed where it should
// be by the time that the bot can act, if it keeps its course.
type observation struct {
	tick     int
	enemies  []seenEnemy // nearest first
	threats  []threat
	vents    []vent
	barrels  []geom.Vec
	marks    []geom.Vec // where enemies are about to appear
	kills    int
	missRate float64 // the share of attacks that go unnoticed
}

// seenEnemy is an enemy as it looks.
type seenEnemy struct {
	id       int
	kind     *entities.Kind
	pos, vel geom.Vec
	health   float64 // with its armour
	effects  entities.Effects
	inSight  bool // no wall is in the way of a bolt

	attacking bool
	boltproof bool // bolts do nothing to it just now: it is cracked, or tempered and frozen
	harmless  bool // it is disarmed, or on the player's side
	brawling  bool // it has turned on another enemy
	refits    bool // it gives the disarmed their weapons back
	restores  bool // it refits, or rebuilds the fallen
	prize     bool // it holds a rare cog
}

func (f *seenEnemy) frozen() bool { return f.effects.Frozen > Reaction }

// perception delays what the bot sees by its reaction time.
type perception struct {
	observations [Reaction/decideEvery + 1]observation
	salt         uint64   // makes its mistakes differ from seed to seed
	insight      *insight // nil for the shooter
}

// observe records the screen, and returns the observation of Reaction ticks ago.
func (p *perception) observe(w *world.World) *observation {
	n := w.Tick() / decideEvery
	p.record(&p.observations[n%len(p.observations)], w)
	old := &p.observations[(n+1)%len(p.observations)]
	if old.tick != w.Tick()-Reaction { // the run has just begun, or was rewound
		return &observation{}
	}
	return old
}

func (p *perception) record(o *observation, w *world.World) {
	*o = observation{
		tick: w.Tick(), kills: w.Score().Kills, missRate: minMissRate,
		enemies: o.enemies[:0], threats: o.threats[:0], vents: o.vents[:0], barrels: o.barrels[:0], marks: o.marks[:0],
	}
	me := w.Player().Pos
	view := geom.Rect{Min: me.Sub(viewRange), Max: me.Add(viewRange)}
	p.recordEnemies(o, w, view)
	for i := range w.Projectiles() {
		if shot := &w.Projectiles()[i]; shot.Hit.By != entities.Mage && view.Contains(shot.Pos) {
			key := math.Float64bits(shot.Vel.X) ^ math.Float64bits(shot.Vel.Y)<<1
			p.addThreat(o, shotThreat(w, shot), shot.Hit.Source, key)
		}
	}
	for _, b := range w.Barrels() {
		if view.Contains(b.Pos) {
			o.barrels = append(o.barrels, b.Pos)
			if b.Fuse > 0 {
				o.threats = append(o.threats, blastThreat(b.Pos, w.Rules().Hazards.BarrelRadius, seconds(b.Fuse), 2))
			}
		}
	}
	for _, v := range w.Level().Vents {
		if hot, ok := ventThreat(w, v); ok && view.Contains(v.Area.Clamp(me)) {
			o.vents = append(o.vents, hot)
		}
	}
	for _, m := range w.Marks() {
		if len(o.marks) < maxTracked && view.Contains(m.Pos) {
			o.marks = append(o.marks, m.Pos)
		}
	}
}

func (p *perception) recordEnemies(o *observation, w *world.World, view geom.Rect) {
	me := w.Player().Pos
	var seen []*entities.Enemy
	for _, enemy := range w.Enemies() {
		if view.Touches(enemy.Pos, enemy.Radius) {
			seen = append(seen, enemy)
		}
	}
	slices.SortFunc(seen, func(a, b *entities.Enemy) int {
		return cmp.Or(cmp.Compare(a.Pos.Dist(me), b.Pos.Dist(me)), a.ID-b.ID)
	})
	seen = seen[:min(len(seen), maxTracked)]
	for _, enemy := range seen {
		if enemy.Mind.Mood() == ai.Hostile {
			o.missRate = min(o.missRate+missRatePerEnemy, maxMissRate)
		}
	}
	for _, enemy := range seen {
		_, attacking := enemy.Mind.Attack()
		o.enemies = append(o.enemies, seenEnemy{
			id: enemy.ID, kind: enemy.Kind, pos: enemy.Pos.Add(enemy.Vel.Scale(lag)), vel: enemy.Vel,
			health: enemy.Health + float64(enemy.Armour), effects: enemy.Effects,
			inSight: w.Surroundings().Walls.Sees(me, enemy.Pos), attacking: attacking,
			boltproof: enemy.Cracked() || enemy.Tempered && enemy.Effects.Frozen > Reaction,
			harmless:  harmless(enemy), brawling: brawling(enemy), refits: enemy.Wiring().Refits && enemy.Side != entities.Mage,
			restores: holds(w.Rules(), enemy, restores), prize: holds(w.Rules(), enemy, rare),
		})
		if t, ok := attackThreat(w, enemy); ok {
			const attentionSpan = 90 // ticks for which one enemy stays noticed, or unnoticed
			p.addThreat(o, t, enemy.ID, uint64(enemy.ID)<<32|uint64(w.Tick()/attentionSpan))
		}
	}
}

// addThreat adds a threat as a person would judge it. The mistake depends on key
// alone, so it is the same in every observation of one attack and can't average out.
func (p *perception) addThreat(o *observation, t threat, source int, key uint64) {
	var mistakes random
	mistakes.Seed(p.salt^key, key)
	if mistakes.between(0, 1) < o.missRate && !p.insight.watches(source) {
		return
	}
	errorX := mistakes.between(-maxPositionError, maxPositionError)
	errorY := mistakes.between(-maxPositionError, maxPositionError)
	t.pos = t.pos.Add(geom.V(errorX, errorY))
	o.threats = append(o.threats, t)
}

func seconds(ticks int) float64 { return float64(float64(ticks) / entities.TicksPerSecond) }
