package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// This file has the characters as they look when they face up the screen, and the
// four-legged ones also when they face down it. Those on two legs half face the viewer anyway.

// fromBehind returns the character with another torso and head, and what was on its back now in front.
func (f character) fromBehind(torso, head px.Picture, onBack part) character {
	f.name += "-up"
	f.torso, f.head = torso, head
	f.behind, f.front = nil, onBack
	return f
}

var keyFromBehindTurns = []px.Picture{
	px.Icon("BB...Bb BnBBBnb Bb...bn"),
	px.Icon("BB... Bnb.. ..B.. ..Bnb ...bn"),
	px.Icon("BBb Bnb .B. .B. .b. Bnb bbn"),
	px.Icon("...BB ..Bnb ..B.. Bnb.. bn..."),
}

// keyFromBehind is the winding key, seen along its stem.
func keyFromBehind(x, y int) part {
	return func(p pose) px.Picture { return cycle(p.beat/2, keyFromBehindTurns...).Swap("Bb", "yB").Move(x, y) }
}

func mageFromBehind() character {
	hood := px.Grid(-5, -14, `
		SSSvvvvvvd
		Svwwwwwwvu
		Svwwwwwwvu
		iIIcccIIIi
		diIIIIIIIi`)
	robe := px.Grid(-6, -10, `
		..Svwwwwww..
		..Svwwwwww..
		.SvwwvwwwIw.
		.SvwwvwwwwI.
		.SvwvwwvwwI.
		SvwwvwwvwwIw
		iIIcIIccccII`)
	return mage().fromBehind(robe, px.Stack(hood, mageHat), mageScarf)
}

func gruntFromBehind() character {
	helmet := px.Grid(-6, -20, `
		.455.........
		.123.........
		..23RppR.....
		.r23RRppRR...
		.r23RRRRRRR..
		mrrrRRRRRRppR
		.mmrrrrrrrrr.
		.m1223333uy..
		..12233332...`)
	back := px.Grid(-6, -11, `
		..mrrRRRRr..
		.mrRppRRRRr.
		mrRRpRRRRRRr
		mrRRRRRRRRRr
		mrrRRRRRRRrr
		mmrrRRRRRrrm
		.mmrfofofrm.
		..1122221m..`)
	return grunt().fromBehind(back, helmet, keyFromBehind(-1, -8))
}

func gunnerFromBehind() character {
	head := px.Stack(gunnerHead, px.Grid(-4, -24, "12222221 2333332o 2333332y 2233322u"))
	coat := px.Grid(-6, -19, `
		.ByyRRppRB.
		bBBBRppppBb
		.nrRRRRRRR.
		.rRRRRRRRR.
		.rRRRRRRRr.
		.mrRRRRRrr.
		.nbbBBBBBb.
		.rRRRmRRRR.
		mrRpRmRpRr.
		rRRRr.rRRRr
		rRrm...mrRr
		rr.......rr`)
	return gunner().fromBehind(coat, head, keyFromBehind(-1, -16))
}

func stomperFromBehind() character {
	plate := px.Grid(-4, -15, `
		RRRRRRRRRRRRRRr
		RR1222222221RRr
		RR2fof2fof23RRr
		RR2oyo2oyo23Rrr
		RR1333333333Rrr
		RRRRRRRRRRRRrrm`)
	skull := px.Stack(stomperHead, px.Grid(-1, -26, "3444444444 3344444433 3334444333 2333333332 2333333332 2222222222").Within(stomperHead))
	torso := px.Stack(stomperBoiler, plate.Within(stomperBoiler), stomperStack.Move(6, 5), stomperArm.Outlined().Within(stomperBoiler), stomperArm)
	f := stomper().fromBehind(torso, skull, nil)
	f.crown = chimneySmoke(-1, -29)
	return f
}

func tinkerFromBehind() character {
	head := px.Grid(-4, -17, `
		...rRppR....
		..rRRRppRR..
		.rRRRRRRRR#.
		mrRRRRRRRR#y
		nnbbBBBBbn#o
		mrrRRRRRRr#o
		mrrrrrrrrr#.
		.mmrrrrrrr..`)
	f := tinker()
	pack := f.behind
	f = f.fromBehind(tinkerBody.Swap("foyY", "RRRR"), head, nil)
	f.crown = func(p pose) px.Picture { return pack(p).Move(6, 3) }
	return f
}

func watcherFromBehind() character {
	lamp := px.Stack(watcherLamp, px.Grid(-5, -25, `
		2333433bfoB
		2334543bfyB
		2334543boyB
		2334543boyB
		2334543boyB
		2333433bfyB
		1222222bfoB`))
	f := watcher().fromBehind(watcherHips.Swap("yo", "RR"), lamp, keyFromBehind(-1, -15))
	f.crown = nil
	return f
}

