//go:build !js

package debugger_test

import (
	"flag"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/rimefall/rimefall/ai/btdebug"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/debugger"
	"github.com/rimefall/rimefall/game/internal/debugger/browsertest"
	"github.com/rimefall/rimefall/game/world"
)

// game is a game whose loop the test turns by hand.
type game struct {
	*debugger.Debugger
	world  *world.World
	player debugger.Player
}

func configOf(t *testing.T, level string) world.Config {
	t.Helper()
	loaded, err := content.Load(content.Source{Level: level})
	if err != nil {
		t.Fatal(err)
	}
	return loaded.Config(1)
}

func newGame(t *testing.T, c world.Config) *game {
	t.Helper()
	w, err := world.New(c)
	if err != nil {
		t.Fatal(err)
	}
	g := &game{debugger.New(), w, debugger.Wanderer(1)}
	g.Begin(c, w)
	return g
}

func (g *game) play(ticks int) {
	for ; ticks > 0 && !g.Holds(); ticks-- {
		g.Step(g.world, g.player(g.world))
	}
}

func serve(t *testing.T, d *debugger.Debugger) *btdebug.Server {
	t.Helper()
	s, err := d.Listen()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("it never happened that " + what)
		}
	}
}

func running(t *testing.T, c world.Config) *debugger.Debugger {
	t.Helper()
	d := debugger.New()
	if err := d.Play(t.Context(), c, debugger.Wanderer(1)); err != nil {
		t.Fatal(err)
	}
	return d
}

func tickOn(t *testing.T, b *browsertest.Browser) int {
	t.Helper()
	tick, err := strconv.Atoi(strings.TrimPrefix(b.Text("#tick"), "tick "))
	if err != nil {
		t.Fatal(err)
	}
	return tick
}

func seesTick(b *browsertest.Browser, tick int) {
	b.Until(fmt.Sprintf(`document.querySelector("#tick").textContent === "tick %d"`, tick))
}

func TestBrowserWatchesBreaksRewindsAndTriesAnEdit(t *testing.T) {
	b, d := browsertest.Open(t, 1600, 900), running(t, configOf(t, "lab"))
	b.Visit(serve(t, d).URL())
	const service, status = "#s0", "#s0 .status"

	b.Sees(status, "Fired")
	b.Sees(status, "Cooldown")
	b.Click("#chill")
	b.Sees(status, "Chilled")
	b.Sees("#answer", "Chilled: weapon at ×0.5")

	b.Click(service)
	b.Click("#break-Fired")
	b.Sees("#hit", "attack → Fired")
	b.Sees(status, "Fired")
	stop := tickOn(t, b)
	if !d.Holds() {
		t.Fatal("the game runs on past the breakpoint")
	}
	b.Click("#unbreak-0")

	b.Click("#node-on")
	b.Sees("#step", "BasicEnemyRoot is ticked again")
	b.Click("#node-on")
	b.Sees("#step", "chase is ticked again")
	b.Click("#freeze")
	b.Sees("#held", "frozen")
	seesTick(b, stop+1)
	b.Click("#tick-on")
	seesTick(b, stop+2)

	b.Do(chromedp.MouseClickXY(b.Point("#timeline", 0.1, 0.5)))
	b.Sees("#live", "Back to live")
	b.Until(fmt.Sprintf(`!document.querySelector("#held") && document.querySelector("#tick").textContent !== "tick %d"`, stop+2))
	fork := tickOn(t, b)

	b.Click("#edit")
	b.Drag("#n5", "#n1", 0.1)
	b.Click("#what-if")
	b.Sees("#parting", fmt.Sprintf("the runs part at tick %d: grunt #3 runs idle instead of chase", fork+1))
	b.Click("#parting")
	seesTick(b, fork+1)
	b.Sees("#n1.running", "idle")
	b.Click("#show-original")
	b.Sees("#n1.running", "chase")
	if !d.Holds() {
		t.Error("the what-if set the real game going")
	}
}

