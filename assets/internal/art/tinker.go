package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

var tinkerHead = px.Grid(-4, -17, `
	...rRppR....
	..rRRRppRR..
	.rRR###R###.
	mrR#YYy#YYy#
	nnb#Yyo#Yyo#
	mrr#yoo#yoo#
	mrrr###r###.
	.mmr34343r..`)

var tinkerBody = px.Grid(-4, -9, `
	.mrRRRr.
	mbRpRRRr
	mbRfyoRr
	mnroYyrm
	.nbbBbn.
	..1221..`)

var tinkerPack = px.Grid(-12, -19, `
	..4......
	..3.bB...
	.234554..
	23445543.
	1gttttt2.
	1gtGlGt2.
	1gGlllG2.
	1gtGlGt2.
	1ggtttg2.
	nbBByBBbn
	12334432.
	11223321.
	.111221..`)

var tinkerWrench = px.Grid(-1, -3, `
	......4555
	.....454..
	Rp44444...
	rR33334...
	.....333..
	......2333`)

// A tinker is small and goggled, and bent under a tank of green repair oil.
func tinker() character {
	pack := tinkerPack.Outlined()
	wrench := tinkerWrench
	return character{
		name:   "tinker",
		enamel: px.Lime,
		torso:  tinkerBody,
		head:   tinkerHead,
		behind: func(p pose) px.Picture {
			if p.beat%4 >= 2 {
				return pack.Swap("tGl", "GlW").Move(0, p.head.Y)
			}
			return pack.Move(0, p.head.Y)
		},
		legs: legSet{legs: biped(-2, 2, -4), shin: "3", stride: 3, lift: 2, boot: px.Grid(-1, -1, "344")},
		weapon: func(p pose) px.Picture {
			degrees := 0.0
			switch p.state {
			case "windup":
				degrees = cycle(p.beat, 0.0, -45, -45, -90, -90, -90)
			case "attack":
				degrees = cycle(p.beat, 45.0, 45, 0, 0)
			}
			return wrench.Turn(degrees).Outlined().Move(p.recoil-int(degrees/20), int(degrees/30))
		},
		mounts: []image.Point{pt(5, -6)},
		muzzle: pt(8, 0),
		light:  pt(0, -6),
		wreck:  scrapHeap(tinkerPack.Darker(), tinkerHead),
	}
}
