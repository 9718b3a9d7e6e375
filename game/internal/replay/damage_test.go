package replay

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/testenv"
	"github.com/rimefall/rimefall/game/internal/worldview"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

func wantError(t *testing.T, what string, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("%s: got the error %.300v, want one with %q", what, err, words)
	}
}

// contents returns what each frame of a file unpacks to.
func contents(file []byte) (data [][]byte) {
	var d decoder
	for _, f := range must(readFrames(bytes.NewReader(file))).frames {
		d.open(f)
		var content bytes.Buffer
		must(content.ReadFrom(&d.from))
		data = append(data, content.Bytes())
	}
	return data
}

// pack returns a file with all its checksums right, whatever is in the frames.
func pack(frames ...[]byte) []byte {
	var file bytes.Buffer
	to := frameWriter{to: &file}
	for _, f := range frames {
		if err := to.write(f); err != nil {
			panic(err)
		}
	}
	return file.Bytes()
}

// forge returns a replay of the yard, after changing its start and its first second of play. It has a hash for neither.
func forge(change func(*start, *second)) []byte {
	c := yard()
	w := must(world.New(c))
	s := must(startOf(c, w))
	play := second{inputs: restlessInputs(ticksPerSecond), ending: Finished}
	change(&s, &play)
	zero := second{views: []worldview.View{viewNearPlayer(w)}}
	// A forger can find the hash of tick 0, and so gets a second of simulation.
	if config := s.config; checkTables(config.Tables) == nil {
		config.Level, _ = s.level()
		if w, err := world.New(config); err == nil {
			zero.hash = w.Hash()
		}
	}
	return pack(s.encode(), zero.encode(0), play.encode(0))
}

func TestEveryFlippedByteIsFound(t *testing.T) {
	file, _ := record(t, yard(), restlessInputs(130))
	for i := range file {
		flipped := slices.Clone(file)
		flipped[i] ^= 1 << (i % 8)
		_, err := Read(bytes.NewReader(flipped))
		wantError(t, fmt.Sprint("byte ", i), err, "damaged")
	}
	file[len(file)-1]++
	_, err := Read(bytes.NewReader(file))
	wantError(t, "the last byte", err, "damaged from tick 121 on")
}

func TestAFileCutAnywherePlaysUpToItsLastWholeSecond(t *testing.T) {
	file, _ := record(t, yard(), restlessInputs(130))
	frames := contents(file)
	for n := 2; n < len(frames); n++ {
		whole, next := len(pack(frames[:n]...)), len(pack(frames[:n+1]...))
		for size, ending := range map[int]Ending{whole: Unfinished, whole + 1: CutShort, whole + headerSize: CutShort, next - 1: CutShort} {
			r := read(t, file[:size])
			if _, err := r.Verify(); err != nil || r.Ticks() != (n-2)*ticksPerSecond || r.Ending != ending {
				t.Errorf("cut to %d bytes: %d ticks, ending %d, error %v", size, r.Ticks(), r.Ending, err)
			}
		}
	}
	for _, size := range []int{5, len(signature) + 2, 500, len(pack(frames[0]))} {
		_, err := Read(bytes.NewReader(file[:size]))
		wantError(t, fmt.Sprint("cut to ", size), err, "cut short")
	}
}

func TestVerifySaysWhichTickFirstDiffers(t *testing.T) {
	file, _ := record(t, yard(), restlessInputs(200))
	for changed, want := range map[int]int{0: 60, 100: 120, 199: 200} {
		r := read(t, file)
		r.Inputs[changed].Commands = []world.Command{{Do: world.Invisible, Amount: 1}}
		_, err := r.Verify()
		if m := (*Mismatch)(nil); !errors.As(err, &m) || m.Tick != want {
			t.Errorf("after changing tick %d: got %v, want a mismatch at tick %d", changed+1, err, want)
		}
	}
}

// bomb returns a small file whose frames say that they unpack to 400 MiB each.
func bomb() []byte {
	file, sum := byteOrder.AppendUint16([]byte(signature), formatVersion), uint32(0)
	for range 3 {
		frame := make([]byte, headerSize+10)
		sum = fillHeader(frame, 400<<20, sum)
		file = append(file, frame...)
	}
	return file
}

func inTable(name string, oldNew ...string) func(*start, *second) {
	return func(s *start, _ *second) {
		s.config.Tables[name] = strings.NewReplacer(oldNew...).Replace(s.config.Tables[name])
	}
}

func inLevelJSON(old, with string) func(*start, *second) {
	return func(s *start, _ *second) { s.levelJSON = bytes.Replace(s.levelJSON, []byte(old), []byte(with), 1) }
}

