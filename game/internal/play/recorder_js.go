package play

import (
	"errors"

	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/world"
)

// AutoRecorder does nothing in a browser, which has no files to keep runs in. So the download is spared the code.
type AutoRecorder struct{}

// NewAutoRecorder refuses a path.
func NewAutoRecorder(_ save.Storage, path string, _ *notice.Board) (*AutoRecorder, error) {
	if path != "" {
		return nil, errors.New("the browser build records no replays")
	}
	return nil, nil
}

// CatchPanic leaves a panic to the browser's console.
func (*AutoRecorder) CatchPanic() {}

func (*AutoRecorder) begin(world.Config, *world.World) {}
func (*AutoRecorder) before(world.Input)               {}
func (*AutoRecorder) after(world.Input)                {}
func (*AutoRecorder) end()                             {}

// Close does nothing.
func (*AutoRecorder) Close() {}
