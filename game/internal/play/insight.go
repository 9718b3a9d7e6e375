package play

import (
	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// InsightRate is the share of its usual speed at which the world runs during Insight.
const InsightRate = 0.2

// In seconds.
const (
	insightEase = 0.1  // to slow down for Insight, and to speed up again
	bellGrace   = 0.25 // after Insight ends, in which letting go of an aimed bell still throws it
)

// insight is Insight in play: slow time, the meter that pays for it, and the forecast.
type insight struct {
	on     bool
	slowed float64 // how far time has slowed, from 0 to 1

	meter     foresight.Meter
	announced foresight.MeterState // the last that the player was told of
	ranDry    bool                 // the meter ran dry, and the control hasn't been let go since
	gauge     gauge

	bell       bellAim
	forecaster foresight.Forecaster
	outlook    *foresight.Outlook // of this frame; nil when nothing is foreseen
}

// metered reports whether Insight can run out.
func (p *Play) metered() bool {
	return bool(p.Settings().InsightMeter) && p.world.Level().Mode != levels.Lab
}

// updateInsight switches Insight on or off, as the player and the meter have it.
func (p *Play) updateInsight(dt float64) {
	in := &p.insight
	held := p.playing() && p.Input.Held(input.Insight)
	in.ranDry = in.ranDry && held
	in.on = held
	if p.metered() {
		p.spendMeter(held, dt)
	} else {
		in.meter = foresight.Meter{}
	}
	in.gauge.update(&in.meter, p.world, in.on, dt)
	in.ease(dt)
	p.Speaker.SetInsight(in.on)
	if p.playing() {
		p.aimBell(dt)
	}
}

func (p *Play) spendMeter(held bool, dt float64) {
	in := &p.insight
	wasDry := in.meter.State(p.world) == foresight.Dry
	open, _ := p.rewiring()
	if open != 0 || p.steppedByHand() { // an open enemy slows time itself, and shows the future for free
		dt = 0
	}
	in.on = in.meter.Update(p.world, held && !in.ranDry, dt)
	if held && !in.on && !in.ranDry {
		in.ranDry = true
		in.gauge.refused = 1
		p.Input.EndInsight()
		if wasDry {
			p.Speaker.Play(audio.MenuDenied)
		}
	}
	p.announceMeter()
}

// announceMeter sounds a change in the meter's state.
func (p *Play) announceMeter() {
	in := &p.insight
	state := in.meter.State(p.world)
	if cue := meterCue(in.announced, state); cue != "" {
		p.Speaker.Play(cue)
	}
	in.announced = state
}

func meterCue(before, now foresight.MeterState) audio.Cue {
	switch {
	case now == before:
		return ""
	case now == foresight.Dry:
		return audio.InsightEmpty
	case now == foresight.Full || before == foresight.Dry:
		return audio.InsightReady
	case now == foresight.Low:
		return audio.InsightLow
	}
	return ""
}

func (in *insight) ease(dt float64) {
	if !in.on {
		dt = -dt
	}
	in.slowed = ui.Clamp(in.slowed + dt/insightEase)
}

// rate returns how fast the world may run, as a share of its usual speed.
func (in *insight) rate() float64 { return geom.Lerp(1, InsightRate, in.slowed) }

// observeForInsight takes in a tick, and the input that it had.
func (p *Play) observeForInsight(stepped world.Input) {
	in := &p.insight
	in.forecaster.Observe(p.world, stepped)
	if gained := in.meter.Observe(p.world); gained > 0 {
		in.gauge.gained = 1
		p.Speaker.Play(audio.InsightGain)
	}
}

// foresee does this frame's share of the forecast, while Insight is on or an enemy is open.
func (p *Play) foresee() {
	in := &p.insight
	open, pointed := p.rewiring()
	if !in.on && open == 0 {
		in.forecaster.Reset()
		in.outlook = nil
		return
	}
	plan := world.NewInput(geom.Vec{}, p.aim.Sub(p.world.Player().Pos), 0)
	switch {
	case pointed != nil:
		plan.Commands = []world.Command{*pointed}
	case in.bell.state == bellAimed:
		plan.Buttons = world.Bell
		in.bell.plan = plan
	}
	outlook := in.forecaster.Look(p.world, plan)
	in.outlook = &outlook
}
