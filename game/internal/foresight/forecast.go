// Package foresight is what Insight knows: the forecast, and the meter that pays for it.
//
// A forecast is the real simulation, run ahead on a copy of the world, so it is never wrong and
// never changes the world. The package needs no display and reads no clock: the bot uses it too.
package foresight

import (
	"iter"
	"reflect"
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// Forecast is what will happen if the player gives one input, and then stands still with the same aim.
// Its zero value is ready, and running it again reuses its memory.
type Forecast struct {
	Events []Event // in the order of their ticks

	future  *world.World
	first   world.Input
	start   int      // the tick at which the world was copied
	moments []moment // one for each tick, up to the future's own
	shots   shotTracker
}

// Event is something that will happen.
type Event struct {
	entities.Event
	Tick int
}

// Place is where a body will be.
type Place struct {
	ID          int
	Kind        *entities.Kind // nil for the player
	Pos, Facing geom.Vec
}

// moment is the bodies after one tick.
type moment struct {
	player  Place
	enemies []Place // by id
}

// Run forecasts some ticks of w, of which the first has an input.
func (f *Forecast) Run(w *world.World, first world.Input, ticks int) {
	f.begin(w, first)
	f.extend(f.start+ticks, ticks)
}

func (f *Forecast) begin(w *world.World, first world.Input) {
	f.future = w.Fork(f.future)
	f.first = first
	f.first.Commands = slices.Clone(first.Commands)
	f.start = w.Tick()
	f.Events = f.Events[:0]
	f.moments = f.moments[:0]
	f.shots.reset()
	f.record()
}

// extend runs on toward a tick, for at most some ticks, and returns how many it ran.
func (f *Forecast) extend(end, limit int) int {
	ticks := max(min(end-f.End(), limit), 0)
	for range ticks {
		f.future.Step(f.inputOf(f.End() + 1))
		f.record()
		for _, e := range f.future.Events() {
			f.Events = append(f.Events, Event{e, f.End()})
		}
	}
	return ticks
}

// inputOf returns the input that the forecast assumes for a tick.
func (f *Forecast) inputOf(tick int) world.Input {
	if tick == f.start+1 {
		return f.first
	}
	return standingStill(f.first)
}

// standingStill returns an input with only its aim left.
func standingStill(in world.Input) world.Input { return world.Input{Aim: in.Aim, Reach: in.Reach} }

func sameInput(a, b world.Input) bool {
	return a.MoveX == b.MoveX && a.MoveY == b.MoveY && a.Aim == b.Aim && a.Reach == b.Reach && sameAction(a, b)
}

// sameAction reports whether two inputs do the same, wherever they aim.
func sameAction(a, b world.Input) bool {
	if a.Buttons != b.Buttons || len(a.Commands) != len(b.Commands) {
		return false
	}
	return len(a.Commands) == 0 || reflect.DeepEqual(a.Commands, b.Commands)
}

// record adds the future as it stands.
func (f *Forecast) record() {
	n := len(f.moments)
	f.moments = slices.Grow(f.moments, 1)[:n+1] // not append, which would drop the memory of an earlier run
	m := &f.moments[n]
	player := f.future.Player()
	m.player = Place{ID: player.ID, Pos: player.Pos, Facing: player.Aim}
	m.enemies = m.enemies[:0]
	for _, e := range f.future.Enemies() {
		m.enemies = append(m.enemies, Place{ID: e.ID, Kind: e.Kind, Pos: e.Pos, Facing: e.Mind.Facing()})
	}
	f.shots.observe(f.future)
}

// forget drops what comes before a tick.
func (f *Forecast) forget(tick int) {
	for len(f.moments) > 1 && f.Start() < tick {
		oldest := f.moments[0]
		last := copy(f.moments, f.moments[1:])
		f.moments[last] = oldest // for record to reuse
		f.moments = f.moments[:last]
	}
	f.Events = slices.DeleteFunc(f.Events, func(e Event) bool { return e.Tick <= tick })
	f.shots.forget(tick)
}

// Start returns the first tick that it has places for. Its events come after that.
func (f *Forecast) Start() int { return f.End() - len(f.moments) + 1 }

// End returns the last tick that it knows.
func (f *Forecast) End() int { return f.future.Tick() }

// Future returns the world as it will be at the end, to be read only.
func (f *Forecast) Future() *world.World { return f.future }

// Place returns where the player or an enemy will be after a tick, if it is alive then and the forecast reaches it.
func (f *Forecast) Place(id, tick int) (Place, bool) {
	if tick < f.Start() || tick > f.End() {
		return Place{}, false
	}
	m := &f.moments[tick-f.Start()]
	if id == entities.PlayerID {
		return m.player, true
	}
	i, found := slices.BinarySearchFunc(m.enemies, id, func(p Place, id int) int { return p.ID - id })
	if !found {
		return Place{}, false
	}
	return m.enemies[i], true
}

// EventsAt returns the events of one tick.
func (f *Forecast) EventsAt(tick int) []Event {
	byTick := func(e Event, tick int) int { return e.Tick - tick }
	first, _ := slices.BinarySearchFunc(f.Events, tick, byTick)
	end, _ := slices.BinarySearchFunc(f.Events, tick+1, byTick)
	return f.Events[first:end]
}

// Shots yields the flights of all shots but the player's, whether they are in the air or yet to be fired.
func (f *Forecast) Shots() iter.Seq[*Shot] {
	return func(yield func(*Shot) bool) {
		for _, list := range [...][]Shot{f.shots.landed, f.shots.flying} {
			for i := range list {
				if !yield(&list[i]) {
					return
				}
			}
		}
	}
}
