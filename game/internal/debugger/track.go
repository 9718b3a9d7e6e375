package debugger

import (
	"github.com/rimefall/rimefall/ai/btdebug"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/worldview"
)

// sample is what Rimefall adds to one tick of an enemy's timeline.
type sample struct {
	At       point   `json:"at"`
	Speed    float64 `json:"speed"`
	Behavior string  `json:"behavior"`
	Effect   string  `json:"effect,omitempty"`
	Shot     bool    `json:"shot,omitempty"`
	State    string  `json:"state"`
	Status   string  `json:"status,omitempty"`
	Why      string  `json:"why,omitempty"`
	Cause    string  `json:"cause,omitempty"`
	Brief    string  `json:"brief,omitempty"` // Why with no numbers
}

func (c *cursor) Lanes(m *btdebug.Moment) any {
	e := c.world.Enemy(m.Agent)
	s := sampleOf(worldview.OfEnemy(e))
	s.Speed = round(e.Pos.Dist(e.Prev) * entities.TicksPerSecond)
	s.Shot = shot(c.world, e.ID)
	v := verdictOf(e, m, s.Shot)
	s.State = v.State
	s.Status = v.Status
	s.Why = v.Why
	s.Cause = v.Cause
	s.Brief = v.brief
	return s
}

// sampleOf returns as much of a sample as a view knows.
func sampleOf(enemy worldview.Actor) *sample {
	return &sample{At: pointAt(enemy.Pos), Behavior: enemy.Behavior, Effect: effectKey(enemy.Effect)}
}
