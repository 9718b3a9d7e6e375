package pixel

import "image/color"

// Ink is one colour of the palette, named by the character that stands for it in a grid.
type Ink byte

// Inks that code names. The rest are written as characters.
const (
	None    Ink = 0 // transparent, '.' in a grid
	Dark    Ink = '#'
	White   Ink = 'W'
	Hostile Ink = 'H' // for hostile shots and nothing else
)

// Ramp is a material's inks from shadow to highlight.
type Ramp string

// Shadows lean to violet and highlights to yellow or white, so no ramp is one hue made darker.
const (
	Iron   Ramp = "12345"
	Enamel Ramp = "mrRp"
	Brass  Ramp = "nbBy"
	Fire   Ramp = "foyYW"
	Ice    Ramp = "diIcCW"
	Cloth  Ramp = "sSvw"
	Green  Ramp = "gtGl"
	Night  Ramp = "uUxX"
)

// The other enamels, which tell the kinds of enemy apart. Each has Enamel's four tones.
const (
	Scarlet   Ramp = "rRPT" // Enamel itself is as dark as the floors, in greyscale
	Tan       Ramp = "6789"
	Violet    Ramp = "aAeE"
	Verdigris Ramp = "kKqQ"
	Yellow    Ramp = "zZDF"
	Lime      Ramp = "JLMN"
	Pewter    Ramp = "2345"
)

var palette = [256]uint32{
	'#': 0x0b0d17, 'W': 0xffffff,
	'1': 0x2c2841, '2': 0x484663, '3': 0x717592, '4': 0xa5aec4, '5': 0xdbe4ee,
	'm': 0x561d38, 'r': 0xa3333f, 'R': 0xe8604c, 'p': 0xffa67c,
	'P': 0xff8066, 'T': 0xffd8c4,
	'n': 0x52302e, 'b': 0x955b31, 'B': 0xd6983e,
	'f': 0xd2401e, 'o': 0xff8a2b, 'y': 0xffd166, 'Y': 0xfff6c9,
	'd': 0x213a7a, 'i': 0x2f6cc4, 'I': 0x45aeee, 'c': 0x7fe7ff, 'C': 0xd2f9ff,
	's': 0x595c98, 'S': 0x9699c6, 'v': 0xcdcbdd, 'w': 0xf4f0e6,
	'g': 0x1b474d, 't': 0x2c8c70, 'G': 0x6fdc8c, 'l': 0xd2ffb8,
	'h': 0x8c1660, 'H': 0xff4f9a, 'j': 0xffc2de,
	'u': 0x13162a, 'U': 0x1c2236, 'x': 0x283149, 'X': 0x5c6b8a,
	'6': 0x64382c, '7': 0xb47440, '8': 0xe8aa62, '9': 0xffdea4,
	'a': 0x33206b, 'A': 0x6f45c8, 'e': 0xa67cf5, 'E': 0xdcc4ff,
	'k': 0x18565e, 'K': 0x2a9c8e, 'q': 0x5cdcb6, 'Q': 0xc8fce0,
	'z': 0x70401c, 'Z': 0xc48a18, 'D': 0xf7cd2a, 'F': 0xfff390,
	'J': 0x234c26, 'L': 0x529628, 'M': 0x98da3c, 'N': 0xe2ff94,
}

// Valid reports whether the palette has this ink.
func (i Ink) Valid() bool { return palette[i] != 0 }

// Color returns the ink at the given opacity, premultiplied.
func (i Ink) Color(alpha uint8) color.RGBA {
	c := palette[i]
	a := uint32(alpha)
	if alpha == 255 {
		return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: alpha}
	}
	return color.RGBA{
		R: uint8(c >> 16 * a / 255), G: uint8(c >> 8 & 255 * a / 255), B: uint8(c & 255 * a / 255), A: alpha,
	}
}

// At returns the tone for a brightness from 0 to 1. Values beyond give the ramp's ends.
func (r Ramp) At(brightness float64) Ink {
	return r.Tone(int(brightness * float64(len(r))))
}

// Tone returns the nth tone, or the nearest end of the ramp.
func (r Ramp) Tone(n int) Ink { return Ink(r[min(max(n, 0), len(r)-1)]) }
