// Package botrun has the bot play a level, finds the busiest moments, and plays them back
// through a renderer, for screenshots and benchmarks.
package botrun

import (
	"cmp"
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/internal/render"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	nearby  = 10                          // tiles round the player in which things count as on the screen
	spacing = 2 * entities.TicksPerSecond // between moments
)

// Run is a level as the bot played it.
type Run struct {
	config   world.Config
	inputs   []world.Input
	activity []int // after each input
}

// Play has the bot play a level for at most some ticks.
func Play(level string, seed uint64, ticks int) (*Run, error) {
	c, err := content.Load(content.Source{Level: level})
	if err != nil {
		return nil, err
	}
	r := &Run{config: c.Config(seed)}
	r.config.Upgrades, err = bot.Shooter.Upgrades(content.Rules(), c.Name, bot.Mixed, seed)
	if err != nil {
		return nil, err
	}
	w, err := world.New(r.config)
	if err != nil {
		return nil, err
	}
	for player := bot.Shooter.New(seed); len(r.inputs) < ticks && w.Outcome() == world.Running; {
		in := player.Input(w)
		w.Step(in)
		r.inputs = append(r.inputs, in)
		r.activity = append(r.activity, activity(w))
	}
	return r, nil
}

// activity says how much is going on round the player.
func activity(w *world.World) (n int) {
	at := w.Player().Pos
	for _, e := range w.Enemies() {
		if e.Pos.Near(at, nearby) {
			n += 3
			if e.Mind.Sees() {
				n += 2
			}
			if _, attack := e.Attack(); attack != nil {
				n += 3
			}
		}
	}
	for _, p := range w.Projectiles() {
		if p.Hit.By != entities.Mage && p.Pos.Near(at, nearby) {
			n += 2
		}
	}
	return n
}

// Busiest returns the ticks of the n busiest moments, in the order they came.
func (r *Run) Busiest(n int) (moments []int) {
	ticks := make([]int, len(r.activity))
	for i := range ticks {
		ticks[i] = i + 1
	}
	slices.SortStableFunc(ticks, func(a, b int) int { return cmp.Compare(r.activity[b-1], r.activity[a-1]) })
	for _, tick := range ticks {
		if len(moments) < n && !slices.ContainsFunc(moments, func(m int) bool {
			return max(m-tick, tick-m) < spacing
		}) {
			moments = append(moments, tick)
		}
	}
	slices.Sort(moments)
	return moments
}

// Ticks returns how long it is.
func (r *Run) Ticks() int { return len(r.inputs) }

// Activity returns how much was going on at a tick. It only serves to compare moments.
func (r *Run) Activity(tick int) int { return r.activity[tick-1] }

// Playback is a run that is played again through a renderer.
type Playback struct {
	*render.Renderer
	World *world.World
	View  render.View
	run   *Run
}

// Playback returns the run at its start.
func (r *Run) Playback(view render.View) (*Playback, error) {
	w, err := world.New(r.config)
	if err != nil {
		return nil, err
	}
	return &Playback{render.New(w), w, view, r}, nil
}

// Advance plays on to a tick.
func (s *Playback) Advance(tick int) {
	for s.World.Tick() < tick {
		s.World.Step(s.run.inputs[s.World.Tick()])
		s.Observe()
		player := s.World.Player()
		s.View.Aim = player.Pos.Add(player.Aim.Scale(5))
		s.Update(entities.TickSeconds, s.View)
	}
}

// UnderInsight returns the view with Insight on, and its forecast ready.
func (s *Playback) UnderInsight() render.View {
	var forecaster foresight.Forecaster
	still := world.NewInput(geom.Vec{}, s.World.Player().Aim, 0)
	outlook := forecaster.Look(s.World, still)
	for outlook.Plain == nil && outlook.Reach > 0 {
		outlook = forecaster.Look(s.World, still)
	}
	view := s.View
	view.Insight = true
	view.Outlook = &outlook
	return view
}
