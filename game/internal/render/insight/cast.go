package insight

import (
	"cmp"
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/world"
)

const (
	maxActors = 6    // whose futures are drawn; more would be a tangle
	nearMiss  = 1.5  // tiles from the player within which an attack is a threat
	detour    = 0.75 // tiles by which a preview must move an enemy to count as changing it
)

// role is why an enemy's future is drawn. The later ones matter more.
type role uint8

const (
	noticing   role = iota + 1 // it will notice the player, or ring the alarm
	diverted                   // the previewed action changes where it goes
	menacing                   // its attack comes close to the player
	infighting                 // it hurts another enemy or a barrel, or is hurt by one
	hitting                    // it hits the player
	pointedAt
)

// actor is an enemy whose future is drawn. All others stay quiet.
type actor struct {
	id      int
	role    role
	threat  bool // to the player, whatever its role
	changed bool // by the previewed action
	tick    int  // of the moment that its ghost shows: its first attack, its death, or the forecast's end
	attacks bool // at that moment
}

// cast is the actors of a frame.
type cast []actor

func (c cast) find(id int) *actor {
	i := slices.IndexFunc(c, func(a actor) bool { return a.id == id })
	if i < 0 {
		return nil
	}
	return &c[i]
}

func (c *cast) add(id int, r role) {
	if id <= 0 { // the player, a barrel or a hazard
		return
	}
	a := c.find(id)
	if a == nil {
		*c = append(*c, actor{id: id})
		a = &(*c)[len(*c)-1]
	}
	a.role = max(a.role, r)
	a.threat = a.threat || r == noticing || r == menacing || r == hitting
}

// shownForecast returns the preview if there is one, and otherwise the plain forecast, which may be nil.
func shownForecast(o *foresight.Outlook) *foresight.Forecast { return cmp.Or(o.Preview, o.Plain) }

// choose picks the actors of an outlook. focus is the id of the enemy that is pointed at, or 0.
func (c *cast) choose(w *world.World, o *foresight.Outlook, focus int) {
	f := shownForecast(o)
	*c = (*c)[:0]
	c.add(focus, pointedAt)
	c.addFromEvents(w, f)
	for shot := range f.Shots() {
		if shot.End > w.Tick() && shot.Passes(w.Player().Pos, nearMiss) {
			c.add(shot.Source, menacing)
		}
	}
	if o.Preview != nil {
		for _, e := range w.Enemies() {
			if isDiverted(o, e.ID) {
				c.add(e.ID, diverted)
			}
		}
	}
	distance := func(a actor) float64 {
		place, _ := f.Place(a.id, w.Tick())
		return place.Pos.Dist(w.Player().Pos)
	}
	slices.SortFunc(*c, func(a, b actor) int {
		return cmp.Or(cmp.Compare(b.role, a.role), cmp.Compare(distance(a), distance(b)), a.id-b.id)
	})
	*c = (*c)[:min(len(*c), maxActors)]
	for i := range *c {
		a := &(*c)[i]
		a.tick, a.attacks = keyMoment(f, a.id, w.Tick())
		a.changed = o.Preview != nil && (a.role == infighting || isDiverted(o, a.id))
	}
}

func (c *cast) addFromEvents(w *world.World, f *foresight.Forecast) {
	for _, e := range f.Events {
		switch {
		case e.Tick <= w.Tick():
		case e.Kind == entities.Damaged && e.ID == entities.PlayerID:
			c.add(e.Source, hitting)
		case e.Kind == entities.Damaged && e.Source > 0:
			c.add(e.Source, infighting)
			c.add(e.ID, infighting)
		case e.Kind == entities.Damaged && e.Source != entities.PlayerID: // by a barrel or a vent
			c.add(e.ID, infighting)
		case e.Kind == entities.Attacked && isCloseAttack(w, e):
			c.add(e.ID, menacing)
		case fateOf(e) == notices && isUnaware(w.Enemy(e.ID)) || e.Kind == entities.Alarmed:
			c.add(e.ID, noticing)
		}
	}
}

// isCloseAttack reports whether a slam or a rush comes near the player.
func isCloseAttack(w *world.World, e foresight.Event) bool {
	player := w.Player().Pos
	switch a := e.Ability; a.Form {
	case entities.Slam:
		return e.Pos.Near(player, a.Radius+nearMiss)
	case entities.Rush:
		lane := foresight.Shot{From: e.Pos, To: e.Pos.Add(e.Dir.Scale(a.Speed * a.Duration))}
		return lane.Passes(player, nearMiss)
	}
	return false
}

// isDiverted reports whether an enemy ends up somewhere else for the previewed action, or lives or dies by it.
func isDiverted(o *foresight.Outlook, id int) bool {
	end := o.Preview.End()
	with, livesWith := o.Preview.Place(id, end)
	without, livesWithout := o.Plain.Place(id, end)
	return livesWith != livesWithout || !with.Pos.Near(without.Pos, detour)
}

// keyMoment returns the tick at which an enemy's ghost is shown, and whether it attacks then.
// A rush is shown by its trail, so the ghost of one who rushes stands at the end.
func keyMoment(f *foresight.Forecast, id, now int) (tick int, attacks bool) {
	for _, e := range f.Events {
		switch {
		case e.ID != id || e.Tick <= now:
		case e.Kind == entities.Attacked && e.Ability.Form != entities.Rush:
			return e.Tick, true
		case e.Kind == entities.Died:
			return e.Tick - 1, false
		}
	}
	return f.End(), false
}
