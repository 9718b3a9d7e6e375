package game

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

const offerSize = 3

// offer returns upgrades that the journey lacks, each of another build where
// it can, so that any build can be followed to the end. Restarting the game
// doesn't change them.
func offer(all []entities.Upgrade, j *save.Campaign) []entities.Upgrade {
	pool := slices.DeleteFunc(slices.Clone(all), func(u entities.Upgrade) bool { return slices.Contains(j.Upgrades, u.ID) })
	rand.New(rand.NewPCG(j.Seed, uint64(len(j.Upgrades)))).Shuffle(len(pool), func(a, b int) { pool[a], pool[b] = pool[b], pool[a] })
	var firsts, rest []entities.Upgrade
	for _, u := range pool {
		if slices.ContainsFunc(firsts, func(f entities.Upgrade) bool { return f.Build == u.Build }) {
			rest = append(rest, u)
		} else {
			firsts = append(firsts, u)
		}
	}
	return append(firsts, rest...)[:min(offerSize, len(pool))]
}

// upgradePage is the choice between two levels.
type upgradePage struct {
	sheet
	journey *save.Campaign
	offered []entities.Upgrade
}

// newUpgradePage returns nil if the journey has nothing to choose.
func newUpgradePage(g *game, j *save.Campaign) *upgradePage {
	offered := offer(g.rules.Upgrades, j)
	if !j.Choosing || len(offered) == 0 {
		return nil
	}
	return &upgradePage{sheet{fixed: true, deaf: 0.3}, j, offered}
}

var buildColors = map[string]color.RGBA{"blizzard": ui.Ice, "shatter": {0xc3, 0xb1, 0xff, 0xff}, "bellringer": ui.Gold}

func (p *upgradePage) items(g *game) []ui.Item {
	items := make([]ui.Item, len(p.offered))
	for i, u := range p.offered {
		items[i] = ui.Item{
			Label: u.Title,
			Paint: func(c ui.Canvas, focused bool) { upgradeCard(u, items[i].Box, g.clock).draw(c, focused) },
			Do: func() {
				p.journey.Upgrades, p.journey.Choosing = append(p.journey.Upgrades, u.ID), false
				g.speaker.Play(audio.Upgrade)
				g.resume(p.journey)
			},
		}
	}
	layCards(g.screen, items, -14)
	top := items[len(items)-1].Box.Max.Y + 8
	if len(p.journey.Upgrades) > 0 {
		top += 30
	}
	return append(items, g.buttons(top, ui.Item{Label: words.ToTitle, Do: g.leaveToTitle})...)
}

// listen lets Back point at the way out and no more, since leaving ends a detour.
func (p *upgradePage) listen(g *game, _ float64) bool {
	if g.input.Menu.Back {
		p.menu.Focus = len(p.offered)
	}
	return false
}

func upgradeCard(u entities.Upgrade, box image.Rectangle, clock float64) card {
	return card{
		box: box, title: u.Title, about: u.About,
		picture: func(c ui.Canvas, at image.Point, focused bool) {
			if focused {
				c = c.Moved(0, 1.5*math.Sin(4*clock))
			}
			c.Sprite(ui.Sprite{Name: "upgrade/" + u.ID, Scale: 2}, at)
		},
		footer: func(c ui.Canvas, at image.Point) {
			name := cmp.Or(words.Builds[u.Build], u.Build)
			c.Text("◆ "+name+" ◆", at.X, at.Y-5, ui.Label(cmp.Or(buildColors[u.Build], ui.Mist), text.Centre))
		},
	}
}

func (p *upgradePage) draw(g *game, c ui.Canvas) {
	p.frame(g, c, words.ChooseUpgrade)
	drawKeyHelp(g, c, words.TitleHelp)
	drawUpgradeRow(c.Faded(p.age/0.3), p.journey.Upgrades, p.menu.Items[len(p.offered)-1].Box.Max.Y+20)
}

// drawUpgradeRow draws the icons of some upgrades, centred on the screen at y.
func drawUpgradeRow(c ui.Canvas, ids []string, y int) {
	const pitch = 28
	for i, id := range ids {
		c.Icon("upgrade/"+id, image.Pt(c.W/2+(2*i-len(ids)+1)*pitch/2, y))
	}
}
