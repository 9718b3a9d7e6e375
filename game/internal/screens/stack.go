package screens

import (
	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/levels/geom"
)

// Stage is what fills the window behind any pages, usually with a world.
type Stage interface {
	// Start is called when it comes on show, after the stage before it has closed.
	Start(f ui.FrameInfo)
	// Update lets dt seconds pass. It never draws, so tests run it without a display.
	Update(f ui.FrameInfo, dt float64)
	// Draw paints every pixel of the window.
	Draw(c ui.Canvas, f ui.FrameInfo)
	Theme() audio.Theme
	Close()
}

// Stack is all that is on the screen: a stage, pages over it of which the top one
// shows, the transition between stages, and notices over everything.
type Stack struct {
	input   *input.Reader
	speaker *audio.Speaker
	notices *notice.Board

	screen  ui.Screen
	clock   float64
	stage   Stage
	pages   []Page
	dim     float64
	wipe    wipe
	clicks  doubleClickGuard
	waiting *waitingStage // nil unless another stage is being visited
}

// NewStack returns a stack with an empty snowfield on it, which is about to be uncovered.
func NewStack(s ui.Screen, in *input.Reader, speaker *audio.Speaker, notices *notice.Board) *Stack {
	stack := &Stack{input: in, speaker: speaker, notices: notices, stage: Snowfield{}}
	stack.Resize(s)
	stack.Uncover()
	return stack
}

// Resize fits everything to a window.
func (s *Stack) Resize(screen ui.Screen) {
	s.screen = screen
	s.input.Touch.Arrange(geom.V(float64(screen.Pixels.X), float64(screen.Pixels.Y)), screen.TouchUnit())
}

// Frame describes the present frame.
func (s *Stack) Frame() ui.FrameInfo {
	return ui.FrameInfo{Screen: s.screen, Clock: s.clock, MenuOpen: len(s.pages) > 0, Dim: s.dim}
}

// Stage returns the stage on show.
func (s *Stack) Stage() Stage { return s.stage }

// SetStage closes the stage and all pages, and shows another stage.
func (s *Stack) SetStage(stage Stage) {
	s.Return()
	s.stage.Close()
	s.show(stage)
}

// waitingStage is a stage with its pages, which stand still during a visit.
type waitingStage struct {
	stage Stage
	pages []Page
}

// Visit shows another stage until Return, and keeps the present one and its pages as they are.
func (s *Stack) Visit(stage Stage) {
	s.Return()
	s.waiting = &waitingStage{s.stage, s.pages}
	s.show(stage)
	s.Uncover()
}

// Return ends a visit, if there is one.
func (s *Stack) Return() {
	if s.waiting == nil {
		return
	}
	s.stage.Close()
	s.stage = s.waiting.stage
	s.pages = s.waiting.pages
	s.waiting = nil
	s.clicks.changed = true
	s.dim = 1
	s.speaker.SetPaused(false)
	s.speaker.SetInsight(false)
	s.Uncover()
}

func (s *Stack) show(stage Stage) {
	s.stage = stage
	s.clicks.changed = true
	s.pages = nil
	s.dim = 0
	s.speaker.SetPaused(false)
	s.speaker.SetInsight(false)
	s.input.Reserve(geom.Rect{})
	s.input.Resume()
	stage.Start(s.Frame())
}

// Top returns the page on show, or nil.
func (s *Stack) Top() Page {
	if len(s.pages) == 0 {
		return nil
	}
	return s.pages[len(s.pages)-1]
}

// Open shows a page over the others. Closing it shows the one before again.
func (s *Stack) Open(p Page) {
	p.base().close = s.closeTop
	p.base().open = s.Open
	s.pages = append(s.pages, p)
	s.clicks.changed = true
}

// Replace closes all pages and opens p.
func (s *Stack) Replace(p Page) {
	s.pages = nil
	s.Open(p)
}

func (s *Stack) closeTop() {
	s.pages = s.pages[:len(s.pages)-1]
	s.clicks.changed = true
	if p := s.Top(); p != nil {
		p.base().age = 0
	}
	s.input.Resume()
}

// Transition covers the screen, calls change, and uncovers it. Until the change everything stands still.
func (s *Stack) Transition(change func()) { s.wipe.change = change }

// Uncover plays the second half of a transition, for a change that was made at once.
func (s *Stack) Uncover() { s.wipe = wipe{cover: 1} }

// Ready reports whether input is taken now, by the top page or else by the stage.
func (s *Stack) Ready() bool {
	if s.wipe.closing() {
		return false
	}
	p := s.Top()
	return p == nil || p.base().age >= p.base().inputDelay
}

// Menu returns the menu of the top page, laid out for the present frame.
func (s *Stack) Menu() *ui.Menu { return s.layOut(s.Top()) }

func (s *Stack) layOut(p Page) *ui.Menu {
	menu := &p.base().menu
	menu.Items = p.layout(p.items(), s.Frame())
	return menu
}

// Update reads the devices, and advances everything by the dt seconds since the last frame.
func (s *Stack) Update(dt float64) {
	s.clock += dt
	s.input.Update(dt)
	secondClick := s.clicks.isSecondClick(s.input.Pointer, s.screen, dt)
	if secondClick { // no panel of the stage sees it, and it fires no shot
		s.input.Pointer.Pressed = false
		s.input.Resume()
	}
	if !s.wipe.closing() {
		// A page that the stage opens gets no input in this frame: the key
		// that opens the pause menu would close it again.
		page := s.Top()
		s.stage.Update(s.Frame(), dt)
		if page != nil && page == s.Top() && !secondClick {
			s.updatePage(page, dt)
		}
	}
	s.wipe.update(dt)
	s.updateDim(dt)
	s.notices.Update(dt)
	s.speaker.SetTheme(s.stage.Theme())
}

func (s *Stack) updatePage(p Page, dt float64) {
	base := p.base()
	base.age += dt
	menu := s.layOut(p)
	if !s.Ready() {
		return
	}
	if handler, ok := p.(inputHandler); ok && handler.handleInput(s.input, dt) {
		return
	}
	nav := s.input.Menu
	// The pause button of a touch screen is hidden under a page, which may have an item in its place.
	pauseKey := nav.Pause && s.input.Device != input.Touchscreen
	if (nav.Back || pauseKey) && !base.noBack {
		s.speaker.Play(audio.MenuBack)
		s.closeTop()
		return
	}
	feedback := menu.Update(nav, s.input.Pointer, s.screen, dt)
	feedback.Sound(s.speaker)
	if feedback == ui.Confirmed {
		s.clicks.changed = true
	}
}

func (s *Stack) updateDim(dt float64) {
	const dimTime = 0.15 // seconds
	if p := s.Top(); p == nil || p.base().noDim {
		dt = -dt
	}
	s.dim = ui.Clamp(s.dim + dt/dimTime)
}
