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

// debuggedLevel asks a debugger, as its page would, which level it shows and whether that is live.
func debuggedLevel(t *testing.T, url string) (title string, live bool) {
	t.Helper()
	conn, _, err := websocket.Dial(t.Context(), url+"socket", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(websocket.StatusNormalClosure, "")
	conn.SetReadLimit(-1)
	var reply struct {
		Result struct {
			Title  string
			Status struct{ Live bool }
		}
	}
	for _, request := range []string{`{"do":"frame"}`, `{"do":"setting","run":1}`} {
		if err := conn.Write(t.Context(), websocket.MessageText, []byte(request)); err != nil {
			t.Fatal(err)
		}
		if _, text, err := conn.Read(t.Context()); err != nil || json.Unmarshal(text, &reply) != nil {
			t.Fatalf("%v: %s", err, text)
		}
	}
	return reply.Result.Title, reply.Result.Status.Live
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
