package debugger

import (
	"context"
	"runtime"
	"time"

	"github.com/rimefall/rimefall/ai/btdebug"
	"github.com/rimefall/rimefall/game/internal/snapshots"
	"github.com/rimefall/rimefall/game/world"
)

// history is a run that can be simulated again: the real one, or a what-if.
type history interface {
	// input returns the input of the step that leads to a tick.
	input(tick int) (world.Input, error)
	// snapshotsFor returns the snapshots from which to reach a tick.
	snapshotsFor(tick int) *snapshots.Store
}

// cursor is a world of the debugger's own, which can be put at any tick of a history.
// It is a btdebug.World, and its other methods give the plug-in its data.
type cursor struct {
	enemies
	run        *run
	history    history
	afterTick  func(*world.World) // optional
	positioned bool               // the world is in the state that the history has at its tick
	places     placeLog
	lastYield  time.Time
	editor     *btdebug.Editor // made on first use
}

func newCursor(r *run, h history) (*cursor, error) {
	w, err := world.New(r.config)
	return &cursor{enemies: enemies{w}, run: r, history: h}, err
}

// Seek goes to a tick, from where the cursor is or from a snapshot, whichever is nearer.
func (c *cursor) Seek(ctx context.Context, tick int) error {
	from := c.history.snapshotsFor(tick).Before(tick)
	if !c.positioned || c.Tick() > tick || c.Tick() < from.Tick() {
		c.positioned = false
		if err := c.world.Restore(from); err != nil {
			return err
		}
		c.positioned = true
	}
	for c.Tick() < tick {
		if err := c.Step(ctx); err != nil {
			return err
		}
	}
	return nil
}

// Step takes the history's next tick.
func (c *cursor) Step(ctx context.Context) error {
	in, err := c.history.input(c.Tick() + 1)
	if err != nil {
		return err
	}
	c.world.Step(in)
	c.places.collect(c.Tick())
	if c.afterTick != nil {
		c.afterTick(c.world)
	}
	c.yieldToGame()
	return ctx.Err()
}

func (c *cursor) Setting() any {
	return levelInfoOf(c.world.Level(), c.world.Rules(), c.world.Registry())
}

func (c *cursor) Map(watched int) any {
	return sceneOf(viewAround(c.world, watched), c.world.Level(), c.Tick())
}

// yieldToGame lets the game draw during a long seek in a browser, where both share one thread.
func (c *cursor) yieldToGame() {
	const maxBusy = 5 * time.Millisecond
	if runtime.GOOS != "js" {
		return
	}
	busy := time.Since(c.lastYield)
	switch {
	case busy > 3*maxBusy: // this is the first tick of a new request
		c.lastYield = time.Now()
	case busy > maxBusy:
		time.Sleep(time.Millisecond)
		c.lastYield = time.Now()
	}
}
