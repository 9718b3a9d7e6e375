// Package bot plays the game as a decent person would, and with a person's
// limits: it acts on what the screen showed 200 ms ago, its aim wanders, and it
// overlooks some of what is thrown at it. It knows the map, like someone who has
// played the level before.
//
// It has two styles. The shooter only fights. The reader also looks ahead, and pulls, fits and wears cogs.
//
// It only reads the world, and acts through world.Input alone. The same seed
// gives the same play on every CPU, so its arithmetic follows the rules of geom.
package bot

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	// Reaction is the ticks from something showing to the bot's first chance to answer it.
	Reaction = 12

	decideEvery = 3                                           // ticks between looks at the screen, and so between decisions
	lag         = float64(Reaction) / entities.TicksPerSecond // Reaction in seconds
)

// Bot plays one run.
type Bot struct {
	// Without holds the buttons that it never presses.
	Without world.Buttons

	random     random
	perception perception
	route      route
	movement   movement
	unsticker  unsticker
	pointer    pointer
	fight      fight
	reader     *reader // nil for the shooter
	held       world.Buttons
}

// Input returns what the bot does on the world's next tick. Call it once before each Step.
func (b *Bot) Input(w *world.World) world.Input {
	if w.Outcome() != world.Running {
		return world.NewInput(geom.Vec{}, w.Player().Aim, 0)
	}
	b.held &= world.Bolt // the other buttons are tapped
	if b.reader != nil {
		b.reader.insight.step(w)
	}
	var commands []world.Command
	if w.Tick()%decideEvery == 0 {
		m := &situation{w, w.Player(), b.perception.observe(w), &b.random}
		b.decide(m)
		commands = b.rewire(m)
	}
	in := world.NewInput(b.movement.direction, b.pointer.follow(w.Player()), b.held&^b.Without)
	in.Commands = commands
	return in
}

// situation is what one decision is made from. The bot knows the player's own
// state at once, and all that may hurt it only from a delayed observation.
type situation struct {
	world *world.World
	me    *entities.Player
	*observation
	random *random
}

func (m *situation) walls() *geom.Grid { return m.world.Surroundings().Walls }

func (m *situation) hasExit() bool { return len(m.world.Level().Exits) > 0 }

// floor is where the bot can walk: round barrels, and through doors that open for anyone.
func (m *situation) floor() *geom.Grid { return m.world.Surroundings().Paths.Grid() }

// decide picks a target, then the movement, then the aim, and last the buttons.
func (b *Bot) decide(m *situation) {
	canNova := b.Without&world.Nova == 0
	canDash := b.Without&world.Dash == 0 && m.me.Dash.Ready()

	heading := b.route.heading(m)
	b.fight.noteBlocker(m, heading)
	target := b.fight.chooseTarget(m, canNova)
	desired := heading
	if target != nil && !b.route.urgent && !b.fight.stalemate() {
		desired = b.fight.desiredMove(m, target, canNova)
	}
	desired = b.unsticker.adjust(m, desired)
	aboutToBeHit := b.movement.choose(m, desired, canDash, b.route.stalled(m))
	aimedFor := b.aim(m, target, heading)

	b.held = chooseButtons(&decision{m, target, aboutToBeHit, b.movement.dash, aimedFor})
}

// rewire lets a reader work the cogs. While an enemy is open it casts nothing, and a dash shuts it.
func (b *Bot) rewire(m *situation) []world.Command {
	if b.reader == nil {
		return nil
	}
	if b.held&^b.Without&world.Dash != 0 {
		b.reader.ring = ring{}
		return nil
	}
	commands := b.reader.decide(m)
	opened := m.world.Enemy(b.reader.ring.enemy)
	if opened != nil {
		b.pointer.spot = opened.Pos
	}
	if opened != nil || len(commands) > 0 {
		b.held = 0
	}
	return commands
}
