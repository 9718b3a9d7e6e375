package soak

import (
	"fmt"
	"math/rand/v2"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// monkey plays at random. It heads for an enemy now and then, or it would never leave the first room.
type monkey struct {
	*rand.Rand
	move, aim geom.Vec
	buttons   world.Buttons
	quarry    int // an enemy's id, or 0
	hold      int // ticks until it changes its mind
}

func (m *monkey) Input(w *world.World) world.Input {
	if m.hold--; m.hold < 0 {
		m.hold, m.quarry = m.IntN(90), 0
		m.move, m.aim = geom.Dir(float64(m.IntN(360))).Scale(float64(m.IntN(4))), geom.Dir(float64(m.IntN(360))).Scale(float64(m.IntN(12)))
		m.buttons = world.Buttons(m.IntN(16) & m.IntN(16))
		if enemies := w.Enemies(); len(enemies) > 0 && m.IntN(2) == 0 {
			m.quarry = enemies[w.Tick()/600%len(enemies)].ID
		}
		if m.IntN(40) == 0 {
			m.hold, m.quarry, m.move, m.buttons = 900, 0, geom.Vec{}, 0 // long enough for anyone to get stuck
		}
	}
	if p, e := w.Player(), w.Enemy(m.quarry); e != nil && m.hold%10 == 0 {
		if path := w.Surroundings().Paths.Path(p.Pos, e.Pos, p.Radius); len(path) > 0 {
			m.move, m.aim = p.Pos.To(path[0]), e.Pos.Sub(p.Pos)
		}
	}
	return world.NewInput(m.move, m.aim, m.buttons)
}

// mischief returns a command about every five seconds.
func mischief(r *rand.Rand, w *world.World) []world.Command {
	if r.IntN(300) != 0 {
		return nil
	}
	effects, upgrades := []string{"chill", "stun", "freeze", "stagger"}, w.Rules().Upgrades
	c := world.Command{Do: world.Afflict, Name: effects[r.IntN(len(effects))], Seconds: 2 * r.Float64(), Amount: r.Float64()}
	switch r.IntN(12) {
	case 0:
		c = world.Command{Do: world.Upgrade, Name: upgrades[r.IntN(len(upgrades))].ID}
	case 1:
		c = world.Command{Do: world.Invisible, Amount: float64(r.IntN(4) / 3)}
	case 2:
		c = world.Command{Do: world.Trees, Files: map[string]string{"basic": fmt.Sprintf(
			"{type: selector, services: [{type: attack, interval: 0.%02d}], children: [chase, search, return_to_aggro, patrol, idle]}", r.IntN(26))}}
	}
	return []world.Command{c}
}
