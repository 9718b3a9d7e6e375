package music

const furnaceTune = `
	G4 - - C5 - Db5 Eb5 - - - - C5  | Db5 Ab4      | G4 - - C5 - Db5 Eb5 - - G5 - -  | F5 - - - - Eb5 Db5 - - Bb4 - - |
	G4 - - C5 - Db5 Eb5 - - - - C5  | F5 - Ab5 F5  | G5 Eb5 F5 Db5                   | C5 - - .                       |

	C5 - - F5 - G5 Ab5 - - - - G5   | F5 Db5       | Eb5 - - G5 - F5 Eb5 - - - - Db5 | C5 G4                          |
	C5 - - F5 - G5 Ab5 - - - - Bb5  | C6 - Ab5 Eb5 | F5 - - Db5 - - F5 - Eb5 Db5 - - | C5 - - .                       |

	C5 - Eb5 Ab5 | G5 - - Eb5   | F5 - Ab5 C6   | G5         |
	Ab5 - F5 Db5 | Eb5 - C5 Ab4 | Db5 F5 Ab5 F5 | G5 - D5 B4 |`

// The furnace: low and Phrygian, to the triple swing of hammers.
var furnace = Score{
	Name: "furnace", tempo: 108, beats: 4, scale: "C Db Eb F G Ab Bb", hall: 2.4,
	chords: `
		Cm | Db | Cm | Bbm | Cm | Db | Eb Db  | Cm |
		Fm | Db | Cm | Cm  | Fm | Ab | Bbm Db | Cm |
		Ab | Eb | Fm | Cm  | Db | Ab | Db     | G  |`,
	parts: []part{
		{cello, calm | searched, -29, .15, "", furnaceTune},
		{frost, calm | searched, -39, -.3, "G4", `* * |`},
		{deepBass, calm, -28, 0, "Ab1", `1 1 |`},
		{embers, always, -40, .5, "", `x | . |`},
		{anvil, calm, -24, -.5, "", `. | . . . o | . | . . x o |`},

		{tom, searched, -18.5, -.15, "", `x . . . . o x . . . o o | x . . . . o x . o x o o |`},
		{pickedBass, searched, -24, 0, "Ab1", `1 . 1 1 . . 1 . 1 1 . . |`},
		{pluck, searched | combat, -24, -.4, "G3", `8 5 1 8 5 1 10 8 5 8 5 3 |`},
		{shaker, searched | combat, -26.5, .45, "", `x . o x . o x . o x o o |`},

		{horn, combat, -28, .15, "", furnaceTune},
		{organ, combat, -40.5, -.25, "G4", `* * |`},
		{growlBass, combat, -25.5, 0, "Ab1", `1 - 1 1 - 1 1 - 1 8 5 1 |`},
		{kick, combat, -12, 0, "", `x . . . . o x . . . . . | x . . . . o x . o . . o |`},
		{snare, combat, -20, 0, "", `. x . x | . x . x | . x . x | . . . x . . . o o x o x |`},
		{anvil, combat, -22, .35, "", `. x . x |`},
		{cymbal, combat, -30, -.3, "", `x | . | . | . |`},
	},
}
