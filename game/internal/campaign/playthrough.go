package campaign

import (
	"slices"

	"github.com/rimefall/rimefall/game/internal/lenient"
	"github.com/rimefall/rimefall/game/world"
)

// Playthrough leads from a level through those that follow it, gathering upgrades.
// It holds how things stood at the start of its present level.
//
// The one that New game starts is the saved campaign. One from level select or
// the command line leaves the saved campaign alone.
type Playthrough struct {
	Level      string       `json:"level"`
	Difficulty string       `json:"difficulty"`
	Seed       uint64       `json:"seed"`
	Upgrades   []string     `json:"upgrades"`
	Choosing   lenient.Bool `json:"choosing"` // an upgrade is still to be chosen first

	// The totals of all its attempts.
	Ticks  lenient.Int `json:"ticks"`
	Kills  lenient.Int `json:"kills"`
	Deaths lenient.Int `json:"deaths"`

	saved bool // its changes go to the saved campaign too
}

func (p *Playthrough) clone() *Playthrough {
	copied := *p
	copied.Upgrades = slices.Clone(p.Upgrades)
	return &copied
}

// Attempt is how one try at a level went.
type Attempt struct {
	Won              bool
	Unseen           bool // no enemy spotted the player
	Ticks            int
	Kills, BestChain int
	Infighting       int // the enemies that enemies killed
	Points, Wave     int // in Horde
}

// AttemptIn returns how the attempt in w has gone so far.
func AttemptIn(w *world.World) Attempt {
	score := w.Score()
	return Attempt{
		Won:        w.Outcome() == world.Won,
		Unseen:     score.Spotted == 0,
		Ticks:      w.Tick(),
		Kills:      score.Kills,
		BestChain:  score.BestChain,
		Infighting: score.Infighting,
		Points:     score.Points,
		Wave:       score.Wave,
	}
}
