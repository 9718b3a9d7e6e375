package world_test

import (
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// wantSameRun fails unless a run has the same hashes with 1, 2 and 8 workers.
func wantSameRun(t *testing.T, c world.Config, inputs []world.Input) {
	t.Helper()
	var worlds []*world.World
	for _, c.Workers = range []int{1, 2, 8} {
		w, err := world.New(c)
		must(t, err)
		worlds = append(worlds, w)
	}
	for i, in := range inputs {
		for _, w := range worlds {
			w.Step(in)
			if (i%50 == 0 || i == len(inputs)-1) && w.Hash() != worlds[0].Hash() {
				t.Fatalf("the hashes differ by tick %d", w.Tick())
			}
		}
	}
}

func TestABrawlInParallelIsTheSameRun(t *testing.T) {
	t.Parallel()
	p, inputs := brawl(t, 3, 1200)
	for i := range p.Level.Enemies {
		p.Level.Enemies[i].Squad = []string{"east", "west", ""}[i%3]
	}
	for i, id := range []int{1, 4, 6} {
		in := &inputs[20+100*i]
		in.Commands = append(in.Commands, world.Command{Do: world.ChangeSide, Enemy: id, Name: "mage"})
	}
	wantSameRun(t, p.Config, inputs)
}

func TestACrowdInParallelIsTheSameRun(t *testing.T) {
	t.Parallel()
	level := crowdLevel(400, true)
	kinds := []string{"grunt", "hound", "gunner", "stomper", "tinker", "ram", "watcher"}
	inputs := make([]world.Input, 200)
	for i := range level.Enemies {
		e := &level.Enemies[i]
		e.Kind = kinds[i%len(kinds)]
		e.Squad = []string{"east", "west", ""}[i%3]
		if i%10 == 0 {
			inputs[i/4].Commands = []world.Command{{Do: world.ChangeSide, Enemy: e.ID, Name: "mage"}}
		}
	}
	wantSameRun(t, world.Config{Level: level, Script: world.Route}, inputs)
}

// Under the race detector, this shows whether two workers can ask resolv about one wall at once.
func TestARowThatIsKnockedIntoOneWallInParallelStopsThere(t *testing.T) {
	t.Parallel()
	const count = 400
	level := &levels.Level{Grid: geom.NewGrid(2*count, 20), NextID: count + 1}
	level.Player.Pos = geom.TileCentre(1, 18)
	for i := range count {
		level.Enemies = append(level.Enemies, levels.Enemy{ID: i + 1, Kind: "grunt", Pos: geom.TileCentre(2*i, 0)})
	}
	w, err := world.New(world.Config{Level: level, Script: world.Still, Workers: 8})
	must(t, err)
	for range 30 {
		for _, e := range w.Enemies() {
			e.Knock = geom.V(0, -6)
		}
		w.Step(world.Input{})
	}
	for _, e := range w.Enemies() {
		between(t, "its gap to the wall", e.Pos.Y-e.Radius, -0.002, 0.002)
	}
}

func TestASharedSetShowsToItsWriterAtOnceAndToTheOthersAfterTheCommit(t *testing.T) {
	p := worldtest.Room(t, "#P#gg#").WithTree("basic", `
type: selector
children:
  - {type: sequence, name: was_told, children: [{type: compare, key: calls, op: ge, value: 1}, idle]}
  - type: sequence
    name: tells
    children: [{type: set, key: calls, op: add, value: 1, shared: true}, {type: compare, key: calls, value: 1}]`)
	p.Enemy(1).Squad, p.Enemy(2).Squad = "pair", "pair"
	r := p.Watch().Wait(1)
	for _, e := range r.Enemies() {
		equal(t, "its result", e.Mind.Brain().Status(), bt.Success)
		calls, _ := e.Mind.Brain().Board().Get("calls")
		equal(t, "calls", calls, bt.Number(2))
	}
	r.Wait(1)
	equal(t, "the first", r.Tracks[1].Story(), "tells was_told")
	equal(t, "the second", r.Tracks[2].Story(), "tells was_told")
}

func TestAPanicOnAnyWorkerReachesTheCaller(t *testing.T) {
	registry := ai.Registry()
	registry.Add(bt.DefineAction("trip", "Panics.", bt.None{}, func(*ai.Agent, *bt.Context, *bt.None) bt.Status { panic("tripped") }))
	w, err := world.New(world.Config{Level: crowdLevel(200, true), Workers: 8, Registry: registry, Trees: map[string]string{"basic": "trip"}})
	must(t, err)
	defer func() {
		if err, _ := recover().(error); err == nil || !strings.Contains(err.Error(), "tripped") {
			t.Errorf("Step ended with %v", err)
		}
	}()
	w.Step(world.Input{})
}
