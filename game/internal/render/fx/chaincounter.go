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

const chainCounterTime = 0.8 // seconds

// chainCounter is the length of a chain of shatters, shown over its latest link.
type chainCounter struct {
	links int
	at    geom.Vec
	until float64
}

func (f *Effects) countChain(links int, at geom.Vec) {
	if links > 1 && (links > f.chain.links || f.now > f.chain.until) {
		f.chain = chainCounter{links, at, f.now + chainCounterTime}
	}
}

// DrawChainCounter writes the length of the chain on the screen.
func (f *Effects) DrawChainCounter(screen *ebiten.Image, s *scene.Scene, scale int) {
	t := 1 - (f.chain.until-s.Now)/chainCounterTime
	if t >= 1 {
		return
	}
	at := paint.Point(s.OnScreen(scene.Up(f.chain.at, 34+14*paint.EaseOut(2*t))))
	text.Draw(screen, fmt.Sprintf(words.Links, f.chain.links), at.X, at.Y, text.Style{
		Face: text.Heading, Scale: (2*scale + 2) / 3, Align: text.Centre, Edge: text.Outline,
		Color: paint.White.Mix(paint.Chill, 4*t), Fade: 1 - paint.Clamp01(4*(1-t)),
	})
}
