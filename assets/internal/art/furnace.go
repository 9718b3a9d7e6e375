package art

import (
	"image"
	"math"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// furnaces returns the boss in each phase. It is a crowned blast furnace whose door is its mouth.
// It comes apart as it loses:
// first iron and barred; then red hot, cracked and with its jaws open; at last burnt black,
// with its dome blown off and a face of bare fire.
func furnaces() []character {
	phases := []character{furnace("furnace", 0), furnace("furnace2", 1), furnace("furnace3", 2)}
	death := furnaceDeath(phases[2])
	for i := range phases {
		phases[i].death = death
	}
	return phases
}

func furnace(name string, phase int) character {
	plating := [...]px.Ramp{"12334", "mrrRp", "u1122"}[phase]
	trim := [...]px.Ramp{"mrRRp", "11234", "mmrfo"}[phase]
	hull := furnaceHull(phase, plating, trim)
	head := furnaceDome(phase, plating)

	var mouths, fires [4]px.Picture
	for beat := range 4 {
		mouths[beat] = furnaceMouth(phase, beat)
		fires[beat] = furnaceFires(phase, beat)
	}
	f := character{
		name:   name,
		torso:  hull.Outlined(),
		head:   head,
		rigid:  true,
		behind: func(p pose) px.Picture { return fires[p.beat%4] },
		front:  func(p pose) px.Picture { return mouths[p.beat%4] },
		legs: legSet{
			legs: []leg{{pt(18, -18), 4, false}, {pt(-18, -18), 0, false}},
			shin: "123454332211", stride: 3, lift: 5, boot: furnaceFoot(trim),
		},
		weapon: gun(furnaceCannon(phase, trim), pt(25, 0)),
		mounts: []image.Point{pt(-44, -38), pt(44, -38)},
		muzzle: pt(25, 0),
		light:  pt(0, -33),
	}
	if phase == 2 {
		var faces [4]px.Picture
		for beat := range faces {
			faces[beat] = furnaceFireFace(beat)
		}
		f.crown = func(p pose) px.Picture { return px.Stack(faces[p.beat%4], head) }
	}
	return f
}

var rivet = px.Grid(0, 0, "Yy yn")

// hoop is a riveted brass band that sags at the middle, as it does round a barrel seen from above.
func hoop(half, y int) px.Picture {
	sag := func(x int) int { return px.Round(4 * math.Sqrt(max(0, 1-math.Pow((float64(x)+.5)/float64(half), 2)))) }
	metal := px.Cylinder(-half, 0, 2*half, 1, "nbbBB")
	band := px.Paint(image.Rect(-half, y, half, y+8), func(x, py int) px.Pixel {
		if row := py - y - sag(x); row < 0 || row > 3 {
			return px.Pixel{}
		}
		return metal.At(x, 0)
	}).Bevel().Outlined()
	return px.Stack(band, stackOf(half/4, func(i int) px.Picture {
		x := -half + 4 + i*8
		return rivet.Move(x, y+1+sag(x))
	}))
}

func furnaceHull(phase int, plating, trim px.Ramp) px.Picture {
	belly := px.Ball(36, 33, plating).Move(0, -40).Crop(image.Rect(-36, -66, 36, -11))
	seams := px.Stack(px.Line(plating.Tone(0), 24, -58, 29, -48, 30, -36, 26, -22)).WithMirror()
	if phase > 0 {
		cracks := px.Stack(
			px.Line('y', -34, -34, -29, -31, -28, -26, -24, -24), px.Line('y', -29, -31, -26, -36, -27, -42),
			px.Line('y', 33, -30, 28, -33, 29, -39, 25, -44), px.Line('y', 28, -33, 25, -27, 26, -22))
		seams = px.Stack(seams, cracks.Edged('f'))
	}
	pauldron := px.Stack(
		px.Poly('4', 36, -62, 47, -75, 44, -59).Bevel().Outlined(),
		px.Poly('4', 43, -58, 55, -64, 48, -52).Bevel().Outlined())
	shoulder := px.Stack(px.Ball(13, 13, trim).Crop(image.Rect(-13, -13, 13, 1)),
		px.Line(trim.Tone(0), -10, -5, -4, -4, 4, -4, 10, -5), px.Line(trim.Tone(0), 2, -12, 4, -9, 4, -5),
		px.Pipe(-14, 0, 28, 4, px.Brass), rivet.Move(-9, 1), rivet.Move(-1, 1), rivet.Move(7, 1)).Outlined()
	left, right := shoulder.Move(-37, -52), shoulder.Move(37, -52)
	return px.Stack(
		furnaceChimney(-27, 88, trim), furnaceChimney(27, [...]int{88, 76, 76}[phase], trim),
		px.Pipe(-42, -46, 84, 10, px.Iron).Darker(),
		px.Cylinder(-24, -14, 48, 5, px.Iron).Darker(),
		belly.Outlined(), seams.Within(belly), hoop(28, -21), hoop(32, -58),
		pauldron.WithMirror(), left, right,
	)
}

func furnaceChimney(x, height int, trim px.Ramp) px.Picture {
	shaft := px.Stack(px.Cylinder(-5, -height, 10, height-60, "11234"), px.Cylinder(-5, -height+9, 10, 3, trim))
	if height < 80 { // snapped off
		return torn(shaft).Move(x, 0)
	}
	lip := px.Stack(px.Cylinder(-7, -height, 14, 4, px.Brass), px.Box(-5, 4-height, 10, 1, px.Dark))
	return px.Stack(shaft, lip).Move(x, 0)
}

func furnaceFires(phase, beat int) px.Picture {
	left := flame(10, 10+5*phase, beat).Move(-27, -88)
	if phase == 0 {
		return px.Stack(left, flame(10, 10, beat+2).Move(27, -88))
	}
	return px.Stack(left, flame(12, 26, beat+2).Move(27, -68))
}

func furnaceFoot(trim px.Ramp) px.Picture {
	claw := px.Grid(-2, -5, ".455. 34554 23443 23332 12221").Outlined()
	return px.Stack(px.Ball(12, 11, trim).Crop(image.Rect(-12, -11, 12, 0)),
		claw.Move(-8, 1), claw.Move(0, 1), claw.Move(7, 1))
}

func furnaceCannon(phase int, trim px.Ramp) px.Picture {
	barrel := px.Stack(px.Pipe(0, -6, 20, 12, px.Iron), px.Pipe(11, -7, 3, 14, trim).Outlined())
	mouth := px.Stack(
		px.Pipe(19, -8, 5, 16, px.Brass).Outlined(),
		px.Oval(2.5, 6, 'f').Move(24, 0),
		px.Oval(1.5, 4, 'y').Move(24, 0))
	if phase == 2 {
		barrel = barrel.Swap(px.Iron, "mrfoy")
	}
	return px.Stack(barrel, mouth, px.Ball(9, 9, trim).Outlined(), gear(5, 6).Outlined())
}
