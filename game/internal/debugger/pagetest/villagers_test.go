//go:build !js

package pagetest

import (
	"bufio"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

// village is ai/examples/villagers, running as a program of its own.
type village struct {
	t     *testing.T
	mutex sync.Mutex
	lines []string
}

// startVillage builds the example, with the race detector in CI, and runs it until the test ends.
func startVillage(t *testing.T, speed string) *village {
	t.Helper()
	program := filepath.Join(t.TempDir(), "villagers.exe")
	build := exec.Command("go", "build", "-o", program)
	if os.Getenv("CI") == "true" {
		build.Args = append(build.Args, "-race")
		build.Env = append(os.Environ(), "CGO_ENABLED=1")
	}
	build.Args = append(build.Args, "../../../../ai/examples/villagers")
	out, err := build.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	output, input, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	run := exec.Command(program, "-seconds", "0", "-speed", speed)
	run.Stdout = input
	run.Stderr = input
	err = run.Start()
	input.Close()
	if err != nil {
		t.Fatal(err)
	}

	v := &village{t: t}
	var reading sync.WaitGroup
	reading.Go(func() {
		defer output.Close()
		for lines := bufio.NewScanner(output); lines.Scan(); {
			v.mutex.Lock()
			v.lines = append(v.lines, lines.Text())
			v.mutex.Unlock()
		}
	})
	t.Cleanup(func() {
		_ = run.Process.Kill()
		_ = run.Wait() // it was killed
		reading.Wait()
		printed := strings.Join(v.lines, "\n")
		if strings.Contains(printed, "DATA RACE") {
			t.Errorf("the village has a race:\n%s", printed)
		}
	})
	return v
}

// prints waits for the output to match a pattern, and returns the match.
func (v *village) prints(pattern string) string {
	v.t.Helper()
	wanted := regexp.MustCompile(pattern)
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		v.mutex.Lock()
		found := wanted.FindString(strings.Join(v.lines, "\n"))
		v.mutex.Unlock()
		if found != "" {
			return found
		}
	}
	v.t.Fatalf("the village never printed %s", pattern)
	return ""
}

const flint = "#agent-4"

func TestBrowserFindsWhyAVillagerStarves(t *testing.T) {
	b := Open(t, 1600, 900)
	v := startVillage(t, "10")
	url := v.prints(`http://\S+`)
	v.prints(`Flint +STARVING`)
	b.Visit(url)
	b.Click(flint)
	b.Sees("#headline", "Flint")

	// Half a minute in he was hungry already, and passed over his meal.
	b.GoTo(300)
	b.Sees("#headline", "Passed over: eat (needs hunger > 40, the key is 0.")
	b.Sees(`[data-key="hunger"]`, "by feel")

	// He goes on working: one breakpoint stops the past as it plays, and then another.
	b.Type("#search", "labour")
	b.Sees("#found", "2/2") // the first is in the meal
	b.Click("#break-success")
	b.Type("#search", "plan")
	b.Sees("#inspector .name", "plan")
	b.Sees("#found", "2/2")
	b.Click("#break-success")
	b.SeesAll(".breakpoint .link", "Flint · labour → success | Flint · plan → success")
	var stops []string
	for range 2 {
		before := b.Tick()
		b.Click("#play")
		b.Until(fmt.Sprintf(`document.querySelector("#hit") && Number(tick.value) > %d`, before))
		stops = append(stops, b.Text(".breakpoint.hit .link"))
		t.Log(b.Text("#hit"))
	}
	if stops[0] == stops[1] {
		t.Errorf("it stopped twice at %s", stops[0])
	}
	b.Click("#unbreak-1")
	b.Click("#unbreak-0")
	b.Until(`!document.querySelector(".breakpoint")`)

	// No mason has ever begun a meal.
	b.Click("#unused .entry")
	b.Sees(".row.selected", "jobs/meal")
	b.Sees(".row.selected", "never ran")
	b.Sees("#source", "mason.yaml:")

	b.Click("#n1")
	b.Sees("#inspector .name", "eat")
	b.Click("#break-halted") // which never happens, and must outlive the edit
	b.SeesAll(".breakpoint .link", "Flint · eat → halted")
	b.Click("#edit")
	b.Sees(`.outline-row[aria-selected="true"]`, "eat")
	b.Type("#setting-value", "0.4")
	b.Click("#editor-apply")
	b.Until(`!document.querySelector("dialog[open]")`)
	b.Press(" ")
	b.Sees(flint, "eat")
	b.SeesAll(".breakpoint:not(.asleep) .link", "Flint · eat → halted")
	b.Sees(`[data-key="meals"]`, "by set")
	v.prints(`(?s)Flint +STARVING.*Flint +fed`)
}

var picture = flag.Bool("picture", false, "remake docs/images/debugger-villagers.png")

func TestBrowserPicture(t *testing.T) {
	if !*picture {
		t.Skip("-picture remakes the picture in the docs")
	}
	b := Open(t, 1600, 900)
	v := startVillage(t, "20")
	v.prints(`After 90 s`)
	b.Visit(v.prints(`http://\S+`))
	b.Click(flint)
	b.GoTo(520)
	b.Click("#n1")
	b.Click("#break-running")
	b.Click("#n1 ~ .fold")
	b.Click(`[data-key="hunger"]`)
	b.Picture("../../../../docs/images/debugger-villagers.png")
}
