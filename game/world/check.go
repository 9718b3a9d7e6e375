package world

import (
	"fmt"
	"math"
	"reflect"

	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// Check starts a run as [New] does, and returns a warning for each part of the
// level that the run moves, leaves out or ignores. The error is that of New.
func Check(c Config) ([]levels.Problem, error) {
	w, err := New(c)
	if err != nil {
		return nil, err
	}
	k := &checker{World: w, openPaths: nav.NewMap(w.level.Grid.Clone())}
	k.checkPlayer()
	for i, e := range w.level.Enemies {
		k.checkEnemy(placeAt(w.level.Places.Enemies, i), e)
	}
	k.checkVents()
	switch w.level.Mode {
	case levels.Horde:
		k.checkHorde()
	case levels.Lab:
		k.checkLab()
		k.checkSpawners()
	default:
		k.checkSpawners()
	}
	return k.warnings, nil
}

// checker compares a new world with its level.
type checker struct {
	*World
	openPaths *nav.Map // with every door open
	tooNarrow int      // patrols found blocked so far
	warnings  []levels.Problem
}

func (k *checker) warn(at levels.Place, format string, args ...any) {
	k.warnings = append(k.warnings, at.Warning(format, args...))
}

// placeAt returns one of a list of places, which a level that was made in code doesn't have.
func placeAt(places []levels.Place, i int) levels.Place {
	if i < len(places) {
		return places[i]
	}
	return levels.Place{}
}

// leftItsTile reports whether a body was moved by more than a nudge, which keeps it on its tile or on that tile's edge.
func leftItsTile(from, to geom.Vec) bool {
	const rounding = 0.01 // of a position, as the collision space stores it
	return !geom.TileRect(from.Tile()).Touches(to, rounding)
}

// obstacle says why a body can't be at a spot.
func (k *checker) obstacle(spot geom.Vec, radius float64) string {
	if k.level.Grid.Fits(spot, radius) {
		return "is in the way of a shut door"
	}
	return "has too little room"
}

func (k *checker) checkPlayer() {
	spot := k.level.Player.Pos
	at := k.level.Places.Player
	switch {
	case leftItsTile(spot, k.player.Pos):
		k.warn(at, "the player at %s %s; moved to %s", formatPoint(spot), k.obstacle(spot, k.player.Radius), formatPoint(k.player.Pos))
	case !k.surroundings.Walls.Free(k.player.Pos.Tile()):
		k.warn(at, "the player at %s is in a shut door, and there is no other floor", formatPoint(spot))
	}
}

func (k *checker) checkEnemy(at levels.Place, plan levels.Enemy) {
	kind := k.rules.Kind(plan.Kind)
	spot := formatPoint(plan.Pos)
	e := k.Enemy(plan.ID)
	if e == nil {
		k.warn(at, "the %s at %s can't fit: it needs a space %.0f tiles wide, and there is none nearby; it is left out",
			kind.Name, spot, widthInTiles(kind))
		return
	}
	if leftItsTile(plan.Pos, e.Pos) {
		k.warn(at, "the %s at %s %s; moved to %s", kind.Name, spot, k.obstacle(plan.Pos, kind.Radius), formatPoint(e.Pos))
	}
	if len(kind.Abilities) == 0 && (plan.Range != nil || plan.Cooldown != nil) {
		k.warn(at, "a %s has no attack, so its range and cooldown are ignored", kind.Name)
	}
	if widthInTiles(kind) > 1 { // a narrower body fits wherever the loader has put a point
		k.checkWidePatrol(at, e, plan.Patrol.Points)
	}
}

// formatPoint returns a point as the loader's warnings show it.
func formatPoint(p geom.Vec) string {
	return fmt.Sprintf("(%g, %g)", math.Round(p.X*100)/100, math.Round(p.Y*100)/100)
}

func widthInTiles(kind *entities.Kind) float64 { return math.Ceil(2 * kind.Radius) }

// checkWidePatrol warns of the first point of a route that a wide body can't stand on or get to.
func (k *checker) checkWidePatrol(at levels.Place, e *entities.Enemy, points []geom.Vec) {
	const (
		maxTooNarrow = 20  // since finding one searches all the floor
		narrowBody   = 0.4 // where not even this gets to, the loader's check has warned
	)
	for i, spot := range points {
		point, ok := k.placeFixed(k.level.Grid, spot, e.Radius)
		switch {
		case !ok:
			k.warn(at, "the %s can't fit at patrol point %d, %s; the point is left out", e.Kind.Name, i+1, formatPoint(spot))
		case leftItsTile(spot, point):
			k.warn(at, "the %s has too little room at patrol point %d, %s; the point is moved to %s",
				e.Kind.Name, i+1, formatPoint(spot), formatPoint(point))
		case k.tooNarrow < maxTooNarrow && !k.openPaths.Reaches(point, e.Pos, e.Radius):
			k.tooNarrow++
			if k.openPaths.Reaches(point, e.Pos, narrowBody) {
				k.warn(at, "the %s can't get to patrol point %d, %s: it needs a way %.0f tiles wide",
					e.Kind.Name, i+1, formatPoint(spot), widthInTiles(e.Kind))
			}
		default:
			continue
		}
		return
	}
}

func (k *checker) checkVents() {
	// A vent with no period has the shortest cycle. At tick 0 it warns, and with a delay of one tick it erupts.
	_, _, warning := k.ventCycle(levels.Vent{}).state()
	_, _, burst := k.ventCycle(levels.Vent{Phase: entities.TickSeconds}).state()
	period := warning + burst
	for i, v := range k.level.Vents {
		if period > entities.Ticks(v.Period) {
			k.warn(placeAt(k.level.Places.Vents, i), "the vent's period of %g s is too short for its warning and its burst; it becomes %g s",
				v.Period, float64(period)/entities.TicksPerSecond)
		}
	}
}

func (k *checker) checkSpawners() {
	for i, s := range k.level.Spawners {
		k.checkSpawnArea(placeAt(k.level.Places.Spawners, i), s.Area, k.rules.Kind(s.Kind))
	}
}

// checkSpawnArea tries some spots of a spawner's area, and reports whether it warned.
func (k *checker) checkSpawnArea(at levels.Place, area geom.Rect, kind *entities.Kind) bool {
	if widthInTiles(kind) <= 1 && k.surroundings.Walls.Free(area.Centre().Tile()) {
		return false
	}
	for _, spot := range k.floorSamples(area) {
		pos, ok := k.placeSpawned(spot, kind.Radius)
		switch {
		case !ok:
			k.warn(at, "the spawner's %s can't fit at %s: it needs a space %.0f tiles wide, and there is none nearby; it is left out",
				kind.Name, formatPoint(spot), widthInTiles(kind))
		case !area.Touches(pos, spawnLeeway(kind.Radius)) || !k.surroundings.Walls.Free(spot.Tile()):
			k.warn(at, "the spawner's %s at %s %s; it appears at %s",
				kind.Name, formatPoint(spot), k.obstacle(spot, kind.Radius), formatPoint(pos))
		default:
			continue
		}
		return true
	}
	return false
}

// floorSamples returns spots on the floor, spread evenly over an area, or its centre if none is on the floor.
func (k *checker) floorSamples(area geom.Rect) (spots []geom.Vec) {
	const maxSamples = 16 // along each side
	columns := min(math.Floor(area.Size().X)+1, maxSamples)
	rows := min(math.Floor(area.Size().Y)+1, maxSamples)
	for row := 0.5; row < rows; row++ {
		for column := 0.5; column < columns; column++ {
			spot := geom.V(geom.Lerp(area.Min.X, area.Max.X, column/columns), geom.Lerp(area.Min.Y, area.Max.Y, row/rows))
			if k.surroundings.Walls.Free(spot.Tile()) {
				spots = append(spots, spot)
			}
		}
	}
	if spots == nil {
		return []geom.Vec{area.Centre()}
	}
	return spots
}

func (k *checker) checkHorde() {
	spawners := k.level.Spawners
	if len(spawners) == 0 {
		k.warn(k.level.Places.Map, `the mode is "horde" and the map has no spawner, so no wave comes`)
	}
	waiting := map[string]bool{} // squads with enemies that are due, and never sent
	for i, s := range spawners {
		plain := levels.Spawner{Area: s.Area, Kind: "grunt", Count: 1, Every: 1}
		if !reflect.DeepEqual(s, plain) {
			k.warn(placeAt(k.level.Places.Spawners, i), `in the mode "horde" only a spawner's area counts, so its properties are ignored`)
		}
		if s.Count > 0 && !s.Alarm {
			waiting[s.Squad], waiting[""] = true, true
		}
	}
	k.warnOfDoors(waiting, `in the mode "horde" a spawner never finishes`)

	for _, share := range k.rules.Horde.Kinds {
		kind := k.rules.Kind(share.Kind)
		for i, s := range spawners {
			if k.checkSpawnArea(placeAt(k.level.Places.Spawners, i), s.Area, kind) {
				break // once for each kind
			}
		}
	}
}

func (k *checker) checkLab() {
	for i := range k.level.Exits {
		k.warn(placeAt(k.level.Places.Exits, i), `in the mode "lab" an exit is ignored`)
	}
	returning := map[string]bool{}
	for _, e := range k.enemies {
		returning[e.Squad], returning[""] = true, true
	}
	k.warnOfDoors(returning, `in the mode "lab" the map's enemies come back`)
}

// warnOfDoors warns of the doors that wait for a squad that never ends. The empty name stands for everyone.
func (k *checker) warnOfDoors(endless map[string]bool, why string) {
	for i, d := range k.level.Doors {
		if d.Opens == levels.Cleared && endless[d.Squad] {
			k.warn(placeAt(k.level.Places.Doors, i), "the door is never cleared: %s", why)
		}
	}
}
