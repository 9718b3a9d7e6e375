package audio

import (
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// Distances from the player, in tiles.
const (
	fullVolume  = 4  // within which nothing is quieter
	earshot     = 26 // a little past the edge of the screen
	ventEarshot = 14 // vents never stop, so only those that matter are heard
	widestPanAt = 10
	stride      = 1.7
)

const (
	widestPan = .7 // a sound in one ear alone is unpleasant on headphones
	newsGain  = .5 // the least for what the player must hear from anywhere

	lowHealth     = 2
	heartbeat     = 54 // ticks
	quietestHeart = .35
)

// ear is what the Speaker remembers of the run that it is listening to.
type ear struct {
	world    *world.World
	heard    []heard // on this tick
	stopped  []int   // the enemies that were killed or held on this tick
	walked   float64
	leftFoot bool
	lowFor   int // ticks at low health
	mood     mood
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
	if s.ear.world != w {
		s.ear = ear{world: w}
	}
	e := &s.ear
	e.heard, e.stopped = e.heard[:0], e.stopped[:0]
	e.hearEvents(w.Events(), w.Player().Pos)
	e.hearPlayer(w.Player(), w.Outcome() == world.Running)
	for _, h := range e.heard {
		s.mixer.play(h.name, h.placement)
	}
	s.mixer.cut(e.stopped)

	intensity, boss := e.mood.follow(w)
	if boss && s.chosen != NoMusic {
		s.playTheme(Boss)
	} else {
		s.playTheme(s.chosen)
	}
	s.mixer.setIntensity(intensity)
}

func (e *ear) hearEvents(events []entities.Event, listener geom.Vec) {
	for i := range events {
		event := &events[i]
		at := place(event, listener)
		switch event.Kind {
		case entities.WoundUp:
			at.winding = event.ID
		case entities.Died, entities.Froze, entities.Stunned, entities.Staggered:
			e.stopped = append(e.stopped, event.ID)
		}
		if at.gain > 0 {
			e.add(soundOf(event), at)
		}
	}
}

// add keeps only the nearest of each sound. A thousand at once would be a
// thousand times too loud, and tell the player no more.
func (e *ear) add(name string, at placement) {
	i := slices.IndexFunc(e.heard, func(h heard) bool { return h.name == name })
	if i < 0 {
		e.heard = append(e.heard, heard{name, at})
	} else if at.gain > e.heard[i].gain {
		e.heard[i].placement = at
	}
}

func place(e *entities.Event, listener geom.Vec) placement {
	reach, least := float64(earshot), 0.0
	switch {
	case e.Kind == entities.VentWarned || e.Kind == entities.VentErupted:
		reach = ventEarshot
	case e.Kind == entities.Alarmed || e.Kind == entities.DoorOpened || e.Enemy != nil && e.Enemy.Boss():
		least = newsGain
	}
	offset := e.Pos.Sub(listener)
	near := max(0, min((reach-offset.Len())/(reach-fullVolume), 1))
	return placement{gain: max(near*near, least), pan: widestPan * max(-1, min(offset.X/widestPanAt, 1))}
}

// hearPlayer adds the sounds that follow from the player's state, not from events.
func (e *ear) hearPlayer(p *entities.Player, playing bool) {
	if p.Dashing > 0 || !playing || p.Vel.IsZero() {
		e.walked = stride * .7 // so that the first step comes promptly
	} else if e.walked += p.Pos.Dist(p.Prev); e.walked >= stride {
		e.walked, e.leftFoot = 0, !e.leftFoot
		e.add(either(e.leftFoot, "step_left", "step_right"), placement{gain: 1})
	}

	if !playing || p.Health > lowHealth || p.Health == p.MaxHealth {
		e.lowFor = 0
	} else if e.lowFor++; e.lowFor%heartbeat == heartbeat/2 {
		// It fades once it has made its point, or it would nag.
		e.add("low_health", placement{gain: max(quietestHeart, 1-.1*float64(e.lowFor/heartbeat))})
	}
}
