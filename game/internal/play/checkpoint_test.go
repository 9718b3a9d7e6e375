package play

import (
	"slices"
	"testing"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/world"
)

func (p pupil) retry() {
	p.T.Helper()
	if err := p.startFrom(p.Play.source, p.Play.Checkpoint()); err != nil {
		p.T.Fatal(err)
	}
}

func TestARetryKeepsTheLessonsThatWerePassed(t *testing.T) {
	p := startPupil(t, firstLevel, input.Keyboard)
	p.takeBetray()
	p.read("biggest")
	p.Frames(checkpointGrace)
	var first uint64
	for try := range 2 {
		p.walkTo(60, 15)
		p.Until("death", func() bool { return p.world().Outcome() == world.Lost })
		p.retry()
		if try == 0 {
			first = p.world().Hash()
		}
		me := p.world().Player()
		uitest.Want(t, "the hash", p.world().Hash(), first)
		uitest.Want(t, "carries Betray", slices.Contains(me.Hand(), "turncoat"), true)
		uitest.Want(t, "in good health", 2*me.Health > me.MaxHealth, true)
		p.read("biggest")
	}
}

func TestNewTreesDropTheCheckpoint(t *testing.T) {
	p := startPupil(t, firstLevel, input.Keyboard)
	p.passThePorter()
	p.Frames(2 * checkpointGrace)
	uitest.Want(t, "has a checkpoint", len(p.Play.Checkpoint().inputs) > 0, true)
	p.Play.Step(world.Command{Do: world.Reload, Files: map[string]string{"basic": uitest.Tree("nap")}})
	p.takeCharge()
	p.retry()
	uitest.Want(t, "the tick", p.world().Tick(), 0)
}
