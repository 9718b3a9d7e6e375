package play

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
)

const (
	springTime   = 0.12 // seconds in which the cogs come out
	restTime     = 0.3  // seconds
	captionWidth = 230
)

// tint is gold for what is the enemy's, and ice for what is the mage's.
func (c *cogChoice) tint() color.RGBA {
	if c.pulls() {
		return ui.Gold
	}
	return ui.Ice
}

// deed returns the word for what choosing the cog does.
func (c *cogChoice) deed() string {
	if c.pulls() {
		return words.CogPull
	}
	return words.CogFit
}

func (r *cogRing) draw(c ui.Canvas, in *input.Reader, w *world.World) {
	out := ui.Ease(r.age / springTime)
	// Once the pointer rests on a cog, the others make way for the forecast of what it would do.
	resting := ui.Clamp((r.pointedFor - restTime) / springTime)
	r.drawBacking(c.Faded(out * (1 - 0.75*resting)))
	for i := range r.choices {
		r.drawSpoke(c.Faded(out*(1-resting)), &r.choices[i])
	}
	for i := range r.choices {
		choice := &r.choices[i]
		back := paint.Vec(r.body.Sub(r.centre.Add(choice.offset))).Scale(1 - out)
		opacity := ui.Clamp(3 * out)
		if choice != r.pointed {
			opacity *= 1 - 0.82*resting
		}
		r.drawChoice(c.Moved(back.X, back.Y).Faded(opacity), choice)
		if i == 0 || choice.pulls() != r.choices[i-1].pulls() {
			r.drawDeed(c.Faded(out*(1-resting)), choice)
		}
	}
	caption := r.caption(in, w)
	accent := ui.Gold
	if r.pointed != nil {
		accent = r.pointed.tint()
	}
	drawPlate(c.Faded(out), caption, r.captionArea(c.Screen, caption), accent)
}

// drawBacking darkens the fight behind the cogs, and leaves the enemy lit.
func (r *cogRing) drawBacking(c ui.Canvas) {
	const hole, steps, step = 22, 4, 5
	radius := int(ringWidth*r.spread) + ui.CogSide/2
	for i := range steps {
		c.Ring(r.body, hole+i*step/2, radius+i*step, -2*radius, ui.Alpha(ui.Ink, 0.21))
	}
}

// drawSpoke joins a cog to the enemy. The dots of the one pointed at run the way that it would go.
func (r *cogRing) drawSpoke(c ui.Canvas, choice *cogChoice) {
	const pitch, start, speed = 5, 12, 40
	from := paint.Vec(r.body)
	to := paint.Vec(r.centre.Add(choice.offset))
	size := 1
	shift := 0.0
	if choice == r.pointed {
		size = 2
		shift = math.Mod(speed*r.age, pitch)
		if !choice.pulls() {
			shift = pitch - shift
		}
	}
	for along := start + shift; along < from.Dist(to)-ui.CogSide/2; along += pitch {
		at := paint.Point(from.Toward(to, along))
		c.Fill(ui.Box(at.X-1, at.Y-1, size+1, size+1), ui.Alpha(ui.Ink, 0.6))
		c.Fill(ui.Box(at.X-1, at.Y-1, size, size), choice.tint())
	}
}

// drawDeed writes Pull or Fit on the inside of a choice's arc.
func (r *cogRing) drawDeed(c ui.Canvas, choice *cogChoice) {
	inset := int((ringGap+ringHeight)*r.spread) - ui.CogSide/2 - verbHeight - 1
	top := r.centre.Y + inset
	if choice.pulls() {
		top = r.centre.Y - inset - verbHeight
	}
	width := text.Measure(choice.deed(), text.Style{}).X + 6
	c.Fill(ui.Box(r.centre.X-width/2, top+1, width, verbHeight-1), choice.tint())
	c.Text(choice.deed(), r.centre.X, top, text.Style{Color: ui.Ink, Align: text.Centre})
}

