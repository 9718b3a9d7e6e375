package main

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/play"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/tools/staging"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// botRun is the real play stage with the bot at the controls.
type botRun struct {
	*staging.Studio
	stage *play.Play
	world *world.World
	pilot play.Pilot
}

func startBotRun(level string, seed uint64) (*botRun, error) {
	screen := ui.Fit(640, 360, 1)
	screen.Touch = false // it is as small as a phone, but pictures a desktop
	studio := staging.NewStudio(screen)
	studio.Update(1) // gets the opening transition out of the way
	studio.Store.ChangeSettings(func(s *save.Settings) { s.Shake = 0 })
	stage, err := studio.Play(campaign.Playthrough{Level: level, Seed: seed, Upgrades: play.TypicalUpgrades(level, seed)})
	if err != nil {
		return nil, err
	}
	r := &botRun{Studio: studio, stage: stage, world: stage.World()}
	r.pilot.Input = bot.Reader.New(seed).Input
	if r.world.Level().Mode == levels.Lab { // the enemies are the show there, and the bot would chill them
		r.pilot.Input = func(*world.World) world.Input { return world.NewInput(geom.Vec{}, geom.V(-3, 0), 0) }
	}
	return r, nil
}

func (r *botRun) playTo(tick int) {
	for r.world.Tick() < tick {
		r.stage.Autoplay(r.pilot, entities.TickSeconds)
	}
}

// simulate plays a level without drawing it, and shows each tick to observe.
func simulate(level string, seed uint64, ticks int, observe func(*world.World)) error {
	r, err := startBotRun(level, seed)
	if err != nil {
		return err
	}
	defer r.Close()
	for r.world.Outcome() == world.Running && r.world.Tick() < ticks {
		r.world.Step(r.pilot.Input(r.world))
		observe(r.world)
	}
	return nil
}