func TestBrowserEditsATreeAndItsSubtrees(t *testing.T) {
	c := configOf(t, "lab")
	c.Trees["basic"] = `{type: selector, children: [{type: subtree, tree: part}, {type: subtree, tree: part}, idle]}`
	c.Trees["part"] = `{type: sequence, children: [has_target, chase]}`
	b := browsertest.Open(t, 1600, 900)
	b.Visit(serve(t, running(t, c)).URL())
	tree := func(want string) {
		t.Helper()
		b.Until(fmt.Sprintf(`[...document.querySelectorAll("#sheet .line b")].map((name) => name.textContent).join(" ") === %q`, want))
	}
	b.Sees("#answer", "its tree has no attack")
	b.Click("#edit")

	b.Drag("#add-service-attack", "#n0", 0.5)
	b.Type("#field-interval", "soon")
	b.Sees(".note.wrong", `interval must be a number, not "soon"`)
	b.Until(`document.querySelector(".row.service.wrong") && document.querySelector("#apply").disabled`)
	b.Type("#field-interval", "0.25")

	b.Click("#n3")
	b.Do(chromedp.KeyEvent("\b"))
	tree("selector attack sequence chase sequence chase idle")
	b.Click("#undo")
	tree("selector attack sequence has_target chase sequence has_target chase idle")
	b.Click("#redo")
	b.Click("#n4")
	b.Click("#add-decorator-force_success")
	tree("selector attack sequence force_success chase sequence force_success chase idle")

	b.Eval(`(window.saved = [], HTMLAnchorElement.prototype.click = function () { saved.push(this.download) },
		URL.createObjectURL = (blob) => (saved.push(blob), ""))`)
	b.Click("#download")
	b.Until("saved.length === 4")
	const want = `version: 1
type: selector
services:
  - {type: attack, interval: 0.25}
children:
  - {type: subtree, tree: part}
  - {type: subtree, tree: part}
  - idle
basic.yamlversion: 1
type: sequence
children:
  - type: force_success
    child: chase
part.yaml`
	if got := b.Eval(`new Blob(saved).text()`); got != want {
		t.Errorf("the downloads are\n%s", got)
	}

	b.Click("#apply")
	b.Sees("#s0 .status", "Cooldown")
	b.Click("#edit")
	b.Click("#undo") // reaches back past the change that was applied
	tree("selector attack sequence chase sequence chase idle")
}

var picture = flag.Bool("picture", false, "remake docs/images/debugger.png")

func TestBrowserPicture(t *testing.T) {
	if !*picture {
		t.Skip("-picture remakes the picture in the docs")
	}
	g, enemy, tick := lostBehindAWall(t)
	g.play(4 * 60)
	b := browsertest.Open(t, 1600, 900)
	b.Visit(serve(t, g.Debugger).URL())
	b.Sees("#mode", "Live")
	b.Eval(fmt.Sprintf(`import("./actions.js").then((page) => (page.watch(%d), page.seek(%d)))`, enemy, tick))
	b.Sees("#answer", "wall in the way")
	b.Click("#s0")
	b.Sees(".shots", "Last shot")
	b.Eval(`new Promise((done) => setTimeout(done, 1000))`) // for the timeline to fill
	b.Screenshot("../../../docs/images/debugger.png")
}

// lostBehindAWall plays until a grunt that has fired a few times has lost the player behind a wall.
func lostBehindAWall(t *testing.T) (g *game, enemy, tick int) {
	t.Helper()
	const earliest, latest = 12 * 60, 60 * 60
	for seed := range uint64(100) {
		g = newGame(t, configOf(t, "powder-line"))
		g.player = debugger.Wanderer(seed)
		for fired := map[int]int{}; g.world.Tick() < latest && g.world.Outcome() == world.Running; g.play(1) {
			for _, e := range g.world.Enemies() {
				fired[e.ID] += e.Fired
				if g.world.Tick() > earliest && fired[e.ID] >= 3 && e.Kind.Name == "grunt" && e.Mind.Behavior() == "search" &&
					e.Mind.Brain().Service(0).Why.String() == "wall in the way" && !e.Pos.Near(g.world.Player().Pos, 5) {
					return g, e.ID, g.world.Tick()
				}
			}
		}
	}
	t.Fatal("no run has such a moment")
	return nil, 0, 0
}
