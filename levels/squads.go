package levels

import (
	"maps"
	"slices"

	"github.com/rimefall/rimefall/levels/internal/tiled"
)

// awaitedSquad returns the squad that a property names, and notes it for checkSquads.
func (b *builder) awaitedSquad(o *object, name string) string {
	p := o.Property(name)
	squad := tiled.Fold(p.Value)
	if squad != "" {
		p.Place = o.Place
		b.awaitedSquads = append(b.awaitedSquads, p)
	}
	return squad
}

// checkSquads warns of squads that a door or a spawner waits for, and that nothing belongs to.
func (b *builder) checkSquads() {
	squads := map[string]bool{}
	for _, e := range b.level.Enemies {
		squads[e.Squad] = true
	}
	for _, s := range b.level.Spawners {
		squads[s.Squad] = true
	}
	delete(squads, "")
	names := slices.Sorted(maps.Keys(squads))
	if len(names) > 50 { // too many to list, or to compare with each unknown name
		names = nil
	}
	for _, p := range b.awaitedSquads {
		if !squads[tiled.Fold(p.Value)] {
			b.Warnf(p.Place, "no enemy or spawner belongs to the squad %s%s", tiled.Quote(p.Value), suggestion(p.Value, names))
		}
	}
}

// checkSpawnerOrder warns of spawners that never start, because the squads that they wait for wait in a circle.
// It is Kahn's algorithm: a squad can end once all of its spawners can start.
func (b *builder) checkSpawnerOrder() {
	spawners := b.level.Spawners
	holdsUp := func(s Spawner) bool { return s.Squad != "" && s.Count > 0 && !s.Alarm }
	unstarted := map[string]int{} // spawners, by their squad
	for _, s := range spawners {
		if holdsUp(s) {
			unstarted[s.Squad]++
		}
	}
	var ready []Spawner
	waiting := map[string][]Spawner{} // by the squad that they wait for
	for _, s := range spawners {
		if unstarted[s.After] == 0 {
			ready = append(ready, s)
		} else {
			waiting[s.After] = append(waiting[s.After], s)
		}
	}
	for i := 0; i < len(ready); i++ {
		if s := ready[i]; holdsUp(s) {
			unstarted[s.Squad]--
			if unstarted[s.Squad] == 0 {
				ready = append(ready, waiting[s.Squad]...)
			}
		}
	}
	for i, s := range spawners {
		at := tiled.Place(b.level.Places.Spawners[i])
		switch {
		case s.After != "" && s.After == s.Squad:
			b.Warnf(at, "the spawner waits for the end of its own squad, %s, so it never starts", tiled.Quote(s.Squad))
		case unstarted[s.After] > 0:
			b.Warnf(at, "the spawner never starts: it waits for the squad %s, whose spawners wait in a circle", tiled.Quote(s.After))
		}
	}
}
