package thoughts

import (
	"maps"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
)

// memoryTicks is how long a Witness remembers an attack: longer than any shot flies.
const memoryTicks = 15 * entities.TicksPerSecond

// Killer is what killed the player. Its zero value is a vent.
type Killer struct {
	Barrel bool
	Kind   *entities.Kind // nil unless it is an enemy
	Title  string         // of a named guard
	Thought
}

// Witness watches a run, to say what killed the player and what it was thinking. It notes the thought as
// each attack begins: by the time a shot lands, its shooter has other things in mind, or is dead. The zero value is ready.
type Witness struct {
	attacks map[int]attack // each enemy's latest
	killer  *Killer
}

type attack struct {
	by   Killer
	tick int
}

// Observe takes in the world's last tick.
func (wt *Witness) Observe(w *world.World, t *Table) {
	if wt.attacks == nil {
		wt.attacks = map[int]attack{}
	}
	source := 0
	for _, e := range w.Events() {
		switch {
		case e.Kind == entities.WoundUp:
			wt.note(w, t, e.ID)
		case e.ID != entities.PlayerID:
		case e.Kind == entities.Damaged:
			source = e.Source
		case e.Kind == entities.Died:
			if _, seen := wt.attacks[source]; !seen {
				wt.note(w, t, source)
			}
			killer := wt.attacks[source].by
			killer.Barrel = source < entities.PlayerID
			wt.killer = &killer
		}
	}
	if w.Tick()%memoryTicks == 0 {
		maps.DeleteFunc(wt.attacks, func(_ int, a attack) bool { return w.Tick()-a.tick > memoryTicks })
	}
}

func (wt *Witness) note(w *world.World, t *Table, id int) {
	e := w.Enemy(id)
	if e == nil {
		return
	}
	thought := Thought{Text: t.Of(w, e, nil).Text, Order: Order(w, id)}
	wt.attacks[id] = attack{Killer{Kind: e.Kind, Title: w.Title(e), Thought: thought}, w.Tick()}
}

// Killer returns what killed the player, or nil while they live.
func (wt *Witness) Killer() *Killer { return wt.killer }
