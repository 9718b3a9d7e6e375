// Package game is the Ebitengine loop and its scenes: everything round the
// simulation that makes it a game.
//
// A stage fills the window, usually with a world. Pages, which are menus,
// stack up over it. Updating never draws, so tests run it without a display.
package game

import (
	"io"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/debugger"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/levels/geom"
)

// Options say how the game starts. The zero value opens the title screen.
type Options struct {
	// Level is a built-in level's name or a map file, to be played at once.
	Level string
	// Trees is a folder of tree files that replace or add to the built-in ones.
	Trees string
	// Seed decides all that is random in a run. With nil each run gets its own.
	Seed *uint64
	// Record is a file to write the first run to, as a replay. Later runs go beside it, numbered from 2.
	Record string
	// Replay is a replay file, to be watched in place of playing.
	Replay string
	// Debug serves the debugger on loopback, and prints its URL on standard output.
	Debug bool
}

// platform is what the game needs from the machine that it runs on.
type platform struct {
	devices  input.Devices
	storage  save.Storage
	speaker  *audio.Speaker     // nil is silent
	debugger *debugger.Debugger // nil is none
	log      io.Writer
}

// stage is what fills the window behind any pages.
type stage interface {
	update(g *game, dt float64)
	draw(g *game, c ui.Canvas)
	theme() audio.Theme
	close(g *game)
}

type game struct {
	options  Options
	rules    *entities.Rules
	campaign campaign
	store    *save.Store
	input    *input.Reader
	speaker  *audio.Speaker
	debugger *debugger.Debugger
	archive  *archive

	screen  ui.Screen
	clock   float64 // seconds since the start, for idle animations
	stage   stage
	pages   []page
	dim     float64 // how far the stage has faded behind a page
	wipe    wipe
	notices notices
	minds   bool   // each enemy's behavior and service status are on show
	meter   *meter // nil unless it is on show
	quit    bool
}

func newGame(o Options, on platform) (*game, error) {
	g := &game{options: o, rules: content.Rules(), campaign: newCampaign(), store: save.Open(on.storage), speaker: on.speaker, debugger: on.debugger}
	g.input = input.NewReader(on.devices, g.store.Settings.Controls)
	g.notices.log, g.wipe.cover = on.log, 1
	g.resize(ui.Fit(windowWidth, windowHeight, 1))
	if err := g.openArchive(on.storage); err != nil {
		return nil, err
	}
	if o.Replay != "" {
		return g, g.watch(o.Replay)
	}
	if o.Level != "" {
		j := g.newJourney(o.Level, "")
		j.Upgrades = g.earned(o.Level, j.Seed)
		return g, g.begin(j)
	}
	if o.Trees != "" { // a mistake in them is better heard of now than after the menus
		if _, err := g.load("", nil); err != nil {
			return nil, err
		}
	}
	g.showTitle()
	return g, nil
}

func (g *game) resize(s ui.Screen) {
	g.screen = s
	g.input.Touch.Arrange(geom.V(float64(s.Pixels.X), float64(s.Pixels.Y)), float64(s.Unit))
}

func (g *game) setStage(s stage) {
	if g.stage != nil {
		g.stage.close(g)
	}
	g.stage, g.pages, g.dim = s, nil, 0
	g.speaker.SetPaused(false)
	g.speaker.SetInsight(false)
	g.input.Reserve(geom.Rect{})
	g.input.Resume()
}

// update advances everything by the dt seconds since the last frame.
func (g *game) update(dt float64) {
	g.clock += dt
	g.input.Update(dt)
	if g.input.WantsFullscreen() {
		g.store.Settings.Fullscreen = !g.store.Settings.Fullscreen
	}
	if g.input.Interrupted { // a browser's tab may be closed next, with no further frame
		g.store.Save()
	}
	// The frame's input goes to a page or to the stage, never to both: the key
	// that opens the pause menu would close it again.
	switch p := g.top(); {
	case g.wipe.closing():
	case p != nil:
		g.stage.update(g, dt)
		g.updatePage(p, dt)
	default:
		g.stage.update(g, dt)
	}
	g.wipe.update(dt)
	g.updateDim(dt)
	for _, p := range g.store.Problems() {
		g.notices.saveProblem(p)
	}
	g.notices.update(dt)

	s := &g.store.Settings
	g.speaker.SetVolumes(s.Volume.Share(), s.Music.Share(), s.Effects.Share())
	g.speaker.SetTheme(g.stage.theme())
}

func (g *game) updateDim(dt float64) {
	switch g.top().(type) {
	case nil, *titlePage, *endingPage:
		dt = -dt
	}
	g.dim = ui.Clamp(g.dim + dt/0.15)
}

func (g *game) draw(c ui.Canvas) {
	g.stage.draw(g, c)
	c.Faded(g.dim).Fill(c.Bounds(), ui.Alpha(ui.Ink, 0.78))
	if p := g.top(); p != nil {
		g.drawPage(p, c)
	}
	g.wipe.draw(c)
	g.notices.draw(c, g.noticeTop())
}

func (g *game) shutDown() {
	g.stage.close(g)
	g.store.Save()
}
