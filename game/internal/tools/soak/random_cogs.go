package main

import (
	"math/rand/v2"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
)

// randomRewirer pulls, fits and wears cogs at random, so that enemies end up with random sets of them.
// It has a random stream of its own, and leaves two scenarios in three alone.
type randomRewirer struct {
	*rand.Rand
	active bool
}

func newRandomRewirer(scenario uint64) randomRewirer {
	return randomRewirer{rand.New(rand.NewPCG(scenario, 4)), scenario%3 == 1}
}

// commands returns about one command a second, mostly for an enemy that is near the player or already rewired.
func (r randomRewirer) commands(w *world.World) []world.Command {
	const near = 14 // tiles
	if !r.active || r.IntN(60) != 0 || len(w.Enemies()) == 0 {
		return nil
	}
	var e *entities.Enemy
	for range 8 {
		e = pick(r.Rand, w.Enemies()...)
		if e.Rewired() || e.Pos.Near(w.Player().Pos, near) {
			break
		}
	}
	cog := pick(r.Rand, w.Rules().Cogs...)
	command := world.Command{Do: world.Fit, Enemy: e.ID, Name: cog.Name, Amount: 1}
	switch draw := r.IntN(8); {
	case draw < 3 && len(e.Cogs()) > 0:
		command.Do = world.Pull
		command.Name = pick(r.Rand, e.Cogs()...)
	case draw == 3 && cog.Wearable():
		command.Do = world.Wear
		command.Enemy = 0
	}
	return []world.Command{command}
}

// needsNoTarget reports whether a tree uses an ability on other things than its target, as some cogs do.
func needsNoTarget(tree *ai.Tree, a *entities.Ability) bool {
	if tree == nil {
		return false
	}
	names := func(arg bt.Arg) bool {
		tags, _ := arg.Value.([]string)
		return slices.Contains(tags, string(a.Tag))
	}
	byNode := func(n bt.NodeInfo) bool { return n.Type == "attack_nearest" && slices.ContainsFunc(n.Args, names) }
	byService := func(s bt.ServiceInfo) bool { return s.Type == "unleash" && slices.ContainsFunc(s.Args, names) }
	return slices.ContainsFunc(tree.Nodes(), byNode) || slices.ContainsFunc(tree.Services(), byService)
}

// hasTriggeredCog reports whether one of an enemy's weapons belongs to a cog that goes off when it freezes.
func hasTriggeredCog(w *world.World, e *entities.Enemy) bool {
	return slices.ContainsFunc(e.Cogs(), func(name string) bool { return w.Rules().Cog(name).When == entities.WhenFrozen })
}
