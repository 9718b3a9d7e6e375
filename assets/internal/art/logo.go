package art

import (
	"image"
	"math"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

const letterHeight = 46

// logoWord sets the title in flared capitals, with its top left corner on the pivot.
func logoWord() px.Picture {
	shape := func(xy ...float64) px.Picture { return px.Poly('3', xy...) }
	stem := shape(-3, 0, 13, 0, 10, 5, 10, 41, 13, 46, -3, 46, 0, 41, 0, 5)
	arm := shape(8, 0, 29, 0, 30, 14, 24, 9, 8, 9)
	bar := shape(8, 19, 20, 19, 24, 15, 24, 31, 20, 27, 8, 27)
	foot := shape(8, 37, 23, 37, 30, 31, 29, 46, 8, 46)
	bowl := shape(8, 0, 24, 0, 33, 7, 33, 19, 25, 27, 8,
		27).Without(shape(10, 8, 19, 8, 23, 11, 23, 16, 19, 19, 10, 19))
	letters := []struct {
		picture px.Picture
		advance int
	}{
		{px.Stack(stem, bowl, shape(13, 25, 25, 24, 33, 42, 46, 60, 24, 47)), 42},
		{stem, 20},
		{px.Stack(stem, stem.Move(33, 0), shape(3, 0, 13, 0, 21.5, 19, 30, 0, 40, 0, 21.5, 40)), 53},
		{px.Stack(stem, arm, bar, foot), 37},
		{px.Stack(stem, arm, bar), 28},
		{
			px.Stack(shape(10, 0, 26, 0, 37, 41, 40, 46, 24, 46, 26, 42, 19, 14, 12, 42, 14, 46, -2, 46, 1, 41, 12, 4),
				shape(10, 28, 28, 28, 28, 35, 10, 35)), 47,
		},
		{px.Stack(stem, foot), 36},
		{px.Stack(stem, foot), 30},
	}
	x := 0
	return stackOf(len(letters), func(i int) px.Picture {
		x += letters[i].advance
		return letters[i].picture.Move(x-letters[i].advance, 0)
	})
}

// bevelSide tells how a chiselled letter faces at a pixel: 1 up to the light, -1 away from it, 0 on the flat.
func bevelSide(word px.Picture, x, y int) int {
	for d := 1; d <= 2; d++ {
		switch {
		case !word.Has(x, y-d), !word.Has(x-d, y):
			return 1
		case !word.Has(x, y+d), !word.Has(x+d, y):
			return -1
		}
	}
	return 0
}

// iceLine is how far down the ice has crept at x: a slow wave, with an icicle every few pixels.
func iceLine(x int) int {
	const pitch = 6
	spike := 1 - math.Abs(float64((x+600)%pitch)-pitch/2)/(pitch/2)
	return 25 + int(2*math.Sin(float64(x)/9)+spike*spike*(3+10*px.Noise((x+600)/pitch, 1)))
}

// logo is forged letters, still glowing at the foot, with ice creeping down over them.
func logo() px.Picture {
	word := logoWord()
	face := word.Map(func(x, y int, _ px.Pixel) px.Pixel {
		tilt := bevelSide(word, x, y)
		line := iceLine(x)
		checker := (x + y) & 1
		switch {
		case y < line:
			tone := 4 - (y+checker+2)/11 + tilt
			streak := (x + y) % 37
			if tilt == 0 && (streak < 3 || streak == 5) {
				tone++
			}
			return px.Solid(px.Ice.Tone(tone))
		case y == line:
			return px.Solid('d')
		case y+checker >= 41:
			return px.Solid(px.Ramp("rfoyY").Tone(min((y+checker-41)/2, 2) + max(tilt, -tilt)))
		}
		return px.Solid(px.Iron.Tone(2 + tilt - min((y+checker)/38, 1)))
	})
	depth := stackOf(5, func(i int) px.Picture {
		return word.Map(func(_, y int, _ px.Pixel) px.Pixel {
			return px.Solid(px.Ramp("ddd1m").Tone(y / 10))
		}).Move(0, 5-i)
	})
	caps := stackOf(word.Rect.Dx(), func(i int) px.Picture {
		x := word.Rect.Min.X + i
		if !word.Has(x, 0) {
			return px.Picture{}
		}
		rise := 1
		if word.Has(x-2, 0) && word.Has(x+2, 0) {
			rise = 2 + int(.8+.8*math.Sin(float64(x)/4))
		}
		return px.Box(x, -rise, 1, rise+3+int(1.2+1.2*math.Sin(float64(x)/2.3)), px.White)
	})
	title := px.Stack(depth, face, caps.Flat('I').Move(0, 1).Within(word), caps).Outlined().Outlined()
	title = px.Stack(
		title,
		twinkle(9, px.White).Move(32, 6),
		twinkle(7, px.White).Move(104, 12),
		twinkle(8, px.White).Move(240, 1))
	return px.Stack(logoCrest().Move(0, -5), logoRule().Move(0, letterHeight+15), title.Move(-146, 0)).Centered()
}

// logoCrest is a brass gear that ice has burst through.
func logoCrest() px.Picture {
	wheel := px.Stack(
		gear(44, 20),
		px.Disc(35, 'b'),
		px.Disc(34, 'B'),
		px.Disc(31, 'y'),
		px.Disc(30, 'n'),
		px.Disc(28, 'u')).Outlined().Move(0, 14)
	spikes := stackOf(5, func(i int) px.Picture {
		degrees := cycle(i, -56.0, 56, -28, 28, 0)
		length := cycle(i/2, 27.0, 31, 50)
		return crystal(10, length, degrees).Edged('d').Outlined().Move(0, 10)
	})
	return px.Stack(wheel, spikes).Crop(image.Rect(-50, -42, 50, 4))
}

// logoRule is a bar of hot iron that tapers to both ends.
func logoRule() px.Picture {
	bar := px.Stack(
		px.Poly('3', 0, -2, 82, -2, 86, -4, 96, .5, 86, 5, 82, 3, 0, 3).WithMirror().Bevel(),
		px.Box(0, 0, 66, 1, 'f').WithMirror(),
		px.Box(0, 0, 44, 1, 'o').WithMirror(),
		px.Box(0, 0, 24, 1, 'y').WithMirror())
	return px.Stack(bar.Outlined(), px.Stack(gear(8, 8), px.Disc(3, 'f'), px.Disc(2, 'Y')).Outlined())
}
