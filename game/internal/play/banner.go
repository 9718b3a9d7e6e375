package play

import (
	"image"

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

// bannerTop returns the top of a banner's heading: over the mage's head, and under the hearts where there is room.
func bannerTop(s ui.Screen) int {
	switch {
	case s.Upright():
		return max(s.H/7+8, 68)
	case s.Short():
		return max(s.H/2-72, 14)
	}
	return s.H/7 + 8
}

func (b banner) height(s ui.Screen) int {
	if b.below == "" {
		return 38
	}
	return 40 + text.Measure(b.below, ui.Paragraph(ui.Paper, s.W-24)).Y
}

// area returns the part of the screen that the words of a level's title card take, or none.
func (b banner) area(s ui.Screen) image.Rectangle {
	if b.heading == "" || b.boss || b.age > bannerTime {
		return image.Rectangle{}
	}
	width := max(text.Measure(b.heading, ui.Heading(ui.Paper)).X, text.Measure(b.below, text.Style{}).X)
	return ui.Box((s.W-width)/2, bannerTop(s)-12, width, b.height(s)+8)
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
	top := bannerTop(c.Screen)
	height := b.height(c.Screen)
	c = c.Faded(min(b.age/0.3, (bannerTime-b.age)/0.5))
	half := int(320 * ui.Ease(b.age/0.5))
	band := ui.Box(c.W/2-half, top-3, 2*half, height+3)
	if b.above != "" {
		band.Min.Y -= 12
	}
	if !b.noBand {
		c.Band(band, ui.Alpha(ui.Ink, 0.72))
	}
	c.Text(b.above, c.W/2, top-10, ui.Paragraph(ui.Ice, 0))
	c.Entering(b.age/0.4).Heading(b.heading, top)
	c = c.Faded(b.age/0.4 - 0.6)
	if b.noBand && b.below != "" { // small letters need a backing over a crowd, and shots still show through this one
		size := text.Measure(b.below, style).Add(image.Pt(80, 2))
		c.Band(ui.Box((c.W-size.X)/2, top+33, size.X, size.Y), ui.Alpha(ui.Ink, 0.6))
	}
	c.Text(b.below, c.W/2, top+34, style)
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
	name := ui.Heading(ui.Gold)
	if 2*text.Measure(b.heading, name).X < c.W && !c.Short() {
		name.Scale = 2
	}
	about := ui.Paragraph(ui.Paper, c.W-24)
	height := name.LineHeight() + text.Measure(b.below, about).Y + 5
	c.Band(ui.Box(0, top-2, c.W, height+2), ui.Alpha(ui.Ink, 0.7))
	c.Band(ui.Box(0, top-3, c.W, 1), ui.Ember)
	c.Band(ui.Box(0, top+height, c.W, 1), ui.Ember)
	c.Moved(-slide, 0).Text(b.heading, c.W/2, top, name)
	c.Moved(slide, 0).Text(b.below, c.W/2, top+name.LineHeight()+1, about)
}
