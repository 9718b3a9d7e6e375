package game

import (
	"testing"

	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/world"
)

// The same inputs go to a bare world, and to one with hit-stop, slow motion, shake, particles,
// the HUD and sound. Package render has the same test for drawing, which needs a display.
func TestTurningEveryEffectAndAllSoundOffChangesNoHash(t *testing.T) {
	c := switchOn(t, t.TempDir(), Options{Level: "furnace-heart"})
	p, speaker := c.playing(), audio.Open()
	speaker.SetVolumes(0, 0, 0) // it does all its work, but spares whoever runs the tests
	config := p.source.Config(p.journey.Seed)
	config.Upgrades = p.journey.Upgrades
	bare, err := world.New(config)
	if err != nil {
		t.Fatal(err)
	}
	p.retry(c.game)
	p = c.stage.(*play)

	player, frames := bot.New(1), 0
	for ; p.running() && bare.Tick() < 60*ticksPerSecond; frames++ {
		for p.pace.pass(1.0/60, 1); p.pace.due(); {
			in := player.Input(bare)
			bare.Step(in)
			p.step(in)
			speaker.Hear(p.world)
			p.hud.observe(p.world)
		}
		p.hud.update(p.world, 1.0/60)
		p.look(c.game, 1.0/60)
	}
	want(t, "hit-stop held the world back", frames > bare.Tick()+10, true)
	want(t, "hash", p.world.Hash(), bare.Hash())
}
