package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

var gunnerHead = px.Grid(-6, -30, `
	..3455554...
	..2333332...
	...24543....
	...24543....
	...24543....
	...rRpRr....
	23445555544.
	..1uuuu#BB#.
	..2uuuuBYWy4
	..23uuuBoyB.
	.mrRRppRbb..`)

var gunnerCoat = px.Grid(-6, -19, `
	.bByrRRRr..
	nbbBRppRRr.
	.mrRRRRRRr.
	.mrRRbBbRr.
	.mrRRfyoRr.
	.mrrRoYyrm.
	.nnbbByBbn.
	.mrrRRmRRr.
	mmrRRr.rRr.
	mrrRr..mrr.
	mrrm....mm.
	mm.........`)

var gunnerRifle = px.Grid(-5, -3, `
	.......bByB...........
	........22.........4..
	bB..B3445555B4444B4554
	nbbBb2333222b2222b2332
	nnn..12.nbbn..........`)

// A gunner is tall and thin, in a stovepipe hat and tails, with a telescope for an eye.
func gunner() figure {
	return figure{
		name:   "gunner",
		torso:  gunnerCoat,
		head:   gunnerHead,
		behind: windingKey(-6, -15),
		crown:  chimneySmoke(0, -31),
		gait:   gait{legs: biped(-2, 2, -10), shin: "23", knee: 1, stride: 4, lift: 3, boot: px.Grid(-1, -2, "34.. 2344")},
		weapon: gun(gunnerRifle, pt(17, 0)),
		mounts: []image.Point{pt(6, -12)},
		muzzle: pt(17, 0),
		light:  pt(0, -14),
		wreck:  px.Stack(lying(gunnerRifle, 0, 0, -2, 0), scrapHeap(gunnerCoat, gunnerHead)),
	}
}
