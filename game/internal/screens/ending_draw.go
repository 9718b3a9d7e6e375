package screens

import (
	"cmp"
	"image"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

func (p *Ending) panel(s ui.Screen) image.Rectangle {
	panel := ui.Box(s.W/2+10, s.H/2-56, 230, 4*statHeight+2*statMargin)
	if s.Upright() {
		return panel.Add(image.Pt(-125, 58))
	}
	return panel
}

func (p *Ending) layout(items []ui.Item, f ui.FrameInfo) []ui.Item {
	panel := p.panel(f.Screen)
	return ui.Grid(items, ui.Middle(panel).X, panel.Max.Y+40, 1, rowSize(f.Screen, 112, 1), 0)
}

func (p *Ending) draw(c ui.Canvas, f ui.FrameInfo, _ *input.Reader) {
	run := p.run
	panel := p.panel(f.Screen)
	top := c.H/2 - 128
	if c.Upright() {
		top = c.H/2 - 236
	}
	c.Entering(p.age/0.8).Heading(words.TheEnd, top)
	c.Faded(p.age-0.5).Text(words.Ending, c.W/2, top+38, ui.Paragraph(ui.Paper, min(c.W-24, 330)))
	c = c.Faded(p.age/0.5 - 1)
	drawStats(c, panel, []stat{
		{label: words.Difficulty, value: words.Difficulties[cmp.Or(run.Difficulty, "normal")].Title},
		{label: words.Time, value: formatTime(int(run.Ticks))},
		countStat(words.Kills, run.Kills),
		countStat(words.Deaths, run.Deaths),
	}, p.age-1)
	drawUpgradeRow(c.Moved(float64(ui.Middle(panel).X-c.W/2), 0), run.Upgrades, panel.Max.Y+20)
	c.Text(words.Thanks, c.W/2, panel.Max.Y+78, ui.Paragraph(ui.Paper, c.W-24))
}
