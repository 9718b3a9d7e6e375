//go:build !js

package main

import (
	"bytes"
	"encoding/base64"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/screens"
	"github.com/rimefall/rimefall/game/internal/tools/staging"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// catchDownloads keeps a download's name and content, in base 64, where a test can read them.
const catchDownloads = `HTMLAnchorElement.prototype.click = async function () {
	const bytes = new Uint8Array(await (await fetch(this.href)).arrayBuffer());
	window.download = {name: this.download, data: btoa(Array.from(bytes, (b) => String.fromCharCode(b)).join(""))};
}`

// saveReplayButton returns where that button is after a win outside the campaign, in a window of 640×360.
func saveReplayButton() geom.Vec {
	stay := func() {}
	studio := staging.NewStudio(ui.Fit(640, 360, 1))
	studio.Open(screens.NewWinResults(screens.Win{}, screens.ResultsActions{Watch: stay, SaveReplay: stay}))
	items := studio.Menu().Items
	return studio.Frame().Screen.Area(items[len(items)-1].Box).Centre()
}

func TestAReplayRecordedInTheBrowserVerifiesOnTheDesktopAndPlaysWhenDropped(t *testing.T) {
	dir := t.TempDir()
	v := newBlindVisitor(t, 640, 360)
	v.inject(catchDownloads)
	v.allowNoErrors()
	v.start("")
	v.drop(uitest.Write(t, dir, "corridor.tmx", uitest.Map(uitest.Corridor, "")))
	v.Until("probe.tick > 60") // by when the grunt has fired
	v.key("KeyD", input.DispatchKeyEventTypeKeyDown)
	v.ticksPass(200) // to the exit, and on to the results
	v.key("KeyD", input.DispatchKeyEventTypeKeyUp)

	v.click(saveReplayButton())
	v.Until("window.download")
	name := v.Eval("download.name")
	if !strings.HasPrefix(name, "corridor-") || !strings.HasSuffix(name, replay.Extension) {
		t.Errorf("the download is named %s", name)
	}
	file, err := base64.StdEncoding.DecodeString(v.Eval("download.data"))
	if err != nil {
		t.Fatal(err)
	}
	recording, err := replay.Read(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	w, err := recording.Verify()
	if err != nil {
		t.Fatal(err)
	}
	if w.Outcome() != world.Won || w.Score().Shots == 0 {
		t.Errorf("on the desktop it ends as %v after %d shots, want a win under fire", w.Outcome(), w.Score().Shots)
	}

	// A replay that is cut in its header is refused by name, and a whole one replaces the run, whose ticks then stop.
	for name, content := range map[string][]byte{"cut.replay": file[:20], "whole.replay": file} {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	v.drop(filepath.Join(dir, "cut.replay"))
	v.Until(`probe.log.includes("cut.replay: ")`)
	v.ticksPass(5)
	v.drop(filepath.Join(dir, "whole.replay"))
	v.frames(30)
	v.wantPaused("while a replay plays")
	v.want(`probe.log.includes("whole.replay")`, "false")
	v.want(`probe.log.includes("The cause")`, "false") // which the viewer prints if it can't simulate the run
}
