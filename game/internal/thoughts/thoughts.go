package thoughts

import (
	"math"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// Thought is what an enemy thinks.
type Thought struct {
	Text   string
	Points bool     // it is about something that can be pointed at
	At     geom.Vec // where that is
	Order  string   // the last that it was given, if its level says
}

// thinker is an enemy, and what is known about it.
type thinker struct {
	*entities.Enemy
	world    *world.World
	forecast *foresight.Forecast // may be nil
}

// Of returns an enemy's thought. With a forecast, which may be nil, it can also think of what is
// about to happen. The same enemy in the same state always has the same thought.
func (t *Table) Of(w *world.World, e *entities.Enemy, forecast *foresight.Forecast) Thought {
	mind := thinker{e, w, forecast}
	for i := range t.rows {
		r := &t.rows[i]
		luck := mix(e.ID, r.Say[0])
		inShare := r.Share == 0 || float64(luck>>16) < r.Share*(1<<16)
		if !inShare || !r.applies(mind) {
			continue
		}
		line := r.Say[int(luck&0xffff)%len(r.Say)]
		if r.About == "" {
			return Thought{Text: line}
		}
		if s, found := subjects[r.About](mind); found {
			return Thought{Text: fill(line, s.name, way(e.Pos, s.at)), Points: s.at != e.Pos, At: s.at}
		}
	}
	return Thought{}
}

func (r *Row) applies(t thinker) bool {
	holds := func(fact string) bool { return facts[fact](t) }
	fails := func(fact string) bool { return !facts[fact](t) }
	switch {
	case r.Kind != "" && r.Kind != t.Kind.Name:
	case len(r.Doing) > 0 && !slices.ContainsFunc(r.Doing, t.isDoing):
	case r.Lacks != "" && !t.lacks(r.Lacks):
	case r.Attack != "" && r.Attack != t.attackState().String():
	case slices.ContainsFunc(r.Is, fails) || slices.ContainsFunc(r.Not, holds):
	default:
		return true
	}
	return false
}

// isDoing reports whether a running node has a type or a name.
func (t thinker) isDoing(name string) bool {
	brain := t.Mind.Brain()
	nodes := brain.Tree().Nodes()
	for i := range nodes {
		if (nodes[i].Type == name || nodes[i].Name == name) && brain.IsRunning(i) {
			return true
		}
	}
	return false
}

// lacks reports whether a cog of its own has been pulled, and not fitted again.
func (t thinker) lacks(cog string) bool {
	wiring := t.Wiring()
	return wiring != nil && slices.Contains(wiring.Pulled, cog) && !slices.Contains(wiring.Cogs, cog)
}

// attackState returns the state of whichever of its services is nearest to firing.
func (t thinker) attackState() (nearest ai.AttackState) {
	brain := t.Mind.Brain()
	for i := range brain.Tree().Services() {
		if service := brain.Service(i); service.Active {
			nearest = max(nearest, ai.AttackStateOf(service.Status))
		}
	}
	return nearest
}

// way names the direction from one place to another.
func way(from, to geom.Vec) string {
	points := len(words.Compass)
	point := int(math.Round(to.Sub(from).Angle() * float64(points) / 360))
	return words.Compass[(point%points+points)%points]
}

// mix returns a number that depends on an id and a text alone: FNV-1a, with its upper bits folded in.
func mix(id int, text string) uint32 {
	h := 2166136261 ^ uint32(id)*0x9e3779b1
	for i := range len(text) {
		h = (h ^ uint32(text[i])) * 16777619
	}
	return h ^ h>>15
}