func TestBadFilesAreRefusedWithTheirCause(t *testing.T) {
	good, _ := record(t, yard(), restlessInputs(70))
	frames := contents(good)
	laughs := "- &a0 [a, a, a, a, a, a, a, a, a]\n"
	for i := range 9 {
		laughs += fmt.Sprintf("- &a%d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
	}
	onDisk := must(filepath.Abs("../../../levels/maps/starter.tmx"))
	must(os.Stat(onDisk))
	for _, c := range []struct {
		want string
		file []byte
	}{
		{"empty", nil},
		{"not a Rimefall replay", []byte("<map/>")},
		{"version 3", byteOrder.AppendUint16([]byte(signature), 3)},
		{"more after its end", append(slices.Clone(good), 0)},
		{"more after its end", pack(append(frames, frames[2])...)},
		{"1 GiB", bomb()},
		{"not of the size", pack(make([]byte, 8<<20), frames[1])},
		{"4 hours", pack(slices.Repeat([][]byte{nil}, 15_000)...)},
		{"a second has 10 ticks", forge(func(_ *start, s *second) { s.inputs, s.ending = s.inputs[:10], Unfinished })},
		{"commands in a tick", forge(func(_ *start, s *second) { s.inputs[0].Commands = make([]world.Command, maxCommandsPerTick+1) })},
		{"enemies in a view", forge(func(_ *start, s *second) { s.views = []worldview.View{{Enemies: make([]worldview.Actor, 300)}} })},
		{"size of a stat table", forge(inTable("world", "#", strings.Repeat("#", maxTableSize)))},
		{"the character <", forge(func(s *start, _ *second) { s.config.Tables["world"] = strings.Repeat("<", 60_000) })},
		{"aliases", forge(func(s *start, _ *second) { s.config.Tables["enemies"] = laughs })},
		{"Level.Enemies.Pos", forge(inLevelJSON(`11.1`, `1e300`))},
		{"Level.Enemies.Speed", forge(inLevelJSON(`2.5`, `1e300`))},
		{"tiles a side", forge(inLevelJSON(`"Grid":["`, `"Grid":["`+strings.Repeat(".", 2000)))},
		{"unknown item", forge(inLevelJSON(`"key"`, `"sword"`))},
		{"level can't be loaded", forge(func(s *start, _ *second) { s.levelJSON, s.mapFile = nil, onDisk })},
		{"level can't be loaded", forge(func(s *start, _ *second) { // its tilesets are on the disk, beside it
			s.levelJSON, s.mapFile, s.sources = nil, onDisk, levels.Bundle{onDisk: must(os.ReadFile(onDisk))}
			s.kinds = builtinKinds()
		})},
	} {
		_, err := Read(bytes.NewReader(c.file))
		wantError(t, "reading", err, c.want)
	}
}

func builtinKinds() []string {
	c := builtin("lab")
	return must(startOf(c, must(world.New(c)))).kinds
}

func spawn(at geom.Vec, n int) func(*start, *second) {
	return func(_ *start, s *second) {
		s.inputs[0].Commands = slices.Repeat([]world.Command{{Do: world.Spawn, Name: "grunt", At: at}}, n)
	}
}

func TestAPileOfEnemiesEndsInAnError(t *testing.T) {
	testenv.Slow(t, "simulates 5,200 enemies on one tile")
	_, err := read(t, forge(spawn(geom.V(5.5, 5.5), maxEnemiesPerTile+200))).Verify()
	wantError(t, "verifying", err, "piled past the limit")
}

func TestHostileRulesEndInAnError(t *testing.T) {
	for _, c := range []struct {
		want   string
		change func(*start, *second)
	}{
		{"must be a number", inTable("player", "\nspeed:", "\nspeed: .nan #")},
		{"must be a number", inTable("player", "bolt_count:", "bolt_count: 1e18 #")},
		{"radius", inTable("enemies", "radius:", "radius: 9000 #")},
		{"unknown difficulty", func(s *start, _ *second) { s.config.Difficulty = "brutal" }},
		{"limit", inTable("player", "bolt_count:", "bolt_count: 10000 #", "bolt_cooldown:", "bolt_cooldown: 0 #", "bolt_speed:", "bolt_speed: 0.01 #")},
		{"first differs at tick 60", inTable("player", "\nspeed:", "\nspeed: 10000 #", "dash_speed:", "dash_speed: -10000 #", "nova_radius:", "nova_radius: 10000 #")},
		{"first differs at tick 60", spawn(geom.V(math.NaN(), math.Inf(1)), 1)},
	} {
		r := read(t, forge(c.change))
		for i := range r.Inputs {
			r.Inputs[i].Buttons = world.Bolt | r.Inputs[i].Buttons&^world.Dash
		}
		_, err := r.Verify()
		wantError(t, "verifying", err, c.want)
	}
}

// FuzzRead changes what is inside the frames, since the checksums would stop any change from outside.
func FuzzRead(f *testing.F) {
	inputs := restlessInputs(50)
	inputs[3].Commands = []world.Command{{Do: world.Spawn, Name: "ram", At: geom.V(5, 5)}, {Do: world.Trees, Files: map[string]string{"basic": "idle"}}}
	file, _ := record(f, yard(), inputs)
	frames := contents(file)
	s := must(startOf(yard(), must(world.New(yard()))))
	s.config.Tables, s.config.Trees = nil, nil // a small start leaves more of the changes to the level
	f.Add(frames[0], frames[1], frames[2], []byte{})
	f.Add(s.encode(), frames[1], frames[2], file[:64])
	f.Fuzz(func(t *testing.T, start, zero, one, tail []byte) {
		if _, err := Read(bytes.NewReader(tail)); err != nil && err.Error() == "" {
			t.Error("an error has no text")
		}
		r, err := Read(bytes.NewReader(pack(start, zero, one)))
		if err != nil {
			return
		}
		if v := r.Views().At(r.Ticks()); v.Tick > r.Ticks() {
			t.Errorf("a view is of tick %d in a run of %d", v.Tick, r.Ticks())
		}
		if _, err := r.Verify(); errors.As(err, new(*Crash)) {
			t.Error(err)
		}
	})
}
