package insight

import (
	"image"
	"math"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	maxMinds  = 16 // whose senses are drawn; more would be a tangle
	glowReach = 7 * camera.Tile
)

var (
	moodColors = [...]paint.Color{
		ai.Calm: paint.Chill, ai.Puzzled: paint.Gold, ai.Returning: paint.Green, ai.Hostile: paint.Red,
	}
	leashColor = paint.Hex(0xb9a4ff)
)

func moodColor(v *entities.Enemy) paint.Color {
	if v.Effects.Control() != ai.Free {
		return paint.Mist
	}
	return moodColors[v.Mind.Mood()]
}

// drawMind draws on the floor what one enemy senses and intends.
func drawMind(s *scene.Scene, v *entities.Enemy, opacity float64, focused bool) {
	at := s.Position(&v.Body)
	if v.Effects.Control() == ai.Free { // a hard effect stops the senses
		drawSight(s, v, at, opacity, focused)
	}
	drawLeash(s, v, at, opacity, focused)
	drawPath(s, v, at, opacity)
	drawLastKnown(s, v, at, opacity)
	drawCooldown(s, v, at, opacity)
}

// drawSight draws the area that the enemy can see: a cone while it is calm, and all round once it is not.
func drawSight(s *scene.Scene, v *entities.Enemy, at geom.Vec, opacity float64, focused bool) {
	traits := &v.Mind.Profile().Traits
	c := moodColor(v)
	sweep := traits.FOV
	fill := 1.0
	if v.Mind.Mood() != ai.Calm {
		sweep = 360
		fill = 0.55
		if !focused { // the circles of a whole squad would bury the floor
			opacity = 0.35 * opacity
			fill = 0.4
		}
	} else if !focused {
		opacity *= 1.4
	}
	eye := scene.Px(at)
	reach := traits.Sight * camera.Tile
	scan := math.Mod(s.RealTime*0.7+paint.Noise(v.ID, 0), 1)
	rim := s.VisibleOutline(at, traits.Sight, v.Mind.Facing().Angle()-sweep/2, sweep)
	b := &s.Insight
	edge := c.Fade(0.8 * opacity * opacity)
	for i := 1; i < len(rim); i++ {
		p, q := scene.Px(rim[i-1]), scene.Px(rim[i])
		b.Line(p, q, 1.1, edge, edge)
		// The glow thins out over the first tiles, so an eye that sees a whole hall doesn't flood it.
		near := eye.Toward(p, glowReach)
		next := eye.Toward(q, glowReach)
		thin := wash(c, (0.4-0.3*eye.Dist(near)/glowReach)*fill*opacity)
		b.Band(eye, eye, near, next, wash(c, 0.4*fill*opacity), thin)
		b.Band(near, next, p, q, thin, thin)
		if front := scan * reach; front < min(eye.Dist(p), eye.Dist(q)) {
			back := max(front-14, 0)
			b.Band(eye.Toward(p, back), eye.Toward(q, back), eye.Toward(p, front),
				eye.Toward(q, front), paint.Clear, c.Glow(0.2*opacity*(1-scan)))
		}
	}
	if sweep < 360 {
		b.Line(eye, scene.Px(rim[0]), 1.1, edge, edge)
		b.Line(eye, scene.Px(rim[len(rim)-1]), 1.1, edge, edge)
	}
}

// wash is a glow that also covers, so that the cones of a squad add up to a dull c instead of to white.
func wash(c paint.Color, strength float64) paint.Color {
	c = c.Glow(strength)
	c.A = float32(1.3 * strength)
	return c
}

// drawLeash ties the enemy to its aggro position, and for the one in focus shows where the leash ends.
func drawLeash(s *scene.Scene, v *entities.Enemy, at geom.Vec, opacity float64, focused bool) {
	aggro, ok := v.Mind.Aggro()
	if !ok {
		return
	}
	b := &s.Insight
	home := paint.Snap(scene.Px(aggro))
	length := v.Mind.Profile().Leash
	c := leashColor.Fade(opacity)
	// The rope hangs slack, and tightens as the leash runs out.
	slack := 0.25 * aggro.Dist(at) * camera.Tile * paint.Clamp01(1-aggro.Dist(at)/length)
	links := min(int(aggro.Dist(at)*4), 200)
	for i := 1; i < links; i++ {
		t := float64(i) / float64(links)
		b.Dot(scene.Up(home.Lerp(scene.Px(at), t), -slack*2*t*(1-t)), 1+i%2, c)
	}
	b.Circle(home, 8, 8, paint.Ink.Fade(0.7*opacity))
	b.Circle(home, 8, 1, c)
	b.Sprite(paint.Animation("mark/home").At(0), scene.Up(home, -7), paint.Style{Tint: leashColor, Fade: 1 - opacity})
	if focused {
		r := length * camera.Tile
		b.Arc(home, r-14, r, 0, 360, paint.Clear, leashColor.Glow(0.16*opacity))
		b.DashedCircle(home, r, 1.3, 10, s.RealTime, c)
	}
}

