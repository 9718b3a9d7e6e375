package debugger

import (
	"context"
	"fmt"

	"github.com/rimefall/rimefall/ai/btdebug"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/levels"
)

// viewsOnlyRun is a recording that this build can't simulate.
type viewsOnlyRun struct {
	recording *replay.Recording
	why       error
}

func (r viewsOnlyRun) Span() btdebug.Span {
	reason := fmt.Sprintf("This build's rules differ from the recording's (%v). It plays from its views, which hold", r.why)
	if r.recording.OtherRules() != nil {
		reason = fmt.Sprintf("This build can't simulate the recording, since %v. The views hold", r.why)
	}
	return btdebug.Span{Last: len(r.recording.Inputs), NoBrains: true, Note: reason + " what was near the player and no minds."}
}

func (r viewsOnlyRun) NewWorld() (btdebug.World, error) {
	return &viewPlayback{views: r.recording.Views(), level: r.recording.Config.Level}, nil
}

// viewPlayback is a world made of the views that a recording stored, ten times a second.
type viewPlayback struct {
	views *replay.ViewReader
	level *levels.Level
	tick  int
}

func (p *viewPlayback) Tick() int { return p.tick }

func (p *viewPlayback) Seek(_ context.Context, tick int) error {
	p.tick = max(tick, 0)
	return nil
}

func (p *viewPlayback) Step(ctx context.Context) error { return p.Seek(ctx, p.tick+1) }

func (p *viewPlayback) Agents() (agents []btdebug.Agent) {
	for _, enemy := range p.views.At(p.tick).Enemies {
		agents = append(agents, btdebug.Agent{ID: enemy.ID, Name: enemy.Kind})
	}
	return agents
}

func (p *viewPlayback) Agent(id int) (btdebug.Agent, bool) {
	view := p.views.At(p.tick)
	enemy, inView := view.Enemy(id)
	return btdebug.Agent{ID: enemy.ID, Name: enemy.Kind}, inView
}

func (p *viewPlayback) Setting() any {
	return levelInfoOf(p.level, content.Rules(), content.Registry())
}

func (p *viewPlayback) Map(int) any { return sceneOf(p.views.At(p.tick), p.level, p.tick) }

func (p *viewPlayback) Lanes(m *btdebug.Moment) any {
	view := p.views.At(p.tick)
	enemy, _ := view.Enemy(m.Agent)
	s := sampleOf(enemy)
	earlier := p.views.At(p.tick - replay.ViewInterval)
	if was, ok := earlier.Enemy(m.Agent); ok {
		s.Speed = round(enemy.Pos.Dist(was.Pos) * entities.TicksPerSecond / replay.ViewInterval)
	}
	return s
}
