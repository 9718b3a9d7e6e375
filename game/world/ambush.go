package world

import "github.com/rimefall/rimefall/ai/nav"

// An ambush door is one with a trigger. It stands open until the player enters the
// trigger, and then stays shut until its squad is defeated.

// ambushCheckEvery is the ticks between an ambush door's checks, each of which looks at every enemy.
const ambushCheckEvery = 15

// ambushCache is what the ambush doors keep between their checks.
type ambushCache struct {
	paths   *nav.Map                   // a second map to try a door on, so that the enemies' own keeps its fields
	awaited map[string]map[string]bool // awaitedSquads, by a door's squad
}

func (w *World) newAmbushCache() (c ambushCache) {
	for _, d := range w.level.Doors {
		if d.Trigger == nil {
			continue
		}
		if c.paths == nil {
			c = ambushCache{paths: nav.NewMap(w.level.Grid.Clone()), awaited: map[string]map[string]bool{}}
			// The first question builds a map's graph, which on a large level takes longer than a frame.
			c.paths.Reaches(w.level.Player.Pos, w.level.Player.Pos, w.rules.Player.Radius)
			w.surroundings.Paths.Reaches(w.level.Player.Pos, w.level.Player.Pos, w.rules.Player.Radius)
		}
		c.awaited[d.Squad] = w.awaitedSquads(d.Squad)
	}
	return c
}

// updateAmbush reports whether an ambush door traps the player. It never separates
// the player from an enemy that must die to open it: it waits for that one to
// come in, and opens again if one turns up outside.
func (w *World) updateAmbush(d *Door) bool {
	inside := d.Trigger.Contains(w.player.Pos) && !w.anyoneAt(d.Area, 0)
	justEntered := inside && !d.playerWasHere
	d.playerWasHere = inside
	checkDue := justEntered || w.tick%ambushCheckEvery == 0
	if checkDue && (d.trapped || inside) {
		d.trapped = !w.wouldSeparate(d)
	}
	return d.trapped
}

// wouldSeparate reports whether shutting a door cuts the player off from an enemy that it waits for.
func (w *World) wouldSeparate(d *Door) bool {
	whenOpen, whenShut := w.surroundings.Paths, w.pathsIfMoved(d)
	if !d.Open {
		whenOpen, whenShut = whenShut, whenOpen
	}
	squads := w.ambush.awaited[d.Squad]
	for _, e := range w.enemies {
		awaited := d.Squad == "" || squads[e.Squad]
		if awaited && !whenShut.Reaches(e.Pos, w.player.Pos, w.player.Radius) && whenOpen.Reaches(e.Pos, w.player.Pos, w.player.Radius) {
			return true
		}
	}
	return false
}

// pathsIfMoved returns the paths as they would be if a door that is open were shut, or the other way round.
func (w *World) pathsIfMoved(d *Door) *nav.Map {
	for t, c := range w.findFixtureCells(d) {
		w.ambush.paths.Set(t.x, t.y, c.path)
	}
	return w.ambush.paths
}

// awaitedSquads returns a squad, and those that must be defeated before all of it
// has spawned. It is a breadth-first search along the spawners' After.
func (w *World) awaitedSquads(squad string) map[string]bool {
	before := map[string][]string{}
	for _, s := range w.level.Spawners {
		if s.After != "" {
			before[s.Squad] = append(before[s.Squad], s.After)
		}
	}
	squads := map[string]bool{}
	for queue := []string{squad}; len(queue) > 0; queue = queue[1:] {
		next := queue[0]
		if !squads[next] {
			squads[next] = true
			queue = append(queue, before[next]...)
		}
	}
	return squads
}
