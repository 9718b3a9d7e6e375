package art

import (
	"fmt"
	"image"
	"math"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// drawStates adds the pictures that are cut to a figure's own shape.
func (f figure) drawStates(b *book) {
	w := max(float64(f.torso.Rect.Dx())*.45+2, 7)
	b.still(f.name+"/shadow", px.Oval(w, min(w*.4, 13), px.Dark).Fade(.5))

	legs, body, weapon := f.layers(pose{})
	shape := px.Stack(f.torso, f.head)
	if f.head.Rect.Empty() { // the head is the weapon
		shape = px.Stack(shape, weapon.Shift(body.Mounts[0]))
	}
	for stacks := 1; stacks <= 3; stacks++ {
		b.still(fmt.Sprintf("%s/frost/%d", f.name, stacks), frost(shape, stacks).Move(-body.Head.X, -body.Head.Y))
	}
	box := shape.Extent().Union(legs.Rect).Inset(-2)
	block := iceBlock(box)
	b.once(f.name+"/ice", .05, block.Flat(px.White), block.Lighter(), block)
}

// frost adds one cue with each stack: a cap of snow, then icicles and a blue glaze, then great crystals.
func frost(shape px.Picture, stacks int) px.Picture {
	r := shape.Extent()
	scale := 1 + r.Dy()/40
	layers := []px.Picture{shape.Flat('I').Fade([...]float64{.12, .35, .58}[stacks-1])}
	var tops []image.Point
	for x := r.Min.X; x < r.Max.X; x++ {
		top, bottom := r.Min.Y, r.Max.Y-1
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
		depth := scale * (1 + int(px.Noise(x>>1, 7)*(float64(stacks)*.6+.9)))
		layers = append(layers, px.Box(x, top, 1, depth, 'c'), px.Box(x, top-1, 1, depth, px.White))
		if stacks >= 2 && (x-r.Min.X)%(3*scale) == 0 {
			length := scale * (stacks + int(px.Noise(x, 3)*3))
			layers = append(layers, px.Box(x, bottom, scale, length, 'c'), px.Box(x-1, bottom, scale+1, length/2, 'C'))
		}
	}
	if stacks == 3 {
		size := 5 + float64(r.Dy())/5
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
	w, neck := width/2, -length*.6
	return px.Stack(
		face('I', 0, 0, w*.7, 0, w, neck, 0, -length),
		face('c', 0, 0, -w*.7, 0, -w, neck, 0, -length),
		face(px.White, -w, neck, 0, neck+w*.6, 0, -length),
		face('C', w, neck, 0, neck+w*.6, 0, -length))
}

// iceBlock is a cut gem of clear ice that fills r.
func iceBlock(r image.Rectangle) px.Picture {
	left, top, right, floor := float64(r.Min.X), float64(r.Min.Y), float64(r.Max.X), float64(r.Max.Y)
	w, h := right-left, floor-top
	cut := min(w, h) * .2
	ridge, eave := left+w*.7, top+cut*1.3

	lid := px.Poly('C', left, top+cut*.7, left+cut, top-2, right-cut*1.2, top-3, right, top+cut*.4, ridge, eave)
	front := px.Poly('c', left, top+cut*.7, ridge, eave, ridge+1, floor+1, left-1, floor-cut*.5)
	side := px.Poly('i', ridge, eave, right, top+cut*.4, right+1, floor-cut*.8, ridge+1, floor+1)
	solid := px.Stack(front, side, lid)
	glint := px.Stack(
		px.Poly(px.White, left+1, top+h*.5, left+w*.4, eave, left+w*.55, eave, left+1, top+h*.68),
		px.Line(px.White, r.Min.X+1, int(top+h*.78), int(left+w*.3), int(top+h*.55)))
	edges := px.Stack(
		px.Line(px.White, r.Min.X, int(top+cut*.7), int(ridge), int(eave), r.Max.X-1, int(top+cut*.4)),
		px.Line('C', int(ridge), int(eave), int(ridge), r.Max.Y))
	size := 4 + h/5
	return px.Stack(
		solid.Edged('c').Edged('d').Without(solid),
		front.Fade(.45), side.Fade(.65), lid.Fade(.8), glint.Fade(.65), edges,
		crystal(size*.5, size, -35).Edged('d').Move(r.Min.X+1, r.Max.Y-1),
		crystal(size*.5, size*.9, 35).Edged('d').Move(r.Max.X-1, r.Max.Y-1),
		crystal(size*.45, size*.6, -5).Edged('d').Move(int(left+w*.25), r.Max.Y+1),
	)
}
