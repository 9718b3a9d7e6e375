package characters

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

// crowdSize is the number of enemies on the screen past which they lose their shadows, lights and,
// unless stunned, elite or rewired, their marks. In such a crowd those only add noise, and cost more than the characters.
const crowdSize = 150

// VisibleEnemy is an enemy that is on the screen.
type VisibleEnemy struct {
	*entities.Enemy
	animator *animator
	pose     pose
}

// Bounds returns the area that the character covers, in level pixels.
func (v *VisibleEnemy) Bounds() geom.Rect { return v.pose.bounds() }

// Outline draws a line round the enemy.
func (v *VisibleEnemy) Outline(s *scene.Scene, c paint.Color) {
	s.Standing.Depth(v.pose.feet.Y - 0.01)
	v.pose.outline(&s.Standing, c)
}

// Visible returns the enemies that the last Draw found on the screen, by id.
func (c *Characters) Visible() []VisibleEnemy { return c.visible }

// Draw adds the enemies and the wrecks, and what the mage leaves on the scene's own layers.
func (c *Characters) Draw(s *scene.Scene) {
	c.drawWrecks(s)
	c.drawArrivals(s)
	c.visible = c.visible[:0]
	for _, e := range s.World.Enemies() {
		if s.Shows(e.Pos, 1+3*e.Radius) {
			a := c.animator(e.ID)
			c.visible = append(c.visible, VisibleEnemy{e, a, a.poseEnemy(s, c.spritesOf(e.Kind, e.Phase()), e)})
		}
	}
	detailed := len(c.visible) <= crowdSize
	for i := range c.visible {
		v := &c.visible[i]
		v.draw(s, detailed)
		if v.pose.frozen && (detailed || v.Elite || v.Rewired()) {
			v.drawRaisedCogs(s, c.visible)
		}
	}
	c.mage.prepare(s)
}

func (a *animator) poseEnemy(s *scene.Scene, c *spriteSet, e *entities.Enemy) pose {
	attackState, ability := e.Attack()
	aim := e.Mind.Facing()
	if ability != nil {
		aim = attackState.Aim
	}
	// The mind's clock stands still under a freeze, and so the character does.
	p := a.poseBody(s, c, &e.Body, aim, e.Mind.Brain().Now()+paint.Noise(e.ID, 1))
	p.depthSorted = true
	p.disarmed = e.Disarmed()
	p.armoured = e.Armour > 0
	switch {
	case ability == nil:
	case !attackState.Released:
		at := attackState.Progress * c.body[windup].Duration() * 0.999
		p.play(windup, at)
		if e.Vel.Len() <= walkingPace {
			p.playAll(windup, at)
		}
	case e.Rushing() != nil && c.body[dash] != nil:
		p.playAll(dash, s.Now-a.attackAt)
		p.squash = 0.12
	case e.Rushing() != nil:
		p.play(attack, 0)
		p.squash = 0.12
	}
	return p
}

func (v *VisibleEnemy) draw(s *scene.Scene, detailed bool) {
	p := &v.pose
	s.Standing.Depth(p.feet.Y)
	attackState, ability := v.Attack()
	if ability != nil && !attackState.Released && !p.frozen {
		v.drawWindup(s, attackState, ability)
	} else if !p.frozen {
		p.outline(&s.Standing, v.rankOutline())
	}
	if v.Rushing() != nil {
		for i := 3; i > 0; i-- {
			p.draw(&s.Standing, v.Vel.Scale(-0.4*float64(i)), paint.Style{
				Tint: paint.Fire, Solid: 1, Fade: 0.62 + 0.09*float64(i),
			})
		}
	}
	v.animator.draw(s, &s.Standing, p)
	if v.Cracked() {
		v.drawCracks(s)
	}
	v.drawBadges(s)
	v.animator.drawMuzzleFlash(s, &s.Effects, p, "fx/muzzle/fire", paint.Fire)
	if detailed {
		s.Floor.Sprite(&p.shadow.Frames[0], p.feet, paint.Style{})
	}
	if v.Rewired() {
		DrawFloorCog(&s.Floor, p.feet, v.Radius, s.Now, v.sideColor())
	}
	if !detailed {
		if v.Effects.Control() == ai.Stunned || v.Elite || v.Rewired() {
			v.drawMarks(s)
		}
		return
	}
	v.drawGrudge(s)
	glow := paint.Fire.Mix(paint.Azure, float64(p.stacks)/3)
	if p.frozen {
		glow = paint.Chill
	}
	s.Light(p.point(p.body.Light), 16+p.height, glow, 0.3+0.05*paint.Pulse(s.Now+paint.Noise(v.ID, 2), 3))
	v.drawMarks(s)
}

// drawWindup gives the character a glowing outline, and a growing spark at its muzzle.
func (v *VisibleEnemy) drawWindup(s *scene.Scene, attackState ai.Attack, ability *entities.Ability) {
	p := &v.pose
	heat := paint.Fire.Fade(0.25 + 0.75*attackState.Progress)
	if attackState.Locked {
		heat = paint.Flare
	}
	p.outline(&s.Standing, heat)
	s.Light(p.point(p.body.Light), 24+p.height, paint.Fire, 0.5*attackState.Progress)
	if ability.Form != entities.Shot {
		return
	}
	for _, mount := range p.body.Mounts {
		at := paint.Snap(p.muzzle(mount))
		s.Effects.Halo(at, 5+7*attackState.Progress, paint.Fire.Glow(0.9*attackState.Progress))
		s.Effects.Circle(at, 2+7*(1-attackState.Progress), 1, paint.Gold.Fade(attackState.Progress))
		s.Effects.Dot(at, 2, paint.Flare)
	}
}
