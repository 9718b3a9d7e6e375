package art

import (
	"fmt"
	"image"
	"math"
	"strings"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// drawStates adds the pictures that are cut to a character's own shape.
func (f character) drawStates(b *collection) {
	w := min(max(float64(f.torso.Rect.Dx())*.42+2, 7), 42)
	b.still(f.name+"/shadow", px.Oval(w, min(w*.38, 11), px.Dark).Fade(.5))

	legs, body, weapon := f.layers(pose{})
	shape := body.Within(px.Stack(f.torso, f.head))
	if f.head.Rect.Empty() { // the head is the weapon
		shape = px.Stack(shape, weapon.Shift(body.Mounts[0]))
	}
	for stacks := 1; stacks <= 3; stacks++ {
		b.still(fmt.Sprintf("%s/frost/%d", f.name, stacks), frost(shape, stacks).Move(-body.Head.X, -body.Head.Y))
	}
	captive := px.Stack(legs.Picture, f.behind.at(pose{}), shape.Outlined())
	if f.rigid {
		captive = px.Stack(legs.Picture, body.Picture)
	}
	captive = f.painted(underIce(captive))
	b.still(f.name+"/ice", iceBlock(captive.Extent().Inset(-1), captive))
	b.still(f.name+"/captive", captive)
}

// iced repaints every material in ice of the same brightness. A blue wash would turn red to grey.
func iced(p px.Picture) px.Picture {
	return p.Swap("#u12345mrRpnbBfoyYsSvwgtGl", "dddiIcCdiIcdIcIcCWiIcCdicC")
}

// underIce turns metal to ice and puts out the fires. It leaves the enamel and a dark outline, to tell the kind by.
func underIce(p px.Picture) px.Picture {
	return p.Swap("12345nbBfoyYsSvw", "diIcCdIcIcCWiIcC")
}

// frost creeps down with each stack: a cap of snow, then an icy head and icicles, then ice to the
// waist and great crystals. It leaves enamel to tell the kind by, and spares the fires, so a wind-up still shows.
func frost(shape px.Picture, stacks int) px.Picture {
	r := shape.Extent()
	scale := 1 + r.Dy()/40
	depths := [...]int{18, 38, 62} // per cent
	if scale > 1 {                 // a boss is chilled for most of its fight, and its phases must still show
		depths = [...]int{0, 8, 16}
	}
	reach := r.Min.Y + r.Dy()*depths[stacks-1]/100
	glaze := shape.Keep(func(x, y int) bool {
		return y < reach+scale*int(3*px.Noise(x/scale, 2)) && !strings.ContainsRune("#ufoyY", rune(shape.At(x, y).Ink))
	})
	layers := []px.Picture{iced(glaze).Swap("cC", "Ic")}
	var tops []image.Point
	for x := r.Min.X; x < r.Max.X; x++ {
		top := r.Min.Y
		bottom := r.Max.Y - 1
		for top < bottom && !shape.Has(x, top) {
			top++
		}
		for bottom > top && !shape.Has(x, bottom) {
			bottom--
		}
		if top == bottom {
			continue
		}
		tops = append(tops, pt(x, top))
		depth := scale * (1 + int(px.Noise(x>>1, 7)*1.8))
		layers = append(layers, px.Box(x, top, 1, depth, 'c'), px.Box(x, top-1, 1, scale, 'C'))
		if stacks >= 2 && (x-r.Min.X)%(4*scale) == 1 {
			length := scale * (stacks + int(px.Noise(x, 3)*3))
			layers = append(layers, px.Box(x, bottom, scale, length, 'c'), px.Box(x-1, bottom, scale+1, length/2, 'C'))
		}
	}
	if stacks == 3 {
		size := 4 + float64(r.Dy())/5
		for i, degrees := range []float64{-45, 40, -10} {
			at := tops[len(tops)*cycle(i, 1, 8, 4)/10]
			layers = append(layers, crystal(size*.45, size, degrees).Edged('d').Move(at.X, at.Y+2))
		}
	}
	return px.Stack(layers...)
}

// crystal is a spike of ice that grows from the pivot, tilted from upright, with a lit and a shaded face.
func crystal(width, length, degrees float64) px.Picture {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	face := func(ink px.Ink, xy ...float64) px.Picture {
		for i := 0; i < len(xy); i += 2 {
			xy[i], xy[i+1] = xy[i]*cos-xy[i+1]*sin, xy[i]*sin+xy[i+1]*cos
		}
		return px.Poly(ink, xy...)
	}
	w := width / 2
	neck := -length * .6
	return px.Stack(
		face('I', 0, 0, w*.7, 0, w, neck, 0, -length),
		face('c', 0, 0, -w*.7, 0, -w, neck, 0, -length),
		face(px.White, -w, neck, 0, neck+w*.6, 0, -length),
		face('C', w, neck, 0, neck+w*.6, 0, -length))
}

// iceOpacity lets what is behind a block show through it.
const iceOpacity = .6

// iceBlock is a cut gem of ice that fills r, with a captive inside.
func iceBlock(r image.Rectangle, captive px.Picture) px.Picture {
	left := float64(r.Min.X)
	top := float64(r.Min.Y)
	right := float64(r.Max.X)
	floor := float64(r.Max.Y)
	w, h := right-left, floor-top
	cut := min(w, h) * .2
	ridge := left + w*.8
	eave := top + cut*.9

	lid := px.Poly('C', left, top+cut*.5, left+cut, top-2, right-cut*1.2, top-3, right, top+cut*.2, ridge, eave)
	front := px.Poly('c', left, top+cut*.5, ridge, eave, ridge+1, floor+1, left-1, floor-cut*.5)
	side := px.Poly('I', ridge, eave, right, top+cut*.2, right+1, floor-cut*.8, ridge+1, floor+1)
	solid := px.Stack(front, side, lid)
	glints := front.Keep(func(x, y int) bool {
		band := (x - r.Min.X + y - r.Min.Y) * 40 / (r.Dx() + r.Dy())
		return band == 7 || band == 8 || band == 10 || band == 29
	})
	edges := px.Stack(
		px.Line(px.White, r.Min.X, int(top+cut*.5), int(ridge), int(eave), r.Max.X-1, int(top+cut*.2)),
		px.Line('C', int(ridge), int(eave), int(ridge), r.Max.Y))
	size := 4 + min(h/5, 14)
	return px.Stack(
		solid.Edged('C').Edged('d').Without(solid), solid.Darker().Fade(iceOpacity),
		glints.Flat('C'), edges, captive,
		crystal(size*.5, size, -35).Edged('d').Move(r.Min.X+1, r.Max.Y-int(cut*.4)),
		crystal(size*.5, size*.9, 35).Edged('d').Move(r.Max.X-1, r.Max.Y-int(cut*.6)),
		crystal(size*.45, size*.6, -5).Edged('d').Move(int(left+w*.25), r.Max.Y+1),
	)
}
