package screens

import (
	"image"
	"math"
	"strings"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// Sizes in interface pixels.
const (
	portraitWidth  = 104
	routeHeight    = 36
	resultsHeading = 54 // with the level's name
	minStatPitch   = 12
)

// resultsLayout is where the parts of the results are. There may be no room for the portrait or the tip.
type resultsLayout struct {
	heading                            int // its top
	portrait, panel, route, tip, cause image.Rectangle
	buttons                            image.Rectangle
	causeText                          string
	short                              bool // the heading has no rule, and the buttons are beside the stats
}

const buttonGap = 4

// areas lays the results out with as much as there is room for. First the tip goes, and then the killer's last order.
func (p *Results) areas(s ui.Screen) (l resultsLayout) {
	cause := p.cause()
	brief := cause[:min(len(cause), 2)]
	type content struct{ cause, tip string }
	contents := []content{{strings.Join(cause, "\n"), p.tip}, {strings.Join(cause, "\n"), ""}, {strings.Join(brief, " "), ""}}
	if cause == nil {
		contents = []content{{"", p.tip}}
	}
	for _, c := range contents {
		if tall, fits := p.tallAreas(s, c.cause, c.tip); fits || s.Upright() && c == contents[len(contents)-1] {
			return tall
		}
	}
	for _, c := range contents {
		var fits bool
		l, fits = p.shortAreas(s, c.cause, c.tip)
		if fits {
			break
		}
	}
	return l
}

// paragraphs returns a layout with the sizes of the cause, the tip and the route.
func (p *Results) paragraphs(s ui.Screen, cause, tip string) resultsLayout {
	const gap = 8
	width := s.W - 4*sideMargin
	l := resultsLayout{causeText: cause, route: centred(s, s.W, 0, 0)}
	if cause != "" {
		l.cause = centred(s, width, 0, textHeight(width, cause)+gap/2)
	}
	if tip != "" {
		l.tip = centred(s, width, 0, textHeight(width-40, tip)+gap) // its controls may have longer names
	}
	if p.level > 0 {
		l.route.Max.Y = routeHeight
	}
	return l
}

// tallAreas stands the heading, the cause, the stats, the buttons and the tip over each other.
func (p *Results) tallAreas(s ui.Screen, cause, tip string) (l resultsLayout, fits bool) {
	l = p.paragraphs(s, cause, tip)
	buttons := rowHeight(s)
	if p.replayChoices != nil {
		buttons += buttonGap + rowHeight(s)
	}
	others := resultsHeading + l.cause.Dy() + l.route.Dy() + 10 + buttons + l.tip.Dy()
	pitch := statPitch
	if s.Upright() {
		pitch = min(max((s.H-8-others)/(len(p.stats)+1), minStatPitch), statPitch)
	}
	panel := image.Pt(min(s.W-2*sideMargin, statsWidth), statsHeight(len(p.stats), pitch))
	height := others + panel.Y

	l.heading = (s.H - height) / 2
	left := (s.W - panel.X) / 2
	beside := s.W >= panel.X+portraitWidth+4*sideMargin && !s.Upright()
	if !beside && s.H-8 >= height+portraitWidth+6 {
		l.heading += portraitWidth/2 + 3
		l.portrait = centred(s, portraitWidth, l.heading-portraitWidth-6, portraitWidth)
	}
	l.cause = l.cause.Add(image.Pt(0, l.heading+resultsHeading-2))
	top := l.heading + resultsHeading + l.cause.Dy()
	if beside {
		left += portraitWidth/2 + 2
		l.portrait = ui.Box(left-portraitWidth-4, top, portraitWidth, panel.Y)
	}
	l.panel = ui.Box(left, top, panel.X, panel.Y)
	l.route = l.route.Add(image.Pt(0, l.panel.Max.Y))
	l.buttons = centred(s, s.W, l.route.Max.Y+10, buttons)
	l.tip = l.tip.Add(image.Pt(0, l.buttons.Max.Y+8))
	return l, height <= s.H-8
}

// shortAreas stands the portrait, the stats and the buttons side by side, with the cause and the tip under them.
func (p *Results) shortAreas(s ui.Screen, cause, tip string) (l resultsLayout, fits bool) {
	const heading, gap, buttonWidth = 38, 4, 124
	l = p.paragraphs(s, cause, tip)
	under := l.route.Dy() + l.cause.Dy() + l.tip.Dy()
	panelWidth := min(s.W-2*gap-gap-buttonWidth, 210)
	pitch := min(max((s.H-4-heading-under)/(len(p.stats)+1), minStatPitch), statPitch)
	buttons := gridHeight(len(p.choices)+len(p.replayChoices)/2, 1, rowHeight(s), buttonGap)
	height := max(statsHeight(len(p.stats), pitch), buttons)
	l.short = true
	l.heading = max((s.H-heading-height-under)/2, 0)
	top := l.heading + heading
	left := (s.W - panelWidth - gap - buttonWidth) / 2
	if shift := (portraitWidth + gap) / 2; left >= shift+sideMargin {
		l.portrait = ui.Box(left-shift, top, portraitWidth, height)
		left += shift
	}
	l.panel = ui.Box(left, top, panelWidth, height)
	l.buttons = ui.Box(l.panel.Max.X+gap, top+(height-buttons)/2, buttonWidth, buttons)
	l.route = centred(s, s.W, l.panel.Max.Y, routeHeight-2)
	l.cause = l.cause.Add(image.Pt(0, l.panel.Max.Y+3))
	l.tip = l.tip.Add(image.Pt(0, l.panel.Max.Y+l.cause.Dy()+6))
	return l, heading+height+under <= s.H
}

func (p *Results) layout(items []ui.Item, f ui.FrameInfo) []ui.Item {
	s := f.Screen
	l := p.areas(s)
	choices, replays := items[:len(p.choices)], items[len(p.choices):]
	if !l.short {
		buttonRow(s, l.buttons.Min.Y, choices)
		if len(replays) > 0 {
			buttonRow(s, bottomOf(choices)+buttonGap, replays)
		}
		return items
	}
	ui.Grid(choices, ui.Middle(l.buttons).X, l.buttons.Min.Y, 1, image.Pt(l.buttons.Dx(), rowHeight(s)), buttonGap)
	if len(replays) > 0 {
		const watchWidth = 46
		y := bottomOf(choices) + buttonGap
		replays[0].Box = ui.Box(l.buttons.Min.X, y, watchWidth, rowHeight(s))
		replays[1].Box = image.Rect(replays[0].Box.Max.X+buttonGap, y, l.buttons.Max.X, y+rowHeight(s))
	}
	return items
}

func (p *Results) draw(c ui.Canvas, _ ui.FrameInfo, in *input.Reader) {
	l := p.areas(c.Screen)
	if p.lost {
		c := c.Faded(p.age / 0.3)
		style := ui.Paragraph(ui.Mist, l.cause.Dx())
		style.Accent = ui.Paper
		var tip image.Rectangle
		if !l.cause.Empty() {
			c.Text(l.causeText, c.W/2, l.cause.Min.Y, style)
		}
		if !l.tip.Empty() {
			tip = drawParagraph(c, in.Fill(p.tip), l.tip, ui.Gold)
		}
		p.drawKeyHelp(c, in, words.TitleHelp, tip, l.cause, l.panel)
	}
	c = c.Entering(p.age / 0.25)
	letters := ui.Paper
	accent := ui.Ice
	if p.lost {
		letters = ui.Ember
		accent = ui.Ember
	}
	style := ui.Paragraph(accent, c.W-16)
	if l.short {
		c.HeadingWithin(p.heading, centred(c.Screen, c.W, l.heading, 22), letters)
		c.Text(text.Shorten(p.subheading, style), c.W/2, l.heading+23, style)
	} else {
		c.TintedHeading(p.heading, l.heading, letters, accent)
		c.Text(text.Shorten(p.subheading, style), c.W/2, l.heading+35, style)
	}
	if !l.portrait.Empty() {
		p.drawPortrait(c, l.portrait)
	}
	drawStats(c, l.panel, p.stats, p.age)
	if p.level > 0 {
		drawRoute(c, l.route.Max.Y-4, p.level, p.levelCount, p.age-0.6)
	}
}

// drawPortrait shows the mage among rising sparkles, or fallen among embers before the killer.
func (p *Results) drawPortrait(c ui.Canvas, box image.Rectangle) {
	card := "ui/card/focus"
	tint := ui.Ice
	state := "idle"
	mote := "fx/snowflake"
	if p.lost {
		card = "ui/card"
		tint = ui.Ember
		state = "death"
		mote = "fx/ember"
	}
	c.Panel(card, box)
	at := ui.Middle(box)
	for radius := min(box.Dy()/2-4, 44); radius > 16; radius -= 5 {
		c.Ring(at, 0, radius, -radius, ui.Alpha(tint, 0.06))
	}
	for i := range 9 {
		_, t := math.Modf(0.3*p.age + 0.618*float64(i))
		c.Faded(2*math.Sin(math.Pi*t)).Moved(0,
			(36-76*t)*min(float64(box.Dy())/100,
				1)).Sprite(ui.Sprite{Name: mote, Time: p.age + float64(i)}, at.Add(image.Pt(10*i-40, 0)))
	}
	mage := image.Pt(-4, 24)
	if k := p.killer; k != nil && k.Kind != nil && !k.Kind.Boss() { // a boss wouldn't fit
		c.Clipped(box.Inset(3)).Figure(k.Kind.Sprite, "idle", p.age, 2, at.Add(image.Pt(-12, 18)))
		mage = image.Pt(10, min(box.Dy()/2-12, 32))
	}
	c.Figure("mage", state, p.age, 2, at.Add(mage))
}

// drawRoute draws the campaign as stops on a line, from ice to fire.
// As age grows the mage walks on from the level that was won.
func drawRoute(c ui.Canvas, y, won, levels int, age float64) {
	pitch := min((c.W-30)/max(levels-1, 1), 34)
	x := func(level int) int { return c.W/2 + (2*level-levels-1)*pitch/2 }
	walked := 0
	state := "idle"
	if won < levels {
		walked = int(float64(pitch) * ui.Clamp(age/0.9))
	}
	if walked > 0 && walked < pitch {
		state = "walk"
	}
	c.Across(image.Rect(x(1), y, x(levels), y+1), ui.Steel, ui.Ember)
	c.Fill(image.Rect(x(1), y-1, x(won)+walked, y+2), ui.Ice)
	for level := 1; level <= levels; level++ {
		at := image.Pt(x(level), y)
		size := 3
		tint := ui.Steel
		if level == levels {
			size = 5
			tint = ui.Ember
		}
		if level <= won {
			tint = ui.Paper
		}
		c.Diamond(at, size+2, ui.Ink)
		c.Diamond(at, size, tint)
	}
	c.Figure("mage", state, max(age, 0), 1, image.Pt(x(won)+walked, y-1))
}
