package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

// Squad is the parent of its members' blackboards: what one sees, all know.
type Squad = bt.Blackboard

// NewSquad returns a squad that has seen nothing.
func NewSquad() *Squad { return &Squad{} }

// Each member has a clock of its own, so sightings are numbered instead of timed.
var (
	sightingKey  = bt.NewPointKey[geom.Vec]("sighting")
	sightingsKey = bt.NewIntKey("sightings")
)

const reportEvery = 0.5 // seconds

func (a *Agent) joinSquad(squad *Squad) { a.board().SetParent(squad) }

// squad returns nil for an agent that has none, or has turned against it.
func (a *Agent) squad() *Squad {
	if a.Side == MageSide {
		return nil
	}
	return a.board().Parent()
}

func (a *Agent) tellSquad(target geom.Vec) {
	squad := a.squad()
	now := float32(a.brain.Now())
	if squad == nil || now < a.senses.reportedAt+reportEvery {
		return
	}
	count, _ := sightingsKey.Get(squad)
	a.senses.reportedAt = now
	a.senses.lastSighting = int32(count + 1)
	sightingKey.Set(squad, target)
	sightingsKey.Set(squad, count+1)
}

// listenTo makes the squad's latest sighting a noise, if it is news to the agent.
func (a *Agent) listenTo(squad *Squad) {
	count, _ := sightingsKey.Get(squad)
	if int32(count) != a.senses.lastSighting {
		a.senses.lastSighting = int32(count)
		sighting, _ := sightingKey.Get(squad)
		a.Hear(sighting)
	}
}
