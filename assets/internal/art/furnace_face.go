package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

var furnaceEye = px.Grid(3, -68, `
	...........###
	........###ff#
	.....###ffooo#
	..###ffoyyyof#
	##ffoyYYYYyof#
	#foyyYWWYyof#.
	.#fooyyyyof#..
	..#########...`)

func furnaceDome(phase int, plating px.Ramp) px.Picture {
	dome := px.Ball(23, 25, plating).Move(0, -57).Crop(image.Rect(-23, -82, 23, -53))
	if phase == 2 {
		return px.Stack(
			px.Poly('2', 0, -53, 0, -56, 4, -58, 7, -55, 12, -60, 15,
				-57, 22, -69, 23, -53).WithMirror().Bevel().Outlined())
	}
	brow := px.Poly('B', 0, -66, 20, -75, 21, -71, 2, -63, 2, -56, 0, -54).WithMirror().Bevel().Outlined()
	crown := furnaceCrown()
	if phase == 1 {
		crown = crown.Without(px.Poly('B', 3, -97, 20, -97, 20, -79, 9, -83, 7, -80))
		dome = px.Stack(dome, px.Line('y', 9, -80, 6, -76, 9, -73).Edged('f').Within(dome))
	}
	return px.Stack(dome, furnaceEye.WithMirror(), brow, crown.Outlined())
}

// furnaceFireFace is what lived under the dome.
func furnaceFireFace(beat int) px.Picture {
	eye := px.Stack(
		px.Poly('m', 2, -66, 16, -75, 15, -66, 9, -62, 4, -63),
		px.Poly(px.Dark, 4, -66, 15, -73, 14, -66, 9, -63),
		px.Box(9, -67, 2, 3, px.White))
	return px.Stack(flame(46, 52, beat).Edged('r').Move(0, -55), eye.WithMirror())
}

func furnaceMouth(phase, beat int) px.Picture {
	w, h := 20+float64(phase)*1.5, 11+float64(phase)*1.5
	hole := px.Poly('m', 0, -h, w-5, -h, w, -h+5, w, h-6, w-7, h, 0, h).WithMirror()
	frame := hole.Edged('B').Edged('B').Edged('B').Edged('B').Without(hole.Outlined()).Bevel().Outlined()
	fire := flame(int(2*w)+8, int(2*h)+4+6*phase, beat).Move(0, int(h)).Within(hole)
	var teeth px.Picture
	if phase == 0 {
		teeth = stackOf(5, func(i int) px.Picture { return px.Cylinder(-16+i*7, -12, 3, 24, "1232") })
		teeth = px.Stack(teeth, px.Pipe(-21, -4, 42, 3, "123"))
	} else {
		fang := func(x, y, length float64) px.Picture {
			return px.Poly('4', x-3, y, x+3, y, x, y+length).Bevel().Edged('m')
		}
		teeth = px.Stack(
			fang(4, -h, 7),
			fang(11, -h, 8),
			fang(18, -h, 14),
			fang(0, h, -6),
			fang(7, h, -6),
			fang(14, h, -11)).WithMirror()
	}
	return px.Stack(hole, fire, teeth.Within(hole), frame).Move(0, -33)
}

func furnaceCrown() px.Picture {
	points := px.Poly('B', 0, -96, 4, -85, 9, -92, 10, -84, 17, -89, 14, -76, 0, -78).WithMirror()
	return px.Stack(
		px.Cylinder(-17, -96, 34, 20, "bbBBBy").Within(points).Bevel(),
		px.Line('n', -14, -80, -5, -81, 4, -81, 13, -80),
		px.Ball(2.5, 3, px.Enamel).Outlined().Move(0, -83))
}
