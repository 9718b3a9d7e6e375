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

// mage holds the animation state of the player's character.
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

func (m *mage) observe(player *entities.Player, now float64) {
	behind := -1.0
	if m.facesLeft {
		behind = 1
	}
	m.scarf.step(scene.Px(player.Pos), behind, now)
	m.afterimages = slices.DeleteFunc(m.afterimages, func(g afterimage) bool { return now-g.at > afterimageTime })
	if player.Dashing > 0 && player.Dashing%3 == 0 {
		m.afterimages = append(m.afterimages, afterimage{scene.Feet(player.Prev, player.Radius), player.Vel.X < 0, now})
	}
}

// prepare poses the mage, and adds its afterimages and its light to the scene.
func (m *mage) prepare(s *scene.Scene) {
	player := s.World.Player()
	m.aim = player.Aim // the player's hand is never smoothed
	m.pose = m.poseBody(s, m.sprites, &player.Body, player.Aim, s.Now)
	p := &m.pose
	if player.Dashing > 0 {
		p.playAll(dash, player.Stats.DashTime-float64(player.Dashing)*entities.TickSeconds)
		p.facesLeft = player.Vel.X < 0
		p.aim = player.Vel.Unit()
		p.squash = 0.1
	}
	if !player.Alive() {
		p.playAll(death, s.Now-m.diedAt)
		p.squash = 0
		p.stacks = 0
		p.frozen = false
	}
	for _, g := range m.afterimages {
		s.Standing.Depth(g.feet.Y - camera.Tile)
		left := paint.Decay(s.Now-g.at, afterimageTime)
		s.Standing.Sprite(m.sprites.body[dash].At(0.1), g.feet, paint.Style{
			Flip: g.facesLeft, Tint: paint.Deep.Mix(paint.Chill, left), Solid: 0.8, Fade: 1 - 0.7*left,
		})
	}
	s.Light(scene.Up(p.feet, 6), 8*camera.Tile, paint.Hex(0xbcd8ff), 0.3)
}

// HighlightMage makes the mage stand out in a busy fight, with a dark ground and a bright outline.
// clutter is how much the effects hide, from 0 to 1; a crowd counts too.
func (c *Characters) HighlightMage(s *scene.Scene, clutter float64) {
	m := &c.mage
	m.highlight = paint.Clamp01(max(clutter, float64(len(c.visible)-10)/30))
	if m.highlight == 0 || !s.World.Player().Alive() || m.wonAt != never {
		return
	}
	chest := scene.Up(m.pose.feet, 9)
	shade := paint.Ink.Fade(0.65 * m.highlight)
	s.Warnings.Circle(chest, 13, 13, shade)
	s.Warnings.Arc(chest, 13, 27, 0, 360, shade, paint.Clear)
}

// MageOcclusion returns how much of the mage those in front may hide, from 0 to 1. In a crowd it is nothing.
func (c *Characters) MageOcclusion() float64 { return maxOcclusion * (1 - c.mage.highlight) }

// MageFeet returns the level pixel that the mage stands on, with its fraction.
func (c *Characters) MageFeet() geom.Vec { return c.mage.pose.feet }

// DrawMage adds the mage, as the last Draw posed it, to a batch of its own, and returns how opaque it is.
func (c *Characters) DrawMage(s *scene.Scene, b *paint.Batch) (opacity float64) {
	m := &c.mage
	player := s.World.Player()
	p := &m.pose
	b.Sprite(&p.shadow.Frames[0], p.feet, paint.Style{})
	if !player.Alive() {
		m.draw(s, b, p)
		return 1
	}
	edge := paint.White.Fade(2*m.highlight - 1)
	if player.Protected > 0 {
		edge = paint.White.Mix(paint.Gold, s.Blink(7))
	}
	p.outline(b, edge)
	if !p.frozen {
		m.scarf.draw(b, p.point(p.body.Head).Add(geom.V(0, neckBelow)), s.Alpha)
	}
	drawWornCog(s, b, p, false)
	m.draw(s, b, p)
	drawWornCog(s, b, p, true)
	m.drawMuzzleFlash(s, b, p, "fx/muzzle/frost", paint.Chill)
	control := player.Effects.Control()
	if control == ai.Stunned || control == ai.Staggered {
		b.Sprite(paint.Animation("mark/stun").At(s.Now), p.point(p.body.Head), paint.Style{})
	}
	switch {
	case m.wonAt != never:
		return paint.Decay(s.Now-m.wonAt, leaveTime)
	case player.Invisible:
		return 0.45
	case player.Protected > 0 && s.Now-m.hurtAt > hurtTime:
		return max(0.65+0.35*s.Blink(7), m.highlight)
	}
	return 1
}
