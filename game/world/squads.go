package world

// squadDefeated reports whether a squad has nobody alive or still to come. The empty
// name stands for everyone.
func (w *World) squadDefeated(squad string) bool {
	// The counts are cleared whenever someone comes or goes.
	if len(w.squadSizes) == 0 {
		w.countSquads()
	}
	return w.squadSizes[squad] == 0
}

// countSquads fills squadSizes with the living who are not disarmed, the marks, and the spawners that have
// more to send. A spawner that waits for an alarm counts only once that is raised.
func (w *World) countSquads() {
	w.squadSizes[""] = 0
	count := func(squad string) {
		w.squadSizes[squad]++
		w.squadSizes[""]++
	}
	for _, e := range w.enemies {
		if !e.Disarmed() {
			count(e.Squad)
		}
	}
	for _, m := range w.marks {
		if m.Left > 0 {
			count(m.squad)
		}
	}
	for i, plan := range w.level.Spawners {
		s := w.spawners[i]
		if s.sent < plan.Count && (s.alarmed || !plan.Alarm) {
			count(plan.Squad)
		}
	}
}
