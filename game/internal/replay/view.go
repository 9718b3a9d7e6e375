package replay

import (
	"cmp"
	"math"
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// ViewTicks is the ticks from one view to the next.
const ViewTicks = 6

// A view reaches a little past what a wide window shows. Of a crowd it keeps the nearest.
const (
	viewWidth, viewHeight = 24, 15 // tiles to each side of the player
	mostInView            = 256    // of each of its lists
)

// View is what was near the player at one tick, in terms that no change of the rules touches.
// A file keeps distances and health to a sixteenth, and directions to about 3 degrees.
type View struct {
	Tick    int
	Outcome string // "running", "won" or "lost"
	Player  Actor
	Enemies []Actor // by id
	Shots   []Shot
	Things  []Thing
}

// Actor is the player or an enemy.
type Actor struct {
	ID                int
	Kind, Sprite      string
	Behavior          string
	Pos               geom.Vec
	Radius            float64
	Facing            float64 // degrees
	Health, MaxHealth float64
	Phase             int // of a boss
	Stacks            int // of chill
	Is                State
}

// State is a set of the effects on an actor, and of what it is in the middle of.
type State int

// The states. Files hold them by number.
const (
	Chilled State = 1 << iota
	Frozen
	Stunned
	Staggered
	WindingUp
	Dashing
)

// Shot is a projectile, as the straight line that it is on. That stays the same from view to view, and so packs well.
type Shot struct {
	Sprite  string
	Hostile bool
	Fired   int // the tick at which it was at From
	From    geom.Vec
	Vel     geom.Vec // tiles a second
}

// At returns where the shot is at a tick, which may have a fraction.
func (s Shot) At(tick float64) geom.Vec {
	return s.From.Add(s.Vel.Scale((tick - float64(s.Fired)) / secondTicks))
}

// Thing is something on the floor: one of the kinds below, or a pickup's item.
type Thing struct {
	Kind string
	Pos  geom.Vec
}

// The kinds of things.
const (
	FireBarrel  = "barrel"
	FrostBarrel = "frost barrel"
	OpenDoor    = "open door" // at the centre of one of the level's doors
)

func viewOf(w *world.World) View {
	p := w.Player()
	v := View{Tick: w.Tick(), Outcome: w.Outcome().String(), Player: actorOf(&p.Body, p.Aim)}
	v.Player.Kind, v.Player.Sprite = "mage", "mage"
	v.Player.Is |= Dashing.when(p.Dashing > 0)

	enemies, shots := w.Enemies(), w.Projectiles()
	for _, i := range nearest(p.Pos, len(enemies), func(i int) geom.Vec { return enemies[i].Pos }) {
		v.Enemies = append(v.Enemies, enemyOf(enemies[i]))
	}
	for _, i := range nearest(p.Pos, len(shots), func(i int) geom.Vec { return shots[i].Pos }) {
		s := &shots[i]
		from := s.Pos.Sub(s.Vel.Scale(float64(s.Age) / secondTicks))
		v.Shots = append(v.Shots, Shot{s.Sprite, s.Hit.By != entities.Mage, v.Tick - s.Age, from, s.Vel})
	}
	things := thingsOf(w)
	for _, i := range nearest(p.Pos, len(things), func(i int) geom.Vec { return things[i].Pos }) {
		v.Things = append(v.Things, things[i])
	}
	return v
}

func (s State) when(holds bool) State {
	if holds {
		return s
	}
	return 0
}

func actorOf(b *entities.Body, facing geom.Vec) Actor {
	fx := &b.Effects
	return Actor{
		ID: b.ID, Pos: b.Pos, Radius: b.Radius, Facing: facing.Angle(), Health: b.Health, MaxHealth: b.MaxHealth, Stacks: fx.Stacks,
		Is: Chilled.when(fx.Chill() < 1) | Frozen.when(fx.Frozen > 0) | Stunned.when(fx.Stunned > 0) | Staggered.when(fx.Staggered > 0),
	}
}

func enemyOf(e *entities.Enemy) Actor {
	facing := e.Mind.Facing()
	attack, attacking := e.Mind.Attack()
	if attacking {
		facing = attack.Aim
	}
	a := actorOf(&e.Body, facing)
	a.Kind, a.Sprite, a.Behavior, a.Phase = e.Kind.Name, e.Kind.Sprite, e.Mind.Behavior(), e.Phase()
	a.Is |= WindingUp.when(attacking && !attack.Released) | Dashing.when(e.Rushing() != nil)
	return a
}

func thingsOf(w *world.World) (things []Thing) {
	for _, b := range w.Barrels() {
		kind := FireBarrel
		if b.Frost {
			kind = FrostBarrel
		}
		things = append(things, Thing{kind, b.Pos})
	}
	for _, p := range w.Pickups() {
		things = append(things, Thing{string(p.Item), p.Pos})
	}
	for _, d := range w.Doors() {
		if d.Open {
			things = append(things, Thing{OpenDoor, d.Area.Centre()})
		}
	}
	return things
}

// nearest returns, in order, the indices of those of n places that a view from a point holds.
func nearest(from geom.Vec, n int, place func(int) geom.Vec) []int {
	// Rings of half a tile sort a Horde in one pass.
	const rings = 2 * (viewWidth + viewHeight)
	type found struct{ index, ring int }
	var near []found
	var inRing [rings]int
	for i := range n {
		if to := place(i).Sub(from); math.Abs(to.X) <= viewWidth && math.Abs(to.Y) <= viewHeight {
			ring := int(2 * to.Len())
			near = append(near, found{i, ring})
			inRing[ring]++
		}
	}
	room := mostInView
	for ring, count := range inRing {
		inRing[ring] = min(count, room)
		room -= inRing[ring]
	}
	indices := make([]int, 0, mostInView-room)
	for _, f := range near {
		if inRing[f.ring]--; inRing[f.ring] >= 0 {
			indices = append(indices, f.index)
		}
	}
	return indices
}

// Enemy returns the enemy with an id, if the view holds it.
func (v *View) Enemy(id int) (Actor, bool) {
	if i, ok := slices.BinarySearchFunc(v.Enemies, id, func(a Actor, id int) int { return cmp.Compare(a.ID, id) }); ok {
		return v.Enemies[i], true
	}
	return Actor{}, false
}
