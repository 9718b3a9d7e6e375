package debugger

import (
	"context"
	"runtime"
	"time"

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
type cursor struct {
	*world.World
	history    history
	afterTick  func(*world.World) // optional
	positioned bool               // the world is in the state that the history has at its tick
	lastYield  time.Time
}

func newCursor(c world.Config, h history) (*cursor, error) {
	w, err := world.New(c)
	return &cursor{World: w, history: h}, err
}

// seek goes to a tick, from where the cursor is or from a snapshot, whichever is nearer.
func (c *cursor) seek(ctx context.Context, tick int) error {
	from := c.history.snapshotsFor(tick).Before(tick)
	if !c.positioned || c.Tick() > tick || c.Tick() < from.Tick() {
		if err := c.Restore(from); err != nil {
			return err
		}
		c.positioned = true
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
	in, err := c.history.input(c.Tick() + 1)
	if err != nil {
		return err
	}
	step(in)
	if c.afterTick != nil {
		c.afterTick(c.World)
	}
	c.yieldToGame()
	return ctx.Err()
}

// ticksPerRequest returns how many ticks one request may simulate for work that can wait,
// such as the timeline. Among Horde's thousands that is few, so that frames keep coming.
func (c *cursor) ticksPerRequest() int {
	const (
		budget     = 30_000 // enemies times ticks
		minEnemies = 50
		minTicks   = 5
	)
	return max(budget/max(len(c.Enemies()), minEnemies), minTicks)
}

// tryCommands reports why the world would refuse some commands after a tick.
func (c *cursor) tryCommands(ctx context.Context, tick int, commands []world.Command) error {
	if err := c.seek(ctx, tick); err != nil {
		return err
	}
	c.Step(world.Input{Commands: commands})
	c.positioned = false
	return c.Rejected()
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