func (r *cogRing) drawChoice(c ui.Canvas, choice *cogChoice) {
	at := r.centre.Add(choice.offset)
	verb := ui.Paper
	turned := 0.0
	c.Ring(at, 0, ui.CogSide/2+1, -ui.CogSide, ui.Alpha(ui.Ink, 0.7))
	if choice == r.pointed {
		c.Ring(at, ui.CogSide/2+1, ui.CogSide/2+3, -ui.CogSide, choice.tint())
		verb = choice.tint()
		turned = r.age
	}
	c.Cog(choice.cog, turned, at)
	box := choice.verbBox().Add(r.centre)
	c.Fill(box, ui.Alpha(ui.Ink, 0.75))
	c.Text(choice.cog.Verb, ui.Middle(box).X, box.Min.Y, ui.Label(verb, text.Centre))
}

// caption says what choosing the pointed cog does or, with none, how to choose.
func (r *cogRing) caption(in *input.Reader, w *world.World) string {
	choice := r.pointed
	if choice == nil {
		return r.instructions(in)
	}
	confirm := map[input.Device]string{input.Keyboard: "{bolt} ", input.Gamepad: "{rewire} "}[in.Device]
	heading, effect := words.CogFitIt, choice.cog.Fitted
	if choice.pulls() {
		heading, effect = words.CogPullIt, choice.cog.Pulled
	}
	e := w.Enemy(r.enemy)
	if choice.pulls() && e != nil && e.IsFitted(choice.cog.Name) {
		effect = words.CogTakeBack
	}
	lines := []string{in.Fill(confirm) + text.Em(fmt.Sprintf(heading, choice.cog.Verb)), effect + "."}
	switch hand := w.Player().Hand(); {
	case !choice.pulls() && e != nil && e.Kind.Boss():
		lines = append(lines, fmt.Sprintf(words.CogOnBoss, w.Rules().Rewiring.BossSeconds))
	case !choice.pulls():
		lines = append(lines, words.CogTurns)
	case len(hand) == w.Player().HandSize():
		lines = append(lines, fmt.Sprintf(words.CogDrops, w.Rules().Cog(hand[0]).Verb))
	}
	if choice.cog.Wearable() && in.Device != input.Touchscreen {
		lines = append(lines, fmt.Sprintf(in.Fill(words.CogWearHere), choice.cog.Worn))
	}
	return strings.Join(lines, "\n")
}

func (r *cogRing) instructions(in *input.Reader) string {
	how := map[input.Device]string{
		input.Keyboard: words.CogPointMouse, input.Gamepad: words.CogPointPad, input.Touchscreen: words.CogPointTouch,
	}
	lines := []string{text.Em(in.Fill(how[in.Device]))}
	if r.choices[0].pulls() {
		lines = append(lines, words.CogPullHelp)
	}
	if !r.choices[len(r.choices)-1].pulls() {
		lines = append(lines, words.CogFitHelp)
	}
	return strings.Join(lines, "\n")
}

// captionArea returns the place of the caption: above or below the ring, or else beside it, and if it can be,
// off the mage. On a screen with no room for that, it covers the arc that is not pointed at. A finger would
// hide one below, so above comes first.
func (r *cogRing) captionArea(s ui.Screen, caption string) image.Rectangle {
	const gap, narrowest = 3, 96
	ring := r.area().Inset(-gap)
	size := plateSize(caption, min(captionWidth, s.W-4))
	left := r.centre.X - size.X/2
	above := onScreen(ui.Box(left, ring.Min.Y-size.Y, size.X, size.Y), s)
	below := onScreen(ui.Box(left, ring.Max.Y, size.X, size.Y), s)
	fits := r.pointed != nil && !r.pointed.pulls()
	places := []image.Rectangle{above, below}
	if fits && !s.Touch {
		places = []image.Rectangle{below, above}
	}
	if room := max(ring.Min.X, s.W-ring.Max.X) - 2; room >= narrowest {
		size = plateSize(caption, min(captionWidth, room))
		left = ring.Max.X
		if ring.Min.X > s.W-ring.Max.X {
			left = ring.Min.X - size.X
		}
		places = append(places, onScreen(ui.Box(left, r.centre.Y-size.Y/2, size.X, size.Y), s))
	}
	for _, keepOff := range [...]image.Rectangle{r.mage, {}} {
		for _, place := range places {
			if !place.Overlaps(ring) && !place.Overlaps(keepOff) {
				return place
			}
		}
	}
	if fits {
		return above
	}
	return below
}
