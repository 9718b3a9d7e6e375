package debugger

import (
	"context"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/worldview"
)

// maxSamples bounds the work of one request for a stretch of the timeline.
const maxSamples = 300

// sample is one tick of an enemy's timeline.
type sample struct {
	At       point   `json:"at"`
	Speed    float64 `json:"speed"`
	Behavior string  `json:"behavior"`
	Effect   string  `json:"effect,omitempty"`
	Shot     bool    `json:"shot,omitempty"`
	State    string  `json:"state"`
	Status   string  `json:"status,omitempty"`
	Why      string  `json:"why,omitempty"`
}

// track returns a sample for each tick from one to another, and nil where the enemy isn't alive.
// In a crowd it stops short, and the page asks for the rest.
func (p *probe) track(ctx context.Context, id, from, to int) ([]*sample, error) {
	var samples []*sample
	for tick := from; tick <= to && len(samples) < p.ticksPerRequest(); tick++ {
		if err := p.watch(ctx, id, tick, 1); err != nil {
			return nil, err
		}
		samples = append(samples, p.sample())
	}
	return samples, nil
}

func (p *probe) sample() *sample {
	e := p.Enemy(p.id)
	if e == nil {
		return nil
	}
	s := sampleOf(worldview.OfEnemy(e))
	s.Speed = round(e.Pos.Dist(e.Prev) * entities.TicksPerSecond)
	s.Shot = attacked(p.World, p.id)
	v := verdictOf(e, p.treeTick, s.Shot)
	s.State = v.State
	s.Status = v.Status
	s.Why = v.Why
	return s
}

// sampleOf returns as much of a sample as a view knows.
func sampleOf(enemy worldview.Actor) *sample {
	return &sample{At: pointAt(enemy.Pos), Behavior: enemy.Behavior, Effect: effectKey(enemy.Effect)}
}
