package bot

import (
	"slices"

	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	replanTicks = 30   // ticks between choices of a goal
	searchRate  = 2000 // on a vast map, the tiles searched for each tick between choices
	heartDetour = 10   // steps that it goes for a heart, for each point of health missing
	stallTicks  = 480  // ticks on one spot after which it stops minding vents
	roamSteps   = 24   // steps within which it roams

	prizeDetour   = 25   // steps that the reader goes for a rare cog
	maxPrizeTicks = 1200 // in a run, so that one that it can't get doesn't hold it
)

// route is where the bot is going when it isn't fighting.
type route struct {
	reads     bool // it is the reader's, which goes out of its way for a rare cog
	reachable reachable
	walker    nav.Walker
	goal      place
	urgent    bool      // the goal matters more than the fight
	obstacle  *geom.Vec // a barrel or a door that bars the way, and yields to bolts
	chosen    int       // the tick at which it chose the goal
	entered   []bool    // for each of the level's spawners, whether it has been in its trigger
	roaming   place

	prizeTicks int // spent on the way to rare cogs

	anchor geom.Vec // where it has stayed since the tick in since
	since  int
}

// heading returns the direction to walk in, which is zero if there is nowhere to go.
func (r *route) heading(m *situation) geom.Vec {
	w, me := m.world, m.me
	if spawners := w.Level().Spawners; len(r.entered) != len(spawners) {
		r.entered = make([]bool, len(spawners))
	}
	for i, s := range w.Level().Spawners {
		r.entered[i] = r.entered[i] || s.Trigger == nil || s.Trigger.Contains(me.Pos)
	}
	age := w.Tick() - r.chosen
	if r.reachable.floor == nil || age < 0 || age >= max(replanTicks, len(r.reachable.order)/searchRate) {
		r.reachable.search(m.floor(), me.Pos)
		r.chosen = w.Tick()
		r.urgent = false
		r.obstacle = nil
		r.goal = r.choose(m)
	}
	next, progress := r.walker.Step(w.Surroundings().Paths, me.Pos, r.goal.pos, me.Radius, seconds(decideEvery))
	if progress == nav.NoPath || me.Pos.Near(r.goal.pos, me.Radius/2) {
		return geom.Vec{}
	}
	return me.Pos.To(next)
}

// choose returns the most pressing goal that is in reach.
func (r *route) choose(m *situation) place {
	missing := m.me.MaxHealth - m.me.Health
	heart := r.item(m, levels.HeartItem)
	if heart.found() && missing >= 2 && float64(heart.steps) <= heartDetour*missing {
		r.urgent = m.me.Health <= m.me.MaxHealth/2 && heart.steps <= 2*heartDetour
		return heart
	}
	for _, findGoal := range [...]func(*situation) place{r.prize, r.exit, r.keys, r.trigger, r.requiredEnemy, r.blockingBarrel, r.kinDoor} {
		if goal := findGoal(m); goal.found() {
			return goal
		}
	}
	return r.roam(m)
}

// prize returns the way to a guard that the reader has seen nearby with a rare cog.
func (r *route) prize(m *situation) place {
	if !r.reads || m.me.Health <= m.me.MaxHealth/2 {
		return place{}
	}
	for i := range m.enemies {
		if e := &m.enemies[i]; e.prize && e.inSight && r.prizeTicks < maxPrizeTicks {
			if p := r.reachable.at(e.pos); p.found() && p.steps <= prizeDetour {
				r.prizeTicks += replanTicks
				return p
			}
		}
	}
	return place{}
}

func (r *route) item(m *situation, item levels.Item) (best place) {
	for _, p := range m.world.Pickups() {
		if p.Item == item {
			best = best.or(r.reachable.at(p.Pos))
		}
	}
	return best
}

func (r *route) exit(m *situation) (best place) {
	for _, area := range m.world.Level().Exits {
		best = best.or(r.reachable.in(area))
	}
	return best
}

// keys returns the nearest key, or door that the bot has a key for.
func (r *route) keys(m *situation) place {
	best := r.item(m, levels.KeyItem)
	one := geom.V(1, 1)
	for _, d := range m.world.Doors() {
		if d.Opens == levels.Key && !d.Open && m.me.Keys > 0 {
			best = best.or(r.reachable.in(geom.Rect{Min: d.Area.Min.Sub(one), Max: d.Area.Max.Add(one)}))
		}
	}
	return best
}

// trigger returns the nearest place that sets off a spawner.
func (r *route) trigger(m *situation) (best place) {
	for i, s := range m.world.Level().Spawners {
		if !r.entered[i] {
			best = best.or(r.reachable.in(*s.Trigger))
		}
	}
	return best
}

