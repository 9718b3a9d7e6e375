package screens

import (
	"image"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// difficultySprites are the enemies that picture the difficulties, from the easiest.
var difficultySprites = []string{"tinker", "grunt", "ram"}

func (p *Difficulty) layout(items []ui.Item, f ui.FrameInfo) []ui.Item {
	cards := items[:len(p.rules.Difficulties)]
	layOutCards(f.Screen, cards, -12)
	for i := range cards {
		cards[i].Paint = p.card(i, cards[i], f.Clock).draw
	}
	buttonRow(f.Screen, bottomOf(cards)+10, items[len(cards):])
	return items
}

func (p *Difficulty) card(index int, it ui.Item, clock float64) card {
	d := p.rules.Difficulties[index]
	sprite := difficultySprites[index%len(difficultySprites)]
	health := p.rules.Player.Health + d.Health
	return card{
		box: it.Box, title: it.Label, about: words.Difficulties[d.Name].About,
		picture: func(c ui.Canvas, at image.Point, focused bool) {
			state := "idle"
			if focused {
				state = "walk"
			}
			c.Figure(sprite, state, clock, 2, at.Add(image.Pt(0, 27)))
		},
		footer: func(c ui.Canvas, at image.Point) {
			c.Hearts(at.Sub(image.Pt((ui.HeartCount(health)-1)*ui.HeartPitch/2, 0)), health, health)
		},
	}
}

func (p *Difficulty) draw(c ui.Canvas, _ ui.FrameInfo, in *input.Reader) {
	p.drawFrame(c, in, words.ChooseDifficulty)
}
