package fx

import (
	"math"

	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

// shape is a ring, beam or the like that spreads from a point and fades. Distances are in level pixels.
type shape struct {
	drawAt     func(sh *shape, s *scene.Scene, t float64) // t is the share of its life that has gone
	at, to     geom.Vec
	radius     float64
	color      paint.Color
	born, life float64
}

func (f *Effects) addShape(sh shape) {
	sh.born += f.now
	if len(f.shapes) < maxShapes {
		f.shapes = append(f.shapes, sh)
	}
}

func (sh *shape) draw(s *scene.Scene) {
	if t := (s.Now - sh.born) / sh.life; t >= 0 && t < 1 {
		sh.drawAt(sh, s, t)
	}
}

// ripple is a thin ring.
func ripple(sh *shape, s *scene.Scene, t float64) {
	s.Effects.Circle(sh.at, sh.radius*(0.15+0.85*paint.EaseOut(t)), 1+1.5*(1-t), sh.color.Fade(1.6*(1-t)))
}

// noiseRing is a dashed ring, which shows how far a noise carries.
func noiseRing(sh *shape, s *scene.Scene, t float64) {
	r := sh.radius * (1 - (1-t)*(1-t))
	s.Effects.DashedCircle(sh.at, r, 1.5, r/4+1, 0, sh.color.Fade(0.8*(1-t)))
}

// closingRing is a ring that closes on its centre.
func closingRing(sh *shape, s *scene.Scene, t float64) {
	s.Effects.Circle(sh.at, sh.radius*(1-t*t), 1, sh.color.Fade(2*t))
}

// shockwave is a thick front with a glow behind it. Walls stop it, as they stop a blast.
func shockwave(sh *shape, s *scene.Scene, t float64) {
	r := sh.radius * (0.35 + 0.65*paint.EaseOut(1.5*t))
	glow := sh.color.Glow((0.25 + 0.35*s.Flashes) * (1 - t))
	front := paint.White.Mix(sh.color, 2.5*t).Fade(2.5 * (1 - t))
	tail := r * (0.35 + 0.6*t)
	thick := 1 + 4*(1-t)*(1-t)
	rim := s.VisibleOutline(sh.at.Scale(1.0/camera.Tile), r/camera.Tile, 0, 360)
	for i := 1; i < len(rim); i++ {
		p, q := scene.Px(rim[i-1]), scene.Px(rim[i])
		reach := min(sh.at.Dist(p), sh.at.Dist(q))
		if reach > tail {
			s.Effects.Band(sh.at.Toward(p, tail), sh.at.Toward(q, tail),
				p, q, paint.Clear, glow.Fade((reach-tail)/(r-tail)))
		}
		if reach > r-thick {
			s.Effects.Band(sh.at.Toward(p, r-thick), sh.at.Toward(q, r-thick), p, q, front, front)
		}
	}
}

// rays are shafts of light that break out of a point.
func rays(sh *shape, s *scene.Scene, t float64) {
	const shafts = 7
	for i := range shafts {
		variation := paint.Noise(i, int(sh.radius))
		out := geom.Dir(360*(float64(i)+variation)/shafts + 12*t)
		tip := sh.at.Add(out.Scale(sh.radius * (0.6 + 0.4*variation) * paint.EaseOut(4*t)))
		side := out.Perp().Scale(sh.radius * (0.03 + 0.06*variation) * (1 - t*t))
		root := sh.at.Add(out.Scale(8))
		s.Effects.Band(root, root, tip.Add(side), tip.Sub(side),
			sh.color.Glow((0.3+0.7*s.Flashes)*(1-t*t)), paint.Clear)
	}
}

// iceSpikes is a ring of ice spikes that burst outward and sink again.
func iceSpikes(sh *shape, s *scene.Scene, t float64) {
	r := sh.radius * (0.35 + 0.65*paint.EaseOut(1.5*t))
	spikes := int(sh.radius / 2.4)
	for i := range spikes {
		variation := paint.Noise(i, int(sh.at.X))
		out := geom.Dir(360 * (float64(i) + 0.6*variation) / float64(spikes))
		if s.DistanceToWall(sh.at.Scale(1.0/camera.Tile), out, r/camera.Tile) < r/camera.Tile {
			continue
		}
		length := (10 + 18*variation) * math.Sqrt(1-t*t) * min(r/40, 1)
		tip := sh.at.Add(out.Scale(r + length/4))
		root := tip.Sub(out.Scale(length * 0.7))
		side := out.Perp().Scale(length / 5)
		tail := tip.Sub(out.Scale(length))
		s.Effects.Band(tip, root.Add(side), root, tail, paint.Rime, paint.Chill)
		s.Effects.Band(tip, root.Sub(side), root, tail, paint.Azure, paint.Deep)
	}
}

// beam is a crackling line to another point.
func beam(sh *shape, s *scene.Scene, t float64) {
	const joints = 8
	side := sh.at.To(sh.to).Perp()
	from := sh.at
	for i := 1; i <= joints; i++ {
		to := sh.at.Lerp(sh.to, float64(i)/joints)
		if i < joints {
			to = to.Add(side.Scale(8 * (paint.Noise(i, int(s.Now*20)) - 0.5)))
		}
		halo := sh.color.Glow(0.5 * (1 - t))
		core := paint.White.Mix(sh.color, 2*t).Fade(3 * (1 - t))
		s.Effects.Line(from, to, 4, halo, halo)
		s.Effects.Line(from, to, 1.3, core, core)
		from = to
	}
}

// arrowheads point the way to a ring at another point. A dark outline makes them show on any floor.
func arrowheads(sh *shape, s *scene.Scene, t float64) {
	ahead := sh.at.To(sh.to).Scale(4)
	draw := func(outline float64, color paint.Color) {
		color = color.Fade(4 * (1 - t))
		for _, share := range [...]float64{0.42, 0.62} {
			tip := sh.at.Lerp(sh.to, share)
			s.Effects.Line(tip, tip.Sub(ahead).Add(ahead.Perp()), 1.5+2*outline, color, color)
			s.Effects.Line(tip, tip.Sub(ahead).Sub(ahead.Perp()), 1.5+2*outline, color, color)
		}
		s.Effects.Circle(sh.to, sh.radius+1+outline, 1.5+2*outline, color)
	}
	draw(1, paint.Ink)
	draw(0, sh.color)
}

// pillar is a shaft of light that stands on a point, and narrows.
func pillar(sh *shape, s *scene.Scene, t float64) {
	half := geom.V(sh.radius*(1-paint.EaseOut(t)*0.9), 0)
	top := scene.Up(sh.at, 30+50*paint.EaseOut(t))
	s.Effects.Band(sh.at.Sub(half), sh.at.Add(half), top.Sub(half), top.Add(half),
		sh.color.Glow((0.4+0.5*s.Flashes)*(1-t)), paint.Clear)
}

// rockingBell shows a bell that has landed, rocking to rest.
func rockingBell(sh *shape, s *scene.Scene, t float64) {
	rock := geom.Dir(35 * math.Sin(30*t) * (1 - t))
	s.Top.Sprite(paint.Animation("shot/bell").At(0), scene.Up(sh.at, 4),
		paint.Style{Turn: rock, Fade: 1 - paint.Clamp01(5*(1-t))})
}

// neededKey shows the key that a door wants.
func neededKey(sh *shape, s *scene.Scene, t float64) {
	at := scene.Up(sh.at, 14+8*paint.EaseOut(3*t)).Add(geom.V(3*math.Sin(40*t)*paint.Decay(t, 0.5), 0))
	s.Top.Sprite(paint.Animation("ui/key").At(0), at, paint.Style{Fade: 1 - paint.Clamp01(5*(1-t))})
}
