package sketch

import (
	"image"
	"math"
	"strconv"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/internal/look"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/worldview"
	"github.com/rimefall/rimefall/levels/geom"
)

// firstAnimation returns the first of some animations that the atlas has.
// A recording may name any sprite, so the last must be one that is known to exist.
func firstAnimation(names ...string) (a *assets.Animation) {
	for i := 0; a == nil; i++ {
		a = look.Current().Animation(names[i])
	}
	return a
}

// spritePrefix returns the name that an actor's sprites are under.
func spritePrefix(a worldview.Actor) string {
	for _, name := range [...]string{a.Sprite + strconv.Itoa(a.Phase+1), a.Sprite} {
		if look.Current().Animation(name+"/body/idle") != nil {
			return name
		}
	}
	return "grunt"
}

// pose returns what an actor's legs and body do, and the time in that.
func (s *Sketch) pose(a worldview.Actor) (legs, body string, seconds float64) {
	const finished = 100 // seconds into an animation that plays once
	legs = "idle"
	seconds = s.seconds() + paint.Noise(a.ID, 0)
	switch {
	case a.Health <= 0:
		return "death", "death", finished
	case a.Effect == ai.Frozen:
		return legs, legs, 0
	case a.Effect.Hard():
		return legs, "hurt", finished
	case a.Dashing:
		return "dash", "dash", 0.1
	case s.walking[a.ID]:
		legs = "walk"
	}
	if a.WindingUp {
		return legs, "windup", seconds
	}
	return legs, legs, seconds
}

func (s *Sketch) drawActor(a worldview.Actor) {
	kind := spritePrefix(a)
	feet := scene.Feet(a.Pos, a.Radius)
	aim := a.Aim
	legsDo, bodyDoes, seconds := s.pose(a)
	layer := func(name, does string) *assets.Animation { return firstAnimation(kind+name+does, kind+name+"walk") }
	body := layer("/body/", bodyDoes).At(seconds)
	weapon := layer("/weapon/", bodyDoes)
	bodyStyle := paint.Style{Flip: aim.X < 0}
	point := func(p image.Point) geom.Vec { return paint.Snap(feet).Add(bodyStyle.Place(paint.Vec(p))) }

	s.floor.Sprite(paint.FrameAt(paint.Animation(kind+"/shadow"), 0), feet, paint.Style{})
	if a.WindingUp {
		s.floor.Halo(scene.Px(a.Pos), 14+scene.Px(geom.V(a.Radius, 0)).X, paint.Fire.Glow(0.6))
	}
	s.standing.Depth(feet.Y)
	s.standing.Sprite(layer("/legs/", legsDo).At(seconds), feet, bodyStyle)
	s.standing.Sprite(body, feet, bodyStyle)
	if a.Effects.Has(ai.Chilled) && a.Effect != ai.Frozen {
		frost := paint.Animation(kind + "/frost/" + strconv.Itoa(min(max(a.Stacks, 1), 3)))
		s.standing.Sprite(paint.FrameAt(frost, 0), point(body.Head), bodyStyle)
	}
	weaponStyle := bodyStyle
	if weaponStyle.Flip {
		aim = aim.Scale(-1)
	}
	sin, cos := math.Sincos(min(max(math.Atan2(aim.Y, aim.X), -weapon.Swivel), weapon.Swivel))
	weaponStyle.Turn = geom.V(cos, sin)
	for _, mount := range body.Mounts {
		s.standing.Sprite(weapon.At(seconds), point(mount), weaponStyle)
	}
	switch a.Effect {
	case ai.Frozen:
		s.standing.Sprite(paint.FrameAt(paint.Animation(kind+"/ice"), 0), feet, bodyStyle)
	case ai.Stunned:
		s.top.Sprite(paint.Animation("mark/stun").At(s.seconds()), point(body.Head), paint.Style{})
	case ai.Staggered:
		s.top.Sprite(paint.Animation("mark/stagger").At(s.seconds()), point(body.Head), paint.Style{})
	}
}

func (s *Sketch) drawHealth(a worldview.Actor) {
	if a.Health <= 0 || a.Health >= a.MaxHealth {
		return
	}
	half := int(min(max(14*a.Radius, 6), 32))
	bar := image.Rect(-half, 5, half, 7).Add(paint.Point(scene.Feet(a.Pos, a.Radius)))
	s.top.Rect(bar.Inset(-1), paint.Ink.Fade(0.85))
	s.top.Bar(bar, a.Health/a.MaxHealth, paint.Red, paint.Slate)
}

func (s *Sketch) drawShots() {
	for _, shot := range s.Now.Shots {
		// A view doesn't tell when a shot ended, but none goes through a wall.
		at := shot.At(s.tick)
		if s.level.Grid.At(at.Tile()) == geom.Wall {
			continue
		}
		sprite := firstAnimation("shot/"+shot.Sprite, "shot/frost")
		glow := paint.Azure.Glow(0.35)
		if shot.Hostile {
			sprite = firstAnimation("shot/hostile/"+shot.Sprite, "shot/hostile/bolt")
			glow = paint.Ink.Fade(0.75)
		}
		at = scene.Up(scene.Px(at), 2)
		s.top.Halo(at, 12, glow)
		s.top.Sprite(sprite.At(s.seconds()), at, paint.Style{Turn: shot.Vel.Unit()})
	}
}
