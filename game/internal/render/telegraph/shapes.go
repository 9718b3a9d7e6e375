package telegraph

import (
	"math"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// ringReach is how many tiles of a line are shown when shots fly all round. More would fill the screen.
const ringReach = 3.5

// drawVolleys draws the ways of the next volley's shots, and tells of those after it: by fainter lines
// where one more follows at an angle, by arrows where they sweep round, and by a pip each where they go the same way.
func drawVolleys(
	s *scene.Scene, from geom.Vec, e *entities.Enemy, a *entities.Ability, attack ai.Attack, c paint.Color,
) {
	if attack.Released { // there are shots in the air, which must stand out more
		attack.Locked = false
		c = c.Mix(paint.Fire.Fade(float64(c.A)), 0.6).Fade(0.8)
	}
	later := a.Volleys - attack.Volley - 1
	centre := scene.Up(scene.Px(from), scene.ShotHeight)
	for i := range a.Count {
		dir := attack.Aim.Rotate(a.Bearing(attack.Volley, i))
		drawAimLine(s, from, dir, e, a, attack, c)
		switch {
		case later < 1:
		case a.Spin == 0:
			reach := s.DistanceToWall(from, dir, a.Range) * camera.Tile
			for n := range later + 1 {
				if d := (e.Radius+1.2)*camera.Tile + 6*float64(n); d < reach {
					s.Warnings.Chevron(centre.Add(dir.Scale(d)), dir, 3, 1.5, c)
				}
			}
		case later == 1:
			drawAimLine(s, from, dir.Rotate(a.Spin), e, a, ai.Attack{Ability: attack.Ability}, c.Fade(0.7))
		default:
			for n := range min(later, 4) {
				on := dir.Rotate(a.Spin * float64(n+1))
				out := e.Radius + ringReach/2
				if s.DistanceToWall(from, on, out) == out {
					s.Warnings.Chevron(centre.Add(on.Scale(out*camera.Tile)),
						on.Rotate(math.Copysign(90, a.Spin)), 4, 2, c.Fade(1-0.2*float64(n)))
				}
			}
		}
	}
}

// drawAimLine draws the way of one shot, as far as its range or a wall.
func drawAimLine(
	s *scene.Scene, from, dir geom.Vec, e *entities.Enemy, a *entities.Ability, attack ai.Attack, c paint.Color,
) {
	reach := e.Mind.Profile().Abilities[attack.Ability].Range
	if a.Spread >= 360 {
		reach = min(reach, e.Radius+ringReach)
	}
	reach = s.DistanceToWall(from, dir, reach)
	along := func(tiles float64) geom.Vec {
		return scene.Up(scene.Px(from.Add(dir.Scale(min(tiles, reach)))), scene.ShotHeight)
	}
	start, end := along(e.Radius+0.4), along(reach)
	shade := paint.Ink.Fade(0.45 * float64(c.A)) // so that it reads over lava and snow
	s.Warnings.Line(start, end, 3.2, shade, shade.Fade(0.3))
	if attack.Locked && e.Effects.Frozen == 0 {
		s.Warnings.Line(start, end, 3, paint.Fire.Fade(0.55), paint.Fire.Fade(0.1))
		s.Warnings.Line(start, end, 1.1, c, c.Fade(0.35))
		return
	}
	s.Warnings.Dashes(start, end, 1.1, 6, s.Now*30, c.Fade(0.6))
	s.Warnings.Line(start, start.Lerp(end, attack.Progress), 1.1, c, c.Fade(0.3))
}

// drawBlast draws a blast's circle, which fills from the middle. Walls shield what is behind them, so they cut it.
func drawBlast(s *scene.Scene, centre geom.Vec, radius, progress float64, c paint.Color) {
	at := scene.Px(centre)
	front := radius * camera.Tile * paint.Clamp01(progress)
	fill := fillColor(c)
	rim := s.VisibleOutline(centre, radius, 0, 360)
	for i := 1; i < len(rim); i++ {
		p, q := scene.Px(rim[i-1]), scene.Px(rim[i])
		s.Floor.Triangle(at, p, q, fill.Fade(0.2))
		inner := at.Toward(p, front)
		next := at.Toward(q, front)
		s.Floor.Band(at, at, inner, next, fill.Fade(0.1), fill.Fade(0.55))
		s.Warnings.Line(inner, next, 1, c.Fade(0.45), c.Fade(0.45))
		s.Warnings.Line(p, q, 1.5, c, c)
	}
}

// rushLength returns how far a rush will carry: to the end of its time, or to what stops the body.
func rushLength(w *world.World, e *entities.Enemy, dir geom.Vec, a *entities.Ability) float64 {
	const step, headOn = 0.1, 0.77
	limit := a.Speed * a.Duration
	length := 0.0
	for _, b := range w.Barrels() {
		// A glancing blow only turns it aside.
		to := b.Pos.Sub(e.Pos)
		touch := e.Radius + b.Radius
		ahead, aside := to.Dot(dir), to.Dot(dir.Perp())
		if ahead > 0 && math.Abs(aside) < headOn*touch {
			limit = min(limit, max(ahead-math.Sqrt(touch*touch-aside*aside), 0))
		}
	}
	for length < limit && w.Surroundings().Walls.Fits(e.Pos.Add(dir.Scale(length+step)), 0.9*e.Radius) {
		length += step
	}
	return min(length, limit) + e.Radius
}

// drawLane draws the strip that a body will run down, with arrows along it.
func drawLane(s *scene.Scene, from, dir geom.Vec, radius, length, progress float64, c paint.Color) {
	start := scene.Px(from)
	half := radius*camera.Tile + 2
	side := dir.Perp().Scale(half)
	fill := fillColor(c)
	// Each edge ends where it meets a wall, so the lane is cut to a wall that it meets at a slant.
	edge := func(sign float64) (near, front, far geom.Vec) {
		near = start.Add(side.Scale(sign))
		reach := s.DistanceToWall(from.Add(dir.Perp().Scale(0.8*radius*sign)), dir, length)
		return near, near.Add(scene.Px(dir.Scale(min(reach, length*progress)))), near.Add(scene.Px(dir.Scale(reach)))
	}
	a0, a1, a2 := edge(1)
	b0, b1, b2 := edge(-1)
	s.Floor.Band(a0, b0, a2, b2, fill.Fade(0.15), fill.Fade(0.22))
	s.Floor.Band(a0, b0, a1, b1, fill.Fade(0.1), fill.Fade(0.5))
	s.Warnings.Line(a0, a2, 1.1, c.Fade(0.3), c)
	s.Warnings.Line(b0, b2, 1.1, c.Fade(0.3), c)
	s.Warnings.Line(a2, b2, 1.1, c, c)
	const gap = 16
	for d := half + gap + float64(int(s.Now*50)%gap); d < length*camera.Tile-2; d += gap {
		s.Warnings.Chevron(start.Add(dir.Scale(d)), dir, half/2, 2.5, c.Fade(0.75))
	}
}

// drawSummons draws a turning seal with a flame for each of those who are called.
func drawSummons(s *scene.Scene, at geom.Vec, radius float64, count int, progress float64, c paint.Color) {
	s.Warnings.DashedCircle(at, radius+5, 1, 10, -s.Now*60, c)
	s.Warnings.Arc(at, radius-2, radius, -90, 360*progress, c, c)
	for i := range count {
		on := geom.Dir(s.Now*120 + 360*float64(i)/float64(count)).Scale(radius)
		s.Warnings.Sprite(paint.Animation("mark/spawn").At(s.Now), at.Add(on), paint.Style{Fade: 1 - progress})
	}
}

// drawHarmless draws a ring that fills round an enemy whose ability hurts nobody by itself.
func drawHarmless(s *scene.Scene, at geom.Vec, radius, progress float64, c paint.Color) {
	s.Warnings.DashedCircle(at, radius, 1, 6, 0, c.Fade(0.6))
	s.Warnings.Arc(at, radius-2, radius, -90, 360*progress, c, c)
}

// fillColor returns the colour within an outline: a deeper red for heat, and the outline's own for ice.
// Fills lie on the floor, under the characters, which they would wash out.
func fillColor(outline paint.Color) paint.Color {
	if outline.B > outline.R {
		return outline
	}
	return paint.Red.Fade(float64(outline.A)).Mix(outline, 0.25)
}
