package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

var ramBody = px.Grid(-15, -22, `
	.....454..454..........
	.....232..232rRRRRr....
	.....232.34RRRppppRRr..
	....r232R45RppppRRRRRr.
	..rRRRRRR34RRRRRRRRRRr.
	.rRppRRRR35RRRRRRRRRRrm
	mrRpRRRRR34RRRRRRRRRRrm
	mrRRbBBBBBBbRRRRRRRRRrm
	mrRRnfnonfnnRRRRRRRRrrm
	mrrRnonynonnRRRRRRRrrrm
	mrrrnynYnynnrrrrrrrrrmm
	mmrrbbbbbbbbrrrrrrrrmm.
	.mmmrrrrr23rrrrrrmmmmm.
	..mmmmmmm12mmmmmmmmmm..
	....111222222222111....`)

var ramFace = px.Grid(-2, -7, `
	...344554......
	.2344555554....
	233344444554...
	23333uu444454..
	22333uYYuu4454.
	222333oyYu44455
	12223333333444.
	1122223333u3u4.
	.1122223333333.
	..1112u5u5u52..
	....112222221..`)

var ramHorn = px.Grid(-10, -11, `
	....BByyyB....
	..bByBYYByyB..
	.bBByBByBByyb.
	.bbBBnnnnbBBb.
	bBybn....nbn..
	bBBn..........
	nbbn..........
	bByb.......Y..
	nBBBb.....yY..
	.nbbByb.bByB..
	..nbBBbByBBn..
	...nnbbbbnn...`)

// A ram is a locomotive of a beast, all shoulder, with a plough for a face and curled brass horns.
func ram() character {
	farHorn := px.Grid(3, -13, "......Y. ......yB .....ByB ..bBByB. bBBBBbn. nbbbbn..")
	head := px.Stack(farHorn.Outlined(), ramFace.Outlined(), ramHorn.Outlined())
	return character{
		name:   "ram",
		enamel: px.Verdigris,
		torso:  ramBody,
		crown:  func(p pose) px.Picture { return px.Stack(chimneySmoke(-9, -23)(p), chimneySmoke(-4, -23)(p.later(4))) },
		legs: legSet{
			legs: []leg{{pt(-7, -8), 4, true}, {pt(7, -8), 0, true}, {pt(-11, -8), 0, false}, {pt(3, -8), 4, false}},
			shin: "344", knee: -1, stride: 3, lift: 2, boot: px.Grid(-2, -2, "bByB nbbb"),
		},
		weapon: func(p pose) px.Picture { return ramHead(head, p) },
		mounts: []image.Point{pt(7, -13)},
		muzzle: pt(11, 2),
		swivel: 15,
		extraActions: []action{{"dash", .06, true, []pose{ // a gallop
			{body: pt(1, -1), squash: 1, lean: 3, heat: 3, stride: 6},
			{body: pt(1, -3), squash: 1, lean: 3, heat: 3, stride: 8},
			{body: pt(1, -1), squash: 1, lean: 3, heat: 2, stride: 3},
			{body: pt(1, 0), squash: 2, lean: 3, heat: 2, stride: -3},
		}}},
		light: pt(-7, -13),
		wreck: px.Stack(scrapHeap(ramBody, ramFace), lying(ramHorn, 0, 5, 5, 1)),
	}
}

// ramHead drops level with the floor for the charge.
func ramHead(head px.Picture, p pose) px.Picture {
	switch p.state {
	case "windup":
		return head.Move(p.recoil, cycle(p.beat, -2, -2, 0, 2, 3, 3))
	case "attack", "dash":
		return head.Move(p.recoil+2, cycle(p.beat, 3, 2, 3, 2))
	}
	return head.Move(0, p.head.Y)
}
