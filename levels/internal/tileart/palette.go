package tileart

import "image/color"

// A ramp is one material's tones, from darkest to lightest.
type ramp []color.NRGBA

func tones(hex ...uint32) ramp {
	r := make(ramp, len(hex))
	for i, h := range hex {
		r[i] = rgb(h)
	}
	return r
}

// at returns tone i, or the nearest one that there is.
func (r ramp) at(i int) color.NRGBA { return r[min(max(i, 0), len(r)-1)] }

func rgb(h uint32) color.NRGBA { return color.NRGBA{uint8(h >> 16), uint8(h >> 8), uint8(h), 255} }

func fade(c color.NRGBA, alpha int) color.NRGBA {
	c.A = uint8(min(max(alpha, 0), 255))
	return c
}

// mix goes percent of the way from a to b.
func mix(a, b color.NRGBA, percent int) color.NRGBA {
	p := min(max(percent, 0), 100)
	part := func(x, y uint8) uint8 { return uint8((int(x)*(100-p) + int(y)*p) / 100) }
	return color.NRGBA{part(a.R, b.R), part(a.G, b.G), part(a.B, b.B), part(a.A, b.A)}
}

// Materials that every area shares. None comes near the pink of hostile shots.
var (
	none    = color.NRGBA{}
	ink     = rgb(0x0b0d17)
	snow    = tones(0x3d5080, 0x5a74a6, 0x7d9bc7, 0xa0bde0, 0xc2daf0, 0xe4f2fb)
	ice     = tones(0x16294d, 0x1f4470, 0x2c6899, 0x4596c0, 0x7cc8e4, 0xc8f2ff)
	brass   = tones(0x2e2018, 0x54391f, 0x7f5a28, 0xab8238, 0xd2ad58, 0xf2dc94)
	copper  = tones(0x2b1718, 0x4f281f, 0x7a3f28, 0xa35c34, 0xc9834c, 0xeab47c)
	patina  = tones(0x11292b, 0x1a433f, 0x266355, 0x3a876d, 0x5eb08c, 0x9ad8b4)
	fire    = tones(0x4a130e, 0x8c2410, 0xcb4713, 0xf07d1e, 0xffb53e, 0xffe9a0)
	coolant = tones(0x082a2e, 0x0b4444, 0x10675a, 0x1c9474, 0x4fcf9a, 0xbaffd8)
	timber  = tones(0x211820, 0x3a292a, 0x573e35, 0x775743, 0x987556, 0xb9996f)
	coal    = tones(0x0e0c14, 0x191620, 0x26222e, 0x373140, 0x4e4756, 0x716877)
)

// An area is the materials of one part of the foundry.
type area struct {
	name   string
	void   color.NRGBA // the inside of thick walls
	floor  ramp        // close tones, so that characters and shots stand out
	inlay  ramp        // the floor of halls
	deck   ramp        // walkways
	drift  ramp        // what gathers in corners: snow, moss or ash
	stone  ramp        // wall faces
	coping ramp        // wall tops
	metal  ramp
	trim   ramp
	cloth  ramp
	glow   ramp
	pit    ramp
}

var glacier = area{
	name:   "glacier",
	void:   rgb(0x0d1122),
	floor:  tones(0x1c2236, 0x242d47, 0x2b3654, 0x303c5c, 0x364465, 0x425276),
	inlay:  tones(0x19243c, 0x213250, 0x283e60, 0x2d476b, 0x355479, 0x4a7096),
	deck:   tones(0x171626, 0x292639, 0x3c3648, 0x463e4f, 0x554b59, 0x6f6570),
	drift:  tones(0x283557, 0x415680, 0x4c638f, 0x566f9c, 0x6580ac, 0x87a3c9),
	stone:  tones(0x161b30, 0x283150, 0x39456a, 0x48577c, 0x5c6b8a, 0x7a8bab),
	coping: snow,
	metal:  tones(0x151a2b, 0x27304a, 0x3d4a68, 0x5a6b8c, 0x8194b3, 0xb4c5dc),
	trim:   brass,
	cloth:  tones(0x151a3a, 0x1f2c5c, 0x2b4283, 0x3a5ba6, 0x5a80c4, 0x9ab8e6),
	glow:   ice,
	pit:    tones(0x050a1e, 0x08153a, 0x132e62, 0x1f4a82, 0x3470a2, 0x62a6cc),
}

var works = area{
	name:   "works",
	void:   rgb(0x0b1216),
	floor:  tones(0x151d25, 0x1e2a33, 0x26353e, 0x2b3b44, 0x31434b, 0x3f555b),
	inlay:  tones(0x211f1d, 0x302c25, 0x3b362b, 0x433d2f, 0x4d4533, 0x6d5d38),
	deck:   tones(0x121a1c, 0x26322f, 0x37443f, 0x3e4c46, 0x4d5b52, 0x6a7664),
	drift:  tones(0x172927, 0x21403a, 0x254a41, 0x2a5447, 0x33634f, 0x4a8062),
	stone:  tones(0x0f1c20, 0x1b3838, 0x29524c, 0x376a5d, 0x4c8672, 0x74ad8e),
	coping: tones(0x1e1c1c, 0x3b352c, 0x5a503a, 0x776946, 0x988655, 0xc4ae72),
	metal:  tones(0x13191d, 0x242f35, 0x39484e, 0x54676a, 0x7a8f8d, 0xafc2ba),
	trim:   brass,
	cloth:  patina,
	glow:   coolant,
	pit:    coolant,
}

var furnace = area{
	name:   "furnace",
	void:   rgb(0x120b11),
	floor:  tones(0x1b141b, 0x271d24, 0x31252b, 0x372a2f, 0x3e3033, 0x4e3c3c),
	inlay:  tones(0x211416, 0x321d1c, 0x3e2421, 0x462924, 0x502f27, 0x74452c),
	deck:   tones(0x151013, 0x272024, 0x382e31, 0x403538, 0x4f4243, 0x6c5a56),
	drift:  tones(0x1f181e, 0x3a3237, 0x433a3e, 0x4b4245, 0x574c4e, 0x6f6261),
	stone:  tones(0x1d0f14, 0x3b1b1c, 0x582822, 0x713628, 0x8c4930, 0xb06a40),
	coping: tones(0x17121a, 0x2d2530, 0x453a44, 0x5c4e56, 0x78676a, 0xa58d84),
	metal:  tones(0x141118, 0x27222d, 0x3e3744, 0x5b515e, 0x83757e, 0xb8a8a6),
	trim:   copper,
	cloth:  tones(0x240d10, 0x451514, 0x6b2017, 0x8f321b, 0xb55224, 0xe0923c),
	glow:   fire,
	pit:    fire,
}
