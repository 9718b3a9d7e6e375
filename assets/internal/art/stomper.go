package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

var stomperBoiler = px.Grid(-12, -23, `
	.......mrrRRRRRRr.......
	....mrrRRRppppRRRRRr....
	..mrrRRRppppRRRRRRRRRr..
	.mrrRRRRRRRRRRRRRRRRRRr.
	.mrrRRRRRRRRRRRRRRRRRRr.
	122334444444444444443321
	122353323533235332353221
	mmrrrrrrrrrrrrrrrrrrrrrm
	mrrRRRRRnbBBByyBBBBBbnrm
	mrrRRRRRbmfnfonofnfmbRrm
	mrrRRRRRbfonoynyonofbRrm
	mmrrRRRRboynyYnYynyobrrm
	.mrrRRRRboynYYnYYnyobrm.
	.mmrrrRRnbBBBBBBBBBbnrm.
	..mmrrrrrrrrrrrrrrrrmm..
	...112223333333322211...
	.....11112222221111.....`)

var stomperHead = px.Grid(-4, -28, `
	....344543....
	..2344555543..
	.123uu4444uu3.
	1233uyu44uyu33
	1233uYYuuYYu33
	12333uouuou332
	12233333333332
	1235u5u5u5u52.
	.122222222221.`)

var stomperArm = px.Grid(-16, -23, `
	..5...5...
	..43..43..
	.23445543.
	2344555443
	2334444433
	1223333322
	nbBByyBBbn
	.#######..
	..1232#...
	..1232#...
	.#####.#..
	.2344432..
	12344543..
	12333432..
	.121212...`)

var stomperStack = px.Grid(-9, -30, `
	23443
	12221
	.232.
	.bBb.
	.232.
	.232.
	.232.
	.232.
	.232.`)

var stomperHammer = px.Grid(-7, -21, `
	.34.bByB.4554..
	34554ByB455554.
	34443bBb344443f
	23332nfn233332o
	23332fYo233332y
	23332nfn233332o
	12221bBb122221f
	.111.nbn.1111..
	......bB.......
	......bB.......
	......nb.......
	......bB.......
	......bB.......
	......nb.......
	......bB.......
	......bB.......
	......nn.......
	....234543.....
	...12344432....
	...12332222....
	...12344432....
	....122221.....
	......nb.......`)

// A stomper is a boiler on stumpy legs, with a forge hammer.
func stomper() character {
	return character{
		name:   "stomper",
		enamel: px.Yellow,
		torso:  px.Stack(stomperStack, stomperBoiler, stomperArm.Outlined().Within(stomperBoiler), stomperArm),
		head:   stomperHead,
		crown:  chimneySmoke(-7, -31),
		legs: legSet{
			legs: biped(-6, 5, -8), shin: "2343", stride: 3, lift: 3,
			boot: px.Grid(-4, -4, ".23443.. 2344554. 23334443 12222222"),
		},
		weapon: stomperSwing,
		mounts: []image.Point{pt(14, -11)},
		muzzle: pt(17, 8),
		swivel: 10,
		light:  pt(2, -12),
		wreck:  px.Stack(lying(stomperHammer, -90, -10, -2, 3), scrapHeap(stomperBoiler, stomperHead)),
	}
}

// stomperSwing hoists the hammer high overhead, and brings it down in a single frame.
func stomperSwing(p pose) px.Picture {
	switch p.state {
	case "windup":
		lift := cycle(p.beat, -2, 2, 7, 11, 13, 14)
		arm := px.Cylinder(-3, -lift, 4, max(lift, 0), "1232").Outlined()
		hammer := stomperHammer.Lean(cycle(p.beat, 2, 0, -3, -6, -8, -9)).Outlined().Move(-lift/5, -lift)
		if p.beat >= 4 {
			hammer = hammer.Swap("2345", "nfoy")
		}
		return px.Stack(arm, hammer).Move(p.recoil, 0)
	case "attack":
		hammer := stomperHammer.Turn(cycle(p.beat, 90.0, 90, 90, 45)).Outlined()
		if p.beat == 0 {
			smear := px.Disc(23, 'o').Without(px.Disc(23, 'o').Move(-8, 1)).Crop(image.Rect(0, -23, 23, 0))
			hammer = px.Stack(smear, hammer)
		}
		return hammer.Move(p.recoil-2, cycle(p.beat, 3, 4, 2, 0))
	}
	return stomperHammer.Outlined()
}
