package debugger

import (
	"errors"
	"fmt"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/levels"
)

// newViewsOnlyRun returns the run of a recording that this build can't simulate, for a reason.
func newViewsOnlyRun(rec *replay.Recording, why error) *run {
	reason := fmt.Sprintf("This build's rules differ from the recording's (%v). It plays from its views, which hold", why)
	if rec.OtherRules() != nil {
		reason = fmt.Sprintf("This build can't simulate the recording, since %v. The views hold", why)
	}
	return &run{
		config: rec.Config, recorded: true, inputs: rec.Inputs, viewsOnly: rec,
		note: reason + " what was near the player and no minds.",
	}
}

// viewPlayback answers a page from the views that a recording stored, ten times a second.
type viewPlayback struct {
	views *replay.ViewReader
	level *levels.Level
}

var errViewsOnly = errors.New("this build can't simulate the recording, so it can only be watched")

func (p *viewPlayback) answer(req request, now status) (any, error) {
	switch req.Do {
	case "setting":
		return levelInfoOf(p.level, content.Rules(), ai.Registry()), nil
	case "frame":
		return frame{Status: now, Tick: req.Tick, Original: sceneOf(p.views.At(req.Tick), p.level, req.Tick)}, nil
	case "track":
		var samples []*sample
		for tick := req.Tick; tick <= req.Until; tick++ {
			samples = append(samples, p.sample(req.Enemy, tick))
		}
		return samples, nil
	}
	return nil, errViewsOnly
}

// sample returns nil if the enemy is not in view.
func (p *viewPlayback) sample(id, tick int) *sample {
	view := p.views.At(tick)
	enemy, inView := view.Enemy(id)
	if !inView {
		return nil
	}
	s := sampleOf(enemy)
	earlier := p.views.At(tick - replay.ViewInterval)
	if was, ok := earlier.Enemy(id); ok {
		s.Speed = round(enemy.Pos.Dist(was.Pos) * entities.TicksPerSecond / replay.ViewInterval)
	}
	return s
}