// drawLeashEnd shows the stretch of an enemy's leash that lies toward the player,
// if the leash holds it and the player is near its end.
func drawLeashEnd(s *scene.Scene, v *entities.Enemy, opacity float64) {
	const dashes, pitch = 12, 0.6 // to each side, and the tiles from one to the next
	aggro, ok := v.Mind.Aggro()
	length := v.Mind.Profile().Leash
	holds := ok && length > 0 && !v.Mind.Profile().Hunt && !v.Mind.UnderFire()
	if !holds || aggro.Dist(s.World.Player().Pos) < length-3 {
		return
	}
	toward := aggro.To(s.World.Player().Pos).Angle()
	step := pitch / length * 180 / math.Pi
	r := length * camera.Tile
	for i := -dashes; i <= dashes; i++ {
		c := leashColor.Fade(opacity * (1 - math.Abs(float64(i))/(dashes+1)))
		s.Insight.Arc(scene.Px(aggro), r-1.5, r, toward+step*float64(i), step/2, c, c)
	}
}

// drawPath draws the way that the enemy means to take, and the route that it patrols.
func drawPath(s *scene.Scene, v *entities.Enemy, at geom.Vec, opacity float64) {
	b := &s.Insight
	c := paint.White.Fade(1.4 * opacity)
	route := v.Mind.Profile().Patrol
	if len(route) > 1 && v.Mind.Mood() == ai.Calm {
		for i, p := range route {
			if i+1 < len(route) || v.Mind.Profile().Loop {
				b.Line(scene.Px(p), scene.Px(route[(i+1)%len(route)]), 1.1, c.Fade(0.25), c.Fade(0.25))
			}
			b.Dot(scene.Px(p), 3, c.Fade(0.6))
		}
	}
	var path []geom.Vec
	if goal, ok := v.Mind.Destination(); ok {
		path = s.World.Surroundings().Paths.Path(v.Pos, goal, v.Radius)
	} else if stride := v.Mind.Velocity(); !stride.IsZero() { // it steers, with no goal
		path = []geom.Vec{at.Add(stride.Scale(0.5))}
	}
	from := scene.Px(at)
	dir := geom.Vec{}
	walked := 0.0
	for _, corner := range path {
		to := scene.Px(corner)
		b.Dashes(from, to, 1.6, 7, s.RealTime*22-walked, c)
		dir = from.To(to)
		walked += from.Dist(to)
		from = to
	}
	if walked > camera.Tile {
		b.Chevron(from.Add(dir.Scale(2)), dir, 4, 3, c)
	}
}

// drawLastKnown joins the enemy to the player while it sees them, and otherwise draws a faint mage
// where it believes them to be.
func drawLastKnown(s *scene.Scene, v *entities.Enemy, at geom.Vec, opacity float64) {
	lastKnown, ok := v.Mind.LastKnown()
	if !ok || v.Effects.Control() != ai.Free {
		return
	}
	b := &s.Insight
	c := moodColor(v).Fade(opacity)
	player := s.World.Player()
	if v.Mind.Sees() {
		b.Line(scene.Px(at), scene.Px(s.Position(&player.Body)), 1.1, c, c.Fade(0.3))
		return
	}
	feet := scene.Feet(lastKnown, player.Radius)
	phantom := paint.Style{Tint: paint.Gold, Solid: 0.55, Fade: 1 - 0.7*opacity}
	b.DashedCircle(scene.Px(lastKnown), 14+2*paint.Pulse(s.RealTime, 1.2),
		1, 7, s.RealTime*30, paint.Gold.Fade(opacity))
	b.Sprite(paint.Animation("mage/legs/idle").At(0), feet, phantom)
	b.Sprite(paint.Animation("mage/body/idle").At(0), feet, phantom)
}

// drawCooldown draws a ring on the floor round the enemy, which closes as its weapon gets ready.
func drawCooldown(s *scene.Scene, v *entities.Enemy, at geom.Vec, opacity float64) {
	if len(v.Abilities()) == 0 {
		return
	}
	const sides = 24
	feet := paint.Snap(scene.Feet(at, v.Radius))
	r := v.Radius*camera.Tile*1.2 + 8
	on := func(i int, radius float64) geom.Vec {
		d := geom.Dir(360*float64(i)/sides - 90)
		return feet.Add(geom.V(d.X*radius, d.Y*(radius-0.45*r)))
	}
	for i := range sides {
		c := paint.Slate.Mix(paint.Gold, v.Mind.Readiness()*sides-float64(i)).Fade(1.6 * opacity)
		s.Insight.Band(on(i, r+1), on(i+1, r+1), on(i, r-3), on(i+1, r-3),
			paint.Ink.Fade(opacity), paint.Ink.Fade(opacity))
		s.Insight.Band(on(i, r), on(i+1, r), on(i, r-2), on(i+1, r-2), c, c)
	}
}

// drawBrackets closes four corners on the enemy in focus.
func drawBrackets(b *paint.Batch, body geom.Rect, age, opacity float64) {
	const arm = 5
	r := image.Rectangle{Min: paint.Point(body.Min),
		Max: paint.Point(body.Max)}.Inset(-6 - int(10*paint.Decay(age, 0.12)))
	for _, corner := range [...]struct{ at, in image.Point }{
		{r.Min, image.Pt(1, 1)}, {image.Pt(r.Max.X, r.Min.Y), image.Pt(-1, 1)},
		{image.Pt(r.Min.X, r.Max.Y), image.Pt(1, -1)}, {r.Max, image.Pt(-1, -1)},
	} {
		p := corner.at
		b.Rect(image.Rect(p.X, p.Y, p.X+arm*corner.in.X, p.Y+corner.in.Y), paint.White.Fade(opacity))
		b.Rect(image.Rect(p.X, p.Y, p.X+corner.in.X, p.Y+arm*corner.in.Y), paint.White.Fade(opacity))
	}
}
