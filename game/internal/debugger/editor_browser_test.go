//go:build !js

package debugger_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/rimefall/rimefall/game/internal/debugger/browsertest"
	"github.com/rimefall/rimefall/game/world"
)

const (
	editedRoot = "# Tried.\ntype: selector\nservices: [attack]\nchildren:\n  - {type: subtree, tree: part}\n  - search\n  - idle\n"
	editedPart = "type: sequence\nchildren:\n  - has_target  # first\n  - chase\n"
)

// editing is the Lab with the editor open over its debugger. The test turns the game's loop.
type editing struct {
	*browsertest.Browser
	t      *testing.T
	game   *game
	config world.Config
	url    string
}

func openEditor(t *testing.T) *editing {
	t.Helper()
	e := &editing{Browser: browsertest.Open(t, 1280, 720), t: t, config: configOf(t, "lab")}
	e.config.Trees["basic"] = editedRoot
	e.config.Trees["part"] = editedPart
	e.game = newGame(t, e.config)
	e.game.play(5)
	e.url = serve(t, e.game.Debugger).URL()
	e.Visit(e.url)
	e.Click("#edit")
	e.expectRows("selector attack part search idle")
	return e
}

const outlineNames = `[...document.querySelectorAll(".outline-row b")]`

func (e *editing) expectRows(names string) {
	e.t.Helper()
	e.Until(fmt.Sprintf(`document.querySelector("#editor")?.open && %s.map((b) => b.textContent).join(" ") === %q`, outlineNames, names))
}

func (e *editing) pick(name string) {
	e.t.Helper()
	row := fmt.Sprintf("%s.find((b) => b.textContent === %q)", outlineNames, name)
	e.Until(row)
	e.Click("#" + e.Eval(row+".parentElement.id") + " b")
}

func (e *editing) deleteRow(name string) {
	e.t.Helper()
	e.pick(name)
	e.Do(chromedp.KeyEvent(kb.Delete))
}

// apply applies the drafts, makes sure that the game runs a text, and opens the editor again.
func (e *editing) apply(file, want string) {
	e.t.Helper()
	e.Click("#editor-apply")
	e.Until(`!document.querySelector("#editor").open`)
	e.game.play(2)
	if got := e.game.world.TreeFiles()[file]; got != want {
		e.t.Fatalf("the game runs %s as\n%s", file, got)
	}
	e.Click("#edit")
}

func (e *editing) expectStatus(status string) {
	e.t.Helper()
	e.Until(fmt.Sprintf(`document.querySelector("#editor-status").textContent === %q`, status))
}

// leaveAnyway answers the question that the page asks before it goes with a draft.
func (e *editing) leaveAnyway() {
	e.t.Helper()
	e.Until(`!dispatchEvent(new Event("beforeunload", {cancelable: true}))`)
	e.Eval(`void (Event.prototype.preventDefault = () => {})`)
}

func TestEditorKeepsADraftThroughAReloadAndInANewTab(t *testing.T) {
	e := openEditor(t)
	e.deleteRow("search")
	e.leaveAnyway()
	e.Visit(e.url)
	e.expectRows("selector attack part idle")

	e.Browser = e.NewTab(1280, 720)
	e.Visit(e.url)
	e.Click("#edit")
	e.expectRows("selector attack part idle")
	e.expectStatus("edited, not applied")
}

func TestEditorKeepsTheWholeDraftThroughARestart(t *testing.T) {
	e := openEditor(t)
	e.deleteRow("search")
	e.apply("basic", "# Tried.\ntype: selector\nservices: [attack]\nchildren:\n  - {type: subtree, tree: part}\n  - idle\n")
	e.expectStatus("edited, applied")
	e.deleteRow("idle")

	restarted, err := world.New(e.config)
	if err != nil {
		t.Fatal(err)
	}
	e.game.world = restarted
	e.game.Begin(e.config, restarted)
	e.game.play(1)
	e.Sees("#toolbar", "0:00.01")
	e.expectRows("selector attack part")
	e.expectStatus("edited, not applied")
	e.apply("basic", "# Tried.\ntype: selector\nservices: [attack]\nchildren:\n  - {type: subtree, tree: part}\n")
}

