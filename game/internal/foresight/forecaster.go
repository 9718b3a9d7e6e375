package foresight

import "github.com/rimefall/rimefall/game/world"

// Outlook is the future as Insight shows it.
type Outlook struct {
	Plain   *Forecast // if the player does nothing; nil until the first is ready, and when Reach is 0
	Preview *Forecast // if the player does the action in question; nil if there is none, or it isn't ready
	Reach   int       // as the function Reach returns
}

// Forecaster keeps an Outlook of a running world up to date, within a budget for each frame.
//
// While the world does just what was forecast, the forecast is only extended. Otherwise a new one
// is built over a few frames, and the last stays on show meanwhile. The zero value is ready.
type Forecaster struct {
	shown, building forecastPair
	tick            int // the world's, when last heard of
}

// forecastPair is a plain forecast and a preview, which begin at one tick so that they can be compared.
type forecastPair struct {
	plain, preview Forecast
	inUse          bool
	previews       bool // it has a preview
	onCourse       bool // since it began, the world has done what the plain forecast assumes
}

// Observe takes note of the input of the world's last tick. Without it the Forecaster
// is still right, but builds a new forecast after every tick.
func (f *Forecaster) Observe(w *world.World, in world.Input) {
	if w.Tick() != f.tick+1 {
		f.Reset()
	}
	f.tick = w.Tick()
	for _, pair := range [...]*forecastPair{&f.shown, &f.building} {
		pair.onCourse = pair.onCourse && sameInput(in, pair.plain.inputOf(f.tick))
		if len(in.Commands) > 0 { // a command can change anything, so an older future is no guide
			pair.inUse = false
		}
	}
}

// Reset drops the forecasts, as when Insight closes. It keeps their memory.
func (f *Forecaster) Reset() {
	f.shown.inUse = false
	f.building.inUse = false
}

// Look does one frame's work, and returns what there is to show until the next call. plan has the
// player's aim, and the buttons or commands to preview, if any.
func (f *Forecaster) Look(w *world.World, plan world.Input) Outlook {
	f.catchUp(w)
	reach := Reach(w)
	if reach == 0 {
		f.Reset()
		return Outlook{}
	}
	budget := ticksPerFrame(w)
	if f.building.inUse && !f.building.hasAction(plan) {
		f.building.inUse = false
	}
	if !f.building.inUse && !f.shown.answers(w, plan) {
		f.building.begin(w, plan)
	}
	if f.building.inUse {
		if f.shown.inUse && !f.shown.previews && !f.building.previews {
			// Nobody waits for it, so the work is spread evenly.
			budget = min(budget, (reach+buildFrames-1)/buildFrames)
		}
		done := f.building.extend(f.building.plain.start+reach, budget)
		if done {
			f.shown, f.building = f.building, f.shown
			f.building.inUse = false
		}
	} else {
		f.shown.extend(w.Tick()+reach, budget)
	}
	return f.shown.outlook(w, plan, reach)
}

// catchUp allows for ticks that Observe wasn't told of.
func (f *Forecaster) catchUp(w *world.World) {
	const longestGap = 10 // ticks; more is a seek in a replay
	passed := w.Tick() - f.tick
	if passed < 0 || passed > longestGap {
		f.Reset()
	}
	if passed != 0 {
		f.shown.onCourse = false
		f.building.onCourse = false
	}
	f.tick = w.Tick()
}

func (p *forecastPair) begin(w *world.World, plan world.Input) {
	p.inUse = true
	p.onCourse = true
	p.previews = !sameAction(plan, world.Input{})
	p.plain.begin(w, standingStill(plan))
	if p.previews {
		p.preview.begin(w, plan)
	}
}

// extend runs on toward a tick, for at most some ticks in all, and reports whether it got there.
func (p *forecastPair) extend(end, budget int) bool {
	budget -= p.plain.extend(end, budget)
	if p.previews {
		p.preview.extend(p.plain.End(), budget)
		return p.plain.End() >= end && p.preview.End() == p.plain.End()
	}
	return p.plain.End() >= end
}

// hasAction reports whether it previews the action of a plan, or like the plan has none.
func (p *forecastPair) hasAction(plan world.Input) bool {
	if p.previews {
		return sameAction(plan, p.preview.first)
	}
	return sameAction(plan, world.Input{})
}

// answers reports whether a new pair for the plan would be no different.
func (p *forecastPair) answers(w *world.World, plan world.Input) bool {
	if !p.inUse || !p.onCourse {
		return false
	}
	if p.previews { // an action that is put off for a tick is another action
		return p.preview.start == w.Tick() && sameInput(plan, p.preview.first)
	}
	return sameInput(plan, p.plain.first)
}

func (p *forecastPair) outlook(w *world.World, plan world.Input, reach int) Outlook {
	o := Outlook{Reach: reach}
	if !p.inUse {
		return o
	}
	p.plain.forget(w.Tick())
	o.Plain = &p.plain
	if p.previews && p.hasAction(plan) {
		o.Preview = &p.preview
	}
	return o
}
