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

// screen is how far the bot sees to each side, in tiles: a 16:9 window, less the HUD.
var screen = geom.V(19, 10.5)

const (
	mostFoes  = 40   // the nearest of a crowd, which are all that it keeps track of
	overlook  = 0.2  // the share of attacks that it fails to notice, at best
	distract  = 0.06 // more, for each enemy that is after it
	swamped   = 0.5  // the share at worst
	misjudged = 0.45 // tiles by which it may be wrong about where an attack will pass
)

// glimpse is the screen at one tick. Whatever moves is placed where it should
// be by the time that the bot can act, if it keeps its course.
type glimpse struct {
	tick    int
	foes    []foe // nearest first
	threats []threat
	vents   []vent
	barrels []geom.Vec
	marks   []geom.Vec // where enemies are about to appear
	kills   int
	lapse   float64 // the share of attacks that go unnoticed
}

// foe is an enemy as it looks.
type foe struct {
	id       int
	kind     *entities.Kind
	pos, vel geom.Vec
	health   float64
	effects  entities.Effects
	inSight  bool // no wall is in the way of a bolt
}

func (f *foe) frozen() bool { return f.effects.Frozen > Reaction }

// eyes hold the glimpses that are still on their way to the hands.
type eyes struct {
	glimpses [Reaction/glanceEvery + 1]glimpse
	salt     uint64
}

// look takes in the screen, and returns the glimpse of Reaction ticks ago.
func (e *eyes) look(w *world.World) *glimpse {
	n := w.Tick() / glanceEvery
	e.take(&e.glimpses[n%len(e.glimpses)], w)
	old := &e.glimpses[(n+1)%len(e.glimpses)]
	if old.tick != w.Tick()-Reaction { // the run has just begun, or was rewound
		return &glimpse{}
	}
	return old
}

func (e *eyes) take(g *glimpse, w *world.World) {
	*g = glimpse{w.Tick(), g.foes[:0], g.threats[:0], g.vents[:0], g.barrels[:0], g.marks[:0], w.Score().Kills, overlook}
	me := w.Player().Pos
	view := geom.Rect{Min: me.Sub(screen), Max: me.Add(screen)}
	e.takeFoes(g, w, view)
	for i := range w.Projectiles() {
		if p := &w.Projectiles()[i]; p.Hit.By != entities.Mage && view.Contains(p.Pos) {
			e.notice(g, shotThreat(w, p), math.Float64bits(p.Vel.X)^math.Float64bits(p.Vel.Y)<<1)
		}
	}
	for _, b := range w.Barrels() {
		if view.Contains(b.Pos) {
			g.barrels = append(g.barrels, b.Pos)
			if b.Fuse > 0 {
				g.threats = append(g.threats, blastThreat(b.Pos, w.Rules().Hazards.BarrelRadius, seconds(b.Fuse), 2))
			}
		}
	}
	for _, v := range w.Level().Vents {
		if hot, ok := ventThreat(w, v); ok && view.Contains(v.Area.Clamp(me)) {
			g.vents = append(g.vents, hot)
		}
	}
	for _, m := range w.Marks() {
		if len(g.marks) < mostFoes && view.Contains(m.Pos) {
			g.marks = append(g.marks, m.Pos)
		}
	}
}

func (e *eyes) takeFoes(g *glimpse, w *world.World, view geom.Rect) {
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
	seen = seen[:min(len(seen), mostFoes)]
	for _, enemy := range seen {
		if enemy.Mind.Mood() == ai.Hostile {
			g.lapse = min(g.lapse+distract, swamped)
		}
	}
	for _, enemy := range seen {
		g.foes = append(g.foes, foe{
			id: enemy.ID, kind: enemy.Kind, pos: enemy.Pos.Add(enemy.Vel.Scale(lag)), vel: enemy.Vel,
			health: enemy.Health, effects: enemy.Effects,
			inSight: w.Surroundings().Walls.Sees(me, enemy.Pos),
		})
		if t, ok := attackThreat(w, enemy); ok {
			const spell = 90 // ticks for which one enemy stays heeded, or unheeded
			e.notice(g, t, uint64(enemy.ID)<<32|uint64(w.Tick()/spell))
		}
	}
}

// notice adds a threat as a person would judge it. The mistake depends on key
// alone, so it is the same in every glimpse of one attack and can't average out.
func (e *eyes) notice(g *glimpse, t threat, key uint64) {
	var slip dice
	slip.Seed(e.salt^key, key)
	if slip.between(0, 1) < g.lapse {
		return
	}
	t.pos = t.pos.Add(geom.V(slip.between(-misjudged, misjudged), slip.between(-misjudged, misjudged)))
	g.threats = append(g.threats, t)
}

func seconds(ticks int) float64 { return float64(float64(ticks) / entities.TicksPerSecond) }
