// Package staging puts the game's screens on show with no window and no player,
// for the commands that picture them and the tests that try them all.
package staging

import (
	"image"
	"io"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/input/inputtest"
	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/game/internal/play"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/screens"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/levels/geom"
)

// Studio is a stack of screens on idle devices, with settings and progress that are stored nowhere.
type Studio struct {
	*screens.Stack
	Devices *inputtest.Devices
	Input   *input.Reader
	Notices *notice.Board
	Store   *save.Store
	Order   campaign.Order
}

// NewStudio returns a studio with nothing on show.
func NewStudio(screen ui.Screen) *Studio {
	s := &Studio{
		Devices: inputtest.New(),
		Notices: &notice.Board{Log: io.Discard},
		Store:   save.Open(save.Memory{}, campaign.Known{Order: campaign.BuiltIn(), Rules: content.Rules()}),
		Order:   campaign.BuiltIn(),
	}
	s.Input = input.NewReader(s.Devices, s.Store.Settings().Controls)
	s.Stack = screens.NewStack(screen, s.Input, nil, s.Notices)
	return s
}

// Tap touches a screen pixel for one frame.
func (s *Studio) Tap(at geom.Vec) {
	s.Devices.Touch(1, at)
	s.Update(entities.TickSeconds)
	s.Devices.Lift(1)
	s.Update(entities.TickSeconds)
}

// press taps an action's button on a touch screen, and elsewhere holds its control down.
func (s *Studio) press(a input.Action) {
	switch s.Input.Device {
	case input.Touchscreen:
		for _, b := range s.Input.Touch.Buttons {
			if b.Action == a {
				s.Tap(b.Centre)
			}
		}
	case input.Gamepad:
		s.Devices.Press(s.Input.Bindings[a][input.PadSlot])
	case input.Keyboard:
		s.Devices.Press(s.Input.Bindings[a][input.KeySlot])
	}
}

// Close closes the stage.
func (s *Studio) Close() { s.Stage().Close() }

// Play starts a level, under its title card.
func (s *Studio) Play(run campaign.Playthrough) (*play.Play, error) {
	source, err := play.Load(content.Source{Level: run.Level}, s.Notices)
	if err != nil {
		return nil, err
	}
	setup := play.Setup{
		Source: source, Seed: run.Seed, Difficulty: run.Difficulty, Upgrades: run.Upgrades,
		HordeRecord: int(s.Store.Progress().Horde.Score),
	}
	services := play.Services{
		Input: s.Input, Settings: s.Store.Settings, Notices: s.Notices, Overlays: &play.Overlays{},
	}
	p, err := play.New(setup, services, ignoredEvents{})
	if err != nil {
		return nil, err
	}
	s.SetStage(p)
	p.ShowTitleCard(s.Order.Number(run.Level))
	return p, nil
}

type ignoredEvents struct{}

func (ignoredEvents) Paused()                               {}
func (ignoredEvents) UpgradeOffered()                       {}
func (ignoredEvents) Scored()                               {}
func (ignoredEvents) Ended()                                {}
func (ignoredEvents) ResultsDue()                           {}
func (ignoredEvents) LevelChanged(*play.Source, bool) error { return nil }

// Picture draws the screen. It works only inside WithGraphics.
func (s *Studio) Picture() *image.RGBA {
	size := s.Frame().Screen.Pixels
	target := ebiten.NewImage(size.X, size.Y)
	defer target.Deallocate()
	s.Draw(target)
	picture := image.NewRGBA(target.Bounds())
	target.ReadPixels(picture.Pix)
	return picture
}
