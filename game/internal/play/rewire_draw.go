package play

import (
	"image"
	"math"
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/levels/geom"
)

const signPitch = 15 // of the cogs' signs on an offer

// offer is the plate over the frozen enemy that a press would open: the signs of its cogs, and the control.
type offer struct {
	enemy  *entities.Enemy
	prompt string
	box    image.Rectangle
}

// offer returns the offer, if there is one.
func (r *rewirer) offer(p *Play) (offer, bool) {
	e := p.world.Enemy(r.offered)
	if e == nil || r.ring != nil || !p.playing() || p.tutor.hidesOffer(e.ID) {
		return offer{}, false
	}
	untaught := func(rule string) bool { return !p.Overlays.taught[rule] && p.tutor.lesson == nil }
	prompt := words.CogOffer
	switch {
	case untaught(words.CogCrossfire) && len(p.world.Player().Hand()) > 0:
		prompt = words.CogFirstFit
	case untaught(words.CogNextStep) && len(e.Cogs()) > 0:
		prompt = words.CogFirstOffer
	case p.Input.Device == input.Touchscreen:
		prompt = "{rewire}"
	}
	prompt = p.Input.Fill(prompt)
	s := p.frame.Screen
	size := text.Measure(prompt, text.Style{}).Add(image.Pt(8, 5))
	if len(e.Cogs()) > 0 {
		size = image.Pt(max(size.X, len(e.Cogs())*signPitch+6), size.Y+signPitch)
	}
	box := r.placeOffer(p, e, size)
	return offer{e, prompt, clearOf(onScreen(box, s), slices.Concat(touchAreas(s, p.Input), p.hudAreas()), s)}, true
}

// placeOffer puts an offer over its enemy or under it. It changes sides only for one that hides fewer bodies.
func (r *rewirer) placeOffer(p *Play, e *entities.Enemy, size image.Point) image.Rectangle {
	s := p.frame.Screen
	head := s.Point(p.renderer.ToScreen(e.Pos.Sub(geom.V(0, 1.2+2*e.Radius))))
	feet := s.Point(p.renderer.ToScreen(e.Pos.Add(geom.V(0, 0.8+e.Radius))))
	above := ui.Box(head.X-size.X/2, head.Y-size.Y, size.X, size.Y)
	below := ui.Box(above.Min.X, feet.Y, size.X, size.Y)
	gain := 0 // by going below
	for i, body := range p.bodyAreas(e.Pos, 6) {
		weight := 1
		if i == 0 { // the mage
			weight = 100
		}
		if body == p.bodyArea(&e.Body) {
			continue
		}
		if body.Overlaps(above) {
			gain += weight
		}
		if body.Overlaps(below) {
			gain -= weight
		}
	}
	r.below = above.Min.Y < 0 || gain > 0 || r.below && gain == 0
	if r.below {
		return below
	}
	return above
}

// clearOf returns the nearest place on the screen at which a box overlaps none of some areas, or else the box.
func clearOf(box image.Rectangle, areas []image.Rectangle, s ui.Screen) image.Rectangle {
	const step = 4
	for distance := 0; distance < max(s.W, s.H)/2; distance += step {
		for _, way := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
			if moved := onScreen(box.Add(way.Mul(distance)), s); !slices.ContainsFunc(areas, moved.Overlaps) {
				return moved
			}
		}
	}
	return box
}

// draw leaves the plate thin enough for a shot to show through it.
func (o offer) draw(c ui.Canvas, rules *entities.Rules) {
	c.Fill(o.box.Inset(1), ui.Alpha(ui.Ink, 0.6))
	c.Frame(o.box, ui.Alpha(ui.Gold, 0.8))
	middle := ui.Middle(o.box).X
	cogs := o.enemy.Cogs()
	for i, name := range cogs {
		c.Icon(paint.CogSign(rules.Cog(name).Icon), image.Pt(middle+(2*i-len(cogs)+1)*signPitch/2, o.box.Min.Y+9))
	}
	c.Text(o.prompt, middle, o.box.Max.Y-14, ui.Label(ui.Gold, text.Centre))
}

// areas returns the parts of the screen that it takes, in interface pixels.
func (r *rewirer) areas(p *Play) (areas []image.Rectangle) {
	if r.ring != nil {
		return []image.Rectangle{r.ring.area(), r.ring.captionArea(p.frame.Screen, r.ring.caption(p.Input, p.world))}
	}
	if o, ok := r.offer(p); ok {
		areas = append(areas, o.box)
	}
	if p.tip.opacity() > 0 {
		areas = append(areas, p.tipArea())
	}
	return areas
}

func (r *rewirer) draw(c ui.Canvas, p *Play) {
	if r.ring != nil {
		r.ring.draw(c, p.Input, p.world)
		return
	}
	p.drawTip(c)
	if o, ok := r.offer(p); ok {
		drawBrackets(c, p, o.enemy)
		o.draw(c, p.world.Rules())
	}
}

// drawBrackets sets four corners round an enemy, which pick it out of a crowd.
func drawBrackets(c ui.Canvas, p *Play, e *entities.Enemy) {
	const arm = 5
	half := 0.55 + e.Radius + 0.06*math.Sin(8*p.frame.Clock) // tiles
	for _, way := range [...]image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		c := c.At(p.renderer.ToScreen(e.Pos.Add(geom.V(0, -e.Radius/2)).Add(paint.Vec(way).Scale(half))))
		c.Unit = handUnit(p.frame.Screen)
		arms := [...]image.Rectangle{image.Rect(way.X, 0, -arm*way.X, way.Y), image.Rect(0, way.Y, way.X, -arm*way.Y)}
		for _, r := range arms {
			c.Fill(r.Inset(-1), ui.Ink)
		}
		for _, r := range arms {
			c.Fill(r, ui.Gold)
		}
	}
}
