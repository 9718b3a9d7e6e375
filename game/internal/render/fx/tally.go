package fx

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/levels/geom"
)

const tallyTime = 0.8 // seconds

// tally is the length of a chain of shatters, shown over its latest link.
type tally struct {
	links int
	at    geom.Vec
	until float64
}

func (f *Effects) count(links int, at geom.Vec) {
	if links > 1 && (links > f.tally.links || f.now > f.tally.until) {
		f.tally = tally{links, at, f.now + tallyTime}
	}
}

// DrawTally writes the length of the chain on the screen.
func (f *Effects) DrawTally(screen *ebiten.Image, s *scene.Scene, scale int) {
	t := 1 - (f.tally.until-s.Now)/tallyTime
	if t >= 1 {
		return
	}
	at := paint.Point(s.OnScreen(scene.Up(f.tally.at, 34+14*paint.EaseOut(2*t))))
	text.Draw(screen, fmt.Sprintf(words.Links, f.tally.links), at.X, at.Y, text.Style{
		Face: text.Heading, Scale: (2*scale + 2) / 3, Align: text.Centre, Edge: text.Outline,
		Color: paint.White.Mix(paint.Chill, 4*t), Fade: 1 - paint.Unit(4*(1-t)),
	})
}
