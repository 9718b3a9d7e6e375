package game

import (
	"errors"

	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/world"
)

// archive does nothing in a browser, which has no files to keep runs in. So the download is spared the code.
type archive struct{}

var errNoReplays = errors.New("the browser build neither records nor plays replays")

func (g *game) openArchive(save.Storage) error {
	if g.options.Record != "" {
		return errNoReplays
	}
	return nil
}

func (g *game) watch(string) error { return errNoReplays }

func (*archive) begin(world.Config, *world.World) *archive { return nil }
func (*archive) before(world.Input)                        {}
func (*archive) after(world.Input)                         {}
func (*archive) end()                                      {}
func (*archive) catch()                                    {}
