package thoughts_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/internal/thoughts"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
)

// room returns a drawing with a row in the middle of an open floor.
func room(row string) string {
	wall := strings.Repeat("#", len(row)+2) + " "
	floor := strings.Repeat("#"+strings.Repeat(".", len(row))+"# ", 3)
	return wall + floor + "#" + row + "# " + floor + wall
}

func rewire(do world.Verb, id int, cog string) []world.Command {
	return []world.Command{{Do: do, Enemy: id, Name: cog, Amount: 1}}
}

// thoughtOf returns an enemy's thought as Insight shows it, with a forecast.
func thoughtOf(r *worldtest.Run, id int) thoughts.Thought {
	var f foresight.Forecast
	f.Run(r.World, world.Input{}, 120)
	return thoughts.BuiltIn().Of(r.World, r.Enemy(id), &f)
}

func TestEnemiesThinkOfWhatTheyReallyDo(t *testing.T) {
	freeze := []world.Command{{Do: world.Afflict, Name: "freeze", Seconds: 5}}
	for _, c := range []struct {
		name, row string
		do        []world.Command
		thinker   int
		want      string // a pattern that one of its thoughts in the first ten seconds matches
	}{
		{"a calm grunt", "g...............P", nil, 1, "Still nothing|Tick|colder"},
		{"one by a barrel", "Bg...............P", nil, 1, "live"},
		{"one by the key", "K.g...............P", nil, 1, "key"},
		{"one about to shoot", "g.....P", nil, 1, "Hold still|Got you"},
		{"a frozen one", "g.....P", freeze, 1, "inside|cogs|Lid"},
		{"a watcher", "A.......w.....P", nil, 1, "ring it|the bell"},
		{"a pack", "hhhh.....P......", nil, 4, "Not my turn|go round|Round the back|Nearly my turn"},
		{"a ram before a wall", "r......P", nil, 1, "stop me|corners"},
		{"a disarmed grunt", "g.....P", rewire(world.Pull, 1, "shoot"), 1, "Click|follow you"},
		{"the same, near a tinker", "t........g.....P", rewire(world.Pull, 2, "shoot"), 2, "[Tt]inker"},
		{"one that can't chase", "g.....P", rewire(world.Pull, 1, "chase"), 1, "forget how|live here"},
		{"one with a cog", "s.....P", rewire(world.Fit, 1, "flee"), 1, "so frightened"},
		{"a turncoat", "g...s.......P", rewire(world.Fit, 1, "turncoat"), 1, "stomper"},
		{"its victim", "g...s.......P", rewire(world.Fit, 1, "turncoat"), 2, "grunt"},
	} {
		r := worldtest.Room(t, room(c.row)).Play()
		r.Do(c.do...)
		var heard []string
		for !regexp.MustCompile(c.want).MatchString(strings.Join(heard, "\n")) {
			if r.Tick() > 600 || r.Enemy(c.thinker) == nil {
				t.Errorf("%s never thinks %q, only %q", c.name, c.want, heard)
				break
			}
			heard = append(heard, thoughtOf(r, c.thinker).Text)
			r.Wait(10)
		}
	}
}

func TestAThoughtPointsAtItsSubjectAndGivesTheWay(t *testing.T) {
	table, err := thoughts.Parse(`[{about: key, say: ["It is {way}."]}]`, assets.Thoughts())
	if err != nil {
		t.Fatal(err)
	}
	for row, want := range map[string]string{"K..........g...P": "It is west.", "g..........K...P": "It is east."} {
		r := worldtest.Room(t, room(row)).Play()
		got := table.Of(r.World, r.Enemy(1), nil)
		if got != (thoughts.Thought{Text: want, Points: true, At: r.Pickups()[0].Pos}) {
			t.Errorf("%s: got %+v, want %q at the key", row, got, want)
		}
	}
}

func TestAUsersOwnTreeSpeaksByItsMoodAndNeverByItsNames(t *testing.T) {
	const tree = `{type: sequence, name: secret_plan, children: [has_target, {type: wait, name: brood, seconds: 9}]}`
	for row, want := range map[string]string{"g...............P": "All quiet|my job", "g.....P": "I see you|not meant to be here"} {
		r := worldtest.Room(t, room(row)).WithTree("basic", tree).Play().Wait(60)
		if got := thoughtOf(r, 1).Text; !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s: it thinks %q, want %q", row, got, want)
		}
	}
}

func TestBadTablesAreRefusedWithTheCause(t *testing.T) {
	for table, want := range map[string]string{
		`[{say: [a]}, {is: [frozn], say: [a]}]`:      `row 2: unknown fact "frozn": use one of `,
		`[{about: moon, say: [a]}]`:                  `unknown subject "moon"`,
		`[{attack: soon, say: [a]}]`:                 `unknown attack state "soon"`,
		`[{share: 2, say: [a]}]`:                     "share must be from 0 to 1",
		`[{kind: grunt}]`:                            "nothing to say",
		`[{say: ["Hello, {name}"]}]`:                 "only in a row with an about",
		`[{say: [` + strings.Repeat("a", 65) + `]}]`: "from 1 to 64 letters",
		`[{says: [a]}]`:                              `unknown field "says"`,
	} {
		if _, err := thoughts.Parse(table); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", table, err, want)
		}
	}
}

func TestOneThatIsShotAtDoesNotThinkThatItsLeashHolds(t *testing.T) {
	table, err := thoughts.Parse(`[{is: [leash_ends], say: [tied]}, {say: [free]}]`)
	if err != nil {
		t.Fatal(err)
	}
	plan := worldtest.Room(t, room("g.......P"))
	plan.Enemy(1).Leash = new(1.0)
	r := plan.Play()
	thought := func() string { return table.Of(r.World, r.Enemy(1), nil).Text }
	r.Until("a thought of the leash", func() bool { return thought() == "tied" })
	r.Use(world.Bolt, r.Enemy(1).Pos)
	r.Until("the hit", func() bool { return r.Enemy(1).Mind.UnderFire() })
	if got := thought(); got != "free" {
		t.Errorf("under fire it thinks that it is %s", got)
	}
}

func TestAGuardSaysItsOwnThoughtsInTurn(t *testing.T) {
	for _, c := range []struct {
		name, row string
		do        []world.Command
		want      string
	}{
		{"calm", "g...............P", nil, "one! two! doing! one!"},
		{"fighting", "g.....P", nil, "doing one! doing two!"},
		{"rewired", "g.....P", rewire(world.Pull, 1, "search"), "doing doing doing doing"},
	} {
		plan := worldtest.Room(t, room(c.row))
		plan.Enemy(1).Thoughts = []string{"one", "two"}
		plan.Enemy(1).Order = "!"
		r := plan.Play().Wait(40)
		r.Do(c.do...)
		var said []string
		for turn := range 4 {
			thought := thoughts.InTurn(r.World, r.Enemy(1), thoughts.Thought{Text: "doing"}, turn)
			said = append(said, thought.Text+thought.Order)
		}
		if got := strings.Join(said, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
