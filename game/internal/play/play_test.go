package play

import (
	"math"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/debugger"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/input/inputtest"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestAimIsRightAtAnyScaling(t *testing.T) {
	for _, ratio := range []float64{1, 1.25, 1.5, 3} {
		c := startLevel(t, content.Source{Level: "lab"})
		c.resize(ui.Fit(1093, 615, ratio))
		p := c.Play
		for range 30 {
			c.Cursor = p.renderer.ToScreen(p.world.Player().Pos).Add(geom.V(90, -90))
			c.Frames(1)
		}
		if aim := p.world.Player().Aim; !aim.Near(geom.Dir(-45), 0.03) {
			t.Errorf("at %v the mage aims at %.1f°, want -45°", ratio, aim.Angle())
		}
	}
}

func TestSpeedAndInsightChangeOnlyHowOftenTheWorldTicks(t *testing.T) {
	const ticks = 60 // before anyone is hit, so there is no hit-stop
	hashes := map[uint64]bool{}
	for _, row := range []struct {
		speed   save.Percent
		insight bool
		frames  float64
	}{{100, false, 60}, {50, false, 120}, {100, true, 290}} {
		c := startLevel(t, corridorFile(t, ""), func(c *testLevel) {
			c.settings.Speed = row.speed
			c.settings.AimAssist = 0
			c.Pads = []input.Pad{{Right: geom.V(0, 1)}} // a stick's aim doesn't depend on the camera
			if row.insight {
				c.Press("PadLT")
			}
		})
		w := c.Play.world
		frames := c.Until("the last tick", func() bool { return w.Tick() == ticks })
		if math.Abs(float64(frames)-row.frames) > 8 {
			t.Errorf("%+v: took %d frames", row, frames)
		}
		hashes[w.Hash()] = true
	}
	uitest.Want(t, "different outcomes", len(hashes), 1)
}

func TestAnOpenDebuggerKeepsTheGameGoingWithoutTheFocus(t *testing.T) {
	d := debugger.New()
	defer d.Open().Close()
	c := startLevel(t, content.Source{Level: "lab"}, func(c *testLevel) { c.services.Debugger = d })
	c.Focused = false
	c.Frames(20)
	uitest.Want(t, "paused", c.frame.MenuOpen, false)
	uitest.Want(t, "ticked", c.Play.world.Tick() >= 20, true)
}

func TestTheEndIsToldOnceAndTheResultsAMomentLater(t *testing.T) {
	c := startLevel(t, corridorFile(t, ""))
	c.Press("D")
	c.Until("the end", func() bool { return !c.Play.running() })
	uitest.Want(t, "at the end", strings.Join(c.events, " "), "ended")
	c.Frames(120)
	uitest.Want(t, "two seconds later", strings.Join(c.events, " "), "ended results")
}

// The same inputs go to a bare world, and to one with hit-stop, slow motion, shake, particles,
// the HUD and sound. Package render has the same test for drawing, which needs a display.
func TestTurningEveryEffectAndAllSoundOffChangesNoHash(t *testing.T) {
	speaker := audio.Open()
	speaker.SetVolumes(0, 0, 0) // it does all its work, but spares whoever runs the tests
	c := startLevel(t, content.Source{Level: "furnace-heart"})
	c.services.Speaker = speaker
	if err := c.start(c.Play.source); err != nil {
		t.Fatal(err)
	}
	bare, err := world.New(c.Play.config)
	if err != nil {
		t.Fatal(err)
	}
	player := bot.Shooter.New(1)
	pilot := Pilot{Input: func(*world.World) world.Input {
		in := player.Input(bare)
		bare.Step(in)
		return in
	}}
	frames := 0
	for ; c.Play.running() && bare.Tick() < 60*ticksPerSecond; frames++ {
		c.Play.Autoplay(pilot, 1.0/60)
	}
	uitest.Want(t, "hit-stop held the world back", frames > bare.Tick()+10, true)
	uitest.Want(t, "hash", c.Play.world.Hash(), bare.Hash())
}

func TestTheBotPlaysLevelAfterLevelInTheDemo(t *testing.T) {
	order := campaign.BuiltIn()
	demo, err := NewDemo(DemoSetup{
		Levels: order, Seed: func() uint64 { return 1 }, Offset: func(ui.Screen) geom.Vec { return geom.Vec{} },
		Input: input.NewReader(inputtest.New(), input.DefaultBindings()), Settings: save.DefaultSettings,
	})
	if err != nil {
		t.Fatal(err)
	}
	defer demo.Close()
	first := demo.world
	for frames := 0; demo.world == first && frames <= 10*demoTime; frames++ {
		demo.Update(ui.FrameInfo{Screen: ui.Fit(1280, 720, 1)}, 0.1)
	}
	second, err := content.Load(content.Source{Level: order[1]})
	if err != nil {
		t.Fatal(err)
	}
	uitest.Want(t, "it fought", first.Score().Kills > 0, true)
	uitest.Want(t, "level", demo.world.Level().Title, second.Level.Title)
}
