//go:build !js

package main

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"

	"github.com/rimefall/rimefall/game/internal/mod/scaffold"
)

// drop drags files or folders of this computer onto the page.
func (v *visitor) drop(paths ...string) {
	v.t.Helper()
	const copyOperation = 1
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: copyOperation}
	for _, step := range []input.DispatchDragEventType{
		input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop,
	} {
		send(v, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: 100, Y: 100, Data: data})
	}
}

func TestAModThatIsDroppedOnThePagePlays(t *testing.T) {
	v := newBlindVisitor(t, tabWidth, tabHeight)
	v.allowNoErrors()
	dir := t.TempDir()
	files := Files{}
	for name, data := range scaffold.Files("Zipped") {
		files[name] = File{Data: data}
	}
	zipped, err := files.inFolder("hive").zip(time.Now())
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "hive.zip"), zipped, 0o600)
	}
	if err == nil {
		err = scaffold.Write(filepath.Join(dir, "folder"))
	}
	if err != nil {
		t.Fatal(err)
	}

	v.start("")
	for _, dropped := range []struct{ name, title string }{{"folder", "folder"}, {"hive.zip", "zipped"}} {
		v.drop(filepath.Join(dir, dropped.name))
		v.Until(`probe.log || Object.keys(localStorage).some(key => key.startsWith("rimefall/progress-` + dropped.title + `-"))`)
		if told := v.Eval("probe.log"); told != "" {
			t.Fatalf("%s: the player is told %s", dropped.name, told)
		}
		v.Until(`probe.title == "The Porch"`)
		v.frames(10)
	}
	v.want(storedProgress+".campaign == null", "true")
}
