package debugger

import (
	"math"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/worldview"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// senses is what the map draws round the watched enemy.
type senses struct {
	Mood      string  `json:"mood"`
	Sees      bool    `json:"sees"`
	Distance  float64 `json:"distance"` // to the player
	Sight     float64 `json:"sight"`
	Range     float64 `json:"range"`
	Leash     float64 `json:"leash"`
	View      []point `json:"view"`           // the outline of what it can see
	Wall      *point  `json:"wall,omitempty"` // where its line to the player meets one
	Path      []point `json:"path,omitempty"`
	Patrol    []point `json:"patrol,omitempty"`
	Aggro     *point  `json:"aggro,omitempty"`
	LastKnown *point  `json:"lastKnown,omitempty"`
}

// point is a place on the map, to a thousandth of a tile.
type point [2]float64

func round(x float64) float64 { return math.Round(x*1000) / 1000 }

func pointAt(v geom.Vec) point { return point{round(v.X), round(v.Y)} }

func pointIf(v geom.Vec, ok bool) *point {
	if !ok {
		return nil
	}
	return new(pointAt(v))
}

func points(line []geom.Vec) (all []point) {
	for _, v := range line {
		all = append(all, pointAt(v))
	}
	return all
}

func sensesOf(w *world.World, e *entities.Enemy) senses {
	around := w.Surroundings()
	profile := e.Mind.Profile()
	player := w.Player().Pos
	s := senses{
		Mood: worldview.OfEnemy(e).Mood, Sees: e.Mind.Sees(), Distance: round(e.Pos.Dist(player)),
		Sight: round(e.Mind.Sight()), Leash: profile.Leash, View: points(fieldOfView(around.Walls, e)),
		Patrol: points(profile.Patrol), Aggro: pointIf(e.Mind.Aggro()), LastKnown: pointIf(e.Mind.LastKnown()),
	}
	for _, ability := range profile.Abilities {
		s.Range = max(s.Range, ability.Range)
	}
	if profile.Loop && len(s.Patrol) > 0 {
		s.Patrol = append(s.Patrol, s.Patrol[0])
	}
	wall, blocked := around.Walls.Cast(e.Pos, player)
	s.Wall = pointIf(e.Pos.Lerp(player, wall.T), blocked)
	if goal, walking := e.Mind.Destination(); walking {
		s.Path = points(around.Paths.Path(e.Pos, goal, profile.Radius))
	}
	return s
}

// fieldOfView casts rays over the enemy's field of view, which is all round once it is alert.
func fieldOfView(walls *geom.Grid, e *entities.Enemy) (outline []geom.Vec) {
	const rays = 180
	profile := e.Mind.Profile()
	spread := 360.0 // degrees
	if e.Mind.Mood() == ai.Calm && !profile.Hunt && profile.FOV < spread {
		outline = append(outline, e.Pos)
		spread = profile.FOV
	}
	for i := range rays + 1 {
		angle := e.Mind.Facing().Angle() + spread*(float64(i)/rays-0.5)
		end := e.Pos.Add(geom.Dir(angle).Scale(e.Mind.Sight()))
		if wall, blocked := walls.Cast(e.Pos, end); blocked {
			end = e.Pos.Lerp(end, wall.T)
		}
		outline = append(outline, end)
	}
	return outline
}
