package trial_test

import (
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// mage follows a plan step by step, through a player's input. It never dodges, and takes
// as long as the bot to answer what it has waited for.
type mage struct {
	*world.World
	seed        uint64
	prize, goal geom.Vec
}

const encounterLimit = 120 * entities.TicksPerSecond

func (m mage) playing() bool { return m.Outcome() == world.Running && m.Tick() < encounterLimit }

func (m mage) walk(places ...geom.Vec) {
	for _, to := range places {
		to, _ = m.Surroundings().Paths.Grid().NearestFit(to, m.Player().Radius)
		for p := m.Player(); m.playing() && !p.Pos.Near(to, 0.2); {
			next := to
			if path := m.Surroundings().Paths.Path(p.Pos, to, p.Radius); len(path) > 0 {
				next = path[0]
			}
			m.Step(world.NewInput(p.Pos.To(next), p.Aim, 0))
		}
	}
}

func (m mage) hold(buttons world.Buttons, at geom.Vec, ticks int) {
	for ; ticks > 0 && m.playing(); ticks-- {
		m.Step(world.NewInput(geom.Vec{}, at.Sub(m.Player().Pos), buttons))
	}
}

func (m mage) cast(button world.Buttons, at geom.Vec) { m.hold(button, at, 1) }

func (m mage) wait(seconds float64) { m.hold(0, m.goal, entities.Ticks(seconds)) }

// await waits for up to some seconds, until so many enemies are as wanted.
func (m mage) await(seconds float64, count int, wanted func(*entities.Enemy) bool) {
	for range entities.Ticks(seconds) {
		found := 0
		for _, e := range m.Enemies() {
			if wanted(e) {
				found++
			}
		}
		if found >= count {
			break
		}
		m.hold(0, m.goal, 1)
	}
	m.hold(0, m.goal, bot.Reaction)
}

func (m mage) awaitAll(seconds float64, wanted func(*entities.Enemy) bool) {
	m.await(seconds, len(m.Enemies()), wanted)
}

// tail walks east as far as x, and keeps some tiles behind every enemy.
func (m mage) tail(x, tiles float64) {
	for p := m.Player(); m.playing() && p.Pos.X < x; {
		step := geom.V(1, 0)
		if slices.ContainsFunc(m.Enemies(), func(e *entities.Enemy) bool { return e.Pos.Near(p.Pos, tiles) }) {
			step = geom.Vec{}
		}
		m.Step(world.NewInput(step, p.Aim, 0))
	}
}

func feels(mood ai.Mood) func(*entities.Enemy) bool {
	return func(e *entities.Enemy) bool { return e.Mind.Mood() == mood }
}

func near(place geom.Vec) func(*entities.Enemy) bool {
	return func(e *entities.Enemy) bool { return e.Pos.Near(place, 3.5) }
}

// fetch goes to the prize by some places, and back the same way.
func (m mage) fetch(way ...geom.Vec) {
	m.walk(way...)
	m.walk(m.prize)
	slices.Reverse(way)
	m.walk(way...)
}

// fight leaves the rest of the way to the bot.
func (m mage) fight() { m.fightTo(m.goal, 0) }

// fightTo lets the bot play until it passes within some tiles of a place.
func (m mage) fightTo(place geom.Vec, tiles float64) {
	for player := bot.New(m.seed); m.playing() && !m.Player().Pos.Near(place, tiles); {
		m.Step(player.Input(m.World))
	}
}

// run goes the rest of the way without a shot.
func (m mage) run() { m.walk(m.prize, m.goal) }
