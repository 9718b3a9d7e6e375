package content_test

import (
	"slices"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// The campaign's set pieces depend on distances in the maps and on numbers in the tables.
// These tests notice when a change to either spoils one.

// setPiece is a run of a built-in level, with a player who stands still and doesn't die.
type setPiece struct {
	*world.World
	t *testing.T
}

// eachSeedOf starts a level with the player on a tile, for a few seeds, since they deal different quirks.
func eachSeedOf(t *testing.T, level string, x, y int, test func(setPiece)) {
	t.Helper()
	loaded, err := content.Load(content.Source{Level: level})
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(4) {
		config := loaded.Config(seed)
		moved := *config.Level
		moved.Player.Pos = geom.TileCentre(x, y)
		config.Level = &moved
		w, err := world.New(config)
		if err != nil {
			t.Fatal(err)
		}
		test(setPiece{w, t})
	}
}

func (s setPiece) step(in world.Input) {
	s.Player().Health = s.Player().MaxHealth
	s.Step(in)
}

func (s setPiece) wait(seconds float64) {
	for range entities.Ticks(seconds) {
		s.step(world.Input{})
	}
}

// waitFor lets time pass until so many enemies match.
func (s setPiece) waitFor(count int, what string, seconds float64, matches func(*entities.Enemy) bool) {
	s.t.Helper()
	for range entities.Ticks(seconds) {
		if s.count(matches) >= count {
			return
		}
		s.wait(entities.TickSeconds)
	}
	s.t.Errorf("waited %v s for %s", seconds, what)
}

func (s setPiece) enemyAt(x, y int) *entities.Enemy {
	s.t.Helper()
	i := slices.IndexFunc(s.Enemies(), func(e *entities.Enemy) bool { return e.Pos.Near(geom.TileCentre(x, y), 0.5) })
	if i < 0 {
		s.t.Fatalf("nobody stands at (%d, %d)", x, y)
	}
	return s.Enemies()[i]
}

// do gives a command about the enemy on a tile, frozen or not.
func (s setPiece) do(verb world.Verb, cog string, x, y int) {
	s.t.Helper()
	s.Step(world.Input{Commands: []world.Command{{Do: verb, Name: cog, Enemy: s.enemyAt(x, y).ID, Amount: 1}}})
}

func (s setPiece) count(matches func(*entities.Enemy) bool) (n int) {
	for _, e := range s.Enemies() {
		if matches(e) {
			n++
		}
	}
	return n
}

func TestOneActMakesEnemiesWreckEachOther(t *testing.T) {
	rewire := func(verb world.Verb, cog string, x, y int) func(setPiece) {
		return func(s setPiece) { s.do(verb, cog, x, y) }
	}
	cast := func(button world.Buttons, aimX, aimY float64) func(setPiece) {
		return func(s setPiece) { s.Step(world.NewInput(geom.Vec{}, geom.V(aimX, aimY), button)) }
	}
	for _, c := range []struct {
		name, level string
		x, y        int // the player's tile
		act         func(setPiece)
		seconds     float64
		wrecked     int // at least
	}{
		{"the bell sends the stones into the rings", "glass-lake", 105, 13, cast(world.Bell, -9, 0), 5, 4},
		{"a spinning gun wrecks its battery", "coolant-canals", 54, 18, rewire(world.Fit, "spin", 55, 14), 8, 2},
		{"a rewired plug shells its own", "coolant-canals", 99, 19, rewire(world.Pull, "chase", 99, 24), 12, 2},
		{"the diners brawl with no cog", "night-shift", 84, 45, cast(world.Nova, 0, -3), 15, 2},
		{"a fuse lights the welcome party's fireworks", "night-shift", 42, 12, rewire(world.Fit, "fuse", 36, 9), 4, 5},
		{"a ram bowls over the queue", "ram-run", 16, 44, rewire(world.Fit, "charge", 22, 44), 4, 8},
		{"a startled stoker shoots the powder", "furnace-heart", 47, 88, cast(world.Bell, -7, -7), 8, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			eachSeedOf(t, c.level, c.x, c.y, func(s setPiece) {
				c.act(s)
				s.wait(c.seconds)
				if got := s.Score().Infighting; got < c.wrecked {
					t.Errorf("enemies killed %d enemies, want %d or more", got, c.wrecked)
				}
			})
		})
	}
}

func TestThePackCrossesTheLakeWhenChilblainFalls(t *testing.T) {
	eachSeedOf(t, "glass-lake", 41, 33, func(s setPiece) {
		onTheIsland := func(e *entities.Enemy) bool { return e.Squad == "pack" && e.Pos.Near(s.Player().Pos, 8) }
		s.do(world.Remove, "", 39, 32)
		s.wait(3)
		if n := s.count(onTheIsland); n > 0 {
			t.Errorf("%d hounds leave the player no time to get ready", n)
		}
		s.waitFor(5, "five hounds", 9, onTheIsland)
	})
}

func TestTheSnuffersFrostFreezesThoseWhoHuddle(t *testing.T) {
	eachSeedOf(t, "night-shift", 126, 45, func(s setPiece) {
		s.do(world.Fit, "frost", 130, 46)
		s.waitFor(2, "two frozen neighbours", 2, func(e *entities.Enemy) bool { return e.Effects.Frozen > 0 })
	})
}

func TestAimingHerdsLeftLuggageToABarrel(t *testing.T) {
	eachSeedOf(t, "ram-run", 30, 90, func(s setPiece) {
		gunner := s.enemyAt(38, 90)
		barrel := geom.TileCentre(36, 94)
		for range entities.Ticks(3) {
			s.step(world.NewInput(geom.Vec{}, gunner.Pos.Sub(s.Player().Pos), 0))
			if gunner.Pos.Near(barrel, s.Rules().Hazards.BarrelRadius) {
				return
			}
		}
		t.Error("the gunner has stayed out of the barrel's reach")
	})
}

func TestTheRamsFreezeThemselvesOnTheChina(t *testing.T) {
	eachSeedOf(t, "ram-run", 64, 68, func(s setPiece) {
		s.Step(world.NewInput(geom.Vec{}, geom.V(0, -3), world.Nova))
		s.waitFor(1, "a frozen ram", 10, func(e *entities.Enemy) bool { return e.Kind.Name == "ram" && e.Effects.Frozen > 0 })
	})
}

func TestAFrozenRejectBurstsOverItsNeighbours(t *testing.T) {
	eachSeedOf(t, "menders-forge", 62, 55, func(s setPiece) {
		reject := s.enemyAt(68, 55)
		hurtByIt := func(e entities.Event) bool { return e.Kind == entities.Infighting }
		for range entities.Ticks(4) {
			s.step(world.NewInput(geom.Vec{}, reject.Pos.Sub(s.Player().Pos), world.Bolt))
			if slices.ContainsFunc(s.Events(), hurtByIt) {
				return
			}
		}
		t.Error("no enemy has hurt another")
	})
}

func TestARewiredMotherRivetRaisesTurncoats(t *testing.T) {
	eachSeedOf(t, "menders-forge", 40, 9, func(s setPiece) {
		s.do(world.Pull, "chase", 44, 5)
		s.enemyAt(40, 6).Health = 0.5
		s.Step(world.NewInput(geom.Vec{}, geom.V(0, -3), world.Bolt))
		s.wait(4)
		if s.count(func(e *entities.Enemy) bool { return e.Side == entities.Mage }) == 0 {
			t.Error("nobody has risen for the mage")
		}
	})
}
