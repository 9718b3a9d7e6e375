package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

var vent = px.Grid(-8, -8, `
	################
	#33333333333332#
	#3B2222222222B1#
	#32##2####2##21#
	#32uu2uuuu2uu21#
	#32nn2nnnn2nn21#
	#32332333323321#
	#32##2####2##21#
	#32nn2mmmm2nn21#
	#32332333323321#
	#32##2####2##21#
	#32uu2uuuu2uu21#
	#32nn2nnnn2nn21#
	#3B3333333333B1#
	#21111111111111#
	################`)

func addHazards(b *collection) {
	b.still("object/vent/idle", vent)
	b.loop("object/vent/warning", .08, framesOf(4, func(i int) px.Picture {
		sparks := px.Stack(px.Box(-4, -3-2*i, 1, 2, 'y'), px.Box(3, -2*((i+2)%4), 1, 2, 'o'))
		return px.Stack(vent.Swap("unm", cycle(i, px.Ramp("rfo"), "foy", "oyY", "foy")), sparks)
	})...)
	nozzle := px.Poly(px.Dark, 0, 0, 3, 0, 6, -3, 9, -12, 9, -32, 0, -32).WithMirror()
	b.loop("object/vent/erupting", .06, framesOf(4, func(i int) px.Picture {
		return px.Stack(vent.Swap("unm23", "oyYrf"), flame(14, 32, i).Within(nozzle).Edged('r').Move(0, 5))
	})...)
	b.still("object/slick", framesOf(64, slick)...)
	nook := px.Grid(-8, -8, "..cc .ccc ccc. cc..").Fade(.75)
	b.still("object/slick/nook", nook, nook.Mirror(), nook.Flip(), nook.Mirror().Flip())
}

// slick is a tile of ice. It runs to the tile's edge on the sides where the ice goes on,
// and ends in a rounded, frosted rim on the others. The bits above the sides choose its scratches.
func slick(sides int) px.Picture {
	tile := image.Rect(-8, -8, 8, 8)
	reach := func(side int) float64 {
		if sides&side != 0 {
			return 16
		}
		return 7
	}
	up := reach(1)
	right := reach(2)
	down := reach(4)
	left := reach(8)
	const c = 3 // corner
	sheet := px.Poly('I', c-left, -up, right-c, -up, right, c-up, right,
		down-c, right-c, down, c-left, down, -left, down-c, -left, c-up)
	rim := sheet.Keep(func(x, y int) bool {
		deep := 1 + int(px.Noise(x>>1, y>>1)*1.7)
		return !sheet.Has(x-deep, y) || !sheet.Has(x+deep, y) || !sheet.Has(x, y-deep) || !sheet.Has(x, y+deep)
	})
	streaks := cycle(sides>>4,
		px.Line('c', 1, 2, 3, 0),
		px.Stack(px.Line('C', -6, 3, 1, -4), px.Line('c', -2, 2, 1, -1)),
		px.Picture{},
		px.Stack(px.Line('c', -5, -2, -2, -5), px.Box(3, 4, 2, 1, 'C')))
	return px.Stack(sheet.Fade(.42), streaks.Fade(.6), rim.Flat('c').Fade(.75)).Crop(tile)
}
