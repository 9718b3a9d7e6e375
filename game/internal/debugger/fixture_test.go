package debugger

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/btdebug"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// fight is a game with a debugger, and a page on it.
type fight struct {
	testing.TB
	debugger *Debugger
	world    *world.World
	player   Player
	page     *btdebug.Session
}

func begin(t testing.TB, c world.Config, player Player) *fight {
	t.Helper()
	w, err := world.New(c)
	if err != nil {
		t.Fatal(err)
	}
	f := &fight{TB: t, debugger: New(), world: w, player: player}
	f.debugger.Begin(c, w)
	f.page = f.debugger.Open()
	return f
}

func builtin(t testing.TB, level string) world.Config {
	t.Helper()
	loaded, err := content.Load(content.Source{Level: level})
	if err != nil {
		t.Fatal(err)
	}
	return loaded.Config(1)
}

// The ids of the Lab's grunts.
const classic, basic = 2, 3

func lab(t testing.TB) *fight { return begin(t, builtin(t, "lab"), Wanderer(1)) }

// room makes a level from a drawing. The player P stands still, and g is grunt 1, which faces east.
func room(t *testing.T, drawing, tree string) *fight {
	t.Helper()
	rows := strings.Fields(drawing)
	level := &levels.Level{Grid: geom.NewGrid(len(rows[0]), len(rows)), NextID: 2}
	for y, row := range rows {
		for x, cell := range row {
			switch cell {
			case '#':
				level.Grid.Set(x, y, geom.Wall)
			case 'P':
				level.Player.Pos = geom.TileCentre(x, y)
			case 'g':
				level.Enemies = append(level.Enemies, levels.Enemy{
					ID: 1, Kind: "grunt", Tree: "tried", Pos: geom.TileCentre(x, y),
					Speed: new(0.0), Sight: new(9.0), Range: new(7.0), Cooldown: new(1.5),
				})
			}
		}
	}
	c := world.Config{Level: level, Script: world.Still, Trees: map[string]string{"tried": tree}}
	return begin(t, c, func(*world.World) world.Input { return world.Input{} })
}

// play is the game's loop: it takes up to some ticks, as the debugger lets it.
func (f *fight) play(ticks int) {
	for ; ticks > 0 && !f.debugger.Holds(); ticks-- {
		f.debugger.Step(f.world, f.player(f.world))
	}
}

// try puts a request to the page's session as JSON, and decodes the result into the last argument.
func (f *fight) try(req request, result any) (problem string) {
	f.Helper()
	if req.Run == 0 {
		req.Run = f.status().Run
	}
	return f.send(req, result)
}

func (f *fight) send(req request, result any) (problem string) {
	f.Helper()
	message, err := json.Marshal(req)
	if err != nil {
		f.Fatal(err)
	}
	answer := reply{Result: result}
	if err := json.Unmarshal(f.page.Answer(f.Context(), message), &answer); err != nil {
		f.Fatal(err)
	}
	return answer.Error
}

func (f *fight) status() status {
	var shown frame
	f.send(request{Do: "frame"}, &shown)
	return shown.Status
}

func (f *fight) ask(req request, result any) {
	f.Helper()
	if problem := f.try(req, result); problem != "" {
		f.Fatalf("%s: %s", req.Do, problem)
	}
}

const latest = -1

func (f *fight) look(req request) (shown frame) {
	f.Helper()
	req.Do = "frame"
	f.ask(req, &shown)
	return shown
}

func (f *fight) mind(enemy, tick int) *shownMind {
	f.Helper()
	return f.look(request{Enemy: enemy, Tick: tick}).Original.Mind
}

func (f *fight) track(enemy, from, to int, whatIf bool) (samples []*sample) {
	f.Helper()
	f.ask(request{Do: "track", Enemy: enemy, Tick: from, Until: to, WhatIf: whatIf}, &samples)
	return samples
}

func (f *fight) breakOn(enemy int, all ...breakpoint) {
	f.Helper()
	e := f.world.Enemy(enemy)
	for i := range all {
		all[i].Enemy = enemy
		all[i].Tree = fmt.Sprintf("%s@%x", e.Tree, e.Mind.Brain().Tree().Fingerprint())
	}
	f.ask(request{Do: "breakpoints", Breakpoints: all}, nil)
}

// hashAt returns the hash of a world that a run or a what-if makes again.
func (f *fight) hashAt(w btdebug.World, tick int) uint64 {
	f.Helper()
	if err := w.Seek(f.Context(), tick); err != nil {
		f.Fatal(err)
	}
	return w.(*cursor).world.Hash()
}

func (f *fight) newWorld() btdebug.World {
	f.Helper()
	w, err := f.debugger.run.NewWorld()
	if err != nil {
		f.Fatal(err)
	}
	return w
}

// showsThePresent reports whether the page's latest scene is that of a world.
func (f *fight) showsThePresent(w *world.World) bool {
	shown := f.look(request{Tick: latest})
	got, _ := json.Marshal(shown.Original.scene)
	want, _ := json.Marshal(sceneOf(viewAround(w, 0), w.Level(), w.Tick()))
	return shown.Tick == w.Tick() && string(got) == string(want)
}

func effect(name string, enemy int) []world.Command {
	return []world.Command{{Do: world.Afflict, Name: name, Enemy: enemy, Seconds: 2}}
}

func replaceTree(file, text string) []world.Command {
	return []world.Command{{Do: world.Trees, Files: map[string]string{file: text}}}
}
