package debugger

import (
	"errors"
	"fmt"
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// newViewsRun returns a run that this build can't simulate, for a reason.
func newViewsRun(rec *replay.Recording, why error) *run {
	return &run{config: rec.Config, recorded: true, inputs: rec.Inputs, views: rec, note: fmt.Sprintf(
		"This build's rules differ from the recording's (%v). It plays from its views, which hold what was near the player and no minds.", why)}
}

// views answers a page from what a recording saw ten times a second.
type views struct {
	reel  *replay.Reel
	level *levels.Level
}

var errViewsOnly = errors.New("this build can't simulate the recording, so it can only be watched")

func (v *views) answer(req request, now status) (any, error) {
	switch req.Do {
	case "setting":
		return settingOf(v.level, content.Rules()), nil
	case "frame":
		return frame{Status: now, Tick: req.Tick, Original: v.scene(req.Tick)}, nil
	case "track":
		var samples []*sample
		for tick := req.Tick; tick <= req.Until; tick++ {
			samples = append(samples, v.sample(req.Enemy, tick))
		}
		return samples, nil
	}
	return nil, errViewsOnly
}

func (v *views) scene(tick int) *scene {
	view := v.reel.At(tick)
	s := &scene{Player: figureOf(view.Player), Count: len(view.Enemies)}
	s.Player.Kind = playerKind
	for _, a := range view.Enemies {
		s.Enemies = append(s.Enemies, figureOf(a))
	}
	for _, b := range view.Shots {
		s.Shots = append(s.Shots, shot{pointAt(b.At(float64(tick))), pointAt(b.Vel), b.Hostile})
	}
	for _, t := range view.Things {
		if t.Kind == replay.FireBarrel || t.Kind == replay.FrostBarrel {
			s.Barrels = append(s.Barrels, pointAt(t.Pos))
		}
	}
	for _, d := range v.level.Doors {
		s.Open = append(s.Open, slices.ContainsFunc(view.Things, func(t replay.Thing) bool {
			return t.Kind == replay.OpenDoor && d.Area.Touches(t.Pos, 0.1)
		}))
	}
	return s
}

func figureOf(a replay.Actor) figure {
	return figure{
		ID: a.ID, Kind: a.Kind, At: pointAt(a.Pos), Facing: pointAt(geom.Dir(a.Facing)), Radius: a.Radius,
		Health: round(a.Health / max(a.MaxHealth, a.Health, 1e-9)), Behavior: a.Behavior, Effect: effectIn(a.Is),
	}
}

func effectIn(s replay.State) string {
	switch {
	case s&replay.Frozen != 0:
		return "frozen"
	case s&replay.Stunned != 0:
		return "stunned"
	case s&replay.Staggered != 0:
		return "staggered"
	case s&replay.Chilled != 0:
		return "chilled"
	}
	return ""
}

func (v *views) sample(id, tick int) *sample {
	earlier := v.reel.At(tick - replay.ViewTicks)
	was, known := earlier.Enemy(id)
	view := v.reel.At(tick)
	a, ok := view.Enemy(id)
	if !ok {
		return nil
	}
	s := &sample{At: pointAt(a.Pos), Behavior: a.Behavior, Effect: effectIn(a.Is)}
	if known {
		s.Speed = round(a.Pos.Dist(was.Pos) * entities.TicksPerSecond / replay.ViewTicks)
	}
	return s
}
