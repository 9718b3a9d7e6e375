package main

import (
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// scriptedPlayer follows a plan step by step, through a player's input. It never dodges,
// and it reacts as slowly as the bot.
type scriptedPlayer struct {
	*world.World
	seed       uint64
	item, goal geom.Vec
}

const maxEncounterTicks = 120 * entities.TicksPerSecond

func (p scriptedPlayer) playing() bool {
	return p.Outcome() == world.Running && p.Tick() < maxEncounterTicks
}

func (p scriptedPlayer) walk(places ...geom.Vec) {
	for _, to := range places {
		to, _ = p.Surroundings().Paths.Grid().NearestFit(to, p.Player().Radius)
		for p.playing() && !p.Player().Pos.Near(to, 0.2) {
			next := to
			path := p.Surroundings().Paths.Path(p.Player().Pos, to, p.Player().Radius)
			if len(path) > 0 {
				next = path[0]
			}
			p.Step(world.NewInput(p.Player().Pos.To(next), p.Player().Aim, 0))
		}
	}
}

func (p scriptedPlayer) hold(buttons world.Buttons, at geom.Vec, ticks int) {
	for ; ticks > 0 && p.playing(); ticks-- {
		p.Step(world.NewInput(geom.Vec{}, at.Sub(p.Player().Pos), buttons))
	}
}

func (p scriptedPlayer) cast(button world.Buttons, at geom.Vec) { p.hold(button, at, 1) }

func (p scriptedPlayer) wait(seconds float64) { p.hold(0, p.goal, entities.Ticks(seconds)) }

// await waits for up to some seconds, until count enemies match.
func (p scriptedPlayer) await(seconds float64, count int, wanted func(*entities.Enemy) bool) {
	for range entities.Ticks(seconds) {
		found := 0
		for _, e := range p.Enemies() {
			if wanted(e) {
				found++
			}
		}
		if found >= count {
			break
		}
		p.hold(0, p.goal, 1)
	}
	p.hold(0, p.goal, bot.Reaction)
}

func (p scriptedPlayer) awaitAll(seconds float64, wanted func(*entities.Enemy) bool) {
	p.await(seconds, len(p.Enemies()), wanted)
}

// followEast walks east as far as x, and keeps some tiles behind every enemy.
func (p scriptedPlayer) followEast(x, tiles float64) {
	for p.playing() && p.Player().Pos.X < x {
		step := geom.V(1, 0)
		if slices.ContainsFunc(p.Enemies(), func(e *entities.Enemy) bool { return e.Pos.Near(p.Player().Pos, tiles) }) {
			step = geom.Vec{}
		}
		p.Step(world.NewInput(step, p.Player().Aim, 0))
	}
}

func inMood(mood ai.Mood) func(*entities.Enemy) bool {
	return func(e *entities.Enemy) bool { return e.Mind.Mood() == mood }
}

func near(place geom.Vec) func(*entities.Enemy) bool {
	return func(e *entities.Enemy) bool { return e.Pos.Near(place, 3.5) }
}

// fetchItem goes to the item by some places, and back the same way.
func (p scriptedPlayer) fetchItem(way ...geom.Vec) {
	p.walk(way...)
	p.walk(p.item)
	slices.Reverse(way)
	p.walk(way...)
}

// fight leaves the rest of the way to the bot.
func (p scriptedPlayer) fight() { p.fightTo(p.goal, 0) }

// fightTo lets the bot play until it passes within some tiles of a place.
func (p scriptedPlayer) fightTo(place geom.Vec, tiles float64) {
	player := bot.New(p.seed)
	for p.playing() && !p.Player().Pos.Near(place, tiles) {
		p.Step(player.Input(p.World))
	}
}

// run goes the rest of the way without a shot.
func (p scriptedPlayer) run() { p.walk(p.item, p.goal) }
