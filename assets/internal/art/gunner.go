package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

var gunnerHead = px.Grid(-6, -31, `
	..3455554...
	..2333332...
	...24543....
	...24543....
	...24543....
	...rRpRr....
	23445555544.
	..1uuuuuuu..
	..2uuuoYYo..
	..23uuoYyo..
	..233uuoou..
	.mrRRppRRr..`)

var gunnerCoat = px.Grid(-6, -19, `
	.ByyRRppR..
	bBBBRppppR.
	.nrRRRRRRR.
	.rRRRbBbRR.
	.rRRRfyoRr.
	.mrRRoYyrr.
	.nbbBByYBb.
	.rRRRRmRRR.
	mrRpRr.RRr.
	rRRRr..rRr.
	rRrm....rr.
	rr.........`)

var gunnerRifle = px.Grid(-5, -3, `
	.......bByB...........
	........22.........4..
	bB..B3445555B4444B4554
	nbbBb2333222b2222b2332
	nnn..12.nbbn..........`)

// A gunner is tall and thin, in a stovepipe hat and tails, with one round lens for an eye.
func gunner() character {
	return character{
		name:   "gunner",
		enamel: px.Violet,
		torso:  gunnerCoat,
		head:   gunnerHead,
		behind: windingKey(-6, -15),
		crown:  chimneySmoke(0, -32),
		legs: legSet{
			legs: biped(-2, 2, -10), shin: "34", knee: 1, stride: 4, lift: 3, boot: px.Grid(-1, -2, "Rp.. rRRp"),
		},
		weapon: gun(gunnerRifle, pt(17, 0)),
		mounts: []image.Point{pt(6, -12)},
		muzzle: pt(17, 0),
		light:  pt(0, -14),
		wreck:  px.Stack(lying(gunnerRifle, 0, 0, -2, 0), scrapHeap(gunnerCoat, gunnerHead)),
	}
}
