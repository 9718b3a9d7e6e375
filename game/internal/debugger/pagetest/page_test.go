//go:build !js

package pagetest

import (
	"fmt"
	"io/fs"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp/kb"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/btdebug"
)

func TestThePageKnowsNothingOfTheGame(t *testing.T) {
	gameWords := regexp.MustCompile(`(?i)rimefall|\b(enem(y|ies)|shots?|weapons?|players?|squads?)\b`)
	files := 0
	err := fs.WalkDir(btdebug.Page(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		files++
		text, err := fs.ReadFile(btdebug.Page(), name)
		if gameWords.Match(text) {
			t.Errorf("%s says %q", name, gameWords.Find(text))
		}
		return err
	})
	if err != nil || files == 0 {
		t.Errorf("read %d files: %v", files, err)
	}
}

func TestBrowserKeepsItsPlaceAndBreakpoints(t *testing.T) {
	b, p := visitShifts(t)
	b.Click("#agent-2")
	b.GoTo(40)
	b.Click("#n1")
	b.Click("#break-failure")
	b.Click("#s0")
	b.Until(`document.querySelector("#break-Counting")`)
	b.Eval(`["#break-for-all", "#break-Counting"].map((id) => document.querySelector(id).click())`) // within one picture
	const both = "Elm · work → failure | any agent · count → Counting …"
	isAsItWas := func(b *Page) {
		t.Helper()
		b.SeesTick(40)
		b.SeesAll(".breakpoint .link", both)
		b.Sees("#headline", "Elm is running")
		b.Sees(".row.selected", "count")
		p.waitUntilPaused(true)
	}
	isAsItWas(b)

	t.Log("after a reload")
	b.Reload()
	isAsItWas(b)

	t.Log("after the connection is cut")
	b.Eval(`((send) => { WebSocket.prototype.send = function () { WebSocket.prototype.send = send; this.close() } })(WebSocket.prototype.send)`)
	b.Sees("#notices", "Connection lost")
	b.Until(`!document.body.matches(".offline")`)
	isAsItWas(b)

	t.Log("in a new tab, after the first has left")
	b.Visit("about:blank")
	p.waitUntilPaused(false)
	second := &Page{b.NewTab(1280, 720), t}
	second.Visit(p.URL())
	isAsItWas(second)
	second.Click("#play")
	second.Sees("#hit", "Stopped at tick 50: Elm · work → failure")
}

func TestBrowserWorksByKeyboardAlone(t *testing.T) {
	b, p := visitShifts(t)
	tabTo := func(id string) {
		t.Helper()
		for presses := 0; b.Eval("document.activeElement.id") != id; presses++ {
			if presses > 60 {
				t.Fatalf("Tab never reaches #%s", id)
			}
			b.Press(kb.Tab)
		}
	}
	tabTo("tick")
	b.Press("soon", kb.Enter)
	b.Sees("#notices", "A tick is a whole number")
	b.Press(kb.Escape)
	b.GoToField("g")
	b.Press("30", kb.Enter)
	b.SeesTick(30)

	tabTo("agents")
	b.Press(kb.ArrowDown)
	b.Sees("#headline", "Elm")

	tabTo("tree")
	b.Press(kb.ArrowDown, kb.ArrowDown)
	b.Sees(".row.selected", "work")
	b.Press(kb.ArrowLeft)
	b.Until(`!document.querySelector("#n2")`)
	b.Press(kb.ArrowRight, kb.ArrowRight)
	b.Sees("#n2.selected", "before")
	tabTo("break-failure")
	b.Press(" ")
	b.SeesAll(".breakpoint .link", "Elm · before → failure")
	b.Sees("#play", "Play")
	b.SeesTick(30)

	tabTo("timeline")
	b.Press(kb.ArrowRight)
	b.SeesTick(31)
	b.Press(" ")
	b.Sees("#hit", "Stopped at tick 50")
	tabTo("unbreak-0")
	b.Press(kb.Enter)
	b.SeesAll(".breakpoint", "")
	b.Press(kb.End)
	p.waitUntilPaused(false)
}

func TestBrowserFitsSmallWindows(t *testing.T) {
	b, _ := visitShifts(t)
	b.GoTo(30)
	b.Click("#n1")
	b.FitsEveryWindow()
}

func TestBrowserShowsWhatAServiceDoesNow(t *testing.T) {
	b, _ := visitShifts(t)
	b.SeesAll("#s0 .status", "Inactive")
	b.GoTo(30)
	b.SeesAll("#s0 .status", "Counting 30")
}

func TestBrowserDrawsWhatTheTreeFileSays(t *testing.T) {
	b := Open(t, 1600, 900)
	p := newProgram(t)
	p.add(`keys:
  patience: {default: 500, description: Seconds to wait.}
  keen: {default: 0.75}
  idle: {default: 0.25}
type: utility_selector
children:
  - type: memory_sequence
    description: Packs and waits.
    score_key: keen
    children:
      - pack
      - {type: wait, seconds: {key: patience}, services: [{type: count, before: true}]}
  - {type: busy, score_key: idle}
`, "Ash")
	p.runTo(20)
	b.Visit(p.URL())
	b.SeesAll(".score", "0.75 | 0.25")
	b.SeesAll(".score.best", "0.75")
	b.Sees("#n1", "Packs and waits.")
	b.SeesAll("#n3 code", "{patience}")
	b.Sees("#s0:has(+ #n3)", "before")
	b.SeesAll(".row:has(.unused) b", "busy")
	b.Click("#n3")
	b.Sees(".card .source", ":12")
	b.Sees("#inspector", "patience = 500")

	b.SeesAll(`[data-key="pack"] :is(.value, .writer)`, "{Apples:3} | by pack")
	b.SeesAll(`[data-key="route"] .value`, "[1, 2]")
	b.SeesAll(`[data-key="patience"] :is(.value, .writer)`, "500 | default")
	b.Click(`[data-key="patience"]`)
	b.Sees("#inspector", "Seconds to wait.")
	b.SeesAll(".row.found b", "wait")
	b.Click(`[data-key="pack"]`)
	b.Click("#go-to-write")
	b.SeesTick(1)

	b.Click("#show-profile")
	b.Sees("#n2", "1 tick")
	b.Sees("#n3", "21 ticks")
}

