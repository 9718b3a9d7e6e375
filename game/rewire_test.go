package game

import (
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/play"
	"github.com/rimefall/rimefall/game/internal/screens"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/levels/geom"
)

const workshop = `
	####################
	#..................#
	#..................#
	#...g....P.....r...#
	#..................#
	#.................E#
	####################`

// controller is a player's hands on one device. They know the world, and what is written on the screen.
type controller struct {
	// fire aims at a point of the world, and keeps the bolt's control down.
	fire func(c *testGame, at geom.Vec)
	// choose opens a frozen enemy and chooses the cog with a verb, in two presses.
	choose func(c *testGame, verb string)
}

var controllers = map[string]controller{
	"mouse": {
		fire: func(c *testGame, at geom.Vec) {
			c.Cursor = c.stack.Stage().(*play.Play).ToScreen(at)
			c.Release(input.MouseLeft)
			c.Press(input.MouseLeft)
		},
		choose: func(c *testGame, verb string) {
			c.Tap("F")
			c.Release(input.MouseLeft)
			c.Frames(15)
			c.Click(c.written(verb))
		},
	},
	"pad": {
		fire: func(c *testGame, at geom.Vec) {
			c.Pads = []input.Pad{{Right: c.world().Player().Pos.To(at)}}
			c.Release("PadRT")
			c.Press("PadRT")
		},
		choose: func(c *testGame, verb string) {
			c.Pads[0].Right = geom.Vec{}
			c.Tap(input.PadA)
			c.Frames(15)
			c.Pads[0].Left = c.ringCentre().To(c.written(verb))
			c.Frames(5)
			c.Pads[0].Left = geom.Vec{}
			c.Tap(input.PadA)
			c.Release("PadRT")
		},
	},
	"touch": {
		fire: func(c *testGame, at geom.Vec) {
			pad := c.input.Touch.Aim
			c.Touch(1, pad.Home)
			if pad.Active {
				c.Touch(1, pad.Home.Add(c.world().Player().Pos.To(at).Scale(pad.Radius)))
			}
		},
		choose: func(c *testGame, verb string) {
			c.Lift(1)
			buttons := c.input.Touch.Buttons
			c.TapScreen(buttons[slices.IndexFunc(buttons, func(b input.TouchButton) bool { return b.Action == input.Rewire })].Centre)
			c.Frames(15)
			c.TapScreen(c.written(verb))
		},
	},
}

// written returns the middle of a word that is on the screen.
func (c *testGame) written(word string) (at geom.Vec) {
	c.T.Helper()
	c.stack.DrawOn(ui.NewTracingCanvas(c.Screen(), func(w ui.Traced) {
		if w.Text == word {
			middle := ui.Middle(w.Box)
			at = geom.V(float64(middle.X), float64(middle.Y))
		}
	}))
	if at.IsZero() {
		c.T.Fatalf("%q is not on the screen", word)
	}
	return at
}

// ringCentre returns the place of the frozen enemy on the screen.
func (c *testGame) ringCentre() geom.Vec {
	enemies := c.world().Enemies()
	return c.stack.Stage().(*play.Play).ToScreen(enemies[slices.IndexFunc(enemies, c.world().CanOpen)].Pos)
}

func TestFreezePullAndFitOnEveryDevice(t *testing.T) {
	for name, hands := range controllers {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			c := startGame(t, dir, Options{Level: uitest.Write(t, dir, "workshop.tmx", uitest.Map(workshop, ""))})
			if name == "touch" {
				c.stack.Resize(ui.Fit(800, 280, 2))
			}
			w := c.playing()
			grunt, ram := w.Enemies()[0], w.Enemies()[1]
			rewire := func(e *entities.Enemy, verb string) {
				c.Until("a freeze", func() bool {
					hands.fire(c, e.Pos)
					return e.Effects.Frozen > 0
				})
				c.Frames(40) // a slow player, who keeps firing
				start := w.Tick()
				hands.choose(c, verb)
				if ticks := w.Tick() - start; ticks > 6 {
					t.Errorf("choosing %s took %d ticks of the world", verb, ticks)
				}
				uitest.Want(t, "alive and thawed", e.Alive() && e.Effects.Frozen == 0, true)
			}

			rewire(grunt, "Shoot")
			uitest.Want(t, "the hand", strings.Join(w.Player().Hand(), " "), "shoot")
			uitest.Want(t, "the grunt is disarmed", grunt.Disarmed(), true)

			c.Tap(input.Escape)
			await[*screens.Pause](c)
			explains := func(it ui.Item) bool { return strings.Contains(it.Help, w.Rules().Cog("shoot").Fitted) }
			uitest.Want(t, "Pause explains the cog", slices.ContainsFunc(c.stack.Menu().Items, explains), true)
			c.Tap(input.Escape)
			c.playing()

			rewire(ram, "Shoot")
			uitest.Want(t, "cogs in the hand", len(w.Player().Hand()), 0)
			uitest.Want(t, "the ram has it", ram.IsFitted("shoot") && ram.Rewired(), true)
		})
	}
}
