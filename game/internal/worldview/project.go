package worldview

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// Of returns the view of a world, with as much of each list as its filter keeps.
func Of(w *world.World, keep Filters) View {
	enemies := w.Enemies()
	v := View{Tick: w.Tick(), Outcome: w.Outcome().String(), Player: playerOf(w), EnemyCount: len(enemies)}
	v.Hand = append(v.Hand, w.Player().Hand()...)
	v.Worn = w.Player().Worn.Cog
	for _, i := range keep.Enemies(len(enemies), func(i int) geom.Vec { return enemies[i].Pos }) {
		v.Enemies = append(v.Enemies, OfEnemy(enemies[i]))
	}
	shots := w.Projectiles()
	for _, i := range keep.Shots(len(shots), func(i int) geom.Vec { return shots[i].Pos }) {
		v.Shots = append(v.Shots, shotOf(&shots[i], v.Tick))
	}
	things := thingsOf(w)
	for _, i := range keep.Things(len(things), func(i int) geom.Vec { return things[i].Pos }) {
		v.Things = append(v.Things, things[i])
	}
	return v
}

func bodyOf(b *entities.Body) Actor {
	return Actor{
		ID: b.ID, Pos: b.Pos, Radius: b.Radius,
		Health: b.Health, MaxHealth: b.MaxHealth,
		Stacks: b.Effects.Stacks, Effects: b.Effects.Set(),
	}
}

func playerOf(w *world.World) Actor {
	p := w.Player()
	a := bodyOf(&p.Body)
	a.Kind = PlayerKind
	a.Sprite = PlayerKind
	a.Aim = p.Aim
	a.Facing = p.Aim
	a.Dashing = p.Dashing > 0
	return a
}

var moodNames = [...]string{ai.Calm: "calm", ai.Puzzled: "puzzled", ai.Returning: "returning", ai.Hostile: "hostile"}

// OfEnemy returns one enemy as a view holds it.
func OfEnemy(e *entities.Enemy) Actor {
	a := bodyOf(&e.Body)
	a.Kind = e.Kind.Name
	a.Sprite = e.Kind.Sprite
	a.Behavior = e.Mind.Behavior()
	a.Phase = e.Phase()
	a.Dashing = e.Rushing() != nil
	a.Effect = e.Mind.Effect()
	a.Mood = moodNames[e.Mind.Mood()]
	a.Pulled = e.Wiring().Pulled
	a.Fitted = e.Wiring().Fitted
	a.Rewired = e.Rewired()
	a.Disarmed = e.Disarmed()
	a.Turned = e.Side == entities.Mage
	a.Armoured = e.Armour > 0
	a.Facing = e.Mind.Facing()
	a.Aim = a.Facing
	if attack, attacking := e.Mind.Attack(); attacking {
		a.Aim = attack.Aim
		a.WindingUp = !attack.Released
	}
	return a
}

func shotOf(p *entities.Projectile, tick int) Shot {
	return Shot{Sprite: p.Sprite, Hostile: p.Hit.By != entities.Mage, Tick: tick, Age: p.Age, Pos: p.Pos, Vel: p.Vel}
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
