// Package telegraph warns of what is about to hurt, in the very shape that it will have.
//
// All warnings look alike: an orange outline says where, a fill that grows says when,
// and it turns pale once the aim is locked and it is time to move.
package telegraph

import (
	"image"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

const maxTimedSpawns = 60 // spawn marks with a timer and a light

// Draw adds the warnings of attacks, spawns, vents and barrels.
func Draw(s *scene.Scene) {
	for _, e := range s.World.Enemies() {
		if attack, a := e.Attack(); a != nil && s.Shows(e.Pos, a.Range+a.Radius+2) {
			drawAttack(s, e, attack, a)
		}
	}
	drawSpawns(s)
	drawVents(s)
	for _, b := range s.World.Barrels() {
		hazards := &s.World.Rules().Hazards
		if b.Fuse > 0 {
			c := paint.Fire
			if b.Frost {
				c = paint.Chill
			}
			drawBlast(s, b.Pos, hazards.BarrelRadius, 1-float64(b.Fuse)*entities.TickSeconds/hazards.BarrelFuse, c)
		}
	}
}

func drawAttack(s *scene.Scene, e *entities.Enemy, attack ai.Attack, a *entities.Ability) {
	if attack.Released && a.Form != entities.Shot { // a shot that lasts has volleys to come
		return
	}
	c := paint.Fire.Fade(0.45 + 2*attack.Progress)
	if attack.Locked {
		c = paint.Flare
	}
	if a.Form == entities.Slam && a.Damage == 0 { // it only chills or drags
		c = paint.Chill.Fade(0.3 + 0.4*attack.Progress)
	}
	if e.Effects.Frozen > 0 { // the attack is only paused
		c = paint.Azure.Fade(0.4)
	}
	at := s.Position(&e.Body)
	switch a.Form {
	case entities.Taunt, entities.Blame, entities.Rebuild:
		drawHarmless(s, scene.Px(at), (e.Radius+0.7)*camera.Tile, attack.Progress, c)
	case entities.Shot:
		drawVolleys(s, at, e, a, attack, c)
	case entities.Slam:
		drawBlast(s, e.SlamCentre(attack, a).Add(at.Sub(e.Pos)), a.Radius, attack.Progress, c)
	case entities.Rush:
		drawLane(s, at, attack.Aim, e.Radius, rushLength(s.World, e, attack.Aim, a), attack.Progress, c)
	case entities.Summon:
		drawSummons(s, scene.Px(at), (e.Radius+1.2)*camera.Tile, a.Count, attack.Progress, c)
	}
}

// drawSpawns marks where each enemy is about to appear, with a ring that closes on the spot.
func drawSpawns(s *scene.Scene) {
	shown := 0
	for _, m := range s.World.Marks() {
		if !s.Shows(m.Pos, 2+m.Kind.Radius) {
			continue
		}
		at := scene.Feet(m.Pos, m.Kind.Radius)
		size := max(1, float64(int(m.Kind.Radius*2)))
		left := (float64(m.Left) - s.Alpha) / float64(max(m.Total, 1))
		if !m.Kind.Boss() { // its shadow marks it
			s.Warnings.Sprite(paint.Animation("mark/spawn").At(s.Now), at,
				paint.Style{Scale: geom.V(size, size), Fade: 0.6 * left})
		}
		shown++
		if shown <= maxTimedSpawns {
			s.Warnings.Circle(paint.Snap(at), size*(10+14*left), 1, paint.Fire.Fade(1-left))
			s.Light(at, 30*size, paint.Fire, 0.5*(1-left))
		}
	}
}

func drawVents(s *scene.Scene) {
	for _, vent := range s.World.Level().Vents {
		state, progress := s.World.Vent(vent)
		if state != world.VentWarning || !s.Shows(vent.Area.Centre(), vent.Area.Size().Len()) {
			continue
		}
		area := image.Rectangle{paint.Point(scene.Px(vent.Area.Min)), paint.Point(scene.Px(vent.Area.Max))}
		edge := paint.Fire.Mix(paint.Flare, 4*progress-3).Fade(0.4 + progress)
		s.Warnings.Rect(area.Inset(int(float64(min(area.Dx(), area.Dy()))/2*(1-progress))), paint.Fire.Fade(0.3))
		s.Warnings.Frame(area, 1, edge)
	}
}
