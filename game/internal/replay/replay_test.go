package replay

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func builtin(name string) world.Config {
	return must(content.Load(content.Source{Level: name})).Config(7)
}

// yard is a small level made in code.
func yard() world.Config {
	grid := geom.NewGrid(20, 12)
	grid.Set(10, 2, geom.Wall)
	grid.Set(10, 9, geom.Pit)
	slow := 2.5
	return world.Config{Seed: 3, Difficulty: "easy", Upgrades: []string{"thick_coat"}, Level: &levels.Level{
		Title: "Yard", Grid: grid, NextID: 3, Player: levels.Player{Pos: geom.V(3.5, 6.5)},
		Enemies: []levels.Enemy{{ID: 1, Kind: "grunt", Pos: geom.V(11.1, 5.3), Facing: 180, Speed: &slow}, {ID: 2, Kind: "stomper", Pos: geom.V(17, 3)}},
		Barrels: []levels.Barrel{{Pos: geom.V(18.5, 10.5), Frost: true}},
		Pickups: []levels.Pickup{{Pos: geom.V(18.5, 0.5), Item: levels.KeyItem}},
	}}
}

// restlessInputs returns the inputs of a restless player, whose hand is never still on the mouse.
func restlessInputs(ticks int) []world.Input {
	random := rand.New(rand.NewPCG(1, 2))
	inputs, move, aim, held := make([]world.Input, ticks), geom.Vec{}, 0.0, world.Bolt
	for i := range inputs {
		if random.IntN(20) == 0 {
			move, held = geom.Dir(45*float64(random.IntN(8))), world.Buttons(random.IntN(16))
		}
		aim += 6*random.Float64() - 3
		inputs[i] = world.NewInput(move, geom.Dir(aim).Scale(4+random.Float64()), held)
	}
	return inputs
}

// record returns the file of a run, and the world at its end.
func record(t testing.TB, c world.Config, inputs []world.Input) ([]byte, *world.World) {
	t.Helper()
	var file bytes.Buffer
	w := must(world.New(c))
	r := Record(&file, c, w)
	for _, in := range inputs {
		r.Step(in)
	}
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
	return file.Bytes(), w
}

func read(t testing.TB, file []byte) *Recording {
	t.Helper()
	r, err := Read(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestARunComesBackAsItWas(t *testing.T) {
	for name, c := range map[string]world.Config{"a map": builtin("lab"), "a level made in code": yard()} {
		for _, ticks := range []int{0, 1, 59, 60, 61, 200} {
			inputs := restlessInputs(ticks)
			if ticks == 200 {
				inputs[10].Commands = []world.Command{
					{Do: world.Spawn, Name: "hound", At: geom.V(8.25, 1.0/3), Amount: 1},
					{Do: world.Afflict, Name: "chill", Seconds: 1.1, Amount: 0.3},
				}
				inputs[90].Commands = []world.Command{{Do: world.Trees, Files: map[string]string{"basic": "idle # caf\xe9"}}, {Do: "nonsense", Enemy: -4}}
			}
			file, played := record(t, c, inputs)
			r := read(t, file)
			if r.Ending != Finished || r.Ticks() != ticks || ticks > 0 && !reflect.DeepEqual(r.Inputs, inputs) {
				t.Errorf("%s: %d inputs came back as %d others, with ending %d", name, ticks, r.Ticks(), r.Ending)
			}
			if again, err := r.Verify(); err != nil || again.Hash() != played.Hash() {
				t.Errorf("%s, %d ticks: another run came back: %v", name, ticks, err)
			}
			if last := r.Views().At(ticks); last.Tick != ticks {
				t.Errorf("%s: the last view is of tick %d, want %d", name, last.Tick, ticks)
			}
		}
	}
}
