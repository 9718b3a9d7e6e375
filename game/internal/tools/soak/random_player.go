package main

import (
	"math/rand/v2"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// randomPlayer presses keys at random. It often heads for an enemy, or it would never leave the first room.
type randomPlayer struct {
	*rand.Rand
	move, aim geom.Vec
	buttons   world.Buttons
	target    int // an enemy's id, or 0
	ticksLeft int // until it chooses again
}

func (p *randomPlayer) Input(w *world.World) world.Input {
	p.ticksLeft--
	if p.ticksLeft < 0 {
		p.choose(w)
	}
	enemy := w.Enemy(p.target)
	if enemy != nil && p.ticksLeft%10 == 0 {
		player := w.Player()
		path := w.Surroundings().Paths.Path(player.Pos, enemy.Pos, player.Radius)
		if len(path) > 0 {
			p.move = player.Pos.To(path[0])
			p.aim = enemy.Pos.Sub(player.Pos)
		}
	}
	return world.NewInput(p.move, p.aim, p.buttons)
}

// choose picks what to do next, and for how long.
func (p *randomPlayer) choose(w *world.World) {
	p.ticksLeft = p.IntN(90)
	p.move = p.vector(4)
	p.aim = p.vector(12)
	combinations := 1 << len(entities.PlayerAbilities())
	p.buttons = world.Buttons(p.IntN(combinations) & p.IntN(combinations)) // each is held a quarter of the time
	p.target = 0
	enemies := w.Enemies()
	if len(enemies) > 0 && p.IntN(2) == 0 {
		p.target = enemies[w.Tick()/600%len(enemies)].ID
	}
	if p.IntN(40) == 0 {
		// Stand still for long enough that an enemy could get stuck.
		p.ticksLeft = 900
		p.target = 0
		p.move = geom.Vec{}
		p.buttons = 0
	}
}

// vector points anywhere, with a whole length below limit.
func (p *randomPlayer) vector(limit int) geom.Vec {
	direction := geom.Dir(float64(p.IntN(360)))
	return direction.Scale(float64(p.IntN(limit)))
}
