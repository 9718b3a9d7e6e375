package music

const glacierTune = `
	B4 - - E5 - - F#5 -  | G5 - - F#5 - - E5 - | B5 - - - - - G5 A5   | B5 - - G5 - - E5 - |
	D5 - - G5 - - A5 -   | F#5 - - D5          | E5 - - C5 - - A4 -   | B4 - - .           |

	B4 - - E5 - - F#5 -  | G5 - - F#5 - - E5 - | B5 - - - - - G5 A5   | B5 - - C6 - - B5 - |
	A5 - - G5 - - E5 -   | F#5 - - D5 - - B4 - | E5 G5 F#5 D5         | E5 - - .           |

	. . E5 G5 C6 - B5 G5 | A5 F#5              | . . D5 F#5 B5 - A5 F#5 | G5 E5            |
	. . C5 E5 A5 - G5 E5 | F#5 - - G5 A5 - - - | B5 - C6 G5             | F#5 D#5          |`

// The glacier: wide and glassy, in threes against the beat.
var glacier = Score{
	Name: "glacier", tempo: 112, beats: 4, scale: "E F# G A B C D", hall: 3.2,
	chords: `
		Em | Em | Cmaj7 | Cmaj7 | G   | D  | Am7 | Bm      |
		Em | Em | Cmaj7 | Cmaj7 | Am7 | Bm | C D | Em      |
		C  | D  | Bm    | Em    | Am  | D  | G C | Bsus4 B |`,
	parts: []part{
		{celesta, calm | searched, -23.5, .1, "", glacierTune},
		{frost, always, -34.5, -.2, "A3", `* * |`},
		{harp, calm, -24, -.45, "E3", `1 . . 5 . . 10 . | 8 . . 5 . . 3 . |`},
		{deepBass, calm, -28, 0, "A1", `1 1 |`},
		{icicle, calm | searched, -32.5, .55, "C6", `. | . . . . . 12 10 8 | . | . . . . 8 10 12 15 |`},
		{wind, calm | searched, -40.5, .5, "", `x | . | . | . |`},

		{pluck, searched | combat, -25.5, -.4, "E3", `8 5 1 8 5 1 10 5 8 5 1 8 5 1 12 10 |`},
		{pickedBass, searched, -23, 0, "A1", `1 . . 1 . . 1 . |`},
		{shaker, searched | combat, -28, .4, "", `o o x o o o x o o o x o o o x x |`},
		{tom, searched, -14.5, 0, "", `x . . o . . . . | x . . o . . o . |`},

		{lead, combat, -28.5, .1, "", glacierTune},
		{pickedBass, combat, -27.5, 0, "A1", `1 - 1 8 - 1 1 - 1 - 1 8 - 1 5 8 |`},
		{kick, combat, -13, 0, "", `x . . o . . x . . . x . . . . . | x . . o . . x . . . x . . o . . |`},
		{snare, combat, -20, 0, "", `. x . x | . x . x | . x . x | . . . . x . . o . o . . x . o x |`},
		{cymbal, combat, -30, -.3, "", `x | . | . | . | o | . | . | . |`},
	},
}
