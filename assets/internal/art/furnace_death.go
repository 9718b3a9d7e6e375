package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// furnaceDeath shakes the boss with a chain of small blasts, then bursts it.
func furnaceDeath(f character) []px.Picture {
	standing := f.whole(pose{heat: 2})
	blast := framesOf(6, func(i int) px.Picture { return fireball(15, .1+float64(i)*.16) })
	sites := []image.Point{{-34, -54}, {26, -24}, {6, -72}, {-22, -20}, {38, -56}, {-4, -42}}
	throes := framesOf(8, func(i int) px.Picture {
		layers := []px.Picture{standing}
		for n, at := range sites {
			if age := (i + 8 - n*4/3) % 8; age < len(blast) && n%2 == 0 || age < 3 {
				layers = append(layers, blast[age].Shift(at))
			}
		}
		return px.Stack(layers...)
	})
	frames := framesOf(16, func(i int) px.Picture { return cycle(i, throes...).Move(cycle(i, -2, 2, -1, 1), i/5) })
	frames = append(frames, flashed(standing))
	wreck := furnaceWreck()
	for i := range 9 {
		frames = append(frames, px.Stack(wreck, fireball(min(56+8*float64(i), 72), .08+float64(i)*.105).Move(0, -40)))
	}
	return append(frames, wreck)
}

// furnaceWreck is the burst bowl of the hull, its coals still red, among the parts that it shed.
func furnaceWreck() px.Picture {
	const trim = px.Ramp("1mmrr")
	bowl := px.Stack(px.Ball(35, 30, "11223").Move(0, -22), hoop(31, -14)).Crop(image.Rect(-35, -30, 35, 2))
	hollow := px.Oval(33, 11, 'u').Move(0, -26)
	rim := px.Poly('2', -35, -24, -33, -40, -26, -33, -19, -47, -11, -37,
		-2, -42, 6, -36, 17, -45, 23, -34, 31, -39, 35, -24).Bevel()
	coals := stackOf(26, func(i int) px.Picture {
		return px.Ball(3, 2, cycle[px.Ramp](i, "mrfo", "u1m", "mmr")).Move(int(px.Noise(i, 1)*52)-26, -26+i/3)
	})
	return px.Stack(
		px.Oval(56, 15, 'u').Fade(.7),
		lying(furnaceChimney(0, 88, trim), -90, -42, 0, 1),
		px.Stack(rim, bowl, hollow, coals.Within(hollow)).Outlined(),
		lying(furnaceCannon(0, trim).Darker(), 0, 42, 7, 3),
		lying(furnaceCrown().Lean(4), 0, -16, 12, 1),
		lying(gear(7, 8).Darker(), 0, 15, 11, 4),
	)
}
