package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

var gruntHelmet = px.Grid(-6, -20, `
	.455.........
	.123.........
	..23RppR.....
	.r23RRppRR...
	.rrRRRRRRRR..
	mrrrRRRRRRppR
	.m1uYuuuuuY..
	.m2uyYYuYYy..
	..23uoouoou..`)

var gruntBelly = px.Grid(-6, -11, `
	..mrrRRRRr..
	.mrRppRRRRr.
	mrRbBBBBbRRr
	mrRnfofonRRr
	mrrnoyYonRrr
	mmrnyYYynrrm
	.mmrbBBbrrm.
	..1122221m..`)

var gruntGun = px.Grid(-2, -3, `
	.........By
	..B.....BBB
	.3455444BBb
	2322222bbbb
	.12.....nbb
	.........nn`)

// A grunt is a pot-bellied stove in a kettle helmet, with a blunderbuss.
func grunt() character {
	return character{
		name:   "grunt",
		enamel: px.Scarlet,
		torso:  gruntBelly,
		head:   gruntHelmet,
		behind: windingKey(-7, -8),
		crown:  chimneySmoke(-4, -21),
		legs:   legSet{legs: biped(-3, 2, -5), shin: "34", stride: 3, lift: 2, boot: px.Grid(-1, -2, "455. 3444")},
		weapon: gun(gruntGun, pt(9, 0)),
		mounts: []image.Point{pt(5, -7)},
		muzzle: pt(9, 0),
		light:  pt(0, -7),
		wreck:  scrapHeap(gruntBelly, gruntHelmet),
	}
}
