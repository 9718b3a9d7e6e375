package world

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels"
)

// Outcome is how a run stands. The world goes on after it is won or lost, without the player's control.
type Outcome uint8

// The outcomes.
const (
	Running Outcome = iota
	Won
	Lost
)

func (o Outcome) String() string { return [...]string{"running", "won", "lost"}[o] }

func (w *World) updateOutcome() {
	p := w.player
	switch {
	case w.outcome != Running || w.script != "":
	case !p.Alive():
		w.outcome = Lost
	case w.level.Mode == levels.Lab:
		p.Health = p.MaxHealth
	default:
		for _, exit := range w.level.Exits {
			if exit.Touches(p.Pos, p.Radius/2) {
				w.outcome = Won
				p.Ghost = true
				p.Invisible = true
				w.emit(entities.Event{Kind: entities.Won, ID: p.ID, Faction: p.Faction, Pos: p.Pos})
				return
			}
		}
	}
}
