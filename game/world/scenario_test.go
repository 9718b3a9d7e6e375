package world_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels/geom"
)

// A scenario is a run in which only the rules can change. Its level, tables and trees
// are in testdata, and its inputs come from this file: none of them from the game's
// data or its bot. Editing one takes a new RulesVersion; adding one doesn't.
type scenario struct {
	Ticks      int
	Difficulty string
	Script     world.Script
	Upgrades   []string
	Commands   bool            // its inputs hold upgrades, effects and the other commands
	Rewires    bool            // its inputs pull and fit cogs
	Buttons    uint8           // the mask of those that it presses; the first four by default
	Health     map[int]float64 // the share that enemies start with, by id
	Drawing    string
	Level      json.RawMessage         // fields of the level that the drawing can't show
	Enemies    map[int]json.RawMessage // fields of its enemies, by id
}

const rulesDir = "testdata/rules"

// pinned returns the text of the YAML files in a folder of rulesDir, by name.
func pinned(t *testing.T, folder string) map[string]string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(rulesDir, folder, "*.yaml"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files in %s: %v", folder, err)
	}
	files := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		must(t, err)
		files[strings.TrimSuffix(filepath.Base(path), ".yaml")] = string(data)
	}
	return files
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// playScenario runs a scenario to its end, and calls afterTick after each tick.
func playScenario(t *testing.T, name string, afterTick func(*world.World)) *world.World {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(pinned(t, "scenarios")[name]))
	must(t, err)
	s := scenario{Buttons: 0b1111, Level: json.RawMessage("{}")}
	must(t, json.Unmarshal(data, &s))

	plan := worldtest.Room(t, s.Drawing)
	must(t, json.Unmarshal(s.Level, plan.Level))
	for id, fields := range s.Enemies {
		must(t, json.Unmarshal(fields, plan.Enemy(id)))
	}
	plan.Difficulty = s.Difficulty
	plan.Script = s.Script
	plan.Upgrades = s.Upgrades
	plan.Tables = pinned(t, "tables")
	plan.Trees = pinned(t, "trees")
	w := plan.Play().World
	for id, share := range s.Health {
		w.Enemy(id).Health *= share
	}

	random := rand.NewPCG(1, 0)
	draw := func(n int) int { return int(random.Uint64() % uint64(n)) }
	var in world.Input
	for tick := range s.Ticks {
		in.Commands = nil
		if tick%20 == 0 {
			in = scenarioInput(w, draw, world.Buttons(s.Buttons))
		}
		if s.Commands && tick%60 == 59 {
			in.Commands = scenarioCommands(w, tick/60)
		}
		if s.Rewires && tick%60 == 30 {
			in.Commands = scenarioRewiring(w, tick/60)
		}
		w.Step(in)
		must(t, w.Rejected())
		afterTick(w)
	}
	return w
}

// scenarioInput wanders, more often east than not, aims at some enemy and presses any buttons.
func scenarioInput(w *world.World, draw func(n int) int, mask world.Buttons) world.Input {
	move := geom.Dir(float64(45 * max(draw(10)-2, 0)))
	aim := geom.Dir(float64(draw(360))).Scale(4)
	if enemies := w.Enemies(); len(enemies) > 0 {
		aim = enemies[draw(len(enemies))].Pos.Sub(w.Player().Pos)
	}
	return world.NewInput(move, aim, world.Buttons(draw(256))&mask)
}

// scenarioCommands returns the nth batch of commands. Between them they use every verb and every upgrade.
func scenarioCommands(w *world.World, n int) []world.Command {
	const quickFire = "{type: selector, services: [{type: attack, interval: 0}], children: [chase, search, idle]}"
	others := []world.Command{
		{Do: world.Afflict, Name: "chill", Seconds: 2, Amount: 0.4},
		{Do: world.Afflict, Name: "freeze", Seconds: 0.4},
		{Do: world.Invisible, Amount: 1},
		{Do: world.Invisible},
		{Do: world.Afflict, Name: "stun", Seconds: 0.3},
		{Do: world.Spawn, Name: "gunner", At: geom.V(17, 2), Amount: 1},
		{Do: world.Afflict, Name: "stagger", Seconds: 0.3},
	}
	upgrades := w.Rules().Upgrades
	commands := []world.Command{others[n%len(others)]}
	switch n {
	case 30:
		commands = append(commands, world.Command{Do: world.Trees, Files: map[string]string{"basic": quickFire}})
	case 58:
		commands = append(commands, world.Command{Do: world.Remove})
	}
	if n >= 10 {
		commands = append(commands, world.Command{Do: world.Upgrade, Name: upgrades[n%len(upgrades)].ID})
	}
	return commands
}

// scenarioRewiring returns the nth forced change of cogs. Between them they fit every cog.
func scenarioRewiring(w *world.World, n int) []world.Command {
	enemies, cogs := w.Enemies(), w.Rules().Cogs
	if len(enemies) == 0 {
		return nil
	}
	e := enemies[n%len(enemies)]
	fit := world.Command{Do: world.Fit, Enemy: e.ID, Name: cogs[n%len(cogs)].Name, Amount: 1}
	if own := e.Cogs(); n%3 == 0 && len(own) > 0 {
		return []world.Command{{Do: world.Pull, Enemy: e.ID, Name: own[n%len(own)], Amount: 1}, fit}
	}
	return []world.Command{fit}
}
