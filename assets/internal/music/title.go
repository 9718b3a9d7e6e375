package music

// The mage's theme. Its first four notes, up from the fifth to the third, open
// every other theme too.
const (
	mageChords = `Dm | Bb | F | C | Dm | Bb | Gm | A |`
	mageCall   = `
		A4 - D5 E5 F5 - - E5 | D5 - - - F5 - Bb5 -   | A5 - - G5 F5 - C5 -  | E5 - - - - - . . |
		A4 - D5 E5 F5 - - A5 | Bb5 - - A5 F5 - D5 -  | G5 - - F5 D5 - Bb4 - | C#5 - E5 -       |`
	mageAnswer = `
		A4 - D5 E5 F5 - - E5  | D5 - - - F5 - Bb5 -  | A5 - - G5 F5 - C5 -     | E5 - - F5 G5 - - - |
		Bb5 - - A5 G5 - D5 -  | F5 - - E5 D5 - A4 -  | Bb4 - D5 F5 E5 - C#5 -  | D5 - - .           |`
	mageBridge = `
		F5 - - G5 Bb5 - D6 - | C6 G5                | E5 - - G5 A5 - C6 - | A5 F5         |
		D5 - - F5 G5 - Bb5 - | C6 - - Bb5 G5 - E5 - | F5 A5 Bb5 D6        | C#6 - A5 E5   |`

	tacet = `. | . | . | . | . | . | . | . |` // eight bars' rest
)

// The title: a lone celesta, then a flute with a cello under it, then everyone.
var title = Score{
	Name: "title", tempo: 88, beats: 4, scale: "D E F G A Bb C", hall: 2.8,
	chords: mageChords + `
		Dm | Bb | F  | C  | Gm | Dm | Bb A | Dm |
		Bb | C  | Am | Dm | Gm | C  | F Bb | A  |`,
	parts: []part{
		{celesta, always, -23.5, .1, "", mageCall + tacet + mageBridge},
		{flute, always, -31.5, -.1, "", tacet + mageAnswer + mageBridge},
		{cello, always, -33.5, .35, "", tacet + `
			F4 A4 | Bb4 F4 | A4 C5 | G4 C5 | D5 Bb4 | A4 F4 | F4 A4  | F4     |
			D5    | E5 C5  | C5 E5 | F5 D5 | Bb4 D5 | E5 G4 | A4 F4  | E4 A4  |`},
		{harp, always, -26.5, -.4, "F3", `1 5 8 10 12 10 8 5 |`},
		{violas, always, -39.5, .25, "A3", `* * |`},
		{deepBass, always, -28, 0, "A1", `1 1 |`},
		{tom, always, -17.5, 0, "", tacet + `x . . . | . . . o | x . . . | . . o o | x . . . | . . . o | x . o . | x . . . . o o x |` +
			`x . . o x . . . | x . . o x . o . | x . . o x . . . | x . . o x . o . | x . . o x . . . | x . . o x . o . | x o x o | x . . . |`},
		{cymbal, always, -30, -.3, "", tacet + tacet + `x | . | . | . | o | . | . | o |`},
		{wind, always, -40, .5, "", `x | . | . | . |`},
	},
}
