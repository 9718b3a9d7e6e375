// Package play is a level being played: its pace, the player's input, the HUD,
// the Lab's panel, reloading and recording. It also has the demo behind the title.
//
// It opens no menu and knows no campaign. It tells its owner what happened, through Events.
package play

import (
	"fmt"

	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/debugger"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/look"
	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/thoughts"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// In seconds.
const (
	// From the end of a level to its results. A retry is at hand within a second of death.
	deathDelay = 0.55
	winDelay   = 0.7
)

// Services are what every level is played with.
type Services struct {
	Input    *input.Reader
	Speaker  *audio.Speaker // nil is silent
	Settings func() save.Settings
	Notices  *notice.Board
	Overlays *Overlays
	Debugger *debugger.Debugger // may be nil
	Recorder *AutoRecorder      // may be nil
}

// Events is told what happens in a level.
type Events interface {
	// Paused asks for the pause menu.
	Paused()
	// UpgradeOffered asks for the choice among the world's Offer. If no menu opens, the player gets the first.
	UpgradeOffered()
	// Scored says that the score has risen: at most twice a second in a fight, and at once when play stops.
	Scored()
	// Ended follows the tick in which the level was won or lost.
	Ended()
	// ResultsDue comes a moment after Ended.
	ResultsDue()
	// LevelChanged asks for the level to be started again from files that were saved.
	LevelChanged(source *Source, paused bool) error
}

// Setup says what to play.
type Setup struct {
	Source      *Source
	Seed        uint64
	Difficulty  string
	Upgrades    []string
	HordeRecord int // the score to beat
	From        Checkpoint
}

// Play is the stage on which a person plays one attempt at a level.
type Play struct {
	Services
	*run
	events      Events
	source      *Source
	config      world.Config
	hordeRecord int
	hud         HUD
	rewirer     rewirer
	insight     insight
	witness     thoughts.Witness
	tip         tip
	tutor       tutor
	from        Checkpoint
	checkpoints checkpointer
	lab         *lab // in the Lab only

	frame        ui.FrameInfo // the latest
	aim          geom.Vec     // the point aimed at, in tiles
	points       int          // the score when Scored was last called
	nextReport   float64      // the clock at which it may be called again in a fight
	sinceEnd     float64      // seconds since it was won or lost
	resultsShown bool
	offeredAt    int // the tick of the last offer that was announced
}

// New returns an attempt at a level, to be put on show.
func New(setup Setup, services Services, events Events) (*Play, error) {
	config := setup.Source.Config(setup.Seed)
	config.Difficulty = setup.Difficulty
	config.Upgrades = setup.Upgrades
	r, err := newRun(config, services.Debugger)
	if err != nil {
		return nil, err
	}
	p := &Play{
		Services: services, run: r, events: events, source: setup.Source, config: config,
		hordeRecord: setup.HordeRecord, from: setup.From,
	}
	if config.Level.Mode == levels.Lab {
		p.lab = newLab(r.world.Rules())
	}
	return p, nil
}

// Start begins to record, goes to the checkpoint, and begins to watch the level's files.
func (p *Play) Start(f ui.FrameInfo) {
	p.frame = f
	p.recorder = p.Recorder
	p.recorder.begin(p.config, p.world)
	p.source.watch(p.Notices)
	p.resume(p.from)
	p.renderer.Update(float64(p.world.Tick())/ticksPerSecond, p.view())
}

// Close ends what Start began.
func (p *Play) Close() {
	p.nextReport = 0
	p.reportScore()
	p.rewirer.close(p)
	p.source.unwatch()
	p.close()
}

// World returns the world, to be read only.
func (p *Play) World() *world.World { return p.world }

// ToScreen converts from tiles to screen pixels.
func (p *Play) ToScreen(tiles geom.Vec) geom.Vec { return p.renderer.ToScreen(tiles) }

// Killer returns what killed the player, or nil while they live.
func (p *Play) Killer() *thoughts.Killer { return p.witness.Killer() }

// Theme returns the level's music.
func (p *Play) Theme() audio.Theme { return audio.Theme(p.world.Level().Area) }

// ShowTitleCard names the level for a moment. number is its place in the campaign, or 0.
func (p *Play) ShowTitleCard(number int) {
	level := p.world.Level()
	p.hud.banner = banner{heading: level.Title, below: level.Subtitle}
	if number > 0 {
		p.hud.banner.above = fmt.Sprintf(words.LevelNumber, number)
	}
}

func (p *Play) running() bool { return p.world.Outcome() == world.Running }

// playing reports whether the player is in control.
func (p *Play) playing() bool { return p.running() && !p.frame.MenuOpen }

// Update runs the ticks that are due in a frame of dt seconds.
func (p *Play) Update(f ui.FrameInfo, dt float64) {
	p.frame = f
	if restarted := p.reload(); restarted {
		return
	}
	defer p.reportScore()
	if p.playing() && p.wantsPause() {
		p.Speaker.Play(audio.MenuConfirm)
		p.rewirer.close(p)
		p.events.Paused()
		p.frame.MenuOpen = true
	}
	paused := p.running() && p.frame.MenuOpen
	p.Speaker.SetPaused(paused || p.debugger.Holds())
	if paused {
		p.Speaker.SetInsight(false)
		p.insight.bell = bellAim{}
		p.renderer.Update(0, p.view())
		return
	}
	if p.playing() {
		p.handleInput(dt)
	}
	p.updateInsight(dt)
	p.advance(dt)
	p.foresee()
	p.tutor.update(p, dt)
	p.hud.Update(p.world, dt)
	if p.hud.hand.justLanded {
		p.Speaker.Play(audio.CogStow)
	}
	p.placeLesson()
	p.renderer.Update(dt, p.view())
	if !p.running() {
		p.awaitResults(dt)
	}
}

func (p *Play) wantsPause() bool {
	closesRing := p.rewirer.ring != nil && p.Input.Menu.Back // Esc is both
	return p.Input.Menu.Pause && !closesRing || p.Input.MustPause(p.debugger.Attached())
}

func (p *Play) handleInput(dt float64) {
	p.Overlays.handleInput(p.Input)
	p.aim = AimPoint(p.Input, p.Settings(), p.world, p.renderer)
	p.Input.Touch.CanWear = wearableSlot(p.world) >= 0
	if p.lab != nil && p.rewirer.ring == nil {
		p.lab.update(p, dt)
	}
	p.rewirer.update(p, dt)
	p.tip.age += dt
}

// rate returns how fast the world runs, as a share of its usual speed.
func (p *Play) rate() float64 {
	return p.Settings().Speed.Share() * min(p.insight.rate(), p.rewirer.rate(p.world))
}

// steppedByHand reports whether the Lab or the debugger has stopped the world.
func (p *Play) steppedByHand() bool { return p.lab != nil && p.lab.paused || p.debugger.Holds() }

func (p *Play) advance(dt float64) {
	if p.steppedByHand() || p.announceOffer() { // a cog's command has a tick of its own
		return
	}
	p.pace.pass(dt, p.rate())
	for p.pace.due() {
		if !p.debugger.Holds() { // a breakpoint may stop it between two ticks of one frame
			p.Step()
		}
		if p.announceOffer() {
			return
		}
	}
}

// announceOffer tells of an upgrade that has just been offered, and reports whether one has. The next tick would take the choice away.
func (p *Play) announceOffer() bool {
	if !p.playing() || p.offeredAt == p.world.Tick() || len(p.world.Offer()) == 0 {
		return false
	}
	p.offeredAt = p.world.Tick()
	p.rewirer.close(p)
	p.events.UpgradeOffered()
	return true
}

// Step runs one tick now, with some commands and the player's input. Under a menu there is no input.
func (p *Play) Step(commands ...world.Command) {
	aim := p.aim.Sub(p.world.Player().Pos)
	in := world.NewInput(geom.Vec{}, aim, 0)
	if p.playing() {
		in = p.insight.bell.apply(world.NewInput(p.Input.Move(), aim, p.Input.Buttons()))
	}
	in.Commands = commands
	p.tick(in)
}

func (p *Play) tick(in world.Input) {
	wasRunning := p.running()
	p.Overlays.meter.startTick(p.world)
	stepped := p.step(in)

	p.Speaker.Hear(p.world)
	p.hud.Observe(p.world)
	p.witness.Observe(p.world, look.Current().Thoughts())
	p.observeForInsight(stepped)
	p.tutor.observe(p.world)
	p.checkpoints.observe(p, stepped)
	p.teach()
	if p.lab != nil {
		p.lab.plot.observe(p.world)
	}
	if wasRunning && !p.running() {
		p.rewirer.close(p)
		p.events.Ended()
	}
}

func (p *Play) reportScore() {
	const interval = 0.5 // seconds; Horde scores in nearly every frame, and each report may write a file
	points := p.world.Score().Points
	if points == p.points || p.playing() && p.frame.Clock < p.nextReport {
		return
	}
	p.points = points
	p.nextReport = p.frame.Clock + interval
	p.events.Scored()
}

// awaitResults lets the world go on for a moment after the end.
func (p *Play) awaitResults(dt float64) {
	delay := winDelay
	cue := audio.Win
	if p.world.Outcome() == world.Lost {
		delay = deathDelay
		cue = audio.Lose
	}
	p.sinceEnd += dt
	if !p.resultsShown && p.sinceEnd >= delay {
		p.resultsShown = true
		p.Speaker.Play(cue)
		p.events.ResultsDue()
	}
}
