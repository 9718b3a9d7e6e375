package play

import (
	"strings"

	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/mod"
	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// In seconds.
const (
	demoTime = 35 // for each level
	demoFade = 0.6
	demoSkip = 10 // at most, to get to the first fight
)

// DemoSetup says what a Demo shows.
type DemoSetup struct {
	Mod      *mod.Mod // nil for the built-in content
	Levels   []string
	Seed     func() uint64            // for each level
	Offset   func(ui.Screen) geom.Vec // of the mage from the middle of the screen, in its pixels
	Input    *input.Reader            // only for prompts
	Settings func() save.Settings
	Notices  *notice.Board
}

// Demo is the stage behind the title, on which the bot plays some levels in turn.
type Demo struct {
	*run
	setup     DemoSetup
	bot       *bot.Bot
	shown     int     // levels so far
	age, left float64 // seconds of this one
}

// NewDemo returns a demo at its first level.
func NewDemo(setup DemoSetup) (*Demo, error) {
	d := &Demo{setup: setup}
	if err := d.nextLevel(); err != nil {
		return nil, err
	}
	return d, nil
}

// TypicalUpgrades returns upgrades such as a player would have on coming to a level of the campaign.
func TypicalUpgrades(level string, seed uint64) []string {
	upgrades, _ := bot.Reader.Upgrades(content.Rules(), strings.ToLower(level), bot.Mixed, seed) // only an unknown build fails
	return upgrades
}

func (d *Demo) nextLevel() error {
	level := d.setup.Levels[d.shown%len(d.setup.Levels)]
	d.shown++
	d.age = 0
	d.left = demoTime
	c, err := content.Load(content.Source{Mod: d.setup.Mod, Level: level})
	if err != nil {
		return err
	}
	config := c.Config(d.setup.Seed())
	config.Upgrades = TypicalUpgrades(c.Name, config.Seed)
	r, err := newRun(config, nil)
	if err != nil {
		return err
	}
	if d.run != nil {
		d.close()
	}
	d.run = r
	d.bot = bot.Reader.New(config.Seed)
	for d.world.Tick() < demoSkip*ticksPerSecond && d.world.Score().Spotted == 0 {
		d.step(d.bot.Input(d.world))
	}
	d.pace = pace{}
	return nil
}

// Start prepares the first picture.
func (d *Demo) Start(f ui.FrameInfo) { d.Update(f, 0) }

// Update lets the bot play for dt seconds.
func (d *Demo) Update(f ui.FrameInfo, dt float64) {
	d.age += dt
	d.left -= dt
	if d.world.Outcome() != world.Running {
		d.left = min(d.left, 2*demoFade)
	}
	if d.left <= 0 {
		if err := d.nextLevel(); err != nil {
			d.setup.Notices.Warn(notice.Level, err.Error())
		}
	}
	d.pace.pass(dt, 1)
	for d.pace.due() {
		d.step(d.bot.Input(d.world))
	}
	v := BaseView(f.Screen, d.setup.Input, d.setup.Settings())
	v.Alpha = d.pace.alpha()
	v.Aim = d.world.Player().Pos
	v.Offset = d.setup.Offset(f.Screen)
	// A menu is being read in front of it.
	v.Bare = true
	v.Shake = 0
	d.renderer.Update(dt, v)
}

// Draw draws the world, which fades in and out with each level.
func (d *Demo) Draw(c ui.Canvas, _ ui.FrameInfo) {
	c.Direct(d.renderer.Draw)
	c.Faded(1-min(d.age, d.left)/demoFade).Fill(c.Bounds(), ui.Ink)
}

// Theme returns the title's music.
func (d *Demo) Theme() audio.Theme { return audio.Title }

// Close frees the picture.
func (d *Demo) Close() { d.close() }
