package replay

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/testenv"
	"github.com/rimefall/rimefall/game/world"
)

// victory is the file of a late campaign level, which has most kinds of enemy, as the bot wins it; and the world at its end.
var victory = sync.OnceValues(func() ([]byte, *world.World) {
	const level, maxTicks = "menders-forge", 10 * 60 * ticksPerSecond
	c := builtin(level)
	c.Difficulty, c.Upgrades = "easy", must(bot.Reader.Upgrades(content.Rules(), level, bot.Mixed, c.Seed))
	var file bytes.Buffer
	w, player := must(world.New(c)), bot.Reader.New(c.Seed)
	r := Record(&file, c, w)
	for w.Outcome() == world.Running && w.Tick() < maxTicks {
		r.Step(player.Input(w))
	}
	if err := r.Close(); err != nil {
		panic(err)
	}
	return file.Bytes(), w
})

func TestAMinuteOfTheCampaignTakesUnder200KB(t *testing.T) {
	file, w := victory()
	if perMinute := len(file) * 60 * ticksPerSecond / w.Tick(); perMinute >= 200_000 {
		t.Errorf("a minute takes %d bytes, the level's share included", perMinute)
	}
}

func TestACampaignLevelComesOutTheSameOnEveryCPU(t *testing.T) {
	testenv.Slow(t, "compiles the standard library for other CPUs")
	file, w := victory()
	if w.Outcome() != world.Won {
		t.Fatalf("the bot has not played the whole level: at tick %d it is %v", w.Tick(), w.Outcome())
	}
	goroot := strings.TrimSpace(string(must(exec.Command("go", "env", "GOROOT").Output())))
	cpu, _ := os.ReadFile("/proc/cpuinfo")
	amd64, linux := runtime.GOARCH == "amd64", runtime.GOOS == "linux"
	for _, target := range []struct {
		name, env string
		runner    []string
		possible  bool
		needs     string
	}{
		{"amd64", "GOAMD64=v1", nil, amd64, "an amd64 CPU"},
		{"amd64 v3", "GOAMD64=v3", nil, amd64 && bytes.Contains(cpu, []byte(" avx2")), "Linux on a CPU with AVX2"},
		{"arm64", "GOARCH=arm64", []string{"qemu-aarch64"}, linux, "Linux"},
		{"wasm", "GOOS=js GOARCH=wasm", []string{"node", filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js")}, true, ""},
	} {
		t.Run(target.name, func(t *testing.T) {
			if !target.possible {
				testenv.Need(t, target.needs, errors.New("this computer is another kind"))
			}
			if target.runner != nil {
				testenv.Program(t, target.runner[0])
			}
			program := filepath.Join(t.TempDir(), "verifier.exe")
			build := exec.Command("go", "build", "-o", program, "./internal/verifier")
			build.Env = append(os.Environ(), strings.Fields("CGO_ENABLED=0 "+target.env)...)
			if out, err := build.CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, out)
			}
			// Node fails to read from a pipe that is empty for a moment, so the replay goes in as a file.
			recording := filepath.Join(t.TempDir(), "run.replay")
			if err := os.WriteFile(recording, file, 0o644); err != nil {
				t.Fatal(err)
			}
			input := must(os.Open(recording))
			defer input.Close()
			command := append(target.runner, program)
			run := exec.Command(command[0], command[1:]...)
			// Under Node the environment has to fit in a few kilobytes.
			run.Stdin, run.Env = input, []string{"PATH=" + os.Getenv("PATH")}
			if out, err := run.CombinedOutput(); err != nil || string(out) != fmt.Sprintf("%016x\n", w.Hash()) {
				t.Errorf("want the hash %016x, got %v: %s", w.Hash(), err, out)
			}
		})
	}
}
