package bot_test

import (
	"math"
	"reflect"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// answer returns the ticks that the bot takes to act differently, after a grunt appears
// at an offset from it. It returns -1 if nothing changes in half a second.
func answer(t *testing.T, style bot.Style, tick int, offset geom.Vec) int {
	t.Helper()
	var inputs [2][]world.Input
	for i := range inputs {
		w, b := start(t, world.Config{Level: field()}), style.New(1)
		play(w, b, tick)
		in := b.Input(w)
		if i == 1 {
			in.Commands = []world.Command{{Do: world.Spawn, Name: "grunt", At: w.Player().Pos.Add(offset)}}
		}
		if w.Step(in); len(w.Enemies()) != i {
			t.Fatalf("%d enemies, want %d", len(w.Enemies()), i)
		}
		inputs[i] = play(w, b, second/2)
	}
	for i := range inputs[0] {
		if !reflect.DeepEqual(inputs[0][i], inputs[1][i]) {
			return i
		}
	}
	return -1
}

func TestItTakes200MillisecondsToReact(t *testing.T) {
	for _, style := range styles {
		for tick := 30; tick < 36; tick++ {
			if ms := answer(t, style, tick, geom.V(2, 4)) * 1000 / second; ms < 200 || ms > 250 {
				t.Errorf("at tick %d the %s reacted in %d ms, want 200 to 250", tick, style, ms)
			}
		}
	}
}

func TestItIgnoresWhatIsOffScreen(t *testing.T) {
	for _, style := range styles {
		if ticks := answer(t, style, 30, geom.V(0, 14)); ticks >= 0 {
			t.Errorf("the %s reacted after %d ticks", style, ticks)
		}
	}
}

func TestItsAimIsGoodButNotPerfect(t *testing.T) {
	l := room(`
		P......~~~~~~g
		.......~~~~~~~`)
	l.Enemies[0].Speed, l.Enemies[0].Sight = new(0.0), new(0.0)
	w, b := start(t, world.Config{Level: l}), bot.Shooter.New(1)
	w.Enemies()[0].Health = 1000
	total, casts := 0.0, 0.0
	for range 20 * second {
		w.Step(b.Input(w))
		for _, e := range w.Events() {
			if e.Kind == entities.BoltCast {
				exact := e.Pos.To(w.Enemies()[0].Pos)
				total, casts = total+math.Abs(geom.V(exact.Dot(e.Dir), exact.Cross(e.Dir)).Angle()), casts+1
			}
		}
	}
	if mean := total / casts; casts < 20 || mean < 2 || mean > 10 {
		t.Errorf("%v bolts were %.1f° off on average, want 2 to 10", casts, mean)
	}
}

func TestItsInputsAloneGiveTheSameRun(t *testing.T) {
	config := builtin(t, "powder-line", 3)
	played, replayed := start(t, config), start(t, config)
	inputs := play(played, bot.Reader.New(3), 30*second)
	for _, in := range inputs {
		replayed.Step(in)
	}
	if played.Score().Kills == 0 || played.Hash() != replayed.Hash() {
		t.Errorf("after %d kills the hash is %x, and without the bot %x", played.Score().Kills, played.Hash(), replayed.Hash())
	}
	if !reflect.DeepEqual(play(start(t, config), bot.Reader.New(3), 30*second), inputs) {
		t.Error("the same seed played differently")
	}
	if reflect.DeepEqual(play(start(t, config), bot.Reader.New(4), 30*second), inputs) {
		t.Error("another seed played the same")
	}
}

func TestItNeverPressesWhatItIsWithout(t *testing.T) {
	for _, without := range []world.Buttons{0, world.Nova | world.Bell | world.Dash} {
		b, pressed := bot.Shooter.New(1), world.Buttons(0)
		b.Without = without
		w := start(t, world.Config{Level: hall("sgsgsgsgsgs"), Difficulty: "hard"})
		w.Player().Health = 100
		for _, e := range w.Enemies() {
			e.Health = 100 // so that the fight calls for everything
		}
		for _, in := range play(w, b, 30*second) {
			pressed |= in.Buttons
		}
		if want := (world.Bolt | world.Nova | world.Bell | world.Dash) &^ without; pressed != want {
			t.Errorf("it pressed %04b, want %04b", pressed, want)
		}
	}
}
