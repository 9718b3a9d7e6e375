//go:build !js

package debugger

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/rimefall/rimefall/game/internal/testenv"
)

// startProgram runs the program until the test ends, and returns its first line.
func startProgram(t *testing.T, program string, args ...string) string {
	t.Helper()
	home := t.TempDir()
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home)
	out, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = command.Process.Kill()
		_ = command.Wait() // it was killed
	})
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("%v printed no URL: %v", args, err)
	}
	return strings.TrimSpace(line)
}

// remotePage speaks to a debugger over its socket.
type remotePage struct {
	*testing.T
	conn *websocket.Conn
}

func (p remotePage) ask(req request) (shown frame) {
	p.Helper()
	req.Run = 1
	message, _ := json.Marshal(req)
	answer := reply{Result: &shown}
	err := p.conn.Write(p.Context(), websocket.MessageText, message)
	if err == nil {
		_, message, err = p.conn.Read(p.Context())
	}
	if err != nil || json.Unmarshal(message, &answer) != nil || answer.Error != "" {
		p.Fatalf("%s gives %v: %.200s", req.Do, err, message)
	}
	return shown
}

func (p remotePage) until(what string, holds func(frame) bool) frame {
	p.Helper()
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if shown := p.ask(request{Do: "frame", Enemy: basic, Tick: latest}); holds(shown) {
			return shown
		}
	}
	p.Fatal("it never happened that " + what)
	return frame{}
}

func TestAGameInAWindowIsDebuggedDirectlyAndThroughItsAddress(t *testing.T) {
	testenv.Slow(t, "builds the game and plays it in a window")
	testenv.Display(t)
	program := filepath.Join(t.TempDir(), "rimefall")
	if out, err := exec.Command("go", "build", "-o", program, "../../..").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	game := startProgram(t, program, "play", "--debug", "--level", "lab")
	for _, url := range []string{game, startProgram(t, program, "debug", game)} {
		conn, _, err := websocket.Dial(t.Context(), url+"socket", nil)
		if err != nil {
			t.Fatal(err)
		}
		conn.SetReadLimit(-1)
		page := remotePage{t, conn}
		tree := page.until("the grunt is free", func(f frame) bool {
			return f.Tick > 5 && f.Original.Mind.Held == nil
		}).Original.Mind.Tree

		page.ask(request{Do: "breakpoints", Breakpoints: []breakpoint{{Enemy: basic, Tree: tree, On: halted}}})
		page.ask(request{Do: "command", Commands: effect("stun", basic)})
		stop := page.until("the stun hit the breakpoint", func(f frame) bool { return f.Status.Hit != nil })
		if stop.Tick != stop.Status.Hit.Tick || stop.Original.Mind.Held == nil {
			t.Errorf("it stopped on tick %d with %+v", stop.Tick, stop.Status.Hit)
		}
		page.ask(request{Do: "step"})
		next := page.until("it took a step", func(f frame) bool { return f.Tick > stop.Tick })
		earlier := page.ask(request{Do: "frame", Enemy: basic, Tick: stop.Tick - 1})
		if next.Tick != stop.Tick+1 || !next.Status.Paused || earlier.Original.Mind.Held != nil {
			t.Errorf("a step went from tick %d to %d, and before the stun the effect is %+v", stop.Tick, next.Tick, earlier.Original.Mind.Held)
		}
		conn.Close(websocket.StatusNormalClosure, "") // which lets the game go on
	}
}
