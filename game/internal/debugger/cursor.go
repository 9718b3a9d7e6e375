package debugger

import (
	"context"
	"runtime"
	"time"

	"github.com/rimefall/rimefall/game/internal/album"
	"github.com/rimefall/rimefall/game/world"
)

// history is a run that can be simulated again: the real one, or a what-if.
type history interface {
	// input returns the input of the step that leads to a tick.
	input(tick int) (world.Input, error)
	// albumFor returns the snapshots from which to reach a tick.
	albumFor(tick int) *album.Album
}

// cursor is a world of the debugger's own, which can be put at any tick of a history.
type cursor struct {
	*world.World
	of     history
	passed func(*world.World) // told of each tick, if not nil
	placed bool
	rested time.Time
}

func newCursor(c world.Config, of history) (*cursor, error) {
	w, err := world.New(c)
	return &cursor{World: w, of: of}, err
}

// seek goes to a tick, from where the cursor is or from a snapshot, whichever is nearer.
func (c *cursor) seek(ctx context.Context, tick int) error {
	from := c.of.albumFor(tick).Before(tick)
	if !c.placed || c.Tick() > tick || c.Tick() < from.Tick() {
		if err := c.Restore(from); err != nil {
			return err
		}
		c.placed = true
	}
	for c.Tick() < tick {
		if err := c.advance(ctx, c.Step); err != nil {
			return err
		}
	}
	return nil
}

// advance takes the history's next tick by way of step, which must call Step once.
func (c *cursor) advance(ctx context.Context, step func(world.Input)) error {
	in, err := c.of.input(c.Tick() + 1)
	if err != nil {
		return err
	}
	if step(in); c.passed != nil {
		c.passed(c.World)
	}
	c.breathe()
	return ctx.Err()
}

// stint returns how many ticks one request may take on work that can wait, such
// as the timeline. Among Horde's thousands that is few, so that frames keep coming.
func (c *cursor) stint() int {
	const enemyTicks, least = 30_000, 5
	return max(enemyTicks/max(len(c.Enemies()), 50), least)
}

// try reports why the world would refuse some commands after a tick.
func (c *cursor) try(ctx context.Context, tick int, commands []world.Command) error {
	if err := c.seek(ctx, tick); err != nil {
		return err
	}
	c.Step(world.Input{Commands: commands})
	c.placed = false
	return c.Rejected()
}

// breathe lets the game draw during a long seek in a browser, where both share one thread.
func (c *cursor) breathe() {
	const longest = 5 * time.Millisecond
	if runtime.GOOS != "js" {
		return
	}
	switch busy := time.Since(c.rested); {
	case busy > 3*longest: // this is the first tick of a new request
		c.rested = time.Now()
	case busy > longest:
		time.Sleep(time.Millisecond)
		c.rested = time.Now()
	}
}
