//go:build !js

package editortest

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/rimefall/rimefall/ai/treefile"
)

const villager = `# A day in the village.
params:
  pace: 2.50  # tiles a second
keys:
  trips: {type: number, default: 0, local: true}
type: selector
name: Villager

children:
  # Food comes first.
  - type: guard
    name: hungry
    key: hunger
    op: gt
    value: 0.4   # of 1
    child: eat
  - type: memory_sequence
    name: errand
    children:
      - {type: walk, speed: {param: pace}}  # there
      - {type: set, key: trips, op: add, value: 1}
  - {type: wait, name: rest, enabled: false, secondz: 3}
`

const villagerRows = "Villager hungry eat errand walk set rest"

func changed(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

func TestEveryKindOfSettingIsSavedAndTheRestStays(t *testing.T) {
	d := newDesigner(t, map[string]string{"villager.yaml": villager})
	d.expectRows(villagerRows)
	d.choose("#setting-halt_first", "true")
	d.Type("#setting-description", "Eats: or works")

	d.pick("hungry")
	d.Type("#setting-value", "0.75")
	d.Click("#add-service-look")
	d.choose("#setting-before", "true")
	d.Type("#setting-interval", "soon")
	d.Sees("#editor-inspector .is-error", `interval must be a number, not "soon"`)
	d.Until(`document.querySelector(".outline-row.kind-service.has-error")`)
	d.choose("#setting-interval-source", "key")
	d.Type("#setting-interval", "hungr")
	d.Sees("#editor-inspector .is-warning", `did you mean "hunger"?`)
	d.Type("#setting-interval", "hunger")

	d.pick("walk")
	d.choose("#setting-gait", "sprint")
	d.choose("#setting-gait-source", "param")
	d.Click("#editor-tab-file")
	d.Type("#params-0-name", "speed")
	d.Type("#keys-0-name", "errands")
	d.Type("#keys-0-description", "So far")

	d.pick("rest")
	d.choose("#setting-enabled", "")
	d.Sees("#editor-inspector .is-error", `unknown parameter "secondz"`)
	d.Click("#editor-remove-secondz")
	d.Sees("#editor-problems", "None in any file")
	d.save()
	d.expectFile("villager.yaml", changed(villager,
		"  pace: 2.50  # tiles a second\n", "  speed: 2.50  # tiles a second\n  gait: sprint\n",
		"trips: {type: number, default: 0, local: true}", "errands: {type: number, default: 0, local: true, description: So far}",
		"name: Villager\n", "name: Villager\nhalt_first: true\ndescription: \"Eats: or works\"\n",
		"0.4   # of 1\n", "0.75   # of 1\n    services:\n      - {type: look, before: true, interval: {key: hunger}}\n",
		"{param: pace}}", "{param: speed}, gait: {param: gait}}",
		"key: trips", "key: errands",
		", enabled: false, secondz: 3", ""))
}

func TestBranchesAreMovedCopiedAndExtracted(t *testing.T) {
	d := newDesigner(t, map[string]string{"villager.yaml": villager})
	d.pick("errand")
	d.press("e", kb.ModifierCtrl)
	d.Type("#editor-answer", "../up")
	d.Sees("#editor-question", "Use letters")
	d.Type("#editor-answer", "jobs/errand")
	d.expectRows("Villager hungry eat errand rest")
	d.Sees("#editor-inspector", "Arguments")
	d.Drag(d.row("rest")+" b", d.row("hungry")+" b", 0)
	d.expectRows("Villager rest hungry eat errand")
	d.press(kb.ArrowDown, kb.ModifierAlt)
	d.expectRows("Villager hungry eat rest errand")

	d.pick("hungry")
	d.press("x", kb.ModifierCtrl)
	d.Click(d.row("errand") + " .link")
	d.Sees("#editor-title", "jobs/errand.yaml")
	d.press("v", kb.ModifierCtrl)
	d.expectRows("errand walk set hungry eat")
	d.pick("errand")
	d.Type("#editor-type-filter", "retr")
	d.expectRows("retry errand walk set hungry eat")
	d.Sees("#editor-problems", "None in any file")
	d.save()
	d.expectFile("jobs/errand.yaml", `params:
  pace: null
  trips: null
type: retry
child:
  type: memory_sequence
  name: errand
  children:
    - {type: walk, speed: {param: pace}}  # there
    - {type: set, key: {param: trips}, op: add, value: 1}
    # Food comes first.
    - type: guard
      name: hungry
      key: hunger
      op: gt
      value: 0.4   # of 1
      child: eat
`)
	top, _, _ := strings.Cut(villager, "  # Food")
	d.expectFile("villager.yaml", top+`  - {type: wait, name: rest, enabled: false, secondz: 3}
  - {type: subtree, name: errand, tree: jobs/errand, with: {pace: {param: pace}, trips: trips}}
`)
	if _, err := treefile.Load(newRegistry(), os.DirFS(d.dir), "villager.yaml"); err != nil {
		t.Error(err)
	}
}

func TestATreeIsBuiltInAnEmptyFolder(t *testing.T) {
	d := newDesigner(t, nil)
	d.Sees("#editor-outline", "no trees here yet")
	d.Click("#editor-new-file")
	d.Type("#editor-answer", "cow")
	d.Sees("#editor-problems", "selector has no children")
	d.choose("#setting-type", "utility_selector")
	d.Drag("#add-leaf-eat", d.row("utility_selector"), 0.5)
	d.choose("#setting-score", "need")
	d.Type("#setting-score-of", "hunger")
	d.Click("#add-leaf-set")
	d.Type("#setting-key", "path")
	d.Type("#setting-value", "[1, {text: 2}, {x: 0, y: 1}]")
	d.Type("#setting-weight", "0.5")
	d.Click("#add-decorator-invert")
	d.Type("#setting-comment", "Or else.")
	d.Sees("#editor-problems", "None in any file")
	d.save()
	d.expectFile("cow.yaml", `type: utility_selector
children:
  - {type: eat, score: {type: need, of: hunger}}
  # Or else.
  - type: invert
    weight: 0.5
    child: {type: set, key: path, value: [1, {text: "2"}, {x: 0, y: 1}]}
`)
}

func TestADraftOutlivesThePageAndTheProgram(t *testing.T) {
	d := newDesigner(t, map[string]string{"villager.yaml": villager})
	d.pick("errand")
	d.Click("#setting-name")
	d.press(kb.End + "s") // the field still has the focus
	d.Until("!" + asksBeforeLeaving)
	d.Visit(d.url)
	d.expectRows(changed(villagerRows, "errand", "errands"))
	d.Sees(`.outline-row[aria-selected="true"]`, "errands")

	d.stop()
	d.Sees("#editor-offline", "doesn't answer")
	d.startEditor() // on another port, where the browser has stored nothing
	d.expectRows(changed(villagerRows, "errand", "errands"))
	d.expectFile("villager.yaml", villager)

	d.Click("#editor-discard")
	d.expectRows(villagerRows)
	d.Click("#editor-undo")
	d.save()
	d.expectFile("villager.yaml", changed(villager, "errand", "errands"))
	d.Eval(`import("./editor/sync.js").then(({sync}) => sync())`)
	if entries, _ := os.ReadDir(d.dir); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}

	d.stop()
	d.Sees("#editor-offline", "doesn't answer")
	d.pick("eat")
	d.press(kb.Delete)
	d.Sees(".editor-notices", "Nothing can be edited")
	d.row("eat")
}

