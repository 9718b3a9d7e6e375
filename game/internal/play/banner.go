package play

import (
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
)

// bannerTime is the seconds for which a banner shows.
const bannerTime = 3.2

// banner announces a level, a wave or a boss. Play goes on under it.
type banner struct {
	above, heading, below string
	noBand                bool // it comes in the middle of a fight, and must hide no shot
	boss                  bool // it names a boss
	age                   float64
}

func (b banner) draw(c ui.Canvas) {
	if b.heading == "" || b.age > bannerTime {
		return
	}
	if b.boss {
		b.drawBossName(c)
		return
	}
	style := ui.Paragraph(ui.Paper, c.W-24)
	top := c.H/7 + 8
	height := 38
	if b.below != "" {
		height += text.Measure(b.below, style).Y + 2
	}
	c = c.Faded(min(b.age/0.3, (bannerTime-b.age)/0.5))
	half := int(220 * ui.Ease(b.age/0.5))
	band := ui.Box(c.W/2-half, top-3, 2*half, height+3)
	if b.above != "" {
		band.Min.Y -= 12
	}
	if !b.noBand {
		c.Band(band, ui.Alpha(ui.Ink, 0.72))
	}
	c.Text(b.above, c.W/2, top-10, ui.Paragraph(ui.Ice, 0))
	c.Entering(b.age/0.4).Heading(b.heading, top)
	c.Faded(b.age/0.4-0.6).Text(b.below, c.W/2, top+34, style)
}

// drawBossName slides a boss's name in over its head.
func (b banner) drawBossName(c ui.Canvas) {
	const life = 1.6
	c = c.Faded(min(b.age/0.2, (life-b.age)/0.4))
	top := 6
	slide := 120 * (1 - ui.Ease(b.age/0.5))
	if c.Upright() {
		top = c.H / 6
	}
	c.Band(ui.Box(0, top-2, c.W, 62), ui.Alpha(ui.Ink, 0.7))
	c.Band(ui.Box(0, top-3, c.W, 1), ui.Ember)
	c.Band(ui.Box(0, top+60, c.W, 1), ui.Ember)
	name := ui.Heading(ui.Gold)
	if 2*text.Measure(b.heading, name).X < c.W {
		name.Scale = 2
	}
	c.Moved(-slide, 0).Text(b.heading, c.W/2, top, name)
	c.Moved(slide, 0).Text(b.below, c.W/2, top+45, ui.Paragraph(ui.Paper, c.W-24))
}
