package insight

import (
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/characters"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	trailStep    = 3   // ticks between the points of a trail
	trailDotGap  = 5   // level pixels
	ghostGap     = 0.7 // tiles that an enemy must move to get a ghost
	maxShotLines = 48
	hitReach     = 0.6 // tiles from a body's edge within which a shot that ends has hit it
)

// Red is harm to the player, and gold what the enemies suffer or the previewed action brings about.
var (
	threatColor  = paint.Hex(0xff6a55)
	gainColor    = paint.Gold
	neutralColor = paint.Rime
	avertedColor = paint.Steel
)

// future draws an outlook on the floor.
type future struct {
	scene    *scene.Scene
	forecast *foresight.Forecast // the one on show
	opacity  float64
	cast     cast
	badges   []badge
	ghosts   []geom.Rect // in level pixels
}

func (f *future) clear() {
	f.cast = f.cast[:0]
	f.badges = f.badges[:0]
	f.ghosts = f.ghosts[:0]
}

// draw adds an outlook to the scene, and gathers the badges that go over it.
func (f *future) draw(s *scene.Scene, chars *characters.Characters, o *foresight.Outlook, focus int, opacity float64) {
	f.scene = s
	f.forecast = shownForecast(o)
	f.opacity = opacity
	f.cast.choose(s.World, o, focus)
	if s.Opened != 0 { // the ring of cogs leaves room only for what the cog changes, and for hits
		f.cast = slices.DeleteFunc(f.cast, func(a actor) bool { return a.role < infighting })
	}
	if o.Preview != nil {
		f.drawAverted(o)
	}
	f.drawBlasts()
	for _, a := range slices.Backward(f.cast) { // those that matter most go on top
		f.drawTrail(f.forecast, a.id, a.trailEnd(f.forecast), a.color())
	}
	f.drawShots()
	for _, a := range f.cast {
		f.drawGhost(chars, a)
	}
	f.markEvents(o)
}

func (a actor) color() paint.Color {
	switch {
	case a.threat:
		return threatColor
	case a.changed || a.role == infighting:
		return gainColor
	}
	return neutralColor
}

// trailEnd returns the tick up to which its way is drawn. Only the one pointed at goes on past its ghost.
func (a actor) trailEnd(f *foresight.Forecast) int {
	if a.role == pointedAt {
		return f.End()
	}
	return a.tick
}

// now returns the time of the frame, in ticks.
func (f *future) now() float64 { return float64(f.scene.World.Tick()-1) + f.scene.Alpha }

// drawAverted shows in grey what the previewed action does away with: the way that the enemy
// pointed at would have gone, and the shots that would have hit the player, crossed out.
func (f *future) drawAverted(o *foresight.Outlook) {
	for shot := range o.Plain.Shots() {
		victim, hits := victimOf(o.Plain, shot)
		if hits && victim == entities.PlayerID && !hitsPlayer(o.Preview, shot.Source) {
			f.drawCrossedOut(f.flight(shot))
		}
	}
	for _, a := range f.cast {
		if a.role == pointedAt && a.changed {
			f.drawTrail(o.Plain, a.id, o.Plain.End(), avertedColor)
		}
	}
}

// drawTrail dots the way that an enemy will go, with an arrowhead at its end.
func (f *future) drawTrail(forecast *foresight.Forecast, id, end int, c paint.Color) {
	s := f.scene
	c = c.Fade(f.opacity)
	var from, dir geom.Vec
	started := false
	walked := 0.0
	nextDot := trailDotGap * (s.RealTime*3 - float64(int(s.RealTime*3))) // the dots march
	for tick := s.World.Tick(); tick <= end; tick += trailStep {
		place, alive := forecast.Place(id, tick)
		if !alive {
			continue
		}
		to := scene.Feet(place.Pos, place.Kind.Radius)
		if !started {
			from = to
			started = true
		}
		length := from.Dist(to)
		for ; nextDot < walked+length; nextDot += trailDotGap {
			s.Insight.Dot(from.Toward(to, nextDot-walked), 2, c.Fade(0.8))
		}
		if length > 0.5 {
			dir = from.To(to)
		}
		walked += length
		from = to
	}
	if walked > camera.Tile {
		s.Insight.Chevron(from.Add(dir.Scale(4)), dir, 4, 2.5, c)
	}
}

// drawGhost draws an actor at its moment, unless it would lie under the enemy itself, or under another ghost.
func (f *future) drawGhost(chars *characters.Characters, a actor) {
	place, ok := f.forecast.Place(a.id, a.tick)
	if !ok || !f.scene.Shows(place.Pos, 3) {
		return
	}
	covered := func(other geom.Rect) bool { return other.Touches(scene.Px(place.Pos), 4) }
	if slices.ContainsFunc(f.ghosts, covered) {
		return
	}
	ghost := characters.Ghost{Kind: place.Kind, Pos: place.Pos, Facing: place.Facing, Attacks: a.attacks}
	if e := f.scene.World.Enemy(a.id); e != nil {
		if e.Pos.Near(place.Pos, ghostGap*max(e.Radius/0.4, 1)) {
			return
		}
		ghost.Phase = e.Phase()
	}
	f.ghosts = append(f.ghosts, chars.DrawGhost(&f.scene.Insight, ghost, a.color(), f.opacity))
}