// requiredEnemy returns a place from which to shoot the nearest enemy that a door waits
// for. Where there is no exit to make for, any enemy will do.
func (r *route) requiredEnemy(m *situation) (best place) {
	w := m.world
	var required []*entities.Enemy
	for _, e := range w.Enemies() {
		if !m.hasExit() || !e.Disarmed() && mustBeCleared(w, e.Squad) {
			required = append(required, e)
			best = best.or(r.reachable.at(e.Pos))
		}
	}
	for _, e := range required {
		if !best.found() { // they are all beyond pits
			best = r.firingSpot(m, e.Pos, 0)
		}
	}
	return best
}

// mustBeCleared reports whether a door or a spawner waits for a squad to die.
func mustBeCleared(w *world.World, squad string) bool {
	doorWaits := slices.ContainsFunc(w.Doors(), func(d world.Door) bool {
		return d.Opens == levels.Cleared && !d.Open && (d.Squad == "" || d.Squad == squad)
	})
	spawnerWaits := squad != "" && slices.ContainsFunc(w.Level().Spawners, func(s levels.Spawner) bool { return s.After == squad })
	return doorWaits || spawnerWaits
}

// firingSpot returns the nearest place with a clear shot at target, from least tiles away or more.
func (r *route) firingSpot(m *situation, target geom.Vec, least float64) place {
	most := min(m.me.Stats.BoltRange, viewRange.Y) - 1
	return r.reachable.where(geom.Square(target, most), func(p geom.Vec) bool {
		return p.Near(target, most) && p.Dist(target) >= least && m.walls().Sees(p, target)
	})
}

// blockingBarrel returns a place from which to shoot a barrel that has unreached floor behind it.
func (r *route) blockingBarrel(m *situation) place {
	for _, b := range m.world.Barrels() {
		if !r.barsTheWay(m, geom.Square(b.Pos, 1)) {
			continue
		}
		for _, least := range [...]float64{m.world.Rules().Hazards.BarrelRadius + 2*safeMargin, 0} {
			if p := r.firingSpot(m, b.Pos, least); p.found() {
				r.obstacle = &geom.Vec{X: b.Pos.X, Y: b.Pos.Y}
				return p
			}
		}
	}
	return place{}
}

// kinDoor returns a place beside a door that opens only for enemies, and has unreached floor behind it.
// There bolts force it, unless an enemy that follows the bot opens it first.
func (r *route) kinDoor(m *situation) (best place) {
	one := geom.V(1, 1)
	for _, d := range m.world.Doors() {
		around := geom.Rect{Min: d.Area.Min.Sub(one), Max: d.Area.Max.Add(one)}
		if d.Opens != levels.Kin || d.Open || !r.barsTheWay(m, around) {
			continue
		}
		inFront := func(p geom.Vec) bool { return d.Area.Touches(p, 0.6) } // and not at a corner
		if p := r.reachable.where(around, inFront); p.found() && best.or(p) == p {
			best = p
			r.obstacle = new(d.Area.Centre())
		}
	}
	return best
}

// barsTheWay reports whether the area round an obstacle has both floor in reach and floor out of reach.
func (r *route) barsTheWay(m *situation, around geom.Rect) bool {
	before, behind := false, false
	for x, y := range around.Tiles {
		reached := r.reachable.at(geom.TileCentre(x, y)).found()
		before = before || reached
		behind = behind || !reached && m.floor().Free(x, y)
	}
	return before && behind
}

// obstacleToShoot returns what bars the way, once the bot is in place to shoot it.
func (r *route) obstacleToShoot(m *situation) (geom.Vec, bool) {
	if r.obstacle == nil || !m.me.Pos.Near(r.goal.pos, safeMargin) {
		return geom.Vec{}, false
	}
	return *r.obstacle, true
}

// roam returns somewhere to walk to, while it waits for a wave or has nothing left to do.
func (r *route) roam(m *situation) place {
	s := &r.reachable
	if !r.roaming.found() || !s.at(r.roaming.pos).found() || m.me.Pos.Near(r.roaming.pos, 2) {
		near, _ := slices.BinarySearchFunc(s.order, int32(roamSteps), func(tile, steps int32) int { return int(s.steps[tile] - steps) })
		r.roaming = s.at(s.centre(s.order[m.random.Uint64()%uint64(near)]))
	}
	return r.roaming
}

// stalled reports whether the bot has been on one spot for too long.
func (r *route) stalled(m *situation) bool {
	const spot = 4 // tiles
	if !m.me.Pos.Near(r.anchor, spot) {
		r.anchor = m.me.Pos
		r.since = m.world.Tick()
	}
	return m.world.Tick()-r.since > stallTicks
}
