//go:build !js

package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/world"
)

// serveDebugger runs the command until the test ends, and returns its first line.
func serveDebugger(t *testing.T, d debugCommand) string {
	t.Helper()
	printed, out := io.Pipe()
	go func() { out.CloseWithError(d.serve(t.Context(), &console{out, io.Discard})) }()
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(line)
}

// shown is the fields of several results that the tests read.
type shown struct {
	Title    string
	Status   struct{ Live bool }
	Original struct {
		Mind struct{ Nodes []struct{ Why string } }
	}
}

// askDebugger puts requests to a debugger, as its page would.
func askDebugger(t *testing.T, url string, requests ...string) shown {
	t.Helper()
	conn, _, err := websocket.Dial(t.Context(), url+"socket", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(websocket.StatusNormalClosure, "")
	conn.SetReadLimit(-1)
	var reply struct{ Result shown }
	for _, request := range requests {
		if err := conn.Write(t.Context(), websocket.MessageText, []byte(request)); err != nil {
			t.Fatal(err)
		}
		if _, text, err := conn.Read(t.Context()); err != nil || json.Unmarshal(text, &reply) != nil {
			t.Fatalf("%v: %s", err, text)
		}
	}
	return reply.Result
}

// debuggedLevel returns which level a debugger shows, and whether that is live.
func debuggedLevel(t *testing.T, url string) (title string, live bool) {
	t.Helper()
	got := askDebugger(t, url, `{"do":"frame"}`, `{"do":"setting","run":1}`)
	return got.Title, got.Status.Live
}

func TestDebugOpensAnotherProgramsRecord(t *testing.T) {
	url := serveDebugger(t, debugCommand{Source: "../../ai/btdebug/testdata/cats.v1.btrecord"})
	got := askDebugger(t, url, `{"do":"setting","run":1}`, `{"do":"frame","run":1,"agent":1,"tick":13}`)
	if got.Title != "cats" || got.Status.Live || got.Original.Mind.Nodes[1].Why != "hunger is only 3" {
		t.Errorf("it shows %+v", got)
	}
}

func TestDebugReloadsATreeThatIsSaved(t *testing.T) {
	t.Run("in a folder of trees", func(t *testing.T) {
		dir := t.TempDir()
		checkDebugReloads(t, debugCommand{Trees: dir}, dir)
	})
	t.Run("in a mod", func(t *testing.T) {
		dir := t.TempDir()
		if err := os.CopyFS(dir, os.DirFS("../internal/mod/testdata/v1")); err != nil {
			t.Fatal(err)
		}
		checkDebugReloads(t, debugCommand{modFlag: modFlag{dir}}, filepath.Join(dir, "trees"))
	})
}

func checkDebugReloads(t *testing.T, command debugCommand, dir string) {
	save := func(tree string) {
		if err := os.WriteFile(filepath.Join(dir, "basic.yaml"), []byte(tree), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save("idle")
	url := serveDebugger(t, command)
	nodes := func() int {
		return len(askDebugger(t, url, `{"do":"frame","run":1,"enemy":3,"tick":-1}`).Original.Mind.Nodes)
	}
	if got := nodes(); got != 1 {
		t.Fatalf("the tree has %d nodes at first", got)
	}
	save("{type: selector, children: [chase, idle]}")
	for deadline := time.Now().Add(time.Minute); nodes() != 3; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the saved tree never ran")
		}
	}
}

func TestDebugServesTheLabALevelARecordingAndARunningGame(t *testing.T) {
	titles := map[string]string{}
	file := filepath.Join(t.TempDir(), "run")
	for _, name := range []string{"lab", "cold-gate"} {
		loaded, err := content.Load(content.Source{Level: name})
		if err == nil {
			titles[name], err = loaded.Level.Title, replay.Save(file, loaded.Config(1), make([]world.Input, 60))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	game := serveDebugger(t, debugCommand{Level: "cold-gate"})
	for _, c := range []struct {
		command debugCommand
		level   string
		live    bool
	}{
		{debugCommand{}, "lab", true},
		{debugCommand{Source: file}, "cold-gate", false},
		{debugCommand{Source: game}, "cold-gate", true},
		{debugCommand{Source: strings.TrimPrefix(game, "http://")}, "cold-gate", true},
	} {
		if title, live := debuggedLevel(t, serveDebugger(t, c.command)); title != titles[c.level] || live != c.live {
			t.Errorf("%+v shows %q, live: %v", c.command, title, live)
		}
	}
}

func TestDebugSaysWhatIsWrongAndPrintsNoURL(t *testing.T) {
	damaged := filepath.Join(t.TempDir(), "damaged")
	if err := os.WriteFile(damaged, []byte("not a recording at all"), 0o600); err != nil {
		t.Fatal(err)
	}
	ended, end := context.WithCancel(t.Context())
	end()
	for want, d := range map[string]debugCommand{
		"damaged":           {Source: damaged},
		"missing.replay":    {Source: "missing.replay"},
		`did you mean "lab`: {Level: "labb"},
		"leave out --level": {Source: damaged, Level: "lab"},
	} {
		var out strings.Builder
		if err := d.serve(ended, &console{&out, io.Discard}); err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 {
			t.Errorf("%+v printed %q and gave %v, want %q", d, &out, err, want)
		}
	}
}