// drawShots draws the flights of the actors' shots, and of any other that comes near the player.
// One that hits is a solid line with an arrowhead, and one that misses is thin.
func (f *future) drawShots() {
	s := f.scene
	player := s.World.Player().Pos
	misses := 0
	for shot := range f.forecast.Shots() {
		if shot.End <= s.World.Tick() {
			continue
		}
		from, to := f.flight(shot)
		victim, hits := victimOf(f.forecast, shot)
		near := shot.Passes(player, nearMiss) && s.Opened == 0
		shooter := f.cast.find(shot.Source)
		switch {
		case hits && victim == entities.PlayerID:
			f.drawStrike(from, to, threatColor)
		case hits:
			f.drawStrike(from, to, gainColor)
		case misses >= maxShotLines || !near && shooter == nil:
		case near:
			misses++
			f.drawMiss(from, to, 2, threatColor)
		default:
			misses++
			f.drawMiss(from, to, 1.3, shooter.color().Fade(0.75))
		}
	}
}

// flight returns the level pixels between which a shot has yet to fly.
func (f *future) flight(shot *foresight.Shot) (from, to geom.Vec) {
	return scene.Up(scene.Px(shot.At(f.now())), scene.ShotHeight), scene.Up(scene.Px(shot.To), scene.ShotHeight)
}

func hitsPlayer(forecast *foresight.Forecast, source int) bool {
	return slices.ContainsFunc(forecast.Events, func(e foresight.Event) bool {
		return e.Kind == entities.Damaged && e.ID == entities.PlayerID && e.Source == source
	})
}

// victimOf returns who is hurt by a shot, if anyone.
func victimOf(forecast *foresight.Forecast, shot *foresight.Shot) (id int, hits bool) {
	for _, e := range forecast.EventsAt(shot.End + 1) {
		radius := 0.5
		if e.Enemy != nil {
			radius = e.Enemy.Radius
		}
		if e.Kind == entities.Damaged && e.Source == shot.Source && e.Pos.Near(shot.To, radius+hitReach) {
			return e.ID, true
		}
	}
	return 0, false
}

func (f *future) drawStrike(from, to geom.Vec, c paint.Color) {
	b := &f.scene.Warnings // over the characters
	c = c.Fade(f.opacity)
	dir := from.To(to)
	b.Line(from, to, 5, paint.Ink.Fade(0.6*f.opacity), paint.Ink.Fade(0.6*f.opacity))
	b.Line(from, to, 3, c, c)
	b.Dashes(from, to, 1, 14, f.scene.RealTime*50, paint.White.Fade(0.7*f.opacity))
	if from.Dist(to) > 10 {
		b.Chevron(to.Sub(dir.Scale(3)), dir, 6, 4.5, c)
	}
}

func (f *future) drawCrossedOut(from, to geom.Vec) {
	b := &f.scene.Insight
	middle := paint.Snap(from.Lerp(to, 0.5))
	c := paint.Green.Fade(f.opacity)
	b.Dashes(from, to, 1.4, 6, 0, paint.Mist.Fade(0.7*f.opacity))
	for _, arm := range [...]geom.Vec{{X: 4, Y: 4}, {X: 4, Y: -4}} {
		b.Line(middle.Sub(arm), middle.Add(arm), 2, c, c)
	}
}

func (f *future) drawMiss(from, to geom.Vec, width float64, c paint.Color) {
	c = c.Fade(f.opacity)
	f.scene.Insight.Line(from, to, width, c, c.Fade(0.6))
}

// drawBlasts rings the slams of the actors, the bursts of barrels and the bell.
func (f *future) drawBlasts() {
	for _, e := range f.forecast.Events {
		switch {
		case e.Tick <= f.scene.World.Tick():
		case e.Kind == entities.BarrelBurst && e.Name == "frost":
			f.drawBlast(e.Pos, e.Amount, paint.Chill)
		case e.Kind == entities.BarrelBurst:
			f.drawBlast(e.Pos, e.Amount, paint.Fire)
		case e.Kind == entities.BellRang:
			f.drawBell(e)
		case e.Kind == entities.Attacked && e.Ability.Form == entities.Slam:
			if a := f.cast.find(e.ID); a != nil {
				f.drawBlast(e.Pos, e.Ability.Radius, a.color())
			}
		}
	}
}

// drawBlast draws the floor that a blast will reach. Walls shield what is behind them, so they cut it.
func (f *future) drawBlast(centre geom.Vec, radius float64, c paint.Color) {
	s := f.scene
	if !s.Shows(centre, radius) {
		return
	}
	at := scene.Px(centre)
	c = c.Fade(f.opacity)
	rim := s.VisibleOutline(centre, radius, s.RealTime*8, 360)
	for i := 1; i < len(rim); i++ {
		p, q := scene.Px(rim[i-1]), scene.Px(rim[i])
		s.Insight.Band(p.Toward(at, 12), q.Toward(at, 12), p, q, paint.Clear, c.Fade(0.25))
		s.Insight.Line(p, q, 1.2, c.Fade(0.8), c.Fade(0.8))
	}
}

// drawBell shows where a bell will land, and the arc of its flight.
func (f *future) drawBell(rang foresight.Event) {
	const dots = 12
	s := f.scene
	f.drawBlast(rang.Pos, rang.Amount, gainColor)
	from := scene.Px(s.Position(&s.World.Player().Body))
	to := scene.Px(rang.Pos)
	for i := 1; i < dots && len(s.World.Player().Bells) == 0; i++ {
		t := float64(i) / dots
		s.Insight.Dot(scene.Up(from.Lerp(to, t), 0.8*from.Dist(to)*t*(1-t)), 2, gainColor.Fade(f.opacity))
	}
	s.Insight.Sprite(paint.Animation("shot/bell").At(0), to, paint.Style{Fade: 1 - f.opacity})
}
