// Package game opens the window, runs the loop, and decides which screen is showing.
//
// The parts that it joins are in packages of their own: the menus in
// internal/screens, a level being played in internal/play, the replay viewer in
// internal/viewer, and the rules of progress in internal/campaign.
package game

import (
	"fmt"
	"io"

	"github.com/rimefall/rimefall/ai/treewatch"
	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/debugger"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/mod"
	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/game/internal/play"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/screens"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// Options say how the game starts. The zero value opens the title screen.
type Options struct {
	// Mod is a mod's folder or zip.
	Mod string
	// Level is a level's name or a map file, to be played at once.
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

	fullscreen screens.Fullscreen // nil where there is none
}

// game owns what outlives a screen. It gives each screen the parts that the screen needs, and never itself.
type game struct {
	options Options
	mod     *mod.Mod // or the built-in content
	order   campaign.Order
	catalog *screens.Catalog

	modsFolder string // empty in a browser
	modWatcher *treewatch.Watcher

	store      *save.Store
	input      *input.Reader
	speaker    *audio.Speaker
	notices    *notice.Board
	fullscreen screens.Fullscreen
	debugger   *debugger.Debugger
	recorder   *play.AutoRecorder
	overlays   play.Overlays

	stack *screens.Stack
	quit  bool
}

// newGame returns a game of the campaign's levels in some order, with nothing on show yet.
func newGame(o Options, on platform, order campaign.Order) (*game, error) {
	g := &game{
		options:    o,
		mod:        mod.BuiltIn(),
		modsFolder: modsFolder(on.storage),
		order:      order,
		catalog:    screens.NewCatalog(mod.BuiltIn(), order),
		store:      save.Open(on.storage, campaign.Known{Order: order, Rules: content.Rules()}),
		speaker:    on.speaker,
		notices:    &notice.Board{Log: on.log},
		debugger:   on.debugger,
		fullscreen: on.fullscreen,
	}
	g.input = input.NewReader(on.devices, g.store.Settings().Controls)
	g.stack = screens.NewStack(ui.Fit(windowWidth, windowHeight, 1), g.input, g.speaker, g.notices)
	var err error
	g.recorder, err = play.NewAutoRecorder(on.storage, o.Record, g.notices)
	return g, err
}

// start shows the first screen that the options ask for.
func (g *game) start() error {
	o := g.options
	if o.Mod != "" {
		m, err := mod.Open(o.Mod)
		if err != nil {
			return err
		}
		g.switchToMod(m, true)
	}
	switch {
	case o.Replay != "":
		return g.watchReplay(o.Replay)
	case o.Level != "":
		run := g.newPlaythrough(o.Level, "")
		run.Upgrades = play.TypicalUpgrades(o.Level, run.Seed)
		return g.enter(run)
	case o.Trees != "": // a mistake in them is better heard of now than after the menus
		if _, err := g.load("", nil); err != nil {
			return err
		}
	}
	g.showTitle()
	return nil
}

// update advances everything by the dt seconds since the last frame. It never draws, so tests run it without a display.
func (g *game) update(dt float64) {
	hadFocus := g.input.Focused()
	g.reloadMod()
	g.stack.Update(dt)
	if g.input.Focused() && !hadFocus { // the player may have been in another window of the game
		g.store.Refresh()
	}
	if g.input.WantsFullscreen() && g.fullscreen != nil {
		g.fullscreen.Toggle()
	}
	if pad := g.input.UnknownPad; pad != "" {
		g.notices.Warn(notice.Gamepad, fmt.Sprintf(words.UnknownPad, pad))
	}
	g.applySettings()
	for _, p := range g.store.Problems() {
		g.notices.Warn(notice.Topic(p.File), describe(p))
	}
}

func (g *game) applySettings() {
	s := g.store.Settings()
	g.input.Bindings = s.Controls
	g.input.ToggleInsight = bool(s.InsightToggle)
	g.speaker.SetVolumes(s.Volume.Share(), s.Music.Share(), s.Effects.Share())
}

// describe returns what the player is told of a problem with the saves.
func describe(p save.Problem) string {
	switch p.Trouble {
	case save.Damaged:
		return fmt.Sprintf(words.SaveDamaged, p.File, p.Cause, p.KeptAs)
	case save.Repaired:
		return fmt.Sprintf(words.SaveRepaired, p.File, p.Cause, p.KeptAs)
	case save.Newer:
		return fmt.Sprintf(words.SaveNewer, p.File)
	}
	return fmt.Sprintf(words.SaveUnavailable, p.Cause)
}

func (g *game) shutDown() {
	g.stack.Return()
	g.stack.Stage().Close()
	g.modWatcher.Close()
	g.recorder.Close()
}
