package game

import (
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
)

// bannerTime is the seconds for which a banner shows.
const bannerTime = 3.2

// banner announces a level or a wave. Play goes on under it.
type banner struct {
	above, heading, below string
	sheer                 bool // it comes in the middle of a fight, and must hide no shot
	age                   float64
}

func (b banner) draw(c ui.Canvas) {
	if b.heading == "" || b.age > bannerTime {
		return
	}
	style := ui.Paragraph(ui.Paper, c.W-24)
	top, height := c.H/7+8, 38
	if b.below != "" {
		height += text.Measure(b.below, style).Y + 2
	}
	c = c.Faded(min(b.age/0.3, (bannerTime-b.age)/0.5))
	half := int(220 * ui.Ease(b.age/0.5))
	band := ui.Box(c.W/2-half, top-3, 2*half, height+3)
	if b.above != "" {
		band.Min.Y -= 12
	}
	if !b.sheer {
		c.Band(band, ui.Alpha(ui.Ink, 0.72))
	}
	c.Text(b.above, c.W/2, top-10, ui.Paragraph(ui.Ice, 0))
	drawHeading(c.Entering(b.age/0.4), b.heading, top)
	c.Faded(b.age/0.4-0.6).Text(b.below, c.W/2, top+34, style)
}
