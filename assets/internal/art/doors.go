package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// A door is a slab that sinks into a slot in the floor, so a door of any width is its tile repeated.
// Each look has its own pattern as well as its own colour: plates, studded brass, or red-hot bars.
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
		1111111111111111`), px.Grid(-7, -16, `
		B1455555555421
		1145444444532B
		1B34444444432B
		BB342222224321
		B13421II124321
		113421cc12432B
		1B3421CC12432B
		BB3421CC124321
		B13421CC124321
		113421CC12432B
		1B3421cc12432B
		BB3421II124321
		B1343333334321
		1135444444532B
		1B23333333321B
		BB122222222111`)},
	{"key", px.Grid(-8, -13, `
		ByyyyyyyyyyyyyyB
		bBBBBBBBBBBBBBBb
		bBBBBBBBBBBBBBBb
		nnnnnnnnnnnnnnnn
		bBBBBBBnbBBBBBBn
		bByBbbbnbbbByBbn
		bBbbbbbnbbbbbbbn
		nnnnnnnnnnnnnnnn
		4454444444454444
		2232222222232222
		nnnnnnnnnnnnnnnn
		bBBBBBBnbBBBBBBn
		bBbbbbbnbbbbbbbn
		bByBbbbnbbbByBbn
		bbbbbbbnbbbbbbbn
		nnnnnnnnnnnnnnnn
		3333333333333333
		1111111111111111`), px.Grid(-7, -16, `
		byyyyn43nyyyBn
		bBBBBn43nBBBbn
		bBYBBn53nBYBbn
		bBbBBn43nBbBbn
		bBBBBn43nBBBbn
		bBBBBn43nBBBbn
		bbbbbn43nbbbbn
		nnnnnn32nnnnnn
		byyyyn43nyyyBn
		bBBBBn43nBBBbn
		bBYBBn53nBYBbn
		bBbBBn43nBbBbn
		bBBBBn43nBBBbn
		bBBBBn43nBBBbn
		bbbbbn43nbbbbn
		nnnnnn32nnnnnn`)},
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
		..#mm#....#mm#..`), px.Grid(-6, -16, `
		43#..Yy..#42
		43#.yYYo.#42
		43#oyYyof#42
		43#foyoff#42
		43##foff##42
		54444of44452
		32222fr22231
		43##mrrm##42
		43#..Yy..#42
		43#.yYYo.#42
		43#oyYyof#42
		43#foyoff#42
		43##foff##42
		54444of44452
		32222fr22231
		43##mrrm##42`)},
}

var padlock = px.Icon(`
	....455554....
	...45333354...
	..453....353..
	..43......43..
	..43......43..
	ByYYYYYYYYYYyB
	byyyyy##yyyyBn
	byyyy####yyyBn
	byyyy####yyyBn
	byyyyy##yyyyBn
	byyyyy##yyyyBn
	bByyy####yyBBn
	nbBBBBBBBBBBbn
	.nnnnnnnnnnnn.`)

func addDoors(b *collection) {
	b.still("door/lock", padlock.Outlined())
	slotH := px.Stack(px.Box(-8, 1, 16, 6, '2'), px.Box(-8, 2, 16, 3, px.Dark), px.Box(-8, 5, 16, 1, '3'))
	slotV := px.Stack(px.Box(-6, -8, 12, 16, '2'), px.Box(-4, -8, 8, 16, px.Dark),
		px.Box(-1, -8, 2, 16, '1'), px.Box(4, -8, 1, 16, '3'))
	sunk := []int{0, 1, 4, 9, 14, 19} // slow to start, like something heavy
	for _, look := range doorLooks {
		b.once("door/"+look.name+"/h", .05, framesOf(len(sunk), func(i int) px.Picture {
			return px.Stack(slotH, look.face.Outlined().Move(0, sunk[i]).Crop(image.Rect(-8, -14, 8, 5)))
		})...)
		b.once("door/"+look.name+"/v", .05, framesOf(len(sunk), func(i int) px.Picture {
			if i == len(sunk)-1 {
				return slotV
			}
			r := look.top.Rect
			slab := px.Stack(look.face.Crop(image.Rect(r.Min.X, -3, r.Max.X, 5)).Darker().Move(0, 3), look.top)
			if i >= 3 {
				slab = slab.Darker()
			}
			return px.Stack(slotV, slab.Outlined().Crop(image.Rect(-8, -16, 8, 8)).Move(0,
				sunk[i]/2).Crop(image.Rect(-8, -16, 8, 8)))
		})...)
	}
}
