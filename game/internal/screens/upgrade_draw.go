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

var buildColors = map[string]color.RGBA{
	"blizzard": ui.Ice, "shatter": {0xc3, 0xb1, 0xff, 0xff}, "bellringer": ui.Gold, "clocksmith": {0x6f, 0xdc, 0x8c, 0xff},
}

// ownedHeight is the room under the cards for the upgrades that the player has.
const ownedHeight = 32

func (p *UpgradeChoice) layout(items []ui.Item, info ui.FrameInfo) []ui.Item {
	choices := items[:len(p.offered)]
	var cards []card
	for _, u := range p.offered {
		cards = append(cards, upgradeCard(u, info.Clock))
	}
	f := newFrame(info.Screen, items[len(choices):])
	height := layOutCards(&f, choices, cards)
	if len(p.owned) > 0 && height+ownedHeight <= f.room(height+ownedHeight) {
		height += ownedHeight
	}
	p.arrange(f, choices, height)
	return items
}

func upgradeCard(u entities.Upgrade, clock float64) card {
	return card{
		title: u.Title, about: u.About, footnote: words.BuildThemes[u.Build],
		picture: func(c ui.Canvas, at image.Point, scale int, focused bool) {
			if focused {
				c = c.Moved(0, 1.5*math.Sin(4*clock))
			}
			c.Sprite(ui.Sprite{Name: "upgrade/" + u.ID, Scale: scale}, at)
		},
		footer: func(c ui.Canvas, at image.Point) {
			name := cmp.Or(words.Builds[u.Build], u.Build)
			c.Text("◆ "+name+" ◆", at.X, at.Y-5, ui.Label(cmp.Or(buildColors[u.Build], ui.Mist), text.Centre))
		},
	}
}

func (p *UpgradeChoice) draw(c ui.Canvas, _ ui.FrameInfo, in *input.Reader) {
	p.drawFrame(c, in, words.ChooseUpgrade)
	top := bottomOf(p.menu.Items[:len(p.offered)])
	if top+ownedHeight <= p.frame.body.Max.Y {
		drawUpgradeRow(c.Faded(p.age/0.3), p.owned, image.Pt(c.W/2, top+20), c.W-2*sideMargin)
	}
}

// drawUpgradeRow draws the icons of some upgrades round a point, within a width.
func drawUpgradeRow(c ui.Canvas, ids []string, middle image.Point, width int) {
	for i, id := range ids {
		pitch := min(width/len(ids), 28)
		c.Icon("upgrade/"+id, middle.Add(image.Pt((2*i-len(ids)+1)*pitch/2, 0)))
	}
}
