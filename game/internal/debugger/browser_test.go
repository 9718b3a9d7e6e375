//go:build !js

package debugger_test

import (
	"flag"
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/rimefall/rimefall/ai/btdebug"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/debugger"
	"github.com/rimefall/rimefall/game/internal/debugger/pagetest"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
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

func running(t *testing.T, c world.Config) *debugger.Debugger {
	t.Helper()
	d := debugger.New()
	if err := d.Play(t.Context(), c, debugger.Wanderer(1)); err != nil {
		t.Fatal(err)
	}
	return d
}

func TestBrowserWatchesBreaksRewindsAndTriesAnEdit(t *testing.T) {
	b := pagetest.Open(t, 1600, 900)
	d := running(t, configOf(t, "lab"))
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
	stop := b.Tick()
	if !d.Holds() {
		t.Fatal("the game runs on past the breakpoint")
	}
	b.Click("#unbreak-0")

	b.Click("#node-on")
	b.Sees("#step", "BasicEnemyRoot is ticked again")
	b.Click("#node-on")
	b.Sees("#step", "chase is ticked again")
	b.Click("#freeze")
	b.Sees("#banner", "frozen")
	b.SeesTick(stop + 1)
	b.Click("#tick-on")
	b.SeesTick(stop + 2)

	b.Do(chromedp.MouseClickXY(b.Point("#timeline", 0.1, 0.5)))
	b.Sees("#live", "Back to live")
	b.Until(fmt.Sprintf(`!document.querySelector("#banner") && Number(tick.value) < %d`, stop))
	fork := b.Tick()

	b.Click("#edit")
	b.Sees("#editor-outline", "idle")
	b.Click(".outline-row:last-child")
	b.Sees(`.outline-row[aria-selected="true"]`, "idle")
	for range 4 {
		b.Do(chromedp.KeyEvent(kb.ArrowUp, chromedp.KeyModifiers(chromedp.ModifierAlt)))
	}
	b.Click("#editor-what-if")
	b.Sees("#parting", fmt.Sprintf("the runs part at tick %d: grunt #3 runs idle instead of chase", fork+1))
	b.Click("#parting")
	b.SeesTick(fork + 1)
	b.Sees("#n1.running", "idle")
	b.Click("#show-original")
	b.Sees("#n1.running", "chase")
	if !d.Holds() {
		t.Error("the what-if set the real game going")
	}
}

// visitPlayed opens the page on a game that has run for some ticks, and goes no further.
func visitPlayed(t *testing.T, width, height int64, level string, ticks int) *pagetest.Page {
	t.Helper()
	b := pagetest.Open(t, width, height)
	g := newGame(t, configOf(t, level))
	g.play(ticks)
	b.Visit(serve(t, g.Debugger).URL())
	b.SeesTick(ticks)
	return b
}

func TestBrowserAddsToAWhatIfAndKeepsIt(t *testing.T) {
	b := visitPlayed(t, 1280, 720, "lab", 600)
	changes := func(want string) {
		t.Helper()
		b.SeesAll(".change .link", want)
	}
	b.GoTo(300)
	b.Click("#stun")
	changes("a stun on #3 at 0:05.00")
	b.GoTo(420)
	b.Click("#chill")
	changes("a stun on #3 at 0:05.00 | a chill on #3 at 0:07.00")
	b.GoTo(120)
	b.Click("#freeze")
	const all = "a freeze on #3 at 0:02.00 | a stun on #3 at 0:05.00 | a chill on #3 at 0:07.00"
	changes(all)

	b.GoTo(310)
	b.Sees("#banner", "stunned")
	b.Reload()
	changes(all)
	b.SeesTick(310)
	b.Sees("#banner", "stunned")
	b.Click("#drop-change-1")
	changes("a freeze on #3 at 0:02.00 | a chill on #3 at 0:07.00")
	b.Until(`!document.querySelector("#banner")`)
	b.GoTo(430)
	b.Sees("#agent-3", "chilled")
}

func TestBrowserFitsSmallWindowsWithAMapAndAWhatIf(t *testing.T) {
	b := visitPlayed(t, 1280, 720, "lab", 600)
	b.GoTo(300)
	b.Click("#stun")
	b.Click("#parting")
	b.Click("#s0")
	b.Click("#break-Fired")
	b.FitsEveryWindow()
}

func TestBrowserShowsTheNamesOfALevelAsText(t *testing.T) {
	const name = `<img src=x class=injected>`
	c := configOf(t, "lab")
	c.Level.Title = name
	c.Trees["basic"] = fmt.Sprintf(`{type: sequence, services: [{type: attack, name: %q}], children: [{type: chase, name: %[1]q}]}`, name)
	b := pagetest.Open(t, 1600, 900)
	b.Visit(serve(t, running(t, c)).URL())
	for _, place := range []string{".brand", "#n1", "#s0", "#headline", "#roster"} {
		b.Sees(place, name)
	}
	b.Until(`!document.querySelector(".injected")`)
}

func TestBrowserShowsAPlaceQuery(t *testing.T) {
	b := pagetest.Open(t, 1600, 900)
	g := newGame(t, worldtest.Room(t, `
		######################
		#....~~~.............#
		#....~~~.......##....#
		#....~~~.......##....#
		#..P.~~~.s...........#
		#....~~~.............#
		#....~~~..##.........#
		#....~~~..##.........#
		#....~~~.............#
		#....~~~.............#
		######################`).Config)
	g.player = func(*world.World) world.Input { return world.Input{Buttons: world.Bolt} }
	g.play(40)
	b.Visit(serve(t, g.Debugger).URL())
	b.Sees("#queries", "firing_position at tick")
	b.Sees("#queries", "passed (dropped by safe")
	g.play(120)
	b.Until(`queries.textContent === ""`)
}

var picture = flag.Bool("picture", false, "remake docs/images/debugger.png")

func TestBrowserPicture(t *testing.T) {
	if !*picture {
		t.Skip("-picture remakes the picture in the docs")
	}
	g, enemy, tick := lostBehindAWall(t)
	g.play(4 * 60)
	b := pagetest.Open(t, 1600, 900)
	b.Visit(serve(t, g.Debugger).URL())
	b.Sees("#headline", "shooting?")
	b.Eval(fmt.Sprintf(`import("./api.js").then((page) => (page.watch(%d), page.seek(%d)))`, enemy, tick))
	b.Sees("#answer", "wall in the way")
	b.Click("#s0")
	b.Sees(".aside", "Last shot")
	b.Picture("../../../docs/images/debugger.png")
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
