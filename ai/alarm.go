package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

// RaiseAlarm runs to the nearest alarm and rings it.
func RaiseAlarm(edits ...func(*RaiseAlarmParams)) Node { return raiseAlarm.New(edits...) }

// RaiseAlarmParams are the parameters of the node raise_alarm.
type RaiseAlarmParams struct {
	Seconds float64 `min:"0" max:"60" doc:"How long the ringing takes. Chill slows it."`
}

type alarmState struct {
	Bell geom.Vec
	Rung float64 // seconds
}

const (
	bellReach  = 1.0 // tiles from which it rings
	bellSearch = 30  // tiles within which it knows of a bell
)

var raiseAlarm = bt.DefineTask("raise_alarm",
	"Runs to the nearest alarm and rings it, which sends everyone round it after the target. With none in reach it rings its own bell where it stands.",
	RaiseAlarmParams{Seconds: 0.9}, bt.Task[*Agent, RaiseAlarmParams, alarmState]{Enter: findBell, Tick: tickAlarm})

func findBell(a *Agent, _ *bt.Context, _ *RaiseAlarmParams, s *alarmState) {
	s.Bell = a.Pos
	nearest := float64(bellSearch)
	for _, bell := range a.surroundings.Alarms {
		d := a.Pos.Dist(bell)
		if d < nearest && a.surroundings.Paths.Reaches(a.Pos, bell, a.profile.Radius) {
			s.Bell, nearest = bell, d
		}
	}
}

func tickAlarm(a *Agent, c *bt.Context, p *RaiseAlarmParams, s *alarmState) bt.Status {
	target, ok := a.LastKnown()
	if !ok {
		return c.Fail(noLead)
	}
	a.StayAlert()
	if s.Rung == 0 && !a.Pos.Near(s.Bell, bellReach) {
		onItsWay := a.walkThroughJams(c, s.Bell, Run)
		if onItsWay {
			a.Look(a.legs.velocity.Unit())
			return bt.Running
		}
		s.Bell = a.Pos
	}
	s.Rung += float64(c.Dt() * a.Chill)
	if s.Rung < p.Seconds {
		return bt.Running
	}
	a.body.Alarm(s.Bell, target)
	return bt.Success
}
