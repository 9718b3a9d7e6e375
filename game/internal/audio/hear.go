package audio

import (
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// Distances from the player, in tiles.
const (
	fullVolume       = 4  // within which nothing is quieter
	hearingRange     = 26 // a little past the edge of the screen
	ventHearingRange = 14 // vents never stop, so only those that matter are heard
	widestPanAt      = 10
	stepLength       = 1.7
)

const (
	widestPan        = .7 // a sound in one ear alone is unpleasant on headphones
	minImportantGain = .5 // the least for what the player must hear from anywhere

	lowHealth        = 2
	heartbeat        = 54 // ticks
	minHeartbeatGain = .35
)

// listener is what the Speaker remembers of the run that it is listening to.
type listener struct {
	world    *world.World
	heard    []heard // on this tick
	stopped  []int   // the enemies that were killed or held on this tick
	walked   float64
	leftFoot bool
	lowFor   int // ticks at low health
	danger   dangerMeter
}

type heard struct {
	name string
	placement
}

// Hear plays what happened in w's last Step, and fits the music to it.
func (s *Speaker) Hear(w *world.World) {
	if s == nil {
		return
	}
	if s.listener.world != w {
		s.listener = listener{world: w}
	}
	l := &s.listener
	l.heard = l.heard[:0]
	l.stopped = l.stopped[:0]
	l.hearEvents(w.Events(), w.Player().Pos)
	l.hearPlayer(w.Player(), w.Outcome() == world.Running)
	for _, h := range l.heard {
		s.mixer.play(h.name, h.placement)
	}
	s.mixer.cut(l.stopped)

	intensity, boss := l.danger.update(w)
	if boss && s.chosen != NoMusic {
		s.playTheme(Boss)
	} else {
		s.playTheme(s.chosen)
	}
	s.mixer.setIntensity(intensity)
}

func (l *listener) hearEvents(events []entities.Event, player geom.Vec) {
	for i := range events {
		event := &events[i]
		at := place(event, player)
		switch event.Kind {
		case entities.WoundUp:
			at.windUpOf = event.ID
		case entities.Died, entities.Froze, entities.Stunned, entities.Staggered:
			l.stopped = append(l.stopped, event.ID)
		}
		if at.gain > 0 {
			l.add(soundOf(event), at)
		}
	}
}

// add keeps only the nearest of each sound. A thousand at once would be a
// thousand times too loud, and tell the player no more.
func (l *listener) add(name string, at placement) {
	i := slices.IndexFunc(l.heard, func(h heard) bool { return h.name == name })
	if i < 0 {
		l.heard = append(l.heard, heard{name, at})
	} else if at.gain > l.heard[i].gain {
		l.heard[i].placement = at
	}
}

// place returns the gain and pan of an event, by where it is from the player.
func place(e *entities.Event, player geom.Vec) placement {
	reach := float64(hearingRange)
	least := 0.0
	switch {
	case e.Kind == entities.VentWarned || e.Kind == entities.VentErupted:
		reach = ventHearingRange
	case e.Kind == entities.Alarmed || e.Kind == entities.DoorOpened || e.Enemy != nil && e.Enemy.Boss():
		least = minImportantGain
	}
	offset := e.Pos.Sub(player)
	near := max(0, min((reach-offset.Len())/(reach-fullVolume), 1))
	return placement{gain: max(near*near, least), pan: widestPan * max(-1, min(offset.X/widestPanAt, 1))}
}

// hearPlayer adds the sounds that follow from the player's state, not from events.
func (l *listener) hearPlayer(p *entities.Player, playing bool) {
	l.hearFootsteps(p, playing)
	l.hearHeartbeat(p, playing)
}

func (l *listener) hearFootsteps(p *entities.Player, playing bool) {
	if p.Dashing > 0 || !playing || p.Vel.IsZero() {
		l.walked = stepLength * .7 // so that the first step comes promptly
		return
	}
	l.walked += p.Pos.Dist(p.Prev)
	if l.walked >= stepLength {
		l.walked = 0
		l.leftFoot = !l.leftFoot
		l.add(either(l.leftFoot, "step_left", "step_right"), placement{gain: 1})
	}
}

func (l *listener) hearHeartbeat(p *entities.Player, playing bool) {
	if !playing || p.Health > lowHealth || p.Health == p.MaxHealth {
		l.lowFor = 0
		return
	}
	l.lowFor++
	if l.lowFor%heartbeat == heartbeat/2 {
		// Each beat is quieter than the last, so that it doesn't get annoying.
		l.add("low_health", placement{gain: max(minHeartbeatGain, 1-.1*float64(l.lowFor/heartbeat))})
	}
}
