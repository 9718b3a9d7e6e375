package sketch

import (
	"image"
	"math"
	"strconv"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/levels/geom"
)

// firstOf returns the first of some animations that the atlas has. A recording may name any, so the last must be sure.
func firstOf(names ...string) (a *assets.Animation) {
	for i := 0; a == nil; i++ {
		a = assets.Sprites().Animation(names[i])
	}
	return a
}

// costume returns the name that an actor's sprites are under.
func costume(a replay.Actor) string {
	for _, name := range [...]string{a.Sprite + strconv.Itoa(a.Phase+1), a.Sprite} {
		if assets.Sprites().Animation(name+"/body/idle") != nil {
			return name
		}
	}
	return "grunt"
}

// pose returns what an actor's legs and body do, and the time in that.
func (s *Sketch) pose(a replay.Actor) (legs, body string, seconds float64) {
	const over = 100 // seconds into an animation that plays once
	legs, seconds = "idle", s.seconds()+paint.Noise(a.ID, 0)
	switch {
	case a.Health <= 0:
		return "death", "death", over
	case a.Is&replay.Frozen != 0:
		return legs, legs, 0
	case a.Is&(replay.Stunned|replay.Staggered) != 0:
		return legs, "hurt", over
	case a.Is&replay.Dashing != 0:
		return "dash", "dash", 0.1
	case s.walking[a.ID]:
		legs = "walk"
	}
	if a.Is&replay.WindingUp != 0 {
		return legs, "windup", seconds
	}
	return legs, legs, seconds
}

func (s *Sketch) drawActor(a replay.Actor) {
	kind, feet, aim := costume(a), scene.Feet(a.Pos, a.Radius), geom.Dir(a.Facing)
	legsDo, bodyDoes, seconds := s.pose(a)
	layer := func(name, does string) *assets.Animation { return firstOf(kind+name+does, kind+name+"walk") }
	body, weapon := layer("/body/", bodyDoes).At(seconds), layer("/weapon/", bodyDoes)
	stance := paint.Style{Flip: aim.X < 0}
	point := func(p image.Point) geom.Vec { return paint.Snap(feet).Add(stance.Place(paint.Vec(p))) }

	s.floor.Sprite(paint.Along(paint.Animation(kind+"/shadow"), 0), feet, paint.Style{})
	if a.Is&replay.WindingUp != 0 {
		s.floor.Halo(scene.Px(a.Pos), 14+scene.Px(geom.V(a.Radius, 0)).X, paint.Fire.Glow(0.6))
	}
	s.standing.Depth(feet.Y)
	s.standing.Sprite(layer("/legs/", legsDo).At(seconds), feet, stance)
	s.standing.Sprite(body, feet, stance)
	if a.Is&(replay.Chilled|replay.Frozen) == replay.Chilled {
		s.standing.Sprite(paint.Along(paint.Animation(kind+"/frost/"+strconv.Itoa(min(max(a.Stacks, 1), 3))), 0), point(body.Head), stance)
	}
	grip := stance
	if grip.Flip {
		aim = aim.Scale(-1)
	}
	sin, cos := math.Sincos(min(max(math.Atan2(aim.Y, aim.X), -weapon.Swivel), weapon.Swivel))
	grip.Turn = geom.V(cos, sin)
	for _, mount := range body.Mounts {
		s.standing.Sprite(weapon.At(seconds), point(mount), grip)
	}
	switch {
	case a.Is&replay.Frozen != 0:
		s.standing.Sprite(paint.Along(paint.Animation(kind+"/ice"), 0), feet, stance)
	case a.Is&replay.Stunned != 0:
		s.top.Sprite(paint.Animation("mark/stun").At(s.seconds()), point(body.Head), paint.Style{})
	case a.Is&replay.Staggered != 0:
		s.top.Sprite(paint.Animation("mark/stagger").At(s.seconds()), point(body.Head), paint.Style{})
	}
}

func (s *Sketch) drawHealth(a replay.Actor) {
	if a.Health <= 0 || a.Health >= a.MaxHealth {
		return
	}
	half := int(min(max(14*a.Radius, 6), 32))
	bar := image.Rect(-half, 5, half, 7).Add(paint.Point(scene.Feet(a.Pos, a.Radius)))
	s.top.Rect(bar.Inset(-1), paint.Ink.Fade(0.85))
	s.top.Bar(bar, a.Health/a.MaxHealth, paint.Enemy, paint.Slate)
}

func (s *Sketch) drawShots() {
	for _, shot := range s.Now.Shots {
		// A view doesn't tell when a shot ended, but none goes through a wall.
		at := shot.At(s.tick)
		if s.level.Grid.At(at.Tile()) == geom.Wall {
			continue
		}
		sprite, glow := firstOf("shot/"+shot.Sprite, "shot/frost"), paint.Azure.Glow(0.35)
		if shot.Hostile {
			sprite, glow = firstOf("shot/hostile/"+shot.Sprite, "shot/hostile/bolt"), paint.Ink.Fade(0.75)
		}
		at = scene.Up(scene.Px(at), 2)
		s.top.Halo(at, 12, glow)
		s.top.Sprite(sprite.At(s.seconds()), at, paint.Style{Turn: shot.Vel.Unit()})
	}
}
