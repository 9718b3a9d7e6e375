package characters

import (
	"image"
	"math"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	noticeTime  = 0.9 // seconds that the ! stays
	startleTime = 0.3 // of those, with rays round it
	resistTime  = 0.4
	maxPips     = 9
)

// leafMarks are the marks of the leaves that are worth a warning, by the leaf's type.
var leafMarks = map[string]string{"heal": "mark/heal", "flee": "mark/flee", "raise_alarm": "mark/alarm"}

// drawMarks shows the enemy's health under it and its state of mind over it.
func (v *VisibleEnemy) drawMarks(s *scene.Scene) {
	p := &v.pose
	switch under := paint.Point(p.feet).Add(image.Pt(0, 5)); {
	case v.Armour > 0:
		drawArmour(&s.Standing, under, float64(v.Armour/v.MaxArmour))
	case v.Health < v.MaxHealth && !v.Kind.Boss(): // a boss has its bar in the HUD
		drawPips(&s.Standing, under, v.Health, v.MaxHealth)
	}
	if p.stacks > 0 && !p.frozen {
		drawStacks(&s.Standing, paint.Point(p.feet).Add(image.Pt(0, 9)), p.stacks, len(s.World.Rules().Chill.Stacks))
	}
	if age := s.Now - v.animator.resistedAt; age < resistTime {
		shield := paint.Mist.Fade(paint.Decay(age, resistTime))
		s.Effects.DashedCircle(scene.Up(p.feet, p.height/2), p.height*(0.55+0.3*age), 1, 9, 0, shield)
	}
	head := geom.V(p.feet.X, p.point(p.body.Head).Y-float64(2*min(p.stacks, 3)))
	if v.Elite && !p.frozen {
		s.Warnings.Sprite(paint.Animation("mark/elite").At(0), head, paint.Style{})
		head.Y -= 8
	}
	if v.Quirk() != "" && !p.frozen {
		head = v.drawQuirk(s, head)
	}
	if v.Rewired() && !p.frozen {
		head = v.drawFittedCogs(s, head)
	}
	if name, seconds := v.mark(s.Now); name == disarmedMark {
		DrawDisarmed(&s.Top, head, LostAttackSign(s.World.Rules(), v.Wiring().Pulled), seconds)
	} else if name != "" {
		if name == "mark/notice" && seconds < startleTime {
			drawStartle(&s.Top, scene.Up(head, 8), seconds/startleTime)
		}
		s.Top.Sprite(paint.Animation(name).At(seconds), head, paint.Style{})
	} else if suspicion := v.Mind.Suspicion(); suspicion > 0 && v.Mind.Mood() == ai.Calm && !p.frozen {
		drawSuspicion(&s.Top, head, suspicion)
	}
}

// mark returns the most urgent mark that applies, and the time in its animation.
func (v *VisibleEnemy) mark(now float64) (name string, seconds float64) {
	switch v.Effects.Control() {
	case ai.Frozen:
		return "", 0
	case ai.Stunned:
		return "mark/stun", now
	case ai.Staggered:
		return "mark/stagger", now
	}
	if id, ok := v.Mind.Grudge(); ok && id != entities.PlayerID {
		return "mark/grudge", now
	}
	if age := now - v.animator.noticedAt; age < noticeTime {
		return "mark/notice", age
	}
	if v.Disarmed() {
		return disarmedMark, now
	}
	brain := v.Mind.Brain()
	for _, n := range slices.Backward(brain.Tree().Nodes()) {
		if brain.IsRunning(n.Index) && leafMarks[n.Type] != "" {
			return leafMarks[n.Type], now
		}
	}
	switch v.Mind.Mood() {
	case ai.Puzzled:
		return "mark/search", now
	case ai.Returning:
		return "mark/home", now
	}
	return "", 0
}

// drawStartle draws a fan of rays that fly outward and shorten as progress goes from 0 to 1.
func drawStartle(b *paint.Batch, centre geom.Vec, progress float64) {
	for _, ray := range [...]geom.Vec{{X: -1}, {X: -0.7, Y: -0.7}, {X: 0.7, Y: -0.7}, {X: 1}} {
		b.Line(centre.Add(ray.Scale(6+8*progress)), centre.Add(ray.Scale(12+3*progress)), 1.5, paint.Gold, paint.Flare)
	}
}

// drawSuspicion draws a dull ! that fills from below, in a ring that closes.
func drawSuspicion(b *paint.Batch, head geom.Vec, share float64) {
	notice := paint.FrameAt(paint.Animation("mark/notice"), 1)
	area := notice.Rect.Sub(notice.Rect.Min).Sub(notice.Pivot).Add(paint.Point(head))
	centre := paint.Vec(area.Min.Add(area.Max).Div(2))
	b.Circle(centre, 9, 9, paint.Ink.Fade(0.75))
	b.Arc(centre, 6.5, 8.5, -90, 360*share, paint.Gold, paint.Gold)
	b.Sprite(notice, head, paint.Style{Tint: paint.Steel})
	area.Min.Y += int(float64(area.Dy()) * (1 - share))
	b.Clipped(notice, head, area, paint.Style{})
}

// drawPips draws health as a row of pips centred on a point.
func drawPips(b *paint.Batch, centre image.Point, health, maximum float64) {
	n := min(max(int(math.Ceil(maximum/2)), 1), maxPips)
	left := centre.X - (3*n+1)/2
	b.Rect(image.Rect(left, centre.Y-1, left+3*n+1, centre.Y+3), paint.Ink.Fade(0.85))
	for i := range n {
		pip := image.Rect(left+1+3*i, centre.Y, left+3+3*i, centre.Y+2)
		b.Bar(pip, health/maximum*float64(n)-float64(i), paint.Red, paint.Slate)
	}
}

// drawStacks draws an icicle for each stack of chill, in a row as long as it takes to come to a freeze.
func drawStacks(b *paint.Batch, top image.Point, stacks, maximum int) {
	for i := range maximum {
		at := top.Add(image.Pt(4*i-2*maximum, 0))
		c := paint.Slate
		if i < stacks {
			c = paint.Chill
		}
		b.Rect(image.Rect(0, -1, 5, 3).Add(at), paint.Ink)
		b.Rect(image.Rect(1, 3, 4, 5).Add(at), paint.Ink)
		b.Rect(image.Rect(1, 0, 4, 2).Add(at), c)
		b.Rect(image.Rect(2, 2, 3, 4).Add(at), c)
	}
}
