package bot_test

import (
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/world"
)

func give(cog string) world.Input {
	return world.Input{Commands: []world.Command{{Do: world.Give, Name: cog}}}
}

func commandsOf(inputs []world.Input) (commands []world.Command) {
	for _, in := range inputs {
		commands = append(commands, in.Commands...)
	}
	return commands
}

func TestTheShooterUsesNoCog(t *testing.T) {
	w := start(t, world.Config{Level: hall("s.g.g")})
	w.Step(give("shoot"))
	commands := commandsOf(play(w, bot.Shooter.New(1), 30*second))
	if len(commands) > 0 || w.Score().Kills == 0 {
		t.Errorf("it sent %+v, and killed %d", commands, w.Score().Kills)
	}
}

func TestTheTwoPlayAlikeWhileThereIsNothingToRead(t *testing.T) {
	var inputs [2][]world.Input
	for i, style := range styles {
		l := hall("g")
		l.Enemies[0].Sight = new(0.0)
		l.Enemies[0].Range = new(0.0)
		w := start(t, world.Config{Level: l})
		w.Enemies()[0].Effects.Resist = 100 * second // so that it never freezes
		inputs[i] = play(w, style.New(1), 30*second)
		if w.Outcome() != world.Won {
			t.Errorf("the %s's run is %v", style, w.Outcome())
		}
	}
	if !reflect.DeepEqual(inputs[0], inputs[1]) {
		t.Error("their inputs differ")
	}
}

func TestTheReaderKeepsToTheRulesAndToAPersonsPace(t *testing.T) {
	w, b := start(t, world.Config{Level: hall("sgsg.sgsg"), Difficulty: "easy"}), bot.Reader.New(1)
	frozeAt := map[int]int{}
	sent, last := 0, -second
	for w.Outcome() == world.Running && w.Tick() < 60*second {
		in := b.Input(w)
		for _, c := range in.Commands {
			if c.Amount != 0 || c.Do == world.Give || w.Allowed(c) != nil || in.Buttons != 0 {
				t.Fatalf("at tick %d it sent %+v, which gives %v", w.Tick(), in, w.Allowed(c))
			}
			if w.Tick()-last < second/2 || c.Enemy != 0 && w.Tick()-frozeAt[c.Enemy] <= bot.Reaction {
				t.Errorf("it sent %+v at tick %d, after a command at %d and the freeze at %d", c, w.Tick(), last, frozeAt[c.Enemy])
			}
			sent++
			last = w.Tick()
		}
		w.Step(in)
		for _, e := range w.Events() {
			if e.Kind == entities.Froze {
				frozeAt[e.ID] = w.Tick()
			}
		}
	}
	if sent < 3 {
		t.Errorf("it sent only %d commands", sent)
	}
}

// The grunt can't be frozen or killed, so nothing refills the meter.
func TestTheReaderLooksAheadOnlyWhileTheMeterLasts(t *testing.T) {
	w, b := start(t, world.Config{Level: hall("g")}), bot.Reader.New(1)
	w.Player().Health = 1000
	w.Enemies()[0].Health = 1000
	w.Enemies()[0].Effects.Resist = 1000 * second
	const realSecondsPerTick = 5.0 / second // Insight slows the world to a fifth
	held := 0.0
	for range 90 * second {
		w.Step(b.Input(w))
		if b.Glancing() {
			held += realSecondsPerTick
		}
	}
	full := new(foresight.Meter).Left(w)
	if held < full/2 || held > full {
		t.Errorf("it held Insight for %.1f s, and the meter has %.1f", held, full)
	}
}

func TestTheReaderDisarmsAStomperUnlessATinkerWouldUndoIt(t *testing.T) {
	for enemies, want := range map[string]bool{"s": true, "s.......t": false} {
		l := hall(enemies)
		l.Enemies[len(l.Enemies)-1].Speed = new(0.0)
		w := start(t, world.Config{Level: l})
		commands := commandsOf(play(w, bot.Reader.New(1), 3*second))
		disarmed := w.Enemy(1) != nil && w.Enemy(1).Disarmed()
		if disarmed != want {
			t.Errorf("with %s it sent %+v", enemies, commands)
		}
	}
}

// Each cog has another name here, so the reader can know it only by its row and its preview.
func TestTheReaderTurnsACrowdOnItselfWithCogsThatItHasNeverHeardOf(t *testing.T) {
	for _, cog := range []string{"slam", "turncoat", "fuse", "taunt"} {
		table := strings.NewReplacer("- name: "+cog+"\n", "- name: novel\n", "cog."+cog, "cog.novel", "with: "+cog, "with: novel").
			Replace(assets.Tables()["cogs"])
		kinds := regexp.MustCompile(`(cogs: \[.*)\b`+cog+`\b`).ReplaceAllString(assets.Tables()["enemies"], "${1}novel")
		killed := 0
		for seed := range uint64(3) {
			config := world.Config{Level: hall("ggggg"), Seed: seed, Tables: map[string]string{"cogs": table, "enemies": kinds}}
			w := start(t, config)
			w.Step(give("novel"))
			play(w, bot.Reader.New(seed), 20*second)
			if w.Rewired()["novel"] > 0 {
				killed += w.Score().Infighting
			}
		}
		if killed == 0 {
			t.Errorf("with %s under another name, no enemy killed another in 3 runs", cog)
		}
	}
}
