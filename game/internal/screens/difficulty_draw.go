package screens

import (
	"image"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// difficultySprites are the enemies that picture the difficulties, from the easiest.
var difficultySprites = []string{"tinker", "grunt", "ram"}

func (p *Difficulty) layout(items []ui.Item, info ui.FrameInfo) []ui.Item {
	choices := items[:len(p.rules.Difficulties)]
	var cards []card
	for i, it := range choices {
		cards = append(cards, p.card(i, it, info.Clock))
	}
	f := newFrame(info.Screen, items[len(choices):], helpOf(items)...)
	p.arrange(f, choices, layOutCards(&f, choices, cards))
	return items
}

func (p *Difficulty) card(index int, it ui.Item, clock float64) card {
	d := p.rules.Difficulties[index]
	sprite := difficultySprites[index%len(difficultySprites)]
	health := p.rules.Player.Health + d.Health
	return card{
		title: it.Label, about: words.Difficulties[d.Name].About,
		picture: func(c ui.Canvas, at image.Point, scale int, focused bool) {
			state := "idle"
			if focused {
				state = "walk"
			}
			c.Figure(sprite, state, clock, scale, at.Add(image.Pt(0, 14*scale-1)))
		},
		footer: func(c ui.Canvas, at image.Point) {
			c.Hearts(at.Sub(image.Pt((ui.HeartCount(health)-1)*ui.HeartPitch/2, 0)), health, health)
		},
	}
}

func (p *Difficulty) draw(c ui.Canvas, _ ui.FrameInfo, in *input.Reader) {
	p.drawFrame(c, in, words.ChooseDifficulty)
}
