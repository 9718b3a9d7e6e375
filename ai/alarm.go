package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

type alarmParams struct {
	Seconds float64 `min:"0" max:"60" doc:"How long the ringing takes. Chill slows it."`
}

type alarmState struct {
	Bell geom.Vec
	Rung float64
}

const (
	bellReach  = 1.0 // tiles from which it rings
	bellSearch = 30  // tiles within which it knows of a bell
)

var raiseAlarm = bt.DefineTask("raise_alarm",
	"Runs to the nearest alarm and rings it, which sends everyone round it after the target. With none in reach it rings its own bell where it stands.",
	alarmParams{Seconds: 0.9}, bt.Task[*Agent, alarmParams, alarmState]{Enter: findBell, Tick: tickAlarm})

func findBell(a *Agent, _ *bt.Context, _ *alarmParams, s *alarmState) {
	s.Bell = a.Pos
	least := float64(bellSearch)
	for _, bell := range a.around.Alarms {
		if d := a.Pos.Dist(bell); d < least && a.around.Paths.Reaches(a.Pos, bell, a.profile.Radius) {
			s.Bell, least = bell, d
		}
	}
}

func tickAlarm(a *Agent, c *bt.Context, p *alarmParams, s *alarmState) bt.Status {
	prey, ok := a.LastKnown()
	if !ok {
		return c.Fail(noLead)
	}
	a.senses.neglect = 0
	if s.Rung == 0 && !a.Pos.Near(s.Bell, bellReach) {
		if a.press(c, s.Bell, running) {
			a.legs.gaze = a.legs.velocity.Unit()
			return bt.Running
		}
		s.Bell = a.Pos
	}
	if s.Rung += float64(c.Dt() * a.Chill); s.Rung < p.Seconds {
		return bt.Running
	}
	a.body.Alarm(s.Bell, prey)
	return bt.Success
}
