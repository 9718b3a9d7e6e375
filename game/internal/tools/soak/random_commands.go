package main

import (
	"fmt"
	"math/rand/v2"

	"github.com/rimefall/rimefall/game/world"
)

// reloadedTree is the grunt's tree, with a place for the attack's interval in hundredths of a second.
const reloadedTree = `
type: selector
services: [{type: attack, interval: 0.%02d}]
children: [chase, search, return_to_aggro, patrol, idle]`

// randomCommands returns a command about every five seconds: mostly an effect on every
// enemy, and otherwise an upgrade, a change of the player's visibility,
// a reload of a tree or an enemy that changes sides.
func randomCommands(r *rand.Rand, w *world.World) []world.Command {
	if r.IntN(300) != 0 {
		return nil
	}
	command := world.Command{
		Do:      world.Afflict,
		Name:    pick(r, "chill", "stun", "freeze", "stagger"),
		Seconds: 2 * r.Float64(),
		Amount:  r.Float64(),
	}
	switch r.IntN(12) {
	case 0:
		command = world.Command{Do: world.Upgrade, Name: pick(r, w.Rules().Upgrades...).ID}
	case 1:
		command = world.Command{Do: world.Invisible, Amount: pick(r, 0.0, 0, 0, 1)}
	case 2:
		tree := fmt.Sprintf(reloadedTree, r.IntN(26))
		command = world.Command{Do: world.Reload, Files: map[string]string{"basic": tree}}
	case 3, 4:
		if enemies := w.Enemies(); len(enemies) > 0 {
			command = world.Command{Do: world.ChangeSide, Enemy: pick(r, enemies...).ID, Name: pick(r, "mage", "mage", "foundry")}
		}
	}
	return []world.Command{command}
}

// pick returns one of the choices. One that is listed twice is twice as likely.
func pick[T any](r *rand.Rand, choices ...T) T {
	return choices[r.IntN(len(choices))]
}
