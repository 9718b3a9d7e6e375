package game

import (
	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/world"
)

// In seconds.
const (
	showTime = 35 // for each level
	showFade = 0.6
	showSkip = 10 // at most, to get to the first fight
)

// attract is the stage behind the title, on which the bot plays the campaign's
// levels in turn. It leaves out the last, which is for the player to find.
type attract struct {
	*run
	bot       *bot.Bot
	shown     int     // levels so far
	age, left float64 // seconds of this one
}

func newAttract(g *game) (*attract, error) {
	a := &attract{}
	if err := a.next(g); err != nil {
		return nil, err
	}
	a.update(g, 0)
	return a, nil
}

func (a *attract) next(g *game) error {
	j := g.newJourney(g.campaign.levels[a.shown%max(len(g.campaign.levels)-1, 1)], "")
	a.shown, a.age, a.left = a.shown+1, 0, showTime
	c, err := content.Load(content.Source{Level: j.Level})
	if err != nil {
		return err
	}
	config := c.Config(j.Seed)
	config.Upgrades = g.earned(c.Name, j.Seed)
	r, err := newRun(config, nil)
	if err != nil {
		return err
	}
	if a.run != nil {
		a.run.close()
	}
	a.run, a.bot = r, bot.New(j.Seed)
	for w := a.world; w.Tick() < showSkip*ticksPerSecond && w.Score().Spotted == 0; {
		a.step(a.bot.Input(w))
	}
	a.pace = pace{}
	return nil
}

func (a *attract) update(g *game, dt float64) {
	a.age, a.left = a.age+dt, a.left-dt
	if a.world.Outcome() != world.Running {
		a.left = min(a.left, 2*showFade)
	}
	if a.left <= 0 {
		if err := a.next(g); err != nil {
			g.notices.warn(aboutLevel, err.Error())
		}
	}
	for a.pace.pass(dt, 1); a.pace.due(); {
		a.step(a.bot.Input(a.world))
	}
	v, mage := g.view(a.run), a.world.Player()
	v.Aim, v.Bare, v.Shake = mage.Pos, true, 0 // a menu is being read in front of it
	if !g.screen.Upright() {                   // into the middle of what the menu leaves
		logo, _ := fitLogo(g.screen)
		v.Offset.X = float64(logo.X * g.screen.Unit / 2)
	} else {
		v.Offset.Y = float64(-g.screen.Pixels.Y / 14)
	}
	a.renderer.Update(dt, v)
}

func (a *attract) draw(_ *game, c ui.Canvas) {
	a.run.draw(c)
	c.Faded(1-min(a.age, a.left)/showFade).Fill(c.Bounds(), ui.Ink)
}

func (a *attract) theme() audio.Theme { return audio.Title }
func (a *attract) close(*game)        { a.run.close() }
