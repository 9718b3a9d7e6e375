package game

import (
	"fmt"
	"image"
	"math"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// titlePage keeps to one side, so that the bot can be watched behind it.
type titlePage struct{ sheet }

func (g *game) showTitle() {
	if a, err := newAttract(g); err == nil {
		g.setStage(a)
	} else {
		g.setStage(snowfield{})
		g.notices.warn(aboutLevel, err.Error())
	}
	g.open(&titlePage{sheet{fixed: true}})
}

func (g *game) leaveToTitle() { g.wipe.to(g.showTitle) }

func (p *titlePage) items(g *game) []ui.Item {
	var items []ui.Item
	progress := &g.store.Progress
	if saved := progress.Campaign; saved != nil {
		items = append(items, ui.Item{
			Label: words.Continue,
			Help:  fmt.Sprintf(words.ContinueAt, g.campaign.number(saved.Level), g.campaign.title(saved.Level)),
			Do:    func() { g.resume(saved) },
		})
	}
	items = append(items, ui.Item{Label: words.NewGame, Help: words.NewHelp, Do: func() { g.open(newDifficultyPage(g)) }})
	if len(progress.Levels) > 0 {
		items = append(items, ui.Item{Label: words.Levels, Help: words.LevelsHelp, Do: func() { g.open(&levelsPage{}) }})
	}
	horde := words.HordeHelp
	if best := progress.Horde; best.Score > 0 {
		horde = fmt.Sprintf(words.HordeBest, best.Score, best.Wave)
	}
	items = append(items,
		ui.Item{Label: words.Horde, Help: horde, Do: func() { g.resume(g.newJourney("horde", "")) }},
		ui.Item{Label: words.Lab, Help: words.LabHelp, Do: func() { g.resume(g.newJourney("lab", "")) }},
		ui.Item{Label: words.Settings, Do: func() { g.open(&settingsPage{}) }})
	if !inBrowser {
		items = append(items, ui.Item{Label: words.Quit, Do: func() { g.quit = true }})
	}

	logo, _ := fitLogo(g.screen)
	size := g.rowSize(132, len(items))
	size.Y = min(size.Y, (g.screen.H-logo.Y-52)/len(items)-rowGap)
	height := len(items) * (size.Y + rowGap)
	x, y := logo.X/2+16, (g.screen.H-height+logo.Y)/2+2
	if g.screen.Upright() {
		x, y = g.screen.W/2, g.screen.H-height-44
	}
	return ui.Grid(items, x, y, 1, size, rowGap)
}

// fitLogo returns the logo's size in interface pixels, and the screen pixels to
// one of its own. On a phone it is drawn finer than the rest, to leave room.
func fitLogo(s ui.Screen) (size image.Point, unit int) {
	const menuHeight = 190
	full := assets.Sprites().Animation("ui/logo").Frames[0].Rect.Size()
	for unit = s.Unit; ; unit-- {
		if size = full.Mul(unit).Div(s.Unit); unit == 1 || size.X <= s.W-8 && size.Y <= s.H-menuHeight {
			return size, unit
		}
	}
}

func (p *titlePage) draw(g *game, c ui.Canvas) {
	first, last := p.menu.Items[0].Box, p.menu.Items[len(p.menu.Items)-1].Box
	x, tagline := ui.Middle(first).X, first.Min.Y-20
	logo, unit := fitLogo(g.screen)
	shade, none := ui.Alpha(ui.Ink, 0.82), ui.Alpha(ui.Ink, 0)
	if c.Upright() {
		tagline = logo.Y + 36
		c.Down(ui.Box(0, 0, c.W+1, tagline+80), shade, none)
		c.Down(image.Rect(0, first.Min.Y-60, c.W+1, c.H+1), none, shade)
	} else {
		c.Fill(ui.Box(0, 0, x+50, c.H+1), shade)
		c.Across(ui.Box(x+50, 0, x, c.H+1), shade, none)
	}
	c = c.Faded(p.age / 0.25)
	floating := c.Moved(float64(x), float64(tagline-4-logo.Y/2)+1.5*math.Sin(g.clock*1.4))
	floating.Unit = unit
	floating.Icon("ui/logo", image.Point{})
	c.Text(words.Tagline, x, tagline, ui.Paragraph(ui.Ice, 0))
	c.Text(p.menu.Help(), x, last.Max.Y+7, ui.Paragraph(ui.Mist, 2*x-12))
	drawKeyHelp(g, c, words.TitleHelp)
}
