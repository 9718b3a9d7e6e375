package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

var houndBody = px.Grid(-10, -14, `
	.......4..5.....
	....4..34.44....
	....34rRRppRRr..
	.rRRRRRppRRRRRr.
	mRppRrnfnonrRRr.
	mrRRRmnonYnrRrm.
	mrrrm.nynynmrrm.
	.mmm...1221.mm..`)

var houndSkull = px.Grid(-3, -7, `
	R...........
	rp.R........
	rRpRp.......
	mrRRRpp.....
	mrRuuRRRppp3
	mrRuYyRRRRR1
	mmrrrrrrrrrm
	.mm..5..5.5.`)

var houndJaw = px.Grid(-2, 0, `
	.........5
	123344444.
	.1122222..`)

// A hound is low and long, with a bear trap for a head and a pilot flame for a tail.
func hound() character {
	return character{
		name:   "hound",
		enamel: px.Tan,
		torso:  houndBody,
		behind: houndTail,
		legs: legSet{
			legs: []leg{{pt(-5, -7), 1, true}, {pt(4, -7), 5, true}, {pt(-8, -7), 0, false}, {pt(2, -7), 4, false}},
			shin: "34", knee: -1, stride: 4, lift: 3, boot: px.Grid(-1, -1, "345"),
		},
		weapon: houndHead,
		mounts: []image.Point{pt(5, -10)},
		muzzle: pt(8, 1),
		swivel: 25,
		extraActions: []action{{"dash", .09, false, []pose{ // a leap
			{body: pt(1, -2), squash: 1, heat: 3, stride: 5, recoil: -2},
			{body: pt(1, -5), squash: 1, heat: 3, stride: 8, recoil: -2},
			{body: pt(1, -4), squash: 1, heat: 2, stride: 7, recoil: -2},
			{body: pt(1, -1), heat: 1, stride: 2},
		}}},
		light: pt(-1, -9),
		wreck: scrapHeap(houndBody, houndSkull),
	}
}

func houndTail(p pose) px.Picture {
	tip := cycle(p.beat/2,
		px.Grid(-15, -19, ".f.. .ff. fof. oyo. .yo."),
		px.Grid(-15, -19, "f... ff.. .fof foyo .oy."),
		px.Grid(-15, -19, "..f. .f.. fof. fyof .yo."))
	return px.Stack(px.Grid(-14, -14, "43... .32.. ..322").Outlined(), tip)
}

// houndGape is how wide its jaws are open, from 0 to 5.
func houndGape(p pose) int {
	switch p.state {
	case "windup":
		return cycle(p.beat, 1, 2, 3, 4, 5, 5)
	case "dash":
		return cycle(p.beat, 4, 5, 5, 0)
	case "attack":
		return cycle(p.beat, 5, 4, 0, 0)
	}
	return cycle(p.beat/2, 0, 0, 1, 1)
}

func houndHead(p pose) px.Picture {
	gape := houndGape(p)
	throat := px.Poly('m', -1, -1, 5, -1, 3, float64(gape)+1, -1, 2)
	jaw := houndJaw.Turn(float64(gape/2*18)).Move(0, gape%2+1)
	return px.Stack(
		throat,
		px.Box(0, 0, gape/2, gape/2, 'f'),
		jaw,
		houndSkull.Move(0, -gape/3)).Outlined().Move(p.recoil*2/3, 0)
}