func TestAFileThatChangedMeanwhileIsNotOverwrittenUnasked(t *testing.T) {
	d := newDesigner(t, map[string]string{"villager.yaml": villager})
	theirs := changed(villager, "name: rest", "name: nap")
	d.write("villager.yaml", theirs)
	d.row("nap") // with no draft, the editor follows the file

	d.Type("#setting-name", "Mine")
	d.write("villager.yaml", villager)
	d.press("s", kb.ModifierCtrl)
	d.Sees(".editor-notices", "villager.yaml was not saved: it was changed meanwhile")
	d.expectFile("villager.yaml", villager)

	d.Click("#editor-take-theirs")
	d.expectRows(villagerRows)
	d.Click("#editor-undo")
	d.row("Mine")
	d.write("villager.yaml", "type: [")
	d.Click("#editor-keep-mine")
	d.save()
	d.expectFile("villager.yaml", changed(theirs, "Villager", "Mine"))

	d.write("villager.yaml", "type: [")
	d.Sees("#editor-problems", "bad YAML")
	d.Sees("#editor-outline", "can't be read as YAML")
}

func TestThePageAsksBeforeLeavingIfTheFolderCannotKeepADraft(t *testing.T) {
	d := newDesigner(t, map[string]string{"villager.yaml": villager})
	d.write(".tree-drafts.json", "damaged")
	d.Type("#setting-name", "Mine")
	d.Sees(".editor-notices", "Drafts can't be kept")
	d.Until(asksBeforeLeaving)
	d.save()
	d.Until("!" + asksBeforeLeaving)
}

