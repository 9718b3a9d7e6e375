package fx

import (
	"math"

	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

// shape is a shape that spreads from a point and fades. Distances are in level pixels.
type shape struct {
	drawAt     func(w *shape, s *scene.Scene, t float64) // t is the share of its life that has gone
	at, to     geom.Vec
	radius     float64
	color      paint.Color
	born, life float64
}

func (f *Effects) addShape(w shape) {
	w.born += f.now
	if len(f.shapes) < maxShapes {
		f.shapes = append(f.shapes, w)
	}
}

func (w *shape) draw(s *scene.Scene) {
	if t := (s.Now - w.born) / w.life; t >= 0 && t < 1 {
		w.drawAt(w, s, t)
	}
}

// ripple is a thin ring.
func ripple(w *shape, s *scene.Scene, t float64) {
	s.Effects.Circle(w.at, w.radius*(0.15+0.85*paint.EaseOut(t)), 1+1.5*(1-t), w.color.Fade(1.6*(1-t)))
}

// noiseRing is a broken ring: it carries news, and no harm.
func noiseRing(w *shape, s *scene.Scene, t float64) {
	r := w.radius * (1 - (1-t)*(1-t))
	s.Effects.DashedCircle(w.at, r, 1.5, r/4+1, 0, w.color.Fade(0.8*(1-t)))
}

// closingRing is a ring that closes on its centre.
func closingRing(w *shape, s *scene.Scene, t float64) {
	s.Effects.Circle(w.at, w.radius*(1-t*t), 1, w.color.Fade(2*t))
}

// shockwave is a thick front with a glow behind it. Walls stop it, as they stop a blast.
func shockwave(w *shape, s *scene.Scene, t float64) {
	r := w.radius * (0.35 + 0.65*paint.EaseOut(1.5*t))
	glow := w.color.Glow((0.25 + 0.35*s.Flashes) * (1 - t))
	front := paint.White.Mix(w.color, 2.5*t).Fade(2.5 * (1 - t))
	tail := r * (0.35 + 0.6*t)
	thick := 1 + 4*(1-t)*(1-t)
	rim := s.VisibleOutline(w.at.Scale(1.0/camera.Tile), r/camera.Tile, 0, 360)
	for i := 1; i < len(rim); i++ {
		p, q := scene.Px(rim[i-1]), scene.Px(rim[i])
		reach := min(w.at.Dist(p), w.at.Dist(q))
		if reach > tail {
			s.Effects.Band(w.at.Toward(p, tail), w.at.Toward(q, tail), p, q, paint.Clear, glow.Fade((reach-tail)/(r-tail)))
		}
		if reach > r-thick {
			s.Effects.Band(w.at.Toward(p, r-thick), w.at.Toward(q, r-thick), p, q, front, front)
		}
	}
}

// rays are shafts of light that break out of a point.
func rays(w *shape, s *scene.Scene, t float64) {
	const shafts = 7
	for i := range shafts {
		variation := paint.Noise(i, int(w.radius))
		out := geom.Dir(360*(float64(i)+variation)/shafts + 12*t)
		tip := w.at.Add(out.Scale(w.radius * (0.6 + 0.4*variation) * paint.EaseOut(4*t)))
		side := out.Perp().Scale(w.radius * (0.03 + 0.06*variation) * (1 - t*t))
		root := w.at.Add(out.Scale(8))
		s.Effects.Band(root, root, tip.Add(side), tip.Sub(side), w.color.Glow((0.3+0.7*s.Flashes)*(1-t*t)), paint.Clear)
	}
}

// iceSpikes is a ring of ice spikes that burst outward and sink again.
func iceSpikes(w *shape, s *scene.Scene, t float64) {
	r := w.radius * (0.35 + 0.65*paint.EaseOut(1.5*t))
	spikes := int(w.radius / 2.4)
	for i := range spikes {
		variation := paint.Noise(i, int(w.at.X))
		out := geom.Dir(360 * (float64(i) + 0.6*variation) / float64(spikes))
		if s.DistanceToWall(w.at.Scale(1.0/camera.Tile), out, r/camera.Tile) < r/camera.Tile {
			continue
		}
		length := (10 + 18*variation) * math.Sqrt(1-t*t) * min(r/40, 1)
		tip := w.at.Add(out.Scale(r + length/4))
		root := tip.Sub(out.Scale(length * 0.7))
		side := out.Perp().Scale(length / 5)
		tail := tip.Sub(out.Scale(length))
		s.Effects.Band(tip, root.Add(side), root, tail, paint.Rime, paint.Chill)
		s.Effects.Band(tip, root.Sub(side), root, tail, paint.Azure, paint.Deep)
	}
}

// beam is a crackling line to another point.
func beam(w *shape, s *scene.Scene, t float64) {
	const joints = 8
	side := w.at.To(w.to).Perp()
	from := w.at
	for i := 1; i <= joints; i++ {
		to := w.at.Lerp(w.to, float64(i)/joints)
		if i < joints {
			to = to.Add(side.Scale(8 * (paint.Noise(i, int(s.Now*20)) - 0.5)))
		}
		halo := w.color.Glow(0.5 * (1 - t))
		core := paint.White.Mix(w.color, 2*t).Fade(3 * (1 - t))
		s.Effects.Line(from, to, 4, halo, halo)
		s.Effects.Line(from, to, 1.3, core, core)
		from = to
	}
}

// pillar is a shaft of light that stands on a point, and narrows.
func pillar(w *shape, s *scene.Scene, t float64) {
	half := geom.V(w.radius*(1-paint.EaseOut(t)*0.9), 0)
	top := scene.Up(w.at, 30+50*paint.EaseOut(t))
	s.Effects.Band(w.at.Sub(half), w.at.Add(half), top.Sub(half), top.Add(half), w.color.Glow((0.4+0.5*s.Flashes)*(1-t)), paint.Clear)
}

// rockingBell shows a bell that has landed, rocking to rest.
func rockingBell(w *shape, s *scene.Scene, t float64) {
	rock := geom.Dir(35 * math.Sin(30*t) * (1 - t))
	s.Top.Sprite(paint.Animation("shot/bell").At(0), scene.Up(w.at, 4), paint.Style{Turn: rock, Fade: 1 - paint.Clamp01(5*(1-t))})
}

// neededKey shows the key that a door wants.
func neededKey(w *shape, s *scene.Scene, t float64) {
	at := scene.Up(w.at, 14+8*paint.EaseOut(3*t)).Add(geom.V(3*math.Sin(40*t)*paint.Decay(t, 0.5), 0))
	s.Top.Sprite(paint.Animation("ui/key").At(0), at, paint.Style{Fade: 1 - paint.Clamp01(5*(1-t))})
}
