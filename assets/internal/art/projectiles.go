package art

import px "github.com/rimefall/rimefall/assets/internal/pixel"

// The player's shots are sharp and have no dark outline. Hostile shots are round, with a white
// core in a dark outline. So the two can be told apart with no colour at all.
func addProjectiles(b *collection) {
	b.loop("shot/frost", .05,
		px.Grid(-12, -3, `
			..........iI....
			.....i.iIIcCc...
			i.iiIIccCCWWWCc.
			.i.iIIccCCWWWWCc
			....i.iiIIcCCc..
			.........iIc....`),
		px.Grid(-12, -3, `
			.........iIc....
			...i..iiIIcCCc..
			.i.iIIccCCWWWWCc
			i..iiIIcCCWWWCc.
			......i.IIcCc...
			..........iI....`))
	shard := px.Grid(-5, -2, `
		....cC...
		iIcCWWWCc
		..iIIcc..`)
	b.loop("shot/shard", .05, shard.Edged('d'), shard.Lighter().Edged('d'))
	lance := px.Grid(-20, -4, `
		..........Ic................
		...Ic......IcC...cCC........
		....IcC...iIcCCcCCWWWCC.....
		iIIccCCCCCCWWWWWWWWWWWWWWWCc
		.iiIIIIccccccccccCCCCCccc...
		....iII...diIIIiIIcccI......
		...iI......iII...iII........
		..........iI................`)
	b.loop("shot/lance", .05, lance.Edged('d'), lance.Lighter().Edged('i'))
	b.loop("shot/bell", .05, framesOf(8, func(i int) px.Picture {
		return handBell.Turn(float64(i) * 45).Outlined()
	})...)

	b.loop("shot/hostile/bolt", .07, framesOf(2, func(i int) px.Picture {
		tail := px.Grid(-9, -3, cycle(i, `
			.....hH
			...hhHH
			hhHHHHj
			hhHHHHj
			...hhHH
			.....hH`, `
			......H
			....hHH
			..hhHHH
			..hhHHH
			....hHH
			......H`))
		return px.Stack(tail, pellet(i)).Outlined()
	})...)
	b.loop("shot/hostile/bullet", .07, pellet(0).Outlined(), pellet(1).Outlined())
	b.loop("shot/hostile/orb", .07, framesOf(4, func(i int) px.Picture {
		core := cycle(i, 3.2, 3.8, 4.2, 3.8)
		return px.Stack(px.Disc(7.2, 'h'), px.Disc(6.4, px.Hostile),
			px.Disc(core+1, 'j'), px.Disc(core, px.White)).Outlined()
	})...)
}

var handBell = px.Icon(`
	...bB...
	..ByYB..
	.bByYBb.
	.bByyBb.
	.bByyBb.
	bBByyBBb
	nbbBBbbn
	...34...`)

func pellet(beat int) px.Picture {
	return px.Icon(cycle(beat, `
		..HHHH..
		.HHjjHH.
		HHWWWWHH
		HjWWWWjH
		HjWWWWjH
		HHWWWWHH
		.HHjjHH.
		..HHHH..`, `
		..HHHH..
		.HHHHHH.
		HHjWWjHH
		HHWWWWHH
		HHWWWWHH
		HHjWWjHH
		.HHHHHH.
		..HHHH..`))
}