// endOn returns a four-legged character as it looks along its length, with its legs in two pairs.
func (f character) endOn(suffix string, torso px.Picture, halfWidth, hip int) character {
	f.name += suffix
	f.torso = torso
	f.legs.legs = []leg{
		{pt(1-halfWidth, hip-2), 4, true}, {pt(halfWidth-2, hip-2), 0, true},
		{pt(-halfWidth, hip), 0, false}, {pt(halfWidth-1, hip), 4, false},
	}
	f.legs.knee = 0
	f.legs.stride = 0
	f.swivel = 1
	f.muzzle = pt(1, 0)
	f.light.X = 0
	f.extraActions = []action{{"dash", .07, true, []pose{
		{body: pt(0, -2), squash: -1, heat: 3, stride: 1}, {body: pt(0, -4), squash: -1, heat: 3, stride: 2},
		{body: pt(0, -2), heat: 2, stride: 1}, {squash: 2, heat: 2, stride: 1},
	}}}
	return f
}

// unseenHead is the weapon of one that bites or butts, while it faces away.
func unseenHead(pose) px.Picture { return px.Picture{} }

var houndEndOn = px.Grid(-5, -16, `
	...rRRr...
	..rR45Rr..
	.rRp34pRr.
	.rRpRRpRr.
	nrRR45RRrn
	orRR34RRro
	yrRRRRRRry
	mrrRRRRrrm
	.mrrrrrrm.
	..112211..`)

func houndFromAhead() character {
	skull := px.Grid(-5, -7, "R.... rp... rRp.. mrRRp mRuuR mRYyR .rRRp .mrR3 ..m51").WithMirror()
	jaw := px.Grid(-4, 2, "5... 3454 .222").WithMirror()
	f := hound().endOn("-down", houndEndOn, 4, -6)
	f.behind = func(p pose) px.Picture { return houndTail(p).Move(11, -4) }
	f.mounts = []image.Point{pt(0, -8)}
	f.weapon = func(p pose) px.Picture {
		gape := houndGape(p) * 2 / 3
		return px.Stack(px.Box(-3, 1, 6, gape+2, 'f'), jaw.Move(0, gape), skull).Outlined().Move(p.recoil, 0)
	}
	return f
}

func houndFromBehind() character {
	skull := px.Grid(-5, -23, "R.... rp... rRp.p mrRRp mrRRR mrrRR .mrrr ..mmm").WithMirror().Outlined()
	f := hound().endOn("-up", houndEndOn, 4, -6)
	f.behind = func(p pose) px.Picture { return skull.Move(0, 1+p.head.Y) }
	f.front = func(p pose) px.Picture { return houndTail(p).Move(11, 5) }
	f.mounts = []image.Point{pt(0, -18)}
	f.weapon = unseenHead
	return f
}

var ramEndOn = px.Grid(-9, -24, `
	.....rRRR
	...rRRppp
	..rRRpppR
	.rRRRRRRR
	.34444444
	m23333333
	mrRRRRRRR
	mrRppRRRR
	mrRpRRRRR
	mrRRRRRRR
	mrRRRbBBB
	mrrRRnfno
	mrrrRnony
	mmrrrbbbb
	.mmrrrrrr
	..mmmmmmm
	....11222`).WithMirror()

var ramHornEndOn = px.Grid(-14, -9, `
	...BByyB..
	.bByYYByyB
	bByBBBBBBb
	bBBnnnbbb.
	bBn...n...
	bByn......
	nBBb..Y...
	.nBBbyB...
	..nbbbn...`).WithMirror().Outlined()

func ramFromAhead() character {
	face := px.Grid(-6, -7, `
		..3445
		.34455
		234445
		2uuu45
		2uYYu5
		23oyu4
		223344
		122334
		.123u3
		.12233
		..1u5u
		...122`).WithMirror().Outlined()
	head := px.Stack(ramHornEndOn, face)
	f := ram().endOn("-down", ramEndOn, 6, -7)
	f.crown = nil
	f.behind = chimneySmoke(0, -25)
	f.mounts = []image.Point{pt(0, -11)}
	f.weapon = func(p pose) px.Picture {
		if p.state == "attack" || p.state == "dash" {
			return ramHead(head, p).Move(-2, 0)
		}
		return ramHead(head, p)
	}
	return f
}

func ramFromBehind() character {
	stacks := px.Grid(-4, -26, "454. 232. 232. 232.").WithMirror().Outlined()
	f := ram().endOn("-up", ramEndOn, 6, -7)
	f.behind = func(p pose) px.Picture { return ramHornEndOn.Move(0, -19+p.head.Y) }
	f.front = func(pose) px.Picture { return stacks.Move(0, 3) }
	f.crown = chimneySmoke(-2, -24)
	f.mounts = []image.Point{pt(0, -22)}
	f.weapon = unseenHead
	return f
}
