package game

import (
	"fmt"

	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	insightRate = 0.2 // of the world's usual speed
	insightEase = 0.1 // seconds to get there and back

	// Seconds from the end of a level to its page. A retry is at hand within a second of death.
	deathDelay = 0.55
	winDelay   = 0.7
)

// play is the stage on which a person plays one try at a level.
type play struct {
	*run
	journey *save.Campaign
	source  *source
	hud     hud
	lab     *lab // in the Lab only

	aim     geom.Vec // the point aimed at, in tiles
	insight float64  // how far time has slowed, from 0 to 1
	over    float64  // seconds since it was won or lost
	ending  page     // to be shown once the moment has sunk in
}

// play starts a try at a level. The journey says how hard it is and what the player carries.
func (g *game) play(j *save.Campaign, src *source) (*play, error) {
	config := src.Config(j.Seed)
	config.Difficulty, config.Upgrades = j.Difficulty, j.Upgrades
	r, err := newRun(config, g.debugger)
	if err != nil {
		return nil, err
	}
	p := &play{run: r, journey: j, source: src, aim: r.world.Player().Pos}
	if config.Level.Mode == levels.Lab {
		p.lab = &lab{}
	}
	g.setStage(p)
	r.archive = g.archive.begin(config, r.world)
	src.watch(&g.notices)
	p.look(g, 0)
	return p, nil
}

// announce shows the level's title card.
func (p *play) announce(g *game) {
	level := p.world.Level()
	p.hud.banner = banner{heading: level.Title, below: level.Subtitle}
	if n := g.campaign.number(p.journey.Level); n > 0 {
		p.hud.banner.above = fmt.Sprintf(words.LevelNumber, n)
	}
}

func (p *play) theme() audio.Theme { return audio.Theme(p.world.Level().Area) }

func (p *play) running() bool { return p.world.Outcome() == world.Running }

func (p *play) update(g *game, dt float64) {
	if p.reload(g) {
		return
	}
	// With the debugger open the focus goes there, and the game has to go on to be watched.
	interrupted := g.input.Interrupted && (g.input.Focused() || !p.debugger.Attached())
	if g.top() == nil && p.running() && (g.input.Menu.Pause || interrupted) {
		g.speaker.Play(audio.MenuConfirm)
		g.open(&pausePage{play: p})
	}
	playing := g.top() == nil && p.running()
	paused := p.running() && !playing
	thinking := playing && g.input.Held(input.Insight)
	g.speaker.SetPaused(paused || p.debugger.Holds())
	g.speaker.SetInsight(thinking)
	if paused {
		p.look(g, 0)
		return
	}
	if playing {
		g.minds = g.minds != g.input.Pressed(input.Minds)
		p.aim = p.aimPoint(g)
		g.toggleMeter()
	}
	if playing && p.lab != nil {
		p.lab.update(g, p, dt)
	}
	p.slow(thinking, dt)
	p.advance(g, dt)
	p.hud.update(p.world, dt)
	p.look(g, dt)
	if !p.running() {
		p.linger(g, dt)
	}
}

func (p *play) slow(thinking bool, dt float64) {
	if !thinking {
		dt = -dt
	}
	p.insight = ui.Clamp(p.insight + dt/insightEase)
}

// held reports whether the Lab or the debugger has stopped the world, to be stepped by hand.
func (p *play) held() bool { return p.lab != nil && p.lab.paused || p.debugger.Holds() }

func (p *play) advance(g *game, dt float64) {
	if p.held() {
		return
	}
	p.pace.pass(dt, g.store.Settings.Speed.Share()*geom.Lerp(1, insightRate, p.insight))
	for p.pace.due() {
		if !p.debugger.Holds() { // a breakpoint may stop it between two ticks of one frame
			p.tick(g)
		}
	}
}

// tick runs one tick with the player's input. Under a page there is none.
func (p *play) tick(g *game, commands ...world.Command) {
	was, aim := p.running(), p.aim.Sub(p.world.Player().Pos)
	in := world.NewInput(geom.Vec{}, aim, 0)
	if was && g.top() == nil {
		in = world.NewInput(g.input.Move(), aim, g.input.Buttons())
	}
	in.Commands = commands
	g.meter.time(p.world)
	p.step(in)

	g.speaker.Hear(p.world)
	p.hud.observe(p.world)
	if p.lab != nil {
		p.lab.plot.observe(p.world)
	}
	if was && !p.running() {
		p.ending = g.conclude(p)
	}
}

// aimPoint returns the point under the mouse, or the one that a stick or a thumb points at.
func (p *play) aimPoint(g *game) geom.Vec {
	if g.input.Device == input.Keyboard {
		return p.renderer.ToWorld(g.input.Pointer.Pos)
	}
	from, walls := p.world.Player().Pos, p.world.Surroundings().Walls
	targets := func(yield func(geom.Vec) bool) {
		for _, e := range p.world.Enemies() {
			if from.Near(e.Pos, input.AssistRange) && walls.Sees(from, e.Pos) && !yield(e.Pos.Sub(from)) {
				return
			}
		}
	}
	strength := g.store.Settings.AimAssist.Share()
	if g.input.Held(input.Insight) { // pointing at a mind should never be fiddly
		strength = 2
	}
	return from.Add(input.Assist(g.input.Facing(), targets, strength))
}

func (p *play) look(g *game, dt float64) {
	v := g.view(p.run)
	v.Aim, v.Insight, v.Minds = p.aim, p.insight > 0.5, g.minds
	if p.held() {
		v.Alpha = 1 // the very tick that is being studied
	}
	v.Covered, v.Bare = p.covered(g), g.top() != nil // the world's words would show through a page's
	p.renderer.Update(dt, v)
}

// linger lets the world go on for a moment after the end, and then opens the page that follows.
func (p *play) linger(g *game, dt float64) {
	delay, cue := winDelay, audio.Win
	if p.world.Outcome() == world.Lost {
		delay, cue = deathDelay, audio.Lose
	}
	if p.over += dt; p.ending != nil && p.over >= delay {
		g.speaker.Play(cue)
		g.pages, p.ending = []page{p.ending}, nil
	}
}

// retry starts the level again at once, with no title card.
func (p *play) retry(g *game) {
	j := p.journey
	if p.world.Level().Mode == levels.Horde { // for other waves
		j = g.newJourney(j.Level, j.Difficulty)
	}
	if _, err := g.play(j, p.source); err != nil {
		g.notices.fail(aboutLevel, err)
		return
	}
	g.wipe.cover = 1
}

func (p *play) close(g *game) {
	if p.ranked(g) { // a game of Horde that is left counts too
		g.store.Save()
	}
	p.source.unwatch()
	p.run.close()
}
