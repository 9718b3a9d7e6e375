package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

var watcherLamp = px.Grid(-7, -31, `
	......BB......
	.....b..B.....
	.....rRpR.....
	...rrRRppRR...
	.mrrRRRRRppRR.
	mmrrrrrrrrrrRR
	..nbbfooooofB.
	..nbfoyYYYyoB.
	..nboyYYYYYyB.
	..nboyYYYYYyB.
	..nboyYYYYYyB.
	..nbfoyYYYyoB.
	..nbbfooooofB.
	.mrrRRRRRppRR.`)

var watcherHips = px.Grid(-4, -17, `
	..2332..
	.rRppRr.
	mrRyoRrm
	.mrrrrm.
	..1221..`)

// A watcher is a street lamp on stilts, with one great eye and a hand bell.
func watcher() character {
	return character{
		name:   "watcher",
		enamel: px.Pewter,
		torso:  watcherHips,
		head:   watcherLamp,
		behind: windingKey(-5, -15),
		crown:  watcherPupil,
		legs: legSet{
			legs: biped(-3, 2, -14), shin: "4", knee: -3, stride: 5, lift: 4, boot: px.Grid(-1, -2, ".B.. bBBy"),
		},
		weapon: watcherBell,
		mounts: []image.Point{pt(4, -15)},
		muzzle: pt(7, 5),
		swivel: 20,
		light:  pt(1, -22),
		wreck: px.Stack(px.Line('3', -12, 1, -6, -4, 0, -2).Outlined(),
			px.Line('3', -9, 4, 2, 1).Outlined(), scrapHeap(handBell, watcherLamp)),
	}
}

func watcherPupil(p pose) px.Picture {
	if p.heat >= 2 { // a pinprick of panic
		return px.Grid(1, -23, "rr rr")
	}
	pupil := px.Grid(1, -24, ".m. mWm m#m m#m .m.")
	if p.state == "idle" {
		return pupil.Move(cycle(p.beat, 0, 0, 0, 0, -1, -2, -2, -1), 0)
	}
	return pupil
}

func watcherBell(p pose) px.Picture {
	swing := 0
	switch p.state {
	case "walk":
		swing = cycle(p.beat, 0, 1, 1, 0, 0, -1, -1, 0)
	case "windup", "attack":
		swing = cycle(p.beat, 3, -3)
	}
	bell := handBell.Lean(swing).Move(7-swing, 4)
	return px.Stack(px.Line('4', 0, 0, 3, -2, 6, -2, 7, -1), bell).Outlined().Move(p.recoil, 0)
}
