package debugger

import (
	"slices"

	"github.com/rimefall/rimefall/ai/btdebug"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
)

// Debugger follows one game, or one recording.
//
// The game's loop calls Begin, Holds and Step. None of them waits for a page,
// and on a nil *Debugger they leave the game as it would be without one.
type Debugger struct {
	// TreeDir is the folder to which the editor saves, or "". Set it before Begin.
	TreeDir string

	core *btdebug.Debugger

	// These belong to the game's loop.
	world *world.World
	run   *run
}

// New returns a debugger that waits for a game to Begin.
func New() *Debugger {
	return &Debugger{core: btdebug.New(btdebug.WithPlugin(Plugin()), btdebug.WithFrameRate(entities.TicksPerSecond))}
}

// Open starts the session of a page, which must be closed.
func (d *Debugger) Open() *btdebug.Session { return d.core.Connect() }

// Begin starts following a world that was just made from c, and forgets the run before.
func (d *Debugger) Begin(c world.Config, w *world.World) {
	if d == nil {
		return
	}
	d.world = w
	d.run = newRun(c, w)
	d.run.treeDir = d.TreeDir
	d.core.Begin(d.run)
}

// Holds reports whether the game must not take its next tick yet.
func (d *Debugger) Holds() bool { return d != nil && d.core.Paused() }

// Attached reports whether a page is open. The game shouldn't pause by itself
// then when it loses the focus, since that is where the focus goes.
func (d *Debugger) Attached() bool { return d != nil && d.core.HasPage() }

// Step takes the place of w.Step. It returns the input with any commands that a
// page added, which is what a recording must hold.
func (d *Debugger) Step(w *world.World, in world.Input) world.Input {
	if d == nil || w != d.world {
		w.Step(in)
		return in
	}
	d.core.Step(enemies{w}, func() {
		in.Commands = slices.Concat(in.Commands, d.run.takeCommands())
		w.Step(in)
		d.run.record(w, in)
	})
	return in
}

// enemies are a world's, as agents.
type enemies struct{ world *world.World }

func (w enemies) Tick() int { return w.world.Tick() }

func (w enemies) Agents() []btdebug.Agent {
	agents := make([]btdebug.Agent, 0, len(w.world.Enemies()))
	for _, e := range w.world.Enemies() {
		agents = append(agents, agentOf(e))
	}
	return agents
}

func (w enemies) Agent(id int) (btdebug.Agent, bool) {
	e := w.world.Enemy(id)
	if e == nil {
		return btdebug.Agent{}, false
	}
	return agentOf(e), true
}

func agentOf(e *entities.Enemy) btdebug.Agent {
	return btdebug.AgentOf(e.ID, e.Kind.Name, e.Tree, e.Mind.Brain())
}
