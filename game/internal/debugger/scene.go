package debugger

import (
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/game/internal/worldview"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// A scene holds this many enemies and shots at most, so that Horde's thousands make no huge messages.
const maxShown = 400

// scene is the JSON in which a page gets a worldview.View, of a simulated run or from a recording.
type scene struct {
	Player  sceneActor   `json:"player"`
	Enemies []sceneActor `json:"enemies,omitempty"` // those nearest the watched one, by id
	Count   int          `json:"count"`             // of all enemies
	Shots   []sceneShot  `json:"shots,omitempty"`
	Barrels []point      `json:"barrels,omitempty"`
	Open    []bool       `json:"open,omitempty"` // for each of the level's doors
}

type sceneActor struct {
	ID       int     `json:"id"`
	Kind     string  `json:"kind"`
	At       point   `json:"at"`
	Facing   point   `json:"facing"`
	Radius   float64 `json:"radius"`
	Health   float64 `json:"health"` // the share that is left
	Behavior string  `json:"behavior,omitempty"`
	Effect   string  `json:"effect,omitempty"`
	Mood     string  `json:"mood,omitempty"`
}

type sceneShot struct {
	At       point `json:"at"`
	Velocity point `json:"velocity"`
	Hostile  bool  `json:"hostile,omitempty"`
}

// viewAround returns a view of the whole level. Of a crowd it has
// those nearest the watched enemy, or the player if that one is gone.
func viewAround(w *world.World, watched int) worldview.View {
	centre := w.Player().Pos
	if e := w.Enemy(watched); e != nil {
		centre = e.Pos
	}
	return worldview.Of(w, worldview.Filters{
		Enemies: worldview.Nearest(centre, maxShown),
		Shots:   worldview.First(maxShown),
		Things:  worldview.All,
	})
}

// sceneOf puts the shots where they are at a tick, since a recording's view may be a few ticks older.
func sceneOf(view worldview.View, level *levels.Level, tick int) *scene {
	s := &scene{Player: sceneActorOf(view.Player), Count: view.EnemyCount}
	for _, enemy := range view.Enemies {
		s.Enemies = append(s.Enemies, sceneActorOf(enemy))
	}
	for _, shot := range view.Shots {
		s.Shots = append(s.Shots, sceneShot{pointAt(shot.At(float64(tick))), pointAt(shot.Vel), shot.Hostile})
	}
	var openDoors []geom.Vec
	for _, thing := range view.Things {
		switch thing.Kind {
		case worldview.FireBarrel, worldview.FrostBarrel:
			s.Barrels = append(s.Barrels, pointAt(thing.Pos))
		case worldview.OpenDoor:
			openDoors = append(openDoors, thing.Pos)
		}
	}
	for _, door := range level.Doors {
		const tolerance = 0.1 // tiles: a recording rounds positions
		isThisDoor := func(at geom.Vec) bool { return at.Near(door.Area.Centre(), tolerance) }
		s.Open = append(s.Open, slices.ContainsFunc(openDoors, isThisDoor))
	}
	return s
}

func sceneActorOf(a worldview.Actor) sceneActor {
	fullHealth := max(a.MaxHealth, a.Health, 1e-9) // a recording may hold any numbers
	return sceneActor{
		ID: a.ID, Kind: a.Kind,
		At: pointAt(a.Pos), Facing: pointAt(a.Facing), Radius: a.Radius,
		Health:   round(a.Health / fullHealth),
		Behavior: a.Behavior, Effect: effectKey(a.Effect), Mood: a.Mood,
	}
}

// effectKey returns what the page calls an effect, or "" for none.
func effectKey(e ai.Effect) string {
	if e == ai.Free {
		return ""
	}
	return e.String()
}