func TestYAMLFromATextEditorIsPasted(t *testing.T) {
	d := newDesigner(t, map[string]string{"cow.yaml": "type: selector\r\nchildren: [eat]\r\n"})
	d.pick("eat")
	d.Eval(`(() => {
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", "    - walk  # far\n    - {type: wait, seconds: 2}\n");
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
	})()`)
	d.expectRows("selector eat walk wait")
	d.save()
	d.expectFile("cow.yaml", "type: selector\r\nchildren:\r\n  - eat\r\n  - walk  # far\r\n  - {type: wait, seconds: 2}\r\n")
}

func TestTwoTabsShareADraft(t *testing.T) {
	d := newDesigner(t, map[string]string{"villager.yaml": villager})
	other := &designer{Browser: d.NewTab(1280, 720), t: t, dir: d.dir}
	other.Visit(d.url)
	other.Type("#setting-name", "Peasant")
	other.row("Peasant")
	if got := d.Eval(`import("./editor/files.js").then(({openRoot}) => JSON.stringify(openRoot()))`); !strings.Contains(got, "Peasant") {
		t.Errorf("the first tab has %s", got)
	}
}

func largeTree() string {
	text := "type: selector\nchildren:\n"
	for job := range 30 {
		text += fmt.Sprintf("  - type: memory_sequence\n    name: job%d\n    children:\n", job)
		for step := range 9 {
			text += fmt.Sprintf("      - {type: wait, name: step%d_%d, seconds: %d}\n", job, step, step+1)
		}
	}
	return text
}

func TestSearchFindsANodeAmong300AndInOtherFiles(t *testing.T) {
	d := newDesigner(t, map[string]string{"large.yaml": largeTree(), "other.yaml": "{type: eat, description: After step27_4.}"})
	d.Until(`document.querySelectorAll(".outline-row").length === 301`)
	d.Click("#editor-fold")
	d.Until(`document.querySelectorAll(".outline-row").length === 31`)
	d.press("f", kb.ModifierCtrl)
	d.press("step27_4")
	d.Sees("#editor-matches", "1 of 2")
	d.Until(`(({x, y}) => document.elementFromPoint(x + 2, y + 2).textContent)(document.querySelector(".match b").getBoundingClientRect()) === "step27_4"`)
	d.press("\r")
	d.Sees("#editor-title", "other.yaml")
	d.press("\r")
	d.Type("#setting-seconds", "12")
	d.save()
	d.expectFile("large.yaml", changed(largeTree(), "step27_4, seconds: 5", "step27_4, seconds: 12"))
}

func TestNamesStayText(t *testing.T) {
	const name = "<img src=x class=injected>"
	tree := fmt.Sprintf(`# %[1]s
params: {%[1]q: %[1]q, __proto__: 1}
keys: {%[1]q: {description: %[1]q}}
type: switch
name: %[1]q
description: %[1]q
key: %[1]q
cases: [%[1]q]
children: [{type: %[1]q, %[1]q: {key: %[1]q}}]
`, name)
	d := newDesigner(t, map[string]string{"a&amp;b.yaml": tree, "constructor.yaml": "eat"})
	d.Sees("#editor-title", "a&amp;b.yaml")
	d.Sees("#editor-problems", name)
	d.Sees(".row-case", name)
	d.Until(`!document.querySelector(".injected")`)
	d.Click("#editor-tab-file")
	d.Click("#editor-text")
	d.Sees("#editor-outline pre", name)
	d.Until(`!document.querySelector(".injected")`)
}
