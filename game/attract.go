package game

import (
	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/world"
)

// attract is the stage behind the title.
type attract struct{ *run }

func newAttract(g *game) (*attract, error) {
	c, err := content.Load(content.Source{})
	if err != nil {
		return nil, err
	}
	config := c.Config(1)
	config.Script = world.Still
	r, err := newRun(config, nil)
	if err != nil {
		return nil, err
	}
	a := &attract{r}
	a.update(g, 0)
	return a, nil
}

func (a *attract) update(g *game, dt float64) {
	for a.pace.pass(dt, 1); a.pace.due(); {
		a.step(world.Input{})
	}
	v := g.view(a.run)
	v.Aim, v.Bare = a.world.Player().Pos, true
	if !g.screen.Upright() { // into the middle of what the menu leaves
		logo, _ := fitLogo(g.screen)
		v.Offset.X = float64(logo.X * g.screen.Unit / 2)
	}
	a.renderer.Update(dt, v)
}

func (a *attract) draw(_ *game, c ui.Canvas) { a.run.draw(c) }
func (a *attract) theme() audio.Theme        { return audio.Title }
func (a *attract) close(*game)               { a.run.close() }
