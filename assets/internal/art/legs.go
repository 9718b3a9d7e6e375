package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// legSet is a set of legs and how they step.
type legSet struct {
	legs         []leg      // far ones first
	boot         px.Picture // stands on the pivot
	shin         px.Ramp    // one ink for each pixel of a leg's width, from the back
	knee         int        // how far the knee juts forward; negative for backward
	stride, lift float64
}

type leg struct {
	hip   image.Point
	phase int // frames ahead in the walk
	far   bool
}

// A foot pushes back along the floor for half the walk, and swings forward for the rest.
var (
	footReach = [8]float64{1, .5, 0, -.5, -1, -.7, .1, .9}
	footLift  = [8]float64{0, 0, 0, 0, .3, 1, 1, .5}
)

func biped(near, far, y int) []leg { return []leg{{pt(far, y), 4, true}, {pt(near, y), 0, false}} }

func (g legSet) at(p pose) px.Picture {
	return stackOf(len(g.legs), func(i int) px.Picture {
		l := g.legs[i]
		foot := pt(l.hip.X, 0)
		switch p.state {
		case "walk":
			step := (p.beat + l.phase) % 8
			foot = pt(l.hip.X/2+l.hip.X/3+px.Round(footReach[step]*g.stride), -px.Round(footLift[step]*g.lift))
		case "windup", "attack": // braced
			foot.X += min(max(l.hip.X, -1), 1)
		case "dash":
			foot = foot.Add(pt(-4, -2))
			if p.stride != 0 {
				foot = pt(l.hip.X+p.stride*min(max(l.hip.X, -1), 1), p.body.Y-max(p.stride/2, 0))
				l.hip.Y += p.body.Y
			}
		}
		drawn := g.limb(l.hip, foot).Outlined()
		if l.far {
			return drawn.Darker()
		}
		return drawn
	})
}

func (g legSet) limb(hip, foot image.Point) px.Picture {
	knee := hip.Add(foot).Div(2).Add(pt(g.knee, 0))
	bone := stackOf(len(g.shin), func(i int) px.Picture {
		return px.Line(g.shin.Tone(i), hip.X, hip.Y, knee.X, knee.Y, foot.X, foot.Y-1).Move(i-len(g.shin)/2, 0)
	})
	return px.Stack(bone, g.boot.Shift(foot))
}
