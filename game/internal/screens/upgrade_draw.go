package screens

import (
	"cmp"
	"image"
	"image/color"
	"math"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

var buildColors = map[string]color.RGBA{"blizzard": ui.Ice, "shatter": {0xc3, 0xb1, 0xff, 0xff}, "bellringer": ui.Gold}

func (p *UpgradeChoice) layout(items []ui.Item, f ui.FrameInfo) []ui.Item {
	cards := items[:len(p.offered)]
	layOutCards(f.Screen, cards, -14)
	for i, u := range p.offered {
		cards[i].Paint = upgradeCard(u, cards[i].Box, f.Clock).draw
	}
	top := bottomOf(cards) + 8
	if len(p.owned) > 0 {
		top += 30
	}
	buttonRow(f.Screen, top, items[len(cards):])
	return items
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

func (p *UpgradeChoice) draw(c ui.Canvas, _ ui.FrameInfo, in *input.Reader) {
	p.drawFrame(c, in, words.ChooseUpgrade)
	drawKeyHelp(c, in, words.TitleHelp)
	drawUpgradeRow(c.Faded(p.age/0.3), p.owned, p.menu.Items[len(p.offered)-1].Box.Max.Y+20)
}

// drawUpgradeRow draws the icons of some upgrades, centred on the screen at y.
func drawUpgradeRow(c ui.Canvas, ids []string, y int) {
	const pitch = 28
	for i, id := range ids {
		c.Icon("upgrade/"+id, image.Pt(c.W/2+(2*i-len(ids)+1)*pitch/2, y))
	}
}
