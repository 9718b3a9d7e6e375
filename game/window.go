package game

import (
	"image"
	"math"
	"os"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/display"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/lenient"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

const (
	windowWidth, windowHeight = 1280, 720
	inBrowser                 = runtime.GOOS == "js"
)

// Run opens the window and plays until it is closed. Call it once, from the main goroutine.
func Run(o Options) error {
	debugger, stop, err := offerDebugger(o)
	if err != nil {
		return err
	}
	defer stop()
	on := platform{
		devices: input.Hardware{}, storage: save.UserStorage(),
		speaker: audio.Open(), debugger: debugger, log: os.Stderr,
	}
	if display.CanFullscreen() {
		on.fullscreen = fullscreenMode{}
	}
	g, err := newGame(o, on, campaign.BuiltIn())
	if err != nil {
		return err
	}
	if err := g.start(); err != nil {
		if !inBrowser {
			return err
		}
		g.failToTitle(err) // a page has no terminal to leave the error in
	}
	defer g.shutDown()

	if g.store.Settings().Fullscreen && !inBrowser { // a browser grants it only in answer to a key or a click
		display.SetFullscreen(true)
	}
	icon := assets.Sprites().Animation("ui/appicon").Frames[0].Rect
	ebiten.SetWindowIcon([]image.Image{assets.Sprites().Image.SubImage(icon)})
	ebiten.SetWindowTitle(words.Game)
	ebiten.SetWindowSize(firstSize())
	ebiten.SetWindowSizeLimits(ui.SmallestSide, ui.SmallestSide, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false) // every stage paints all of it
	// One update a frame, however fast the display: pace turns the time into ticks.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	w := &window{game: g, wasFullscreen: ebiten.IsFullscreen()}
	return ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: words.Game, X11InstanceName: "rimefall"})
}

// firstSize returns the usual size of the window, or less on a monitor that has no room for it.
func firstSize() (width, height int) {
	width = windowWidth
	height = windowHeight
	if m := ebiten.Monitor(); m != nil {
		if w, h := m.Size(); w > 0 && h > 0 {
			width = min(width, w)
			height = min(height, h)
		}
	}
	return width, height
}

// window joins the game to Ebitengine. Nothing else touches the real window, or is paced by the wall clock.
type window struct {
	game          *game
	lastFrame     time.Time
	wasFullscreen bool // in the last frame
}

// frameTime returns the seconds that a frame counts for. One that is close to a
// tick counts as exactly one, so a 60 Hz display shows no jitter of the clock,
// and after a stall the game doesn't race to catch up.
func frameTime(elapsed time.Duration) float64 {
	const tick, longest = entities.TickSeconds, 0.1
	if math.Abs(elapsed.Seconds()-tick) < tick/10 {
		return tick
	}
	return min(elapsed.Seconds(), longest)
}

func (w *window) Update() error {
	defer w.game.recorder.CatchPanic()
	g := w.game
	now := time.Now()
	if files := ebiten.DroppedFiles(); files != nil {
		g.playDropped(files)
	}
	g.update(frameTime(now.Sub(w.lastFrame)))
	w.lastFrame = now
	w.rememberFullscreen()
	cursor := ebiten.CursorModeHidden // the game draws its own
	if g.input.Device == input.Keyboard && g.stack.Top() != nil {
		cursor = ebiten.CursorModeVisible
	}
	if ebiten.CursorMode() != cursor {
		ebiten.SetCursorMode(cursor)
	}
	if g.quit {
		return ebiten.Termination
	}
	return nil
}

// fullscreenMode is the real window's. The window is the truth, since the system has its own keys for it.
type fullscreenMode struct{}

func (fullscreenMode) On() bool { return ebiten.IsFullscreen() }
func (fullscreenMode) Toggle()  { display.SetFullscreen(!ebiten.IsFullscreen()) }

// rememberFullscreen stores a change of mode for the next start. Other windows stay as they are.
func (w *window) rememberFullscreen() {
	is := ebiten.IsFullscreen()
	if is != w.wasFullscreen {
		w.wasFullscreen = is
		w.game.store.ChangeSettings(func(s *save.Settings) { s.Fullscreen = lenient.Bool(is) })
	}
}

func (w *window) Draw(screen *ebiten.Image) {
	defer w.game.recorder.CatchPanic()
	w.game.stack.Draw(screen)
}

// LayoutF asks for one pixel for each of the display's, so positions from the
// mouse are in the same pixels at any display scaling.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	fit := ui.Fit
	if input.TouchFirst() {
		fit = ui.FitTouch
	}
	s := fit(display.Measure(width, height))
	if inBrowser && s.Touch && w.lastFrame.IsZero() { // until some other device is used
		w.game.input.Device = input.Touchscreen
	}
	if s != w.game.stack.Frame().Screen {
		w.game.stack.Resize(s)
	}
	return float64(s.Pixels.X), float64(s.Pixels.Y)
}

// Layout is never called, because there is LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }

// DrawFinalScreen copies pixel for pixel. Where fractional scaling leaves the
// window a pixel larger than was asked for, stretching would blur all of it.
func (w *window) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, _ ebiten.GeoM) {
	screen.DrawImage(offscreen, nil)
}
