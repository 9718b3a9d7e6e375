package world

// An ambush door is one with a trigger. It stands open until the player enters the
// trigger, and then stays shut until its squad is defeated.

// ambushCheckEvery is the ticks between an ambush door's checks, each of which may flood the map.
const ambushCheckEvery = 15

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
	squads := w.awaitedSquads(d.Squad)
	setOpen := func(open bool) {
		if d.Open != open {
			d.Open = open
			w.updateGrids()
		}
	}
	countCutOff := func(open bool) (count int) {
		setOpen(open)
		for _, e := range w.enemies {
			awaited := d.Squad == "" || squads[e.Squad]
			if awaited && !w.surroundings.Paths.Reaches(e.Pos, w.player.Pos, w.player.Radius) {
				count++
			}
		}
		return count
	}
	wasOpen := d.Open
	defer setOpen(wasOpen)
	whenShut := countCutOff(false)
	return whenShut > 0 && countCutOff(true) < whenShut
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
