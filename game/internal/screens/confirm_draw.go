package screens

import (
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
)

func (p *Confirm) layout(items []ui.Item, info ui.FrameInfo) []ui.Item {
	f := newFrame(info.Screen, items)
	p.arrange(f, nil, textHeight(lossWidth(info.Screen), p.question.Loss)+4)
	return items
}

func lossWidth(s ui.Screen) int { return min(s.W-4*sideMargin, 300) }

func (p *Confirm) draw(c ui.Canvas, _ ui.FrameInfo, in *input.Reader) {
	p.drawFrame(c, in, p.question.Heading)
	c.Faded(p.age/0.15).Text(p.question.Loss, c.W/2, p.frame.body.Min.Y, ui.Paragraph(ui.Gold, lossWidth(c.Screen)))
}