func TestBrowserFindsOneAmongThousandsOfAgentsAndHundredsOfNodes(t *testing.T) {
	b := Open(t, 1280, 720)
	p := newProgram(t)
	p.add(shifts, numbered("worker %d", 2000)...)
	jobs := numbered("{type: sequence, children: [{type: before, tick: 0}, {type: busy, name: job %d}]}", 100)
	p.add("{type: selector, children: ["+strings.Join(jobs, ", ")+", busy]}", "foreman")
	p.runTo(5)
	p.Detach(7)
	p.runTo(10)
	b.Visit(p.URL())
	b.SeesAll("#agent-count", "2000")
	b.GoToField("a")
	b.Press("foreman")
	b.SeesAll("#agent-count", "1/2000")
	b.Press(kb.Enter)
	b.Sees("#headline", "foreman")
	b.Sees("#next-unused", "100 branches never ran")

	b.Click("#unfold")
	b.Type("#search", "job 87")
	b.Sees(".row.selected", "job 87")
	b.Until(`((row) => row.contains(document.elementFromPoint(row.getBoundingClientRect().x + 30, row.getBoundingClientRect().y + 8)))(document.querySelector(".row.selected"))`)
	b.Until(`document.querySelectorAll(".card").length < 100 && document.querySelectorAll(".agent").length < 50 && !minimap.hidden`)

	t.Log("Enter comes before the program has answered the filter")
	b.Eval(`(filter.value = "left", filter.dispatchEvent(new Event("input")), filter.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter"})))`)
	b.Sees("#headline", "worker 7 is running")

	b.GoTo(9)
	b.Click("#agent-7.gone")
	b.SeesTick(6)
}

func TestBrowserShowsWhoWroteASharedKey(t *testing.T) {
	const name = `<img src=x class=injected>`
	b := Open(t, 1600, 900)
	p := newProgram(t)
	p.add("{type: sequence, children: [busy, {type: busy, name: shout}]}", "Ash")
	p.add("{type: sequence, children: [{type: set, name: shout, key: alarm, shared: true}, busy]}", name)
	var shared bt.Blackboard
	for _, brain := range p.brains {
		brain.Board().SetParent(&shared)
	}
	shared.Set("door", bt.Bool(true))
	p.runTo(10)
	b.Visit(p.URL())
	b.Sees("#headline", "Ash")
	b.SeesAll("#blackboard .writer", "by "+name+": shout | by the program")
	b.Click(`#blackboard [data-key="alarm"]`)
	b.Sees("#inspector", name+": shout, tick 1")
	b.Click("#go-to-writer")
	b.Sees("#headline", name)
	b.Until(`!document.querySelector(".injected, #go-to-writer")`)
}

func TestBrowserShowsNamesAsText(t *testing.T) {
	const name = `<img src=x class=injected>`
	b := Open(t, 1600, 900)
	p := newProgram(t, btdebug.WithTitle(name))
	p.add(fmt.Sprintf(`{type: sequence, keys: {%[1]q: {description: %[1]q}}, services: [{type: count, name: %[1]q}], children: [
  {type: set, name: %[1]q, key: %[1]q, value: %[1]q}, {type: busy, name: %[1]q, description: %[1]q}, {type: busy, name: %[1]q}]}`, name), name)
	p.runTo(10)
	b.Visit(p.URL())
	b.Click("#n2")
	b.Click("#break-halted")
	for _, place := range []string{".brand", "#n2 .description", "#s0", "#headline", "#roster", "#blackboard .writer", "#inspector", "#breakpoints", "#unused", ".shares"} {
		b.Sees(place, name)
	}
	b.Click("#blackboard .entry")
	b.Sees("#inspector .doc", name)
	b.Until(`!document.querySelector(".injected")`)
}

func TestBrowserOffersARecordThatOpensLater(t *testing.T) {
	b, p := visitShifts(t)
	response, err := http.Get(b.Eval(`document.querySelector("#save").href`))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	saved, err := btdebug.ReadRecord(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	p.Close()
	server, err := btdebug.Listen(saved)
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	b.Visit(server.URL())
	b.Sees("#mode", "Recording")
	b.GoTo(30)
	b.Sees("#s0", "Counting 30")
	b.Sees("#unused", "spare")
}

func TestBrowserLoadsAnotherProgramsPlugin(t *testing.T) {
	const plugin = `import { h, now, patch } from "../api.js";
export const words = { agents: "Trees" };
export const map = (panel) => () => patch(panel, h("p", {}, "the forest at ", now()));`
	b, _ := visitShifts(t, btdebug.WithPlugin(fstest.MapFS{"plugin.js": {Data: []byte(plugin)}}))
	b.Sees("#roster h2", "Trees")
	b.GoTo(30)
	b.Sees("#place", "the forest at 30")
}
