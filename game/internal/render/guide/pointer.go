package guide

import (
	"image"
	"math"
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	calmTicks   = 4 * entities.TicksPerSecond // of no fighting, after which the way is shown
	searchTicks = 20                          // between looks for the way
	fewEnemies  = 3                           // enemies who are few enough to be pointed out
	maxSearches = 16                          // searches for a path in one look
	lookAhead   = 11                          // tiles along the path to the point that is pointed at
	edgeGap     = 30                          // level pixels between a pointer and the edge of the screen
)

// Pointers lead a player who has nothing to fight to what the level wants next.
type Pointers struct {
	calm      int // ticks
	goals     []goal
	opacity   float64
	direction geom.Vec // smoothed, from the player toward the first goal
}

type goal struct {
	at, via geom.Vec
	icon    string
	color   paint.Color
}

// Observe takes note of the last tick.
func (p *Pointers) Observe(w *world.World) {
	p.calm++
	for _, e := range w.Events() {
		if e.Kind == entities.Damaged || e.Kind == entities.WoundUp || e.Kind == entities.Noticed {
			p.calm = 0
		}
	}
	if p.calm < calmTicks || w.Outcome() != world.Running {
		p.opacity = max(p.opacity-0.1, 0)
		return
	}
	if p.calm%searchTicks == 0 {
		p.goals = findGoals(w)
	}
	p.opacity = min(p.opacity+0.03, 1)
	if len(p.goals) > 0 {
		p.direction = p.direction.Lerp(w.Player().Pos.To(p.goals[0].via), 0.08)
	}
}

// findGoals returns the nearest exit that can be walked to, else the nearest key or door for one,
// else the last enemies that keep a door shut.
func findGoals(w *world.World) (found []goal) {
	if w.Level().Mode == levels.Lab {
		return nil
	}
	player := w.Player()
	tries := 0
	nearest := func(icon string, c paint.Color, places ...geom.Vec) bool {
		best := goal{}
		least := math.Inf(1)
		for _, at := range places[:min(len(places), maxSearches-tries)] {
			tries++
			path := w.Surroundings().Paths.Path(player.Pos, at, player.Radius)
			if path != nil && pathLength(player.Pos, path) < least {
				best = goal{at, pointAlong(player.Pos, path, lookAhead), icon, c}
				least = pathLength(player.Pos, path)
			}
		}
		if best.icon != "" {
			found = append(found, best)
		}
		return best.icon != ""
	}
	var exits, keys, locks []geom.Vec
	for _, exit := range w.Level().Exits {
		exits = append(exits, exit.Centre())
	}
	for _, item := range w.Pickups() {
		if item.Item == levels.KeyItem {
			keys = append(keys, item.Pos)
		}
	}
	for _, d := range w.Doors() {
		for _, step := range doorsteps(d.Area) {
			if d.Opens == levels.Key && !d.Open && player.Keys > 0 && w.Level().Grid.Free(step.Tile()) {
				locks = append(locks, step)
			}
		}
	}
	if nearest("ui/exit", paint.Green, exits...) || nearest("ui/key", paint.Gold, keys...) ||
		nearest("ui/key", paint.Gold, locks...) {
		return found
	}
	for _, e := range lastEnemies(w) {
		nearest("behavior/attack", paint.Red, e.Pos)
	}
	return found
}

func pathLength(from geom.Vec, path []geom.Vec) (tiles float64) {
	for _, corner := range path {
		tiles += from.Dist(corner)
		from = corner
	}
	return tiles
}

// doorsteps returns the places just outside each side of a door.
func doorsteps(door geom.Rect) [4]geom.Vec {
	c := door.Centre()
	return [4]geom.Vec{
		{X: door.Min.X - 0.5, Y: c.Y}, {X: door.Max.X + 0.5, Y: c.Y},
		{X: c.X, Y: door.Min.Y - 0.5}, {X: c.X, Y: door.Max.Y + 0.5},
	}
}

// lastEnemies returns the enemies that a door or the next wave waits for, if they are few.
func lastEnemies(w *world.World) (few []*entities.Enemy) {
	for _, e := range w.Enemies() {
		waited := w.Level().Mode == levels.Horde
		for _, d := range w.Doors() {
			waited = waited || d.Opens == levels.Cleared && !d.Open && (d.Squad == "" || d.Squad == e.Squad)
		}
		if waited && len(few) == fewEnemies {
			return nil
		} else if waited {
			few = append(few, e)
		}
	}
	return few
}

// pointAlong returns the point some tiles along a path, or its end.
func pointAlong(from geom.Vec, path []geom.Vec, tiles float64) geom.Vec {
	for _, corner := range path {
		if from.Dist(corner) > tiles {
			return from.Toward(corner, tiles)
		}
		tiles -= from.Dist(corner)
		from = corner
	}
	return from
}

// Draw adds a pointer for each goal that is off the screen. One that would lie under
// a touch control moves in toward the player.
func (p *Pointers) Draw(s *scene.Scene, controls []image.Rectangle) {
	if p.opacity == 0 {
		return
	}
	player := s.Position(&s.World.Player().Body)
	gap := geom.V(edgeGap, edgeGap+10).Scale(1.0 / camera.Tile)
	frame := geom.Rect{Min: s.View().Min.Add(gap), Max: s.View().Max.Sub(gap)}
	for i, g := range p.goals {
		dir := player.To(g.via)
		if i == 0 {
			dir = p.direction.Unit()
		}
		if s.Shows(g.at, 0) || dir.IsZero() {
			continue
		}
		at := paint.Snap(clearOf(s, controls, scene.Px(exitPoint(frame, player, dir)), dir))
		tip := at.Add(dir.Scale(19 + 2*math.Sin(s.RealTime*6)))
		s.Top.Chevron(tip.Add(dir.Scale(1.5)), dir, 7.5, 7, paint.Ink.Fade(p.opacity))
		s.Top.Chevron(tip, dir, 6, 4, g.color.Fade(p.opacity))
		s.Top.Circle(at, 11, 11, paint.Ink.Fade(0.85*p.opacity))
		s.Top.Circle(at, 10, 1, g.color.Fade(p.opacity))
		s.Top.Sprite(paint.Animation(g.icon).At(0), at, paint.Style{Fade: 1 - p.opacity})
	}
}

// clearOf moves a pointer back against its direction until neither it nor its tip is under a control.
func clearOf(s *scene.Scene, controls []image.Rectangle, at, dir geom.Vec) geom.Vec {
	const radius = 20 // level pixels
	covered := func(area image.Rectangle) bool {
		return paint.Point(s.OnScreen(at)).In(area.Inset(-int(radius * s.Camera.Zoom())))
	}
	for slices.ContainsFunc(controls, covered) {
		at = at.Sub(dir)
	}
	return at
}

// exitPoint returns where a line from a point inside a frame leaves it.
func exitPoint(frame geom.Rect, from, dir geom.Vec) geom.Vec {
	far := frame.Clamp(from.Add(dir.Scale(1e6))).Sub(from)
	reach := math.Inf(1)
	if dir.X != 0 {
		reach = math.Abs(far.X / dir.X)
	}
	if dir.Y != 0 {
		reach = min(reach, math.Abs(far.Y/dir.Y))
	}
	return from.Add(dir.Scale(reach))
}
