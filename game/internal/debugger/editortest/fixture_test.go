//go:build !js

package editortest

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/btcli"
	"github.com/rimefall/rimefall/game/internal/debugger/browsertest"
)

type walkParams struct {
	Speed float64 `min:"0" max:"20" doc:"Tiles a second."`
	Gait  string  `enum:"stroll,sprint" doc:"How it moves."`
}

type needParams struct {
	Of bt.Key[float64] `required:"true" doc:"The key that holds it."`
}

func newRegistry() *bt.Registry[bt.None] {
	registry := bt.NewRegistry[bt.None](
		bt.DefineAction("walk", "Walks.", walkParams{1, "stroll"}, func(bt.None, *bt.Context, *walkParams) bt.Status { return bt.Running }),
		bt.Action("eat", func(bt.None, *bt.Context) bt.Status { return bt.Success }),
		bt.NewService("look", 0.5, func(bt.None, bt.ServiceContext) {}),
		bt.DefineScorerWith("need", "How much it needs something.", needParams{}, func(bt.None, *bt.Context, *needParams) float64 { return 1 }),
	)
	registry.Declare(bt.NewFloatKey("hunger").Info("From 0 to 1."))
	return registry
}

// designer is a person with a folder of trees and the editor open on it.
type designer struct {
	*browsertest.Browser
	t    *testing.T
	dir  string
	url  string
	stop func()
}

func newDesigner(t *testing.T, files map[string]string) *designer {
	t.Helper()
	d := &designer{Browser: browsertest.Open(t, 1280, 720), t: t, dir: t.TempDir()}
	for name, text := range files {
		d.write(name, text)
	}
	d.startEditor()
	return d
}

func (d *designer) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

// startEditor runs the edit command, and opens the URL that it prints.
func (d *designer) startEditor() {
	d.t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	printed, stdout := io.Pipe()
	done := make(chan struct{})
	go func() {
		defer close(done)
		tool := btcli.Tool[bt.None]{Registry: newRegistry(), Stdout: stdout, Stderr: io.Discard}
		stdout.CloseWithError(btcli.EditCommand[bt.None]{Dir: d.dir}.RunUntil(ctx, tool))
	}()
	d.stop = func() {
		cancel()
		<-done
	}
	d.t.Cleanup(d.stop)
	url, err := bufio.NewReader(printed).ReadString('\n')
	d.must(err)
	d.url = strings.TrimSpace(url)
	d.Visit(d.url)
	d.Until(`document.querySelector(".editor-types")`)
}

func (d *designer) write(name, text string) {
	d.t.Helper()
	path := filepath.Join(d.dir, name)
	d.must(os.MkdirAll(filepath.Dir(path), 0o755))
	d.must(os.WriteFile(path, []byte(text), 0o644))
}

func (d *designer) expectFile(name, want string) {
	d.t.Helper()
	got, err := os.ReadFile(filepath.Join(d.dir, name))
	d.must(err)
	if string(got) != want {
		d.t.Fatalf("%s is\n%s\nwant\n%s", name, got, want)
	}
}

// row returns the selector of the first row with a name.
func (d *designer) row(name string) string {
	d.t.Helper()
	row := fmt.Sprintf(`[...document.querySelectorAll(".outline-row b")].find((b) => b.textContent === %q)`, name)
	d.Until(row)
	return "#" + d.Eval(row+".parentElement.id")
}

func (d *designer) pick(name string) {
	d.t.Helper()
	d.Click(d.row(name) + " b")
}

func (d *designer) expectRows(names string) {
	d.t.Helper()
	d.Until(fmt.Sprintf(`[...document.querySelectorAll(".outline-row b")].map((b) => b.textContent).join(" ") === %q`, names))
}

func (d *designer) choose(selector, value string) {
	d.t.Helper()
	element := fmt.Sprintf("document.querySelector(%q)", selector)
	d.Until(element)
	d.Eval(fmt.Sprintf(`(%[1]s.value = %q, %[1]s.dispatchEvent(new Event("change")), new Promise(requestAnimationFrame))`, element, value))
}

func (d *designer) press(keys string, modifiers ...kb.Modifier) {
	d.t.Helper()
	d.Do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

func (d *designer) save() {
	d.t.Helper()
	d.Click("#editor-save")
	d.Until(`document.querySelector("#editor-save").disabled && !document.querySelector(".unsaved")`)
}

// asksBeforeLeaving is true while the page would ask before it is closed.
const asksBeforeLeaving = `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`
