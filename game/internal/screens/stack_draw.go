package screens

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/ui"
)

// topUser is a stage that draws across the top of the screen, where notices would go.
type topUser interface {
	// TopEdge returns the lower edge of what it has there, or 0.
	TopEdge(s ui.Screen) int
}

// Draw paints the whole window.
func (s *Stack) Draw(target *ebiten.Image) { s.DrawOn(ui.NewCanvas(target, s.screen)) }

// DrawOn is Draw for a canvas of the stack's screen.
func (s *Stack) DrawOn(c ui.Canvas) {
	s.stage.Draw(c, s.Frame())
	c.Faded(s.dim).Fill(c.Bounds(), ui.Alpha(ui.Ink, 0.78))
	if p := s.Top(); p != nil {
		menu := s.layOut(p)
		p.draw(c, s.Frame(), s.input)
		menu.Draw(c, p.base().age)
	}
	s.wipe.draw(c)
	s.notices.Draw(c, s.noticeTop())
}

// noticeTop returns where notices begin.
func (s *Stack) noticeTop() int {
	if stage, ok := s.stage.(topUser); ok && stage.TopEdge(s.screen) > 0 {
		return stage.TopEdge(s.screen) + 4
	}
	if s.screen.Upright() {
		return max(36, s.screen.Pressable(0)+10) // below the hearts and the pause button
	}
	return 6
}
