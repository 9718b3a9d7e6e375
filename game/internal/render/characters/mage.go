package characters

import (
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	afterimageTime = 0.26 // seconds that an afterimage lasts
	leaveTime      = 0.5  // seconds in which the mage fades down the stairs
	maxOcclusion   = 0.5  // of the mage, that something in front hides
	neckBelow      = 14   // pixels under the top of the hat
)

// mage is the player's figure.
type mage struct {
	*animator
	sprites       *spriteSet
	pose          pose
	scarf         scarf
	afterimages   []afterimage
	diedAt, wonAt float64
	highlight     float64 // from 0 to 1
}

// afterimage is an afterimage of a dash.
type afterimage struct {
	feet      geom.Vec
	facesLeft bool
	at        float64
}

func newMage() mage {
	return mage{animator: newAnimator(entities.PlayerID), sprites: newSpriteSet("mage"), diedAt: never, wonAt: never}
}

func (m *mage) observeEvent(e entities.Event, now float64) {
	switch e.Kind {
	case entities.BoltCast, entities.NovaCast, entities.BellThrown:
		m.attackAt = now
		m.fired = e.Kind == entities.BoltCast
	case entities.Damaged:
		m.hurtAt = now
	case entities.Died:
		m.diedAt = now
	case entities.Won:
		m.wonAt = now
	}
}

func (m *mage) observe(p *entities.Player, now float64) {
	behind := -1.0
	if m.facesLeft {
		behind = 1
	}
	m.scarf.step(scene.Px(p.Pos), behind, now)
	m.afterimages = slices.DeleteFunc(m.afterimages, func(g afterimage) bool { return now-g.at > afterimageTime })
	if p.Dashing > 0 && p.Dashing%3 == 0 {
		m.afterimages = append(m.afterimages, afterimage{scene.Feet(p.Prev, p.Radius), p.Vel.X < 0, now})
	}
}

// prepare poses the mage, and adds all of it that is not the figure itself.
func (m *mage) prepare(s *scene.Scene) {
	p := s.World.Player()
	m.aim = p.Aim // the player's hand is never smoothed
	m.pose = m.poseBody(s, m.sprites, &p.Body, p.Aim, s.Now)
	f := &m.pose
	if p.Dashing > 0 {
		f.playAll(dash, p.Stats.DashTime-float64(p.Dashing)*entities.TickSeconds)
		f.facesLeft = p.Vel.X < 0
		f.aim = p.Vel.Unit()
		f.squash = 0.1
	}
	if !p.Alive() {
		f.playAll(death, s.Now-m.diedAt)
		f.squash = 0
		f.stacks = 0
		f.frozen = false
	}
	for _, g := range m.afterimages {
		s.Standing.Depth(g.feet.Y - camera.Tile)
		left := paint.Decay(s.Now-g.at, afterimageTime)
		s.Standing.Sprite(m.sprites.body[dash].At(0.1), g.feet, paint.Style{Flip: g.facesLeft, Tint: paint.Deep.Mix(paint.Chill, left), Solid: 0.8, Fade: 1 - 0.7*left})
	}
	s.Light(scene.Up(f.feet, 6), 8*camera.Tile, paint.Hex(0xbcd8ff), 0.3)
}

// HighlightMage sets the mage off from the turmoil round it, with a dark ground and a bright outline.
// glare is how much the effects hide, from 0 to 1; a crowd counts too.
func (c *Characters) HighlightMage(s *scene.Scene, glare float64) {
	m := &c.mage
	m.highlight = paint.Clamp01(max(glare, float64(len(c.visible)-10)/30))
	if m.highlight == 0 || !s.World.Player().Alive() || m.wonAt != never {
		return
	}
	chest := scene.Up(m.pose.feet, 9)
	shade := paint.Ink.Fade(0.65 * m.highlight)
	s.Warnings.Circle(chest, 13, 13, shade)
	s.Warnings.Arc(chest, 13, 27, 0, 360, shade, paint.Clear)
}

// MageOcclusion returns how much of the mage those in front may hide, from 0 to 1. In a throng it is nothing.
func (c *Characters) MageOcclusion() float64 { return maxOcclusion * (1 - c.mage.highlight) }

// MageFeet returns the level pixel that the mage stands on, with its fraction.
func (c *Characters) MageFeet() geom.Vec { return c.mage.pose.feet }

// DrawMage adds the mage, as the last Draw posed it, to a batch of its own, and returns how opaque it is.
func (c *Characters) DrawMage(s *scene.Scene, b *paint.Batch) (opacity float64) {
	m := &c.mage
	p := s.World.Player()
	f := &m.pose
	b.Sprite(&f.shadow.Frames[0], f.feet, paint.Style{})
	if !p.Alive() {
		m.draw(s, b, f)
		return 1
	}
	edge := paint.White.Fade(2*m.highlight - 1)
	if p.Protected > 0 {
		edge = paint.White.Mix(paint.Gold, s.Blink(7))
	}
	f.outline(b, edge)
	if !f.frozen {
		m.scarf.draw(b, f.point(f.body.Head).Add(geom.V(0, neckBelow)), s.Alpha)
	}
	m.draw(s, b, f)
	m.drawMuzzleFlash(s, b, f, "fx/muzzle/frost", paint.Chill)
	control := p.Effects.Control()
	if control == ai.Stunned || control == ai.Staggered {
		b.Sprite(paint.Animation("mark/stun").At(s.Now), f.point(f.body.Head), paint.Style{})
	}
	switch {
	case m.wonAt != never:
		return paint.Decay(s.Now-m.wonAt, leaveTime)
	case p.Invisible:
		return 0.45
	case p.Protected > 0 && s.Now-m.hurtAt > hurtTime:
		return max(0.65+0.35*s.Blink(7), m.highlight)
	}
	return 1
}
