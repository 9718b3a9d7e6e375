package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestPlainTreesPlayAsTheFlagForTreesDoes(t *testing.T) {
	const level = "lab"
	hashAfter := func(loaded *content.Content, err error) uint64 {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		w, err := world.New(loaded.Config(1))
		if err != nil {
			t.Fatal(err)
		}
		for range 300 {
			w.Step(world.Input{})
		}
		return w.Hash()
	}
	usual := hashAfter(setup{Level: level}.load())
	plain := hashAfter(setup{Level: level, PlainTrees: true}.load())
	flagged := hashAfter(content.Load(content.Source{Level: level, Trees: "testdata/plain-trees"}))
	if plain != flagged || plain == usual {
		t.Errorf("the hash is %x with plain trees, %x with the flag, and %x with neither", plain, flagged, usual)
	}
}

// logDuel has a player stand before one enemy for some ticks, and then kills the enemy.
func logDuel(t *testing.T, kind string, ticks int) result {
	t.Helper()
	w, err := world.New(world.Config{Level: &levels.Level{
		Grid: geom.NewGrid(20, 20), NextID: 100, Player: levels.Player{Pos: geom.V(10, 10)},
		Enemies: []levels.Enemy{{ID: 1, Kind: kind, Pos: geom.V(5, 10)}},
	}})
	if err != nil {
		t.Fatal(err)
	}
	log := newRunLog(true)
	step := func(in world.Input) {
		log.before(w)
		w.Step(in)
		log.after(w)
	}
	for range ticks {
		step(world.Input{})
	}
	w.Enemy(1).Health = 0.5
	w.Enemy(1).Effects.Stunned = 60
	for w.Enemy(1) != nil && w.Outcome() == world.Running {
		step(world.NewInput(geom.Vec{}, w.Enemy(1).Pos.Sub(w.Player().Pos), world.Bolt))
	}
	return log.finish(w)
}

func TestItCountsTheGruntsThatFiredTwice(t *testing.T) {
	early := logDuel(t, grunt, 0)
	late := logDuel(t, grunt, 270)
	share := results{early, late}.firedTwice()
	if share != 0.5 || late.Damage == 0 || late.HurtBy[grunt] != late.Damage {
		t.Errorf("the share is %v, of %+v and %+v", share, early, late)
	}
}

func TestItFindsTheLeavesThatNeverRan(t *testing.T) {
	idle, err := neverRan(logDuel(t, "ram", 300).Ran)
	if err != nil {
		t.Fatal(err)
	}
	for part, want := range map[string]bool{"/wind_up": false, "/patrol": false, "gunner/": true} {
		listed := slices.ContainsFunc(idle, func(path string) bool {
			return strings.HasPrefix(path, part) || strings.HasPrefix(path, "ram/") && strings.HasSuffix(path, part)
		})
		if listed != want {
			t.Errorf("%s is listed: %v, in %q", part, listed, idle)
		}
	}
}

func TestItPrintsARowForEachRun(t *testing.T) {
	var out strings.Builder
	err := run(strings.Fields("-seeds 2 -levels cold-gate -bot shooter -difficulty easy runs"), &out)
	if err != nil || !strings.Contains(out.String(), "| cold-gate | 2 | won |") {
		t.Errorf("%v:\n%s", err, &out)
	}
}

func TestItSaysWhatIsWrongWithItsArguments(t *testing.T) {
	for args, want := range map[string]string{
		"-seeds 0":                    "-seeds must be 1 or more",
		"-bot sniper":                 "reader or shooter",
		"chairs":                      `no table "chairs"`,
		"-levels cold-gat campaign":   `did you mean "cold-gate"?`,
		"-difficulty impossible runs": "impossible",
	} {
		err := run(strings.Fields(args), new(strings.Builder))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: the error is %v, want %s", args, err, want)
		}
	}
}
