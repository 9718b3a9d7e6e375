package art

import (
	"image"
	"math"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// flame stands on the pivot and loops in four beats. Its tongues are two waves that run
// against each other, and it gets hotter from the edge inwards.
func flame(width, height, beat int) px.Picture {
	phase := float64(beat%4) * math.Pi / 2
	half := float64(width) / 2
	h := float64(height)
	tops := make([]float64, width+8)
	for i := range tops {
		x := float64(i-4) + .5 - half
		tongues := .72 + .18*math.Sin(x*.95+phase) + .1*math.Sin(x*.5-phase+1)
		tops[i] = h * tongues * math.Sqrt(max(0, 1-x*x/(half*half)))
	}
	sway := make([]int, height+1)
	for up := range sway {
		sway[up] = px.Round(math.Sin(float64(up)*.45-phase) * 1.6 * float64(up) / h)
	}
	return px.Paint(image.Rect(-width/2-2, -height, width-width/2+2, 0), func(x, y int) px.Pixel {
		i := x + width/2 + 4 + sway[-y]
		depth := (tops[i] + float64(y) + .5) / h
		if depth <= 0 {
			return px.Pixel{}
		}
		return px.Solid(px.Ramp("fooyyY").At(depth * 1.45))
	})
}
