package play

import (
	"fmt"
	"image"
	"math"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// A pulled cog leaps out of its enemy, hangs for the hit-stop, and flies to the hand. In seconds.
const (
	leapTime   = 0.22
	flightTime = 0.55 // with the leap
	dropTime   = 0.5  // for one that falls out of a full hand
)

// wearPromptWidth is the room beside the hand for the control that wears a cog.
const wearPromptWidth = 76

// handDisplay shows the cogs that the player carries, oldest first, and above them the one that is worn.
type handDisplay struct {
	flying     *entities.Cog // on its way to the newest slot, or nil
	flyingFrom geom.Vec      // in tiles
	flown      float64       // seconds
	justLanded bool          // in the last update

	dropped         *entities.Cog
	landed, falling flash
	used            flash // the worn one
}

func (h *handDisplay) observe(e entities.Event, rules *entities.Rules) {
	switch {
	case e.Kind == entities.CogPulled:
		h.flying = rules.Cog(e.Name)
		h.flyingFrom = e.Pos
		h.flown = 0
	case e.Kind == entities.CogDropped && e.ID == entities.PlayerID:
		h.dropped = rules.Cog(e.Name)
		h.falling = 1
	case e.Kind == entities.CogWorn || e.Kind == entities.CogUsed:
		h.used = 1
	}
}

func (h *handDisplay) update(dt float64) {
	h.landed.fade(dt / 0.3)
	h.used.fade(dt / 0.3)
	h.falling.fade(dt / dropTime)
	h.flown += dt
	h.justLanded = h.flying != nil && h.flown >= flightTime
	if h.justLanded {
		h.flying = nil
		h.landed = 1
	}
}

// hasCogs reports whether the player carries or wears one, so that the hand shows.
func hasCogs(p *entities.Player) bool { return len(p.Hand()) > 0 || p.Worn.Cog != "" }

// handArea returns the place of the hand and the worn cog, with their words: above the abilities, or above the left thumb.
func handArea(s ui.Screen, in *input.Reader, p *entities.Player) image.Rectangle {
	bottom := s.H - abilitiesHeight - 1
	size := image.Pt(p.HandSize()*ui.CogSide, ui.CogSide)
	if in.Device == input.Touchscreen {
		bottom = touchAreas(s, in)[0].Min.Y - 2
	} else {
		size.X += wearPromptWidth
	}
	if p.Worn.Cog != "" {
		size.Y *= 2
	}
	size = size.Mul(handUnit(s)).Div(s.Unit)
	return ui.Box(4, bottom-size.Y, size.X, size.Y)
}

// handUnit returns the screen pixels to one of the hand's. On a phone it is finer, to keep out of the fight.
func handUnit(s ui.Screen) int {
	if s.Phone {
		return s.FinePrint()
	}
	return s.Unit
}

// slotCentre returns the place of a slot from the hand's bottom left corner.
func slotCentre(slot int) image.Point { return image.Pt(slot*ui.CogSide+ui.CogSide/2, -ui.CogSide/2) }

func (h *handDisplay) draw(screen ui.Canvas, s HUDContext, w *world.World) {
	p := w.Player()
	area := handArea(screen.Screen, s.Input, p)
	corner := paint.Vec(image.Pt(area.Min.X, area.Max.Y).Mul(screen.Unit))
	c := screen.At(corner)
	c.Unit = handUnit(screen.Screen)
	hand := p.Hand()
	inFlight := h.flying != nil && len(hand) > 0 && hand[len(hand)-1] == h.flying.Name
	if hasCogs(p) {
		for slot := range p.HandSize() {
			c.Icon("wheel/socket", slotCentre(slot))
		}
	}
	for slot, name := range hand {
		at := slotCentre(slot)
		switch {
		case slot < len(hand)-1:
			c.Cog(w.Rules().Cog(name), 0, at)
		case !inFlight:
			glow := float64(h.landed)
			c.Ring(at, int(20-7*glow), int(22-7*glow), -ui.CogSide, ui.Alpha(ui.Gold, glow))
			c.Moved(0, 3*math.Sin(math.Pi*glow)).Cog(w.Rules().Cog(name), 0.5*glow*glow, at)
		}
	}
	if slot := wearableSlot(w); slot >= 0 && !inFlight && !s.NoPrompts && s.Input.Device != input.Touchscreen {
		label := s.Input.Fill(words.CogCanWear) + " " + text.Em(w.Rules().Cog(hand[slot]).Verb)
		c.Text(label, p.HandSize()*ui.CogSide+3, -20, ui.Label(ui.Mist, text.Left))
	}
	if t := 1 - float64(h.falling); t < 1 {
		c.Faded(2*(1-t)).Moved(-6*t, 90*t*t-40*t).Cog(h.dropped, t, slotCentre(0))
	}
	if p.Worn.Cog != "" {
		h.drawWorn(c, w.Rules().Cog(p.Worn.Cog), p, slotCentre(0).Sub(image.Pt(0, ui.CogSide)))
	}
	if h.flying != nil {
		target := s.ToScreen(p.Pos) // for one that was worn at once
		if inFlight {
			target = corner.Add(paint.Vec(slotCentre(len(hand) - 1).Mul(c.Unit)))
		}
		h.drawFlight(c, s.ToScreen(h.flyingFrom), target)
	}
}

func (h *handDisplay) drawWorn(c ui.Canvas, cog *entities.Cog, p *entities.Player, at image.Point) {
	const gauge = 44
	c.Cog(cog, 0.28*float64(h.used), at)
	left := at.X + ui.CogSide/2 + 2
	c.Text(fmt.Sprintf(words.CogUsesLeft, cog.Verb, p.Worn.Uses), left, at.Y-10, ui.Label(ui.Gold, text.Left))
	c.Fill(ui.Box(left-1, at.Y+2, gauge+2, 5), ui.Ink)
	c.Fill(ui.Box(left, at.Y+3, gauge, 3), ui.Slate)
	c.Fill(ui.Box(left, at.Y+3, gauge*p.Worn.Uses/max(p.Worn.Total, 1), 3), ui.Gold)
}

// drawFlight draws the flying cog and its trail, between two points in screen pixels.
func (h *handDisplay) drawFlight(c ui.Canvas, from, to geom.Vec) {
	const leap, trail = 30, 7
	top := from.Sub(geom.V(0, leap*float64(c.Unit)))
	place := func(seconds float64) geom.Vec {
		if seconds < leapTime {
			return from.Lerp(top, ui.Ease(1.6*seconds/leapTime))
		}
		t := (seconds - leapTime) / (flightTime - leapTime)
		t *= t
		bend := geom.V(to.X, top.Y)
		return top.Lerp(bend, t).Lerp(bend.Lerp(to, t), t)
	}
	for i := trail; i > 0; i-- {
		c.At(place(max(h.flown-0.012*float64(i), 0))).Faded(1-float64(i)/(trail+1)).
			Diamond(image.Point{}, 1+(trail-i)/2, ui.Gold)
	}
	c.At(place(h.flown)).Cog(h.flying, 3*h.flown, image.Point{})
}

// drawCogButtons draws the touch buttons Rewire and Wear. Rewire lights up while it has an enemy to open.
func drawCogButtons(c ui.Canvas, s HUDContext, w *world.World) {
	for _, button := range s.Input.Touch.Buttons {
		if button.Action != input.Rewire && button.Action != input.Wear || !s.Input.Touch.Shows(button) {
			continue
		}
		c := c.At(button.Centre)
		radius := int(button.Radius) / c.Unit
		icon := "ability/" + string(button.Action)
		label := ui.Mist
		switch slot := wearableSlot(w); {
		case button.Action == input.Wear && slot >= 0:
			icon = paint.CogSign(w.Rules().Cog(w.Player().Hand()[slot]).Icon)
		case s.CanOpen:
			spread := math.Mod(2*s.Clock, 1)
			c.Ring(image.Point{}, radius-2, radius+1+int(6*spread), -2*radius, ui.Alpha(ui.Gold, 1-spread))
			label = ui.Gold
		default:
			c = c.Faded(0.6)
		}
		c.Ring(image.Point{}, 0, radius, -radius, ui.Alpha(ui.Ink, 0.6))
		c.Ring(image.Point{}, radius-1, radius, -radius, ui.Alpha(label, 0.8))
		c.Icon(icon, image.Pt(0, -2))
		c.Text(button.Action.Title(), 0, radius-10, ui.Label(label, text.Centre))
	}
}
