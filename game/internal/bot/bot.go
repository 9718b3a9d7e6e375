// Package bot plays the game as a decent person would, and with a person's
// limits: it acts on what the screen showed 200 ms ago, its aim wanders, and it
// overlooks some of what is thrown at it. It knows the map, like someone who has
// played the level before.
//
// It only reads the world, and acts through world.Input alone. The same seed
// gives the same play on every CPU, so its arithmetic follows the rules of geom.
package bot

import (
	"math/rand/v2"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	// Reaction is the ticks from something showing to the bot's first chance to answer it.
	Reaction = 12

	glanceEvery = 3 // ticks between looks at the screen, and so between decisions
	lag         = float64(Reaction) / entities.TicksPerSecond
)

// Bot plays one run.
type Bot struct {
	// Without holds the buttons that it never presses.
	Without world.Buttons

	dice  dice
	eyes  eyes
	route route
	feet  feet
	snag  snag
	hand  hand
	fight fight
	held  world.Buttons
}

// New returns a bot whose slips and whims follow from seed.
func New(seed uint64) *Bot {
	const stream = 0xb07 // any but the world's
	b := &Bot{}
	b.dice.Seed(seed, stream)
	b.eyes.salt = b.dice.Uint64()
	return b
}

// Input returns what the bot does on the world's next tick. Call it once before each Step.
func (b *Bot) Input(w *world.World) world.Input {
	if w.Outcome() != world.Running {
		return world.NewInput(geom.Vec{}, w.Player().Aim, 0)
	}
	b.held &= world.Bolt // the other buttons are tapped
	if w.Tick()%glanceEvery == 0 {
		b.decide(&moment{w, w.Player(), b.eyes.look(w), &b.dice})
	}
	return world.NewInput(b.feet.move, b.hand.follow(w.Player()), b.held&^b.Without)
}

// moment is what one decision is made from. The bot feels its own body at once,
// and knows of all that may hurt it only from the glimpse.
type moment struct {
	world *world.World
	me    *entities.Player
	*glimpse
	dice *dice
}

func (m *moment) walls() *geom.Grid { return m.world.Surroundings().Walls }

// floor is where the bot can walk: round barrels, and through doors that open for anyone.
func (m *moment) floor() *geom.Grid { return m.world.Surroundings().Paths.Grid() }

func (b *Bot) decide(m *moment) {
	canNova := b.Without&world.Nova == 0
	target := b.fight.choose(m, canNova)
	way := b.route.heading(m)
	wish := way
	if target != nil && !b.route.urgent && !b.fight.stale() {
		wish = b.fight.footwork(m, target, canNova)
	}
	peril := b.feet.step(m, b.snag.free(m, wish), b.Without&world.Dash == 0 && m.me.Dash.Ready(), b.route.stalled(m))

	b.held = 0
	if b.feet.dash {
		b.held |= world.Dash
	}
	if wantsNova(m, peril && !b.feet.dash) {
		b.held |= world.Nova
	}
	b.held |= b.aim(m, target, way)
}

// dice is the bot's own random stream.
type dice struct{ rand.PCG }

// between returns a number from low up to high.
func (d *dice) between(low, high float64) float64 { return geom.Lerp(low, high, share(d.Uint64())) }

// oneIn is true once in n times.
func (d *dice) oneIn(n uint64) bool { return d.Uint64()%n == 0 }

// share turns random bits into a number from 0 up to 1.
func share(bits uint64) float64 { return float64(float64(bits>>11) / (1 << 53)) }
