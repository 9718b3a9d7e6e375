package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// A door is a slab that sinks into a slot in the floor, so a door of any width is its tile repeated.
// Each look has its own pattern as well as its own colour: plates, a keyhole, or red-hot bars.
var doorLooks = []struct {
	name      string
	face, top px.Picture // seen from the front, and from above
}{
	{"auto", px.Grid(-8, -13, `
		4444444444444444
		3333333333333333
		3333333333333333
		1111111111111111
		2242222222422222
		2222222222222222
		1111111111111111
		diIccIiddiIccIid
		1111111111111111
		3333333333333333
		2222222222222222
		1111111111111111
		3333333333333333
		2222222222222222
		1111111111111111
		BB11BB11BB11BB11
		B11BB11BB11BB11B
		1111111111111111`), px.Grid(-5, -16, `
		3555555542
		3454444532
		3444444432
		3442222432
		3442II3432
		3442cc3432
		3442CC3432
		3442CC3432
		3442cc3432
		3442II3432
		3443333432
		3444444432
		3454444532
		3444444432
		2333333321
		1222222211`)},
	{"key", px.Grid(-8, -13, `
		ByyyyyyyyyyyyyyB
		bBBBBBBBBBBBBBBb
		bBBBBBBBBBBBBBBb
		nnnnnnnnnnnnnnnn
		bBbbbbbbbbbbbbBn
		bbbnnyYYYYynnbbn
		bbnnyyy##yyBnnbn
		bbnnyy####yBnnbn
		3444yy####yB4442
		2333yyy##yyB3331
		bbnnyyy##yyBnnbn
		bbnnyy####yBnnbn
		bbnnBByyyyBBnnbn
		bbbnnBBBBBBnnbbn
		bBbbbbbbbbbbbbBn
		nnnnnnnnnnnnnnnn
		2333333333333331
		1111111111111111`), px.Grid(-5, -16, `
		bBBB44BBbn
		bBbb33bBbn
		bbyYYYYybn
		byyy##yyBn
		byy####yBn
		byy####yBn
		byyy##yyBn
		byyy##yyBn
		byy####yBn
		bBByyyyBBn
		bnBBBBBBnn
		bbnn22nnbn
		bBbb33bBbn
		bbbb33bbbn
		bbbb33bbbn
		nnnn22nnnn`)},
	{"sealed", px.Grid(-8, -13, `
		...Y.......Y....
		..#Yy#....#Yy#..
		.#yYyo#..#yYyo#.
		.#oyof#..#oyof#.
		..#yo#....#yo#..
		###oo######oo###
		4445544444455444
		2233332222333322
		###of######of###
		..#yo#....#yo#..
		..#Yy#....#Yy#..
		..#yo#....#yo#..
		###of######of###
		4445544444455444
		2233332222333322
		###fr######fr###
		..#rm#....#rm#..
		..#mm#....#mm#..`), px.Grid(-4, -16, `
		#4#oo#3#
		#4fyyf3#
		#4oYYo3#
		#4fyyf3#
		#4#ff#3#
		#4####3#
		#454443#
		#4####3#
		#4#oo#3#
		#4fyyf3#
		#4oYYo3#
		#4fyyf3#
		#4#ff#3#
		#4####3#
		#454443#
		#4####3#`)},
}

func doors(b *book) {
	slotH := px.Stack(px.Box(-8, 1, 16, 6, '2'), px.Box(-8, 2, 16, 3, px.Dark), px.Box(-8, 5, 16, 1, '3'))
	slotV := px.Stack(px.Box(-4, -8, 8, 16, '2'), px.Box(-2, -8, 4, 16, px.Dark), px.Box(2, -8, 1, 16, '3'))
	sunk := []int{0, 1, 4, 9, 14, 19} // slow to start, like something heavy
	for _, look := range doorLooks {
		b.once("door/"+look.name+"/h", .05, each(len(sunk), func(i int) px.Picture {
			return px.Stack(slotH, look.face.Outlined().Move(0, sunk[i]).Crop(image.Rect(-8, -14, 8, 5)))
		})...)
		b.once("door/"+look.name+"/v", .05, each(len(sunk), func(i int) px.Picture {
			if i == len(sunk)-1 {
				return slotV
			}
			r := look.top.Rect
			slab := px.Stack(look.face.Crop(image.Rect(r.Min.X, -3, r.Max.X, 5)).Darker().Move(0, 3), look.top)
			if i >= 3 {
				slab = slab.Darker()
			}
			return px.Stack(slotV, slab.Outlined().Crop(image.Rect(-8, -16, 8, 8)).Move(0, sunk[i]/2).Crop(image.Rect(-8, -16, 8, 8)))
		})...)
	}
}