func TestEditorDownloadsEveryEditedFile(t *testing.T) {
	e := openEditor(t)
	e.Click(".outline-row .link")
	e.Sees("#editor-title", "part.yaml")
	e.pick("chase")
	e.Click("#editor-extract")
	e.Type("#editor-answer", "pursue")
	e.expectRows("sequence has_target pursue")
	const part = "type: sequence\nchildren:\n  - has_target  # first\n  - {type: subtree, tree: pursue}\n"
	e.apply("part", part)
	e.leaveAnyway()
	e.Visit(e.url)

	e.expectRows("selector attack part search idle")
	e.Eval(`(window.saved = [], HTMLAnchorElement.prototype.click = function () { saved.push(this.download + "\n") },
		URL.createObjectURL = (blob) => (saved.push(blob), ""))`)
	e.Click("#editor-download")
	e.Until("saved.length === 4")
	if got := e.Eval(`new Blob(saved).text()`); got != part+"part.yaml\ntype: chase\npursue.yaml\n" {
		t.Errorf("the downloads are\n%s", got)
	}
	e.Until(`dispatchEvent(new Event("beforeunload", {cancelable: true}))`)
}

func TestEditorNamesWhatItEditsWhicheverEnemyIsWatched(t *testing.T) {
	e := openEditor(t)
	e.deleteRow("search")
	e.Eval(`import("./actions.js").then((page) => page.watch(2))`) // the other grunt
	e.Sees("#tree-bar", "stutter")
	e.Sees("#editor-title", "basic.yaml")
	e.apply("basic", "# Tried.\ntype: selector\nservices: [attack]\nchildren:\n  - {type: subtree, tree: part}\n  - idle\n")
	e.Sees("#editor-title", "stutter.yaml")
	e.expectStatus("")
	if e.game.world.TreeFiles()["stutter"] != e.config.Trees["stutter"] {
		t.Error("the watched enemy's tree was changed")
	}
}

func TestEditorShowsTheRunningTreeAfterAnEditIsUndoneAndApplied(t *testing.T) {
	e := openEditor(t)
	e.Click(`[data-file="part"]`)
	e.deleteRow("has_target")
	e.apply("part", "type: sequence\nchildren:\n  - chase\n")
	e.Click(`[data-file="part"]`)
	e.expectStatus("edited, applied")
	e.Click("#editor-undo")
	e.expectStatus("not applied")
	e.apply("part", editedPart)
	e.Click(`[data-file="part"]`)
	e.expectRows("sequence has_target chase")
	e.expectStatus("")
	e.Until(`document.querySelector("#editor-apply").disabled && !document.querySelector(".unsaved")`)
}

func TestEditorOpensAtTheNodeThatIsSelectedInTheDebugger(t *testing.T) {
	e := openEditor(t)
	e.Click("#editor-close")
	e.Click("#n4")
	e.Click("#edit")
	e.Sees("#editor-title", "part.yaml")
	e.Sees(`.outline-row[aria-selected="true"]`, "chase")
}

func TestEditorTriesADraftAsAWhatIfAndLeavesTheGameAlone(t *testing.T) {
	e := openEditor(t)
	e.deleteRow("attack")
	e.Click("#editor-what-if")
	e.Until(`!document.querySelector("#editor").open && document.querySelector("#show-other")`)
	e.game.play(5)
	e.Until(`!document.querySelector("#s0")`)
	if e.game.world.TreeFiles()["basic"] != editedRoot {
		t.Error("the running tree was changed")
	}
}

func TestEditorGivesChecksWarningsAndRefusesToApplyAnError(t *testing.T) {
	e := openEditor(t)
	e.pick("attack")
	e.Type("#setting-abilities", "ability.fire, ability.fier")
	e.Sees("#editor-inspector .is-warning", `no ability matches the tag "ability.fier"; the nearest is "ability.fire"`)
	e.Until(`document.querySelector(".kind-service.has-warning") && !document.querySelector("#editor-apply").disabled`)
	e.Type("#setting-interval", "soon")
	e.Until(`document.querySelector(".kind-service.has-error") && document.querySelector("#editor-apply").disabled`)
}
