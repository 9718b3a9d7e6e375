package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

var mageHat = px.Grid(-8, -22, `
	.....www........
	.....vwWw.......
	....SvwWww......
	....vwwwWww.....
	...diiIIcCI.....
	.SvvwwwwwwwWWw..
	Svvwwwwwwwwwwwww
	.SSvvvvwwwwwwwv.`)

var mageFace = px.Grid(-5, -14, `
	SSduuuuuuu
	vwduuWuuWu
	vwduuCuuCu
	iIcduuuuuu
	diIIIIIIIi`)

var mageRobe = px.Grid(-6, -10, `
	..Svwwwwww..
	..SvwwwwIw..
	.SvwwwwwIww.
	.SvwwwwwIww.
	.SvwvwwwyBw.
	SvwwvwwwIwww
	iIIcIIccccII`)

var mageStaff = px.Grid(-2, -3, `
	.........B.c...
	........B.cCc..
	.wwB...BbcCWCc.
	bvwbbbbbnIcCcCW
	.SS.....b.iIc..
	.........b.i...`)

func mage() character {
	f := character{
		name:   "mage",
		torso:  mageRobe,
		head:   px.Stack(mageFace, mageHat),
		behind: mageScarf,
		crown:  mageHatTip,
		legs:   legSet{legs: biped(-2, 2, -5), shin: "di", stride: 3, lift: 2, boot: px.Grid(-1, -2, "bB. nbb")},
		weapon: mageWeapon,
		mounts: []image.Point{pt(5, -7)},
		muzzle: pt(12, 0),
		light:  pt(0, -9),
		extraActions: []action{{"dash", .06, false, []pose{
			{squash: 2, lean: 1, recoil: 2},
			{squash: 2, lean: 5, body: pt(0, -2), head: pt(0, 1), recoil: 4},
			{squash: 1, lean: 4, body: pt(0, -2), head: pt(-1, 0), recoil: 4},
			{squash: 2, lean: -1, recoil: 1},
		}}},
	}
	f.death = mageDeath(f)
	return f
}

func mageWeapon(p pose) px.Picture {
	staff := mageStaff.Outlined()
	if p.heat >= 2 && p.state != "hurt" {
		return staff.Swap("iIcC", "cCWW")
	}
	return staff
}

// mageScarf hangs at rest, and streams out in a travelling wave on the move.
func mageScarf(p pose) px.Picture {
	length := 6
	droop := .8
	switch p.state {
	case "walk", "attack", "hurt":
		length = 9
		droop = .15
	case "dash":
		length = 13
		droop = 0
	}
	return stackOf(length, func(i int) px.Picture {
		wave := px.Polar(float64(i-p.beat)/8, min(float64(i)*.3, 1.3)).Y
		strip := px.Grid(0, 0, "I i")
		if i >= length-2 {
			strip = px.Grid(0, 0, "C c")
		}
		return strip.Move(-4-i, -11+wave+int(droop*float64(i)))
	}).Outlined()
}

var mageHatTips = []px.Picture{
	px.Grid(-8, -25, `
		........
		..####..
		.#vwww#.
		#c#Svww#
		.#.#....`),
	px.Grid(-8, -25, `
		.#......
		#c####..
		.#vwww#.
		..#Svww#
		...#....`),
}

// mageHatTip flicks up whenever the mage drops.
func mageHatTip(p pose) px.Picture { return mageHatTips[min(max(p.squash, 0), 1)].Move(0, 1) }

// mageDeath empties the robe into snow, and lets the hat float down on top.
func mageDeath(f character) []px.Picture {
	hat := px.Stack(mageHat.Outlined(), mageHatTip(pose{})).Standing()
	heap := px.Grid(-8, -4, `
		.....Svwwww.....
		..sSSvwwvwwwv...
		.sSvvwiIcwwvwwv.
		diiIIiIIccIIiIIi`).Outlined()
	staff := mageStaff.Outlined().Move(4, 3)
	frames := []px.Picture{
		flashed(f.whole(pose{squash: -1, lean: -2})),
		f.whole(pose{state: "hurt", squash: -1, lean: -3, head: pt(-1, -1)}),
		f.whole(pose{squash: 2, lean: -1}).Swap("sSvw", "iIcC"),
	}
	for i, at := range []image.Point{{0, -17}, {-1, -20}, {-3, -19}, {-2, -15}, {1, -11}, {2, -7}, {1, -4}} {
		snow := smokeCloud(11, float64(i+1)/7, "IcCW", 5).Move(0, -8)
		frames = append(frames, px.Stack(heap, staff, snow, hat.Lean(at.X).Shift(at)))
	}
	return append(frames, px.Stack(heap, staff, hat.Move(0, -1)))
}
