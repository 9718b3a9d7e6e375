package bot_test

import (
	"testing"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

func TestItFindsTheWayOut(t *testing.T) {
	for name, drawing := range map[string]string{
		"by a key": `
			K.#.....#...
			..#.P...L..E
			........#...`,
		"by two keys, one behind the first door": `
			K...#..K#...
			..P.L...L..E
			....#...#...`,
		"by killing a guard round a corner": `
			P.............D.E
			#########.#######
			g.........#######`,
		"by killing a guard beyond a pit": `
			P.................D.E
			############~~~######
			############~~~######
			############.g.######`,
		"by bursting a barrel": `
			P........B....E`,
		"by forcing a door that opens only for enemies": `
			......#....
			P.....F...E
			......#....`,
		"over a vent that never rests": `
			P....VVV....E`,
	} {
		for _, style := range styles {
			w := start(t, world.Config{Level: room(drawing)})
			play(w, style.New(1), 30*second)
			if w.Outcome() != world.Won {
				t.Errorf("%s: the run is %v, with the %s at %.1f", name, w.Outcome(), style, w.Player().Pos)
			}
		}
	}
}

func TestItGetsPastEveryProtection(t *testing.T) {
	for name, protect := range map[string]func(*levels.Enemy){
		"armour":   func(e *levels.Enemy) { e.Armour = 8 },
		"tempered": func(e *levels.Enemy) { e.Tempered = true },
	} {
		for _, style := range styles {
			l := hall("g")
			protect(&l.Enemies[0])
			w := start(t, world.Config{Level: l, Difficulty: "easy"})
			play(w, style.New(1), 60*second)
			if w.Outcome() != world.Won {
				t.Errorf("%s: the %s's run is %v", name, style, w.Outcome())
			}
		}
	}
}

func TestItClearsADisarmedEnemyOutOfItsWay(t *testing.T) {
	w := start(t, world.Config{Level: room(`
		################
		P......g.......E
		################`)})
	w.Step(world.Input{Commands: []world.Command{forced(world.Pull, 1, "shoot"), forced(world.Pull, 1, "chase")}})
	play(w, bot.Shooter.New(1), 20*second)
	if w.Outcome() != world.Won || w.Score().Kills != 1 {
		t.Errorf("the run is %v after %d kills, with the bot at %.1f", w.Outcome(), w.Score().Kills, w.Player().Pos)
	}
}

func TestItWaitsForAVent(t *testing.T) {
	for phase := range 10 {
		l := room(`P...........v....E`)
		l.Vents[0].Phase = float64(phase) / 4
		w := start(t, world.Config{Level: l})
		if play(w, bot.Shooter.New(1), 10*second); w.Outcome() != world.Won || w.Score().Damage > 0 {
			t.Errorf("phase %d: the run is %v, and cost %d health", phase, w.Outcome(), w.Score().Damage)
		}
	}
}

func TestItFetchesAHeartOnlyWhenHurt(t *testing.T) {
	for health, hearts := range map[float64]int{6: 1, 2: 0} {
		w := start(t, world.Config{Level: room(`+......P......E`)})
		w.Player().Health = health
		if play(w, bot.Shooter.New(1), 10*second); w.Outcome() != world.Won || len(w.Pickups()) != hearts {
			t.Errorf("with %v health the run is %v and %d hearts are left, want %d", health, w.Outcome(), len(w.Pickups()), hearts)
		}
	}
}

func TestWithNoWayOutItStrolls(t *testing.T) {
	for drawing, least := range map[string]float64{`P`: 0, `P..........`: 20, `P..........#E`: 20, `P..........LE`: 20} {
		w, b, walked := start(t, world.Config{Level: room(drawing)}), bot.Shooter.New(1), 0.0
		for range 10 * second {
			w.Step(b.Input(w))
			walked += w.Player().Pos.Dist(w.Player().Prev)
		}
		if walked < least || w.Outcome() != world.Running {
			t.Errorf("in %s it walked %.0f tiles, and the run is %v", drawing, walked, w.Outcome())
		}
	}
}

func TestItFightsInTheOtherModes(t *testing.T) {
	for _, level := range []string{"lab", "horde"} {
		w := start(t, builtin(t, level, 1))
		if play(w, bot.Shooter.New(1), 60*second); w.Score().Kills < 6 {
			t.Errorf("%s: %d kills", level, w.Score().Kills)
		}
	}
}

func TestItPlaysOnAfterARewind(t *testing.T) {
	w, b := start(t, builtin(t, "powder-line", 1)), bot.Reader.New(1)
	play(w, b, 5*second)
	early := w.Snapshot()
	play(w, b, 200*second)
	if err := w.Restore(early); err != nil {
		t.Fatal(err)
	}
	if play(w, b, 300*second); w.Outcome() == world.Running {
		t.Errorf("it is stuck at %.1f", w.Player().Pos)
	}
}
