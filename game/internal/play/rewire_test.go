package play

import (
	"strings"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

const twoGrunts = `
	################
	#..............#
	#..g...P...g...#
	#.............E#
	################`

// startAmongGrunts starts a level with a grunt to the west and one to the east, who can't see the player.
func startAmongGrunts(t *testing.T, hand ...string) (c *testLevel, west, east *entities.Enemy) {
	c = startLevel(t, content.Source{Level: uitest.Write(t, t.TempDir(), "room.tmx", uitest.Map(twoGrunts, ""))})
	c.Play.Step(world.Command{Do: world.Invisible, Amount: 1})
	for _, cog := range hand {
		c.Play.Step(world.Command{Do: world.Give, Name: cog})
	}
	return c, c.Play.world.Enemies()[0], c.Play.world.Enemies()[1]
}

func (c *testLevel) freeze(e *entities.Enemy, seconds float64) {
	c.Play.Step(world.Command{Do: world.Afflict, Name: "freeze", Enemy: e.ID, Seconds: seconds})
}

func (c *testLevel) opened() int {
	enemy, _ := c.Play.rewiring()
	return enemy
}

func (c *testLevel) hand() string { return strings.Join(c.Play.world.Player().Hand(), " ") }

// cogAt returns the screen pixel of a cog of the open ring.
func (c *testLevel) cogAt(do world.Verb, name string) geom.Vec {
	c.T.Helper()
	ring := c.Play.rewirer.ring
	for _, choice := range ring.choices {
		if choice.command.Do == do && choice.cog.Name == name {
			return c.Centre(choice.cogBox().Add(ring.centre))
		}
	}
	c.T.Fatalf("the ring can't %s %s", do, name)
	return geom.Vec{}
}

func (c *testLevel) touchButton(a input.Action) (at geom.Vec) {
	for _, b := range c.services.Input.Touch.Buttons {
		if b.Action == a {
			at = b.Centre
		}
	}
	return at
}

func TestOfTwoFrozenEnemiesTheOneAimedAtOpens(t *testing.T) {
	c, west, east := startAmongGrunts(t)
	c.freeze(west, 30)
	c.freeze(east, 30)
	for _, e := range []*entities.Enemy{west, east} {
		c.Cursor = c.Play.ToScreen(e.Pos)
		c.Tap("F")
		uitest.Want(t, "by mouse", c.opened(), e.ID)
		c.Tap(input.Escape)
	}
	for _, e := range []*entities.Enemy{west, east} {
		c.Pads = []input.Pad{{Right: c.Play.world.Player().Pos.To(e.Pos)}}
		c.Tap(input.PadA)
		uitest.Want(t, "by pad", c.opened(), e.ID)
		c.Tap(input.PadB)
	}
}

func TestHoldingPointingAndLettingGoIsOnePress(t *testing.T) {
	for name, gesture := range map[string]func(c *testLevel){
		"mouse": func(c *testLevel) {
			c.Press("F")
			c.Frames(20)
			c.Cursor = c.cogAt(world.Fit, "flee").Add(geom.V(25, 90)) // it overshoots
			c.Frames(1)
			c.Release("F")
		},
		"pad": func(c *testLevel) {
			c.Press(input.PadA)
			c.Frames(20)
			c.Pads = []input.Pad{{Left: geom.V(0, 1)}}
			c.Frames(1)
			c.Release(input.PadA)
		},
		"touch": func(c *testLevel) {
			c.Touch(1, c.touchButton(input.Rewire))
			c.Frames(20)
			c.Touch(1, c.cogAt(world.Fit, "flee"))
			c.Frames(1)
			c.Lift(1)
		},
	} {
		c, _, east := startAmongGrunts(t, "flee")
		c.freeze(east, 3)
		gesture(c)
		_, pointed := c.Play.rewiring()
		if pointed == nil || pointed.Do != world.Fit || pointed.Enemy != east.ID || pointed.Name != "flee" {
			t.Errorf("%s points at %+v", name, pointed)
		}
		c.Frames(1)
		uitest.Want(t, name+" fitted it", east.IsFitted("flee"), true)
	}
}

func TestEveryWayOutLeavesTheEnemyAsItWas(t *testing.T) {
	for name, leave := range map[string]func(c *testLevel){
		"Esc":                 func(c *testLevel) { c.Tap(input.Escape) },
		"B":                   func(c *testLevel) { c.Tap(input.PadB) },
		"a dash":              func(c *testLevel) { c.Tap("Space") },
		"a click on it":       func(c *testLevel) { c.Tap(input.MouseLeft) },
		"a touch far from it": func(c *testLevel) { c.TapScreen(geom.V(5, 5)) },
	} {
		c, _, east := startAmongGrunts(t, "flee")
		c.freeze(east, 3)
		c.Cursor = c.Play.ToScreen(east.Pos)
		c.Frames(30) // for the camera to settle
		c.Cursor = c.Play.ToScreen(east.Pos)
		c.Tap("F")
		c.Frames(20)
		uitest.Want(t, "open before "+name, c.opened(), east.ID)
		leave(c)
		if c.opened() != 0 || east.Rewired() || c.hand() != "flee" || c.frame.MenuOpen || len(c.Play.world.Projectiles()) > 0 {
			t.Errorf("after %s: open %d, rewired %v, hand %q, paused %v", name, c.opened(), east.Rewired(), c.hand(), c.frame.MenuOpen)
		}
	}
}

func TestAStickThatWasAlreadyPushedChoosesNothing(t *testing.T) {
	c, _, east := startAmongGrunts(t)
	c.freeze(east, 3)
	c.Pads = []input.Pad{{Left: geom.V(0.3, -1)}}
	c.Press(input.PadA)
	c.Frames(30)
	c.Release(input.PadA)
	c.Frames(1)
	uitest.Want(t, "still open", c.opened(), east.ID)
	uitest.Want(t, "the hand", c.hand(), "")
}

func TestAnOpenEnemyNeverThaws(t *testing.T) {
	c, _, east := startAmongGrunts(t)
	c.freeze(east, 0.1)
	c.Tap("F")
	c.Frames(20 * 60)
	c.Click(c.cogAt(world.Pull, "chase"))
	uitest.Want(t, "the hand", c.hand(), "chase")
}

func TestAPressJustBeforeTheFreezeCountsAndAnIdleOneSaysWhy(t *testing.T) {
	c, _, east := startAmongGrunts(t)
	c.Tap("F")
	c.Frames(30)
	uitest.Want(t, "the tip", c.Play.tip.text, words.CogNoSubject)
	c.freeze(east, 0.1)
	c.Frames(30)
	uitest.Want(t, "opened by the idle press", c.opened(), 0)

	c.Tap("F")
	c.Frames(8)
	c.freeze(east, 3)
	c.Frames(1)
	uitest.Want(t, "opened by the early press", c.opened(), east.ID)
}

func TestWearingOnEveryDevice(t *testing.T) {
	for name, wear := range map[string]func(c *testLevel){
		"keys":  func(c *testLevel) { c.Tap("R") },
		"pad":   func(c *testLevel) { c.Tap("PadY") },
		"touch": func(c *testLevel) { c.TapScreen(c.touchButton(input.Wear)) },
	} {
		c, _, _ := startAmongGrunts(t, "repair", "shoot", "flee")
		c.Frames(1)
		wear(c)
		uitest.Want(t, name+": worn", c.Play.world.Player().Worn.Cog, "shoot")
		uitest.Want(t, name+": the hand", c.hand(), "repair flee")
	}
}

func TestWearingStraightOffAnEnemy(t *testing.T) {
	c, _, east := startAmongGrunts(t, "repair")
	c.freeze(east, 3)
	c.Tap("F")
	c.Cursor = c.cogAt(world.Pull, "shoot")
	c.Tap("R")
	uitest.Want(t, "worn", c.Play.world.Player().Worn.Cog, "shoot")
	uitest.Want(t, "disarmed", east.Disarmed(), true)
	uitest.Want(t, "the hand", c.hand(), "repair")
}

func TestALevelThatEndsWithAnEnemyOpenLeavesTheControlsFree(t *testing.T) {
	c, _, east := startAmongGrunts(t)
	c.freeze(east, 3)
	c.Tap("F")
	if err := c.start(c.Play.source); err != nil {
		t.Fatal(err)
	}
	c.Tap(input.MouseLeft)
	uitest.Want(t, "bolts", len(c.Play.world.Projectiles()), 1)
}

func TestTheLabHandsOutEveryCog(t *testing.T) {
	c := startLevel(t, content.Source{Level: "lab"})
	for _, cog := range content.Rules().Cogs {
		c.Tap("Digit0")
		if !strings.HasSuffix(c.hand(), cog.Name) {
			t.Errorf("the hand is %q, want %s last", c.hand(), cog.Name)
		}
		c.Tap("Digit9")
	}
}

func TestTheRingFitsAnyScreenAtAnyEdge(t *testing.T) {
	c, _, east := startAmongGrunts(t)
	rules := c.Play.world.Rules()
	in := c.services.Input
	screens := []ui.Screen{
		ui.Fit(640, 360, 1), ui.Fit(1280, 720, 1), ui.Fit(800, 280, 2), ui.Fit(568, 260, 2), ui.Fit(375, 553, 2), ui.Fit(375, 553, 3),
	}
	for first := range rules.Cogs { // each cog takes each place
		var names []string
		for i := range entities.MaxCogs {
			names = append(names, rules.Cogs[(first+i)%len(rules.Cogs)].Name)
		}
		for count := range 6 * 5 {
			ring := &cogRing{enemy: east.ID}
			ring.addArc(rules, names[:count%6], world.Pull, -1)
			ring.addArc(rules, names[:count/6], world.Fit, 1)
			ring.place(screens[1], geom.V(640, 360))
			checkRingShape(t, ring)
			if count < 6*5-1 {
				continue
			}
			for _, s := range screens {
				in.Device = map[bool]input.Device{true: input.Touchscreen}[s.Touch]
				for place := range 9 {
					ring.place(s, geom.V(float64(place%3*s.Pixels.X/2), float64(place/3*s.Pixels.Y/2)))
					ring.pointed = &ring.choices[place]
					checkRingPlace(t, ring, s, ring.caption(in, c.Play.world))
				}
			}
		}
	}
}

func TestTheCaptionKeepsOffTheMage(t *testing.T) {
	c, _, _ := startAmongGrunts(t)
	s := ui.Fit(1280, 720, 1)
	ring := &cogRing{}
	ring.addArc(c.Play.world.Rules(), []string{"shoot", "chase", "search"}, world.Pull, -1)
	ring.place(s, geom.V(640, 360))
	const caption = "Pull one of its cogs, to carry it."
	ring.mage = ring.captionArea(s, caption).Inset(4)
	if got := ring.captionArea(s, caption); got.Overlaps(ring.mage) || got.Overlaps(ring.area()) {
		t.Errorf("the caption at %v covers the mage at %v or the ring at %v", got, ring.mage, ring.area())
	}
}

// checkRingShape checks that no verb touches another cog or verb, and that each cog has its own direction.
func checkRingShape(t *testing.T, ring *cogRing) {
	t.Helper()
	for i := range ring.choices {
		a := &ring.choices[i]
		for _, degrees := range []float64{-9, 9} {
			if ring.toward(geom.V(float64(a.offset.X), float64(a.offset.Y)).Rotate(degrees)) != a {
				t.Fatalf("a flick %v° off %s at %v misses it", degrees, a.cog.Verb, a.offset)
			}
		}
		for j, b := range ring.choices {
			if i != j && (a.verbBox().Overlaps(b.verbBox()) || a.verbBox().Overlaps(b.cogBox().Inset(2))) {
				t.Fatalf("%s at %v overlaps %s at %v", a.cog.Verb, a.offset, b.cog.Verb, b.offset)
			}
		}
	}
}

// checkRingPlace checks that all is on the screen, and that a finger has a target of its own size for the pointed cog.
func checkRingPlace(t *testing.T, ring *cogRing, s ui.Screen, caption string) {
	t.Helper()
	plate := ring.captionArea(s, caption)
	pointed := ring.pointed
	if !ring.area().In(s.Bounds()) || !plate.In(s.Bounds()) || plate.Overlaps(pointed.cogBox().Add(ring.centre)) {
		t.Fatalf("%v: the ring is at %v and the caption at %v", s.Pixels, ring.area(), plate)
	}
	for degrees := 0.0; degrees < 360 && s.Touch; degrees += 30 {
		rim := geom.Dir(degrees).Scale(ui.FingerSize / 2 * s.Ratio / float64(s.Unit))
		if ring.under(rim.Add(geom.V(float64(pointed.offset.X), float64(pointed.offset.Y))), touchReach(s)) != pointed {
			t.Fatalf("%v: a finger on the rim of the cog at %v misses it", s.Pixels, pointed.offset)
		}
	}
}

func TestALessonShowsOnceWithTheControlOfTheDevice(t *testing.T) {
	c, west, east := startAmongGrunts(t)
	c.Pads = []input.Pad{{}}
	for _, e := range []*entities.Enemy{east, west} {
		c.freeze(e, 3)
		c.Tap(input.PadA)
		c.Pads[0].Right = geom.V(-0.3, -1)
		c.Frames(1)
		c.Tap(input.PadA)
		c.Pads[0].Right = geom.Vec{}
		c.Frames(60)
		written := ""
		c.Play.Draw(ui.NewTracingCanvas(c.frame.Screen, func(w ui.Traced) { written += w.Text }), c.frame)
		uitest.Want(t, "the lesson", strings.Contains(written, "fit it with "+c.services.Input.Picture(input.PadA)), e == east)
	}
	uitest.Want(t, "the hand", c.hand(), "chase chase")
}

func TestTheOfferGoesUnderAnEnemyRatherThanHideAnother(t *testing.T) {
	room := uitest.Map(`
		##########
		#......g.#
		#........#
		#........#
		#.P....g.#
		#........#
		#.......E#
		##########`, "")
	c := startLevel(t, content.Source{Level: uitest.Write(t, t.TempDir(), "room.tmx", room)})
	behind, subject := c.Play.world.Enemies()[0], c.Play.world.Enemies()[1]
	c.freeze(subject, 30)
	c.Frames(2)
	if o, ok := c.Play.rewirer.offer(c.Play); !ok || o.box.Overlaps(c.Play.bodyArea(&behind.Body)) {
		t.Errorf("the offer at %v is missing, or hides the other grunt", o.box)
	}
}

func TestThePlayerIsToldWhenATurncoatBurnsOut(t *testing.T) {
	c, west, _ := startAmongGrunts(t)
	c.Play.Step(world.Command{Do: world.Fit, Enemy: west.ID, Name: "turncoat", Amount: 1})
	c.Until("the burning out", func() bool { return !west.IsFitted("turncoat") })
	uitest.Want(t, "the tip", c.Play.tip.text, words.CogTurnedBack)
}
