package game

import (
	"cmp"
	"image"

	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// endingPage closes the campaign.
type endingPage struct {
	sheet
	journey *save.Campaign
}

func (g *game) showEnding(j *save.Campaign) {
	g.setStage(snowfield{ending: true})
	g.open(&endingPage{sheet{fixed: true, deaf: 1}, j})
}

func (p *endingPage) panel(s ui.Screen) image.Rectangle {
	panel := ui.Box(s.W/2+10, s.H/2-56, 230, 4*figureHeight+2*figureMargin)
	if s.Upright() {
		return panel.Add(image.Pt(-125, 58))
	}
	return panel
}

func (p *endingPage) items(g *game) []ui.Item {
	panel := p.panel(g.screen)
	return ui.Grid([]ui.Item{{Label: words.Continue, Do: g.leaveToTitle}}, ui.Middle(panel).X, panel.Max.Y+40, 1, g.rowSize(112, 1), 0)
}

func (p *endingPage) draw(g *game, c ui.Canvas) {
	j, panel, top := p.journey, p.panel(g.screen), c.H/2-128
	if c.Upright() {
		top = c.H/2 - 236
	}
	drawHeading(c.Entering(p.age/0.8), words.TheEnd, top)
	c.Faded(p.age-0.5).Text(words.Ending, c.W/2, top+38, ui.Paragraph(ui.Paper, min(c.W-24, 330)))
	c = c.Faded(p.age/0.5 - 1)
	drawFigures(c, panel, []figure{
		{label: words.Difficulty, value: words.Difficulties[cmp.Or(j.Difficulty, "normal")].Title},
		{label: words.Time, value: clockTime(int(j.Ticks))},
		count(words.Kills, j.Kills),
		count(words.Deaths, j.Deaths),
	}, p.age-1)
	drawUpgradeRow(c.Moved(float64(ui.Middle(panel).X-c.W/2), 0), j.Upgrades, panel.Max.Y+20)
	c.Text(words.Thanks, c.W/2, panel.Max.Y+78, ui.Paragraph(ui.Paper, c.W-24))
}
