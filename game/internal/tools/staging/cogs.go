package staging

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/play"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// giveCogs fills the player's hand, and puts one more cog on.
func giveCogs(p *play.Play) {
	p.Step(world.Command{Do: world.Give, Name: "repair"}, world.Command{Do: world.Wear, Name: "repair"})
	for _, cog := range []string{"flee", "shoot", "turncoat"} {
		p.Step(world.Command{Do: world.Give, Name: cog})
	}
}

// spawn adds an enemy at an offset from the player, and returns its id.
func spawn(p *play.Play, kind string, offset geom.Vec) int {
	p.Step(world.Command{Do: world.Spawn, Name: kind, At: p.World().Player().Pos.Add(offset), Amount: 1})
	enemies := p.World().Enemies()
	return enemies[len(enemies)-1].ID
}

func freezeEnemy(s *Studio, p *play.Play) {
	p.Step(world.Command{Do: world.Remove})
	giveCogs(p)
	ram := spawn(p, "ram", geom.V(5, 0))
	p.Step(world.Command{Do: world.Afflict, Name: "freeze", Enemy: ram, Seconds: 30})
	s.Update(0.5)
}

// openEnemy opens a frozen ram, and points at the middle cog of the hand.
func openEnemy(s *Studio, p *play.Play) {
	freezeEnemy(s, p)
	s.press(input.Rewire)
	s.Update(entities.TickSeconds)
	below := p.ToScreen(p.World().Enemies()[0].Pos).Add(geom.V(0, 50*float64(s.Frame().Screen.Unit)))
	switch s.Input.Device {
	case input.Touchscreen:
		s.Devices.Touch(1, below)
	case input.Gamepad:
		s.Devices.Pads = []input.Pad{{Right: geom.V(0, 1)}}
	case input.Keyboard:
		s.Devices.Cursor = below
	}
}

// showRewired sets rewired enemies of each look round the player.
func showRewired(_ *Studio, p *play.Play) {
	p.Step(world.Command{Do: world.Remove})
	giveCogs(p)
	for i, c := range []struct {
		kind string
		do   world.Verb
		cog  string
	}{
		{"grunt", world.Pull, "shoot"}, {"ram", world.Fit, "shoot"}, {"gunner", world.Fit, "turncoat"},
		{"stomper", world.Fit, "frost"}, {"watcher", world.Fit, "spray"}, {"hound", world.Fit, "flee"},
	} {
		id := spawn(p, c.kind, geom.Dir(60*float64(i)).Scale(6))
		p.Step(world.Command{Do: c.do, Enemy: id, Name: c.cog, Amount: 1})
	}
}
