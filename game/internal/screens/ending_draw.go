package screens

import (
	"cmp"
	"image"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// endingLayout is where the parts of the ending are, with the scene behind it.
type endingLayout struct {
	heading                      int // its top
	story, panel, button, thanks image.Rectangle
	upgrades                     int         // the middle of their row; 0 if there is no room for it
	ground                       image.Point // that the mage and the Furnace stand on
}

const (
	endingStats    = 4
	upgradesHeight = 40
)

func layOutEnding(s ui.Screen) endingLayout {
	if s.Upright() {
		return uprightEnding(s)
	}
	if s.Short() {
		return shortEnding(s)
	}
	var l endingLayout
	l.heading = s.H/2 - 130 - (rowHeight(s)-20)/2
	l.story = centred(s, min(s.W-24, 330), l.heading+headingHeight, 0)
	l.panel = ui.Box(s.W/2+10, l.heading+74, min(s.W/2-16, statsWidth), statsHeight(endingStats, statPitch))
	l.placeButton(s, upgradesHeight)
	l.thanks = centred(s, s.W-24, l.button.Max.Y+12, 0)
	l.ground = image.Pt(s.W/2-min(125, s.W/4), l.heading+208)
	return l
}

// shortEnding puts the thanks under the scene, beside the stats and the button.
func shortEnding(s ui.Screen) (l endingLayout) {
	const above, below = 54, 6 // the heading and the story; the gap over the button and the margin under it
	pitch := min((s.H-above-below-rowHeight(s))/(endingStats+1), statPitch)
	spare := s.H - above - below - rowHeight(s) - statsHeight(endingStats, pitch)
	gap := 3
	if spare >= upgradesHeight {
		gap = upgradesHeight
	}
	l.heading = 2 + max(spare-gap, 0)/2
	l.story = centred(s, min(s.W-8, 330), l.heading+25, 0)
	l.panel = ui.Box(s.W/2+4, l.heading+above-2, min(s.W/2-10, statsWidth), statsHeight(endingStats, pitch))
	l.placeButton(s, gap)
	width := min(s.W/2-16, 240)
	l.thanks = ui.Box(s.W/2-8-width, l.button.Max.Y-textHeight(width, words.Thanks), width, 0)
	l.ground = image.Pt(ui.Middle(l.thanks).X+8, l.thanks.Min.Y-8)
	return l
}

// uprightEnding puts the scene between the story and the stats, and gives up the upgrades for its sake.
func uprightEnding(s ui.Screen) (l endingLayout) {
	const scene, tallestScene = 100, 170
	width := min(s.W-24, 330)
	above := headingHeight + textHeight(width, words.Ending)
	pitch := statPitch
	gap := upgradesHeight
	below := func() int {
		return statsHeight(endingStats, pitch) + gap + rowHeight(s) + 6 + textHeight(width, words.Thanks)
	}
	if above+scene+below() > s.H-8 {
		pitch = tightStatPitch
		gap = 4
	}
	between := min(s.H-8-above-below(), tallestScene)
	l.heading = (s.H - above - between - below()) / 2
	l.story = centred(s, width, l.heading+headingHeight, 0)
	l.panel = centred(s, min(s.W-2*sideMargin, statsWidth), l.heading+above+between, statsHeight(endingStats, pitch))
	l.placeButton(s, gap)
	l.thanks = centred(s, width, l.button.Max.Y+6, 0)
	l.ground = image.Pt(s.W/2, l.panel.Min.Y-between/7)
	return l
}

// placeButton puts the button a gap under the stats, and the upgrades in the gap if they fit there.
func (l *endingLayout) placeButton(s ui.Screen, gap int) {
	l.button = ui.Box(ui.Middle(l.panel).X-56, l.panel.Max.Y+gap, 112, rowHeight(s))
	if gap == upgradesHeight {
		l.upgrades = l.panel.Max.Y + gap/2
	}
}

// centred returns a box in the middle of the screen's width.
func centred(s ui.Screen, width, top, height int) image.Rectangle {
	return ui.Box((s.W-width)/2, top, width, height)
}

func (p *Ending) layout(items []ui.Item, f ui.FrameInfo) []ui.Item {
	items[0].Box = layOutEnding(f.Screen).button
	return items
}

func (p *Ending) draw(c ui.Canvas, _ ui.FrameInfo, _ *input.Reader) {
	run := p.run
	l := layOutEnding(c.Screen)
	heading := words.TheEnd
	if p.ModStory != "" {
		heading = words.ModEnd
	}
	if c.Short() {
		c.Entering(p.age/0.8).HeadingWithin(heading, centred(c.Screen, c.W, l.heading, 22), ui.Paper)
	} else {
		c.Entering(p.age/0.8).Heading(heading, l.heading)
	}
	drawParagraph(c.Faded(p.age-0.5), cmp.Or(p.ModStory, words.Ending), l.story, ui.Paper)
	c = c.Faded(p.age/0.5 - 1)
	drawStats(c, l.panel, []stat{
		{label: words.Difficulty, value: words.Difficulties[cmp.Or(run.Difficulty, "normal")].Title},
		{label: words.Time, value: formatTime(int(run.Ticks))},
		countStat(words.Kills, run.Kills),
		countStat(words.Deaths, run.Deaths),
	}, p.age-1)
	if l.upgrades > 0 {
		drawUpgradeRow(c, run.Upgrades, image.Pt(ui.Middle(l.panel).X, l.upgrades), l.panel.Dx())
	}
	drawParagraph(c, words.Thanks, l.thanks, ui.Paper)
}
