package play

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/levels/geom"
)

// barActions are what the bar shows: every ability, and Insight.
var barActions = append(input.AbilityActions(), input.Insight)

// maxBarActions is one for each bit of world.Buttons, and one for Insight.
const maxBarActions = 8 + 1

// abilityBar shows each ability's name, cooldown and control. On a touch screen it is the controls.
type abilityBar struct {
	ready, refused [maxBarActions]flash // in the order of barActions
}

func (b *abilityBar) observe(e entities.Event) {
	i := slices.Index(barActions, input.Action(e.Name))
	switch {
	case i < 0:
	case e.Kind == entities.Recharged:
		b.ready[i] = 1
	default:
		b.refused[i] = 1
	}
}

func (b *abilityBar) update(dt float64) {
	for i := range barActions {
		b.ready[i].fade(dt / 0.3)
		b.refused[i].fade(dt / 0.3)
	}
}

// recharge returns the cooldown to show for an action. The primary attack's is too short to be worth showing.
func recharge(p *entities.Player, a input.Action) entities.Recharge {
	ability, ok := a.Ability()
	if !ok || ability.Primary {
		return entities.Recharge{}
	}
	return ability.Recharge(p)
}

// uncharged returns how much of a length is still to recharge.
func uncharged(r entities.Recharge, length int) int {
	return int(math.Ceil(float64(length*r.Left) / float64(max(r.Total, 1))))
}

func (b *abilityBar) draw(c ui.Canvas, s HUDContext, p *entities.Player) {
	// It keeps to a corner: the middle of each edge is within the enemies' range.
	const size = 24
	const nameGap = 6 // or the names would read as one phrase
	x := 6
	c.Shade(ui.Box(0, c.H-size-16-nameHeight, len(barActions)*(size+3)+20, size+17+nameHeight))
	for i, a := range barActions {
		prompt := s.Input.Prompt(a)
		name := barName(a)
		width := max(text.Measure(prompt, text.Style{}).X, text.Measure(name, text.Style{}).X+nameGap, size)
		box := ui.Box(x+(width-size)/2, c.H-size-16, size, size)
		r := recharge(p, a)
		c := b.shaken(c, i)
		c.Panel(ui.ButtonPanel(s.Input.Held(a) && r.Ready()), box)
		inside := box.Inset(2)
		c.Fill(inside, ui.Alpha(ui.Ice, 0.7*float64(b.ready[i])*s.Settings.Flashes.Share()))
		if !r.Ready() {
			c.Fill(inside, ui.Ink)
			inside.Min.Y += uncharged(r, inside.Dy())
			c.Fill(inside, ui.Slate)
		}
		if a == input.Insight {
			s.gauge.fillBox(c, inside)
		}
		drawAbility(c, a, r, ui.Middle(box))
		if a == s.Marked {
			c.Frame(box, ui.Gold)
			c.Frame(box.Inset(-pulse(s.Clock)), ui.Gold)
		}
		c.Text(name, ui.Middle(box).X, box.Min.Y-nameHeight, ui.Label(ui.Mist, text.Centre))
		c.Text(prompt, ui.Middle(box).X, box.Max.Y, text.Style{Align: text.Centre})
		x += width + 3
	}
}

// barName returns the last word of an action's title, which is all that fits over its icon.
func barName(a input.Action) string {
	title := a.Title()
	word := title[strings.LastIndexByte(title, ' ')+1:]
	return strings.ToUpper(word[:1]) + word[1:]
}

func (b *abilityBar) shaken(c ui.Canvas, i int) ui.Canvas {
	t := float64(b.refused[i])
	return c.Moved(2*t*math.Sin(20*t), 0)
}

func drawAbility(c ui.Canvas, a input.Action, r entities.Recharge, at image.Point) {
	icon := ui.Sprite{Name: "ability/" + string(a)}
	if !r.Ready() {
		icon.Tint = color.RGBA{0x60, 0x68, 0x80, 0xff}
	}
	c.Sprite(icon, at)
	if !r.Ready() && r.Total > ticksPerSecond {
		c.Text(strconv.Itoa((r.Left+ticksPerSecond-1)/ticksPerSecond), at.X, at.Y-5, ui.Label(ui.Paper, text.Centre))
	}
}

func (b *abilityBar) drawTouch(c ui.Canvas, s HUDContext, p *entities.Player) {
	touch := &s.Input.Touch
	drawThumb(c, touch.Move, "")
	drawThumb(c, touch.Aim, "ability/bolt")
	for _, button := range touch.Buttons {
		if button.Action == input.Rewire || button.Action == input.Wear {
			continue // the hand draws them
		}
		c := c.At(button.Centre)
		radius := int(button.Radius) / c.Unit
		r := recharge(p, button.Action)
		i := slices.Index(barActions, button.Action)
		rim := ui.Alpha(ui.Mist, 0.7)
		c.Ring(image.Point{}, 0, radius, -radius, ui.Alpha(ui.Ink, 0.6))
		if i < 0 {
			c.Ring(image.Point{}, radius-1, radius, -radius, rim)
			c.Text("‖", 0, -6, text.Style{Align: text.Centre})
			continue
		}
		c = b.shaken(c, i)
		if touch.Held(button.Action) {
			rim = ui.Ice
			c.Ring(image.Point{}, 0, radius, -radius, ui.Alpha(ui.Ice, 0.35))
		}
		c.Ring(image.Point{}, 0, radius, uncharged(r, 2*radius)-radius,
			ui.Alpha(ui.Ice, 0.15+0.5*float64(b.ready[i])*s.Settings.Flashes.Share()))
		if button.Action == input.Insight {
			s.gauge.fillButton(c, radius)
		}
		c.Ring(image.Point{}, radius-1, radius, -radius, rim)
		if button.Action == s.Marked {
			outer := radius + 1 + pulse(s.Clock)
			c.Ring(image.Point{}, outer-2, outer, -outer, ui.Gold)
		}
		drawAbility(c, button.Action, r, image.Pt(0, -2))
		c.Text(button.Action.Title(), 0, radius-10, ui.Label(ui.Mist, text.Centre)) // hints call it by name
	}
}

func drawThumb(c ui.Canvas, t input.Thumb, icon string) {
	const knob = 12
	centre := t.Centre
	at := t.At
	if !t.Active {
		c = c.Faded(0.65)
		centre = t.Home
		at = t.Home
	}
	radius := int(t.Radius) / c.Unit
	c.At(centre).Ring(image.Point{}, 0, radius, -radius, ui.Alpha(ui.Ink, 0.45))
	c.At(centre).Ring(image.Point{}, radius-1, radius, -radius, ui.Alpha(ui.Mist, 0.8))
	for degrees := 0.0; degrees < 360; degrees += 90 {
		c.At(centre.Add(geom.Dir(degrees).Scale(0.75*t.Radius))).Diamond(image.Point{}, 1, ui.Mist)
	}
	c.At(at).Ring(image.Point{}, 0, knob, -knob, ui.Slate)
	c.At(at).Ring(image.Point{}, knob-1, knob, -knob, ui.Paper)
	c.At(at).Icon(icon, image.Point{})
}
