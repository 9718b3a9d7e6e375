package debugger

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/rimefall/rimefall/game/world"
)

// maxQueued bounds the commands that wait for a game that stands in a menu.
const maxQueued = 32

var errQueueFull = errors.New("the game isn't ticking, and has not yet taken the earlier commands")

// parseCommands refuses commands that a page may not give.
func parseCommands(texts []json.RawMessage) ([]world.Command, error) {
	commands := make([]world.Command, len(texts))
	for i, text := range texts {
		c := &commands[i]
		if err := json.Unmarshal(text, c); err != nil {
			return nil, err
		}
		if c.Do != world.Afflict && c.Do != world.Trees && c.Do != world.Reload {
			return nil, fmt.Errorf("a page can only apply effects and trees, not %.40q", c.Do)
		}
	}
	return commands, nil
}

// Command tries commands on a world of its own, and queues them for the game's next tick only if they work.
func (r *run) Command(ctx context.Context, texts []json.RawMessage) error {
	commands, err := parseCommands(texts)
	if err != nil {
		return err
	}
	if err := tryCommands(ctx, r, r, r.Span().Last, commands); err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.commands)+len(commands) > maxQueued {
		return errQueueFull
	}
	r.commands = append(r.commands, commands...)
	return nil
}

func (r *run) takeCommands() []world.Command {
	r.mu.Lock()
	defer r.mu.Unlock()
	commands := r.commands
	r.commands = nil
	return commands
}

// tryCommands reports why the world would refuse some commands after a tick of a history.
func tryCommands(ctx context.Context, r *run, h history, tick int, commands []world.Command) error {
	c, err := newCursor(r, h)
	if err != nil {
		return err
	}
	if err := c.Seek(ctx, tick); err != nil {
		return err
	}
	c.world.Step(world.Input{Commands: commands})
	return c.world.Rejected()
}
