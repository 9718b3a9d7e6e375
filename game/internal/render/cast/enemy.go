package cast

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

// throng is the number of enemies on the screen past which they lose their shadows, lights and,
// unless stunned, their marks. In such a crowd those only add noise, and cost more than the figures.
const throng = 150

// Sighting is an enemy that is on the screen.
type Sighting struct {
	*entities.Enemy
	actor  *actor
	figure figure
}

// Bounds returns the area that the figure covers, in level pixels.
func (v *Sighting) Bounds() geom.Rect {
	half := float64(v.figure.costume.body[idle].Frames[0].Rect.Dx())/2 + 3 // the weapon sticks out
	return geom.Rect{Min: v.figure.feet.Sub(geom.V(half, v.figure.height)), Max: v.figure.feet.Add(geom.V(half, 2))}
}

// Outline draws a line round the enemy.
func (v *Sighting) Outline(s *scene.Scene, c paint.Color) {
	s.Standing.Depth(v.figure.feet.Y - 0.01)
	v.figure.outline(&s.Standing, c)
}

// Visible returns the enemies that the last Draw found on the screen, by id.
func (c *Cast) Visible() []Sighting { return c.visible }

// Draw adds the enemies and the wrecks, and what the mage leaves on the scene's own layers.
func (c *Cast) Draw(s *scene.Scene) {
	c.drawWrecks(s)
	c.drawArrivals(s)
	c.visible = c.visible[:0]
	for _, e := range s.World.Enemies() {
		if s.Shows(e.Pos, 1+3*e.Radius) {
			a := c.actor(e.ID)
			c.visible = append(c.visible, Sighting{e, a, a.poseEnemy(s, c.costume(e.Kind, e.Phase()), e)})
		}
	}
	detailed := len(c.visible) <= throng
	for i := range c.visible {
		c.visible[i].draw(s, detailed)
	}
	c.mage.drawTraces(s)
}

func (a *actor) poseEnemy(s *scene.Scene, c *costume, e *entities.Enemy) figure {
	blow, ability := e.Attack()
	aim := e.Mind.Facing()
	if ability != nil {
		aim = blow.Aim
	}
	// The mind's clock stands still under a freeze, and so the figure does.
	f := a.pose(s, c, &e.Body, aim, e.Mind.Brain().Now()+paint.Noise(e.ID, 1))
	switch {
	case ability == nil:
	case !blow.Released:
		at := blow.Progress * c.body[windup].Duration() * 0.999
		if f.play(windup, at); e.Vel.Len() <= walkingPace {
			f.playAll(windup, at)
		}
	case e.Rushing() != nil && c.body[dash] != nil:
		f.playAll(dash, s.Now-a.attackAt)
		f.squash = 0.12
	case e.Rushing() != nil:
		f.play(attack, 0)
		f.squash = 0.12
	}
	return f
}

func (v *Sighting) draw(s *scene.Scene, detailed bool) {
	f := &v.figure
	s.Standing.Depth(f.feet.Y)
	blow, ability := v.Attack()
	if ability != nil && !blow.Released && !f.frozen {
		v.drawWindup(s, blow, ability)
	}
	if v.Rushing() != nil {
		for i := 3; i > 0; i-- {
			f.draw(&s.Standing, v.Vel.Scale(-0.4*float64(i)), paint.Style{Tint: paint.Fire, Solid: 1, Fade: 0.62 + 0.09*float64(i)})
		}
	}
	v.actor.draw(s, &s.Standing, f)
	v.actor.flare(s, &s.Signs, f, "fx/muzzle/fire", paint.Fire)
	if !detailed {
		if v.Effects.Control() == ai.Stunned {
			v.drawMarks(s)
		}
		return
	}
	s.Floor.Sprite(&f.shadow.Frames[0], f.feet, paint.Style{})
	glow := paint.Fire.Mix(paint.Azure, float64(f.stacks)/3)
	if f.frozen {
		glow = paint.Chill
	}
	s.Light(f.point(f.body.Light), 16+f.height, glow, 0.3+0.05*paint.Pulse(s.Now+paint.Noise(v.ID, 2), 3))
	v.drawMarks(s)
}

// drawWindup heats the figure's edge, and gathers a spark at its muzzle.
func (v *Sighting) drawWindup(s *scene.Scene, blow ai.Attack, ability *entities.Ability) {
	f := &v.figure
	heat := paint.Fire.Fade(0.25 + 0.75*blow.Progress)
	if blow.Locked {
		heat = paint.Flare
	}
	f.outline(&s.Standing, heat)
	s.Light(f.point(f.body.Light), 24+f.height, paint.Fire, 0.5*blow.Progress)
	if ability.Form != entities.Shot {
		return
	}
	for _, mount := range f.body.Mounts {
		at := paint.Snap(f.muzzle(mount))
		s.Signs.Halo(at, 5+7*blow.Progress, paint.Fire.Glow(0.9*blow.Progress))
		s.Signs.Circle(at, 2+7*(1-blow.Progress), 1, paint.Gold.Fade(blow.Progress))
		s.Signs.Dot(at, 2, paint.Flare)
	}
}
