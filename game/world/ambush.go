package world

import "slices"

// springEvery is the ticks between a door's checks, each of which may flood the map.
const springEvery = 15

// spring reports whether a door with a trigger traps the player. It never parts
// the player from an enemy that must die to open it: it waits for that one to
// come in, and opens again if one turns up outside.
func (w *World) spring(d *Door) bool {
	inside := d.Trigger.Contains(w.player.Pos) && !w.anyoneAt(d.Area, 0)
	due := w.tick%springEvery == 0 || inside && !d.tried
	if d.tried = inside; due && (d.sprung || inside) {
		d.sprung = !w.parts(d)
	}
	return d.sprung
}

// parts reports whether a door, when shut, keeps the player from one that it waits for.
func (w *World) parts(d *Door) bool {
	squads, was := w.awaited(d.Squad), d.Open
	cutOff := func(open bool) (count int) {
		if d.Open != open {
			d.Open = open
			w.layFixtures()
		}
		for _, e := range w.enemies {
			if (d.Squad == "" || squads[e.Squad]) && !w.around.Paths.Reaches(e.Pos, w.player.Pos, w.player.Radius) {
				count++
			}
		}
		return count
	}
	shut := cutOff(false)
	parts := shut > 0 && cutOff(true) < shut
	if d.Open != was {
		d.Open = was
		w.layFixtures()
	}
	return parts
}

// awaited returns a squad, and those that must be finished before all of it has come.
func (w *World) awaited(squad string) map[string]bool {
	before := map[string][]string{}
	for _, s := range w.level.Spawners {
		if s.After != "" {
			before[s.Squad] = append(before[s.Squad], s.After)
		}
	}
	squads := map[string]bool{}
	for next := []string{squad}; len(next) > 0; next = slices.Delete(next, 0, 1) {
		if !squads[next[0]] {
			squads[next[0]], next = true, append(next, before[next[0]]...)
		}
	}
	return squads
}
