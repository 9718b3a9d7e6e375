package play

import (
	"errors"
	"syscall/js"

	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/save"
)

// recorderPlatform is nothing in a browser.
type recorderPlatform struct{}

// NewAutoRecorder keeps the latest run in memory. It refuses a path.
func NewAutoRecorder(_ save.Storage, path string, notices *notice.Board) (*AutoRecorder, error) {
	if path != "" {
		return nil, errors.New("the browser build can't record to a file")
	}
	return &AutoRecorder{files: &replay.Archive{}, notices: notices}, nil
}

// CatchPanic leaves a panic to the browser's console.
func (*AutoRecorder) CatchPanic() {}

// save has the browser download a file, and returns its name.
func (recorderPlatform) save(name string, file []byte) (where string, err error) {
	const keepFor = 60_000 // milliseconds in which the download can begin
	window := js.Global()
	bytes := window.Get("Uint8Array").New(len(file))
	js.CopyBytesToJS(bytes, file)
	blob := window.Get("Blob").New([]any{bytes}, map[string]any{"type": "application/octet-stream"})
	urls := window.Get("URL")
	url := urls.Call("createObjectURL", blob)
	link := window.Get("document").Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	window.Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, url), keepFor)
	return name, nil
}
