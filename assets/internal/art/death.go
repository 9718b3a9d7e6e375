package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// blowUp is a machine's death: it swells, bursts, and its wreck drops out of the fireball and cools.
func (f character) blowUp() []px.Picture {
	swollen := f.whole(pose{squash: -2, head: pt(0, -3), heat: 3})
	box := f.whole(pose{}).Extent()
	size := float64(box.Dx()+box.Dy())*.19 + 3
	middle := pt(0, box.Min.Y*2/5)
	frames := []px.Picture{flashed(f.whole(pose{squash: 1})), swollen.Lighter()}
	for i, height := range []int{5, 6, 4, 0, 1, 0} {
		frames = append(frames, px.Stack(f.wreck.Move(0, -height), fireball(size, float64(i+1)/7).Shift(middle)))
	}
	return append(frames, f.wreck, burntOut(f.wreck))
}

// burntOut puts a wreck's fires out and burns off most of its paint, so that nobody takes it for a live enemy.
func burntOut(p px.Picture) px.Picture {
	burnt := p.Swap("foyYmrRp45nbBGl", "u#1u1234341nbgt")
	paint := p.Keep(func(x, y int) bool { return p.At(x, y).Ink == 'R' && px.Noise(x>>1, y>>1) < .4 })
	return px.Stack(burnt, paint.Flat('r'))
}

// lying lays a part on the floor at x, turned by some degrees and sunk by a few pixels.
func lying(p px.Picture, degrees float64, x, y, sunk int) px.Picture {
	p = p.Centered().Turn(degrees).Standing().Move(0, sunk)
	return p.Crop(image.Rect(p.Rect.Min.X, p.Rect.Min.Y, p.Rect.Max.X, 0)).Outlined().Move(x, y)
}

// torn bites a ragged piece out of the top of a part.
func torn(p px.Picture) px.Picture {
	top := p.Rect.Min.Y
	depth := float64(p.Rect.Dy()) * .45
	return p.Keep(func(x, y int) bool { return float64(y-top) >= px.Noise(x>>1, top)*depth })
}

var looseGear = px.Icon(`
	.B.B.
	BBbBb
	.b#b.
	Bbbbn
	.b.n.`)

// scrapHeap is the usual wreck: the torn hull, with the head rolled off and the works spilt.
func scrapHeap(torso, head px.Picture) px.Picture {
	w := torso.Rect.Dx() / 2
	return px.Stack(
		px.Oval(float64(w+4), float64(w)/2+1, 'u').Fade(.7),
		lying(torn(torso), 0, -2, 1, 1),
		lying(head.Lean(2), 0, w+1, 4, 1),
		lying(looseGear, 0, -w-2, 4, 1),
	)
}
