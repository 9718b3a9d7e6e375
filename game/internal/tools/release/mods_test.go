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
	for name, title := range map[string]string{"hive.zip": "zipped", "folder": "folder"} {
		v.drop(filepath.Join(dir, name))
		v.Until(`Object.keys(localStorage).some(key => key.startsWith("rimefall/progress-` + title + `-") && localStorage[key].includes('"first"'))`)
		v.Until(`probe.title == "The Porch"`)
		v.frames(10)
	}
	v.want(storedProgress+".campaign == null", "true")
}
