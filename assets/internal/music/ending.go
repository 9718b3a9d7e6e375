package music

const (
	endingOpening = `A4 - D5 - E5 F#5 | G5 - B5 | A5 - - G5 F#5 - | E5 |`
	endingCall    = endingOpening + `B4 - D5 - E5 F#5 | B5 - - A5 G5 - | E5 - - F#5 G5 - | A5 |`
	endingAnswer  = endingOpening + `B5 - - C#6 D6 - | A5 - - F#5 D5 - | E5 - - F#5 E5 C#5 | D5 |`
	endingBridge  = `
		F#5 B5 D6 | C#6 - A5        | B5 - - A5 G5 - | F#5 - D5       |
		E5 G5 B5  | D6 - - C#6 B5 - | Bb5 - G5       | A5 - - G5 E5 - |`
)

// The ending: the mage's theme thaws into a waltz in the major.
var ending = Score{
	Name: "ending", tempo: 100, beats: 3, scale: "D E F# G A B C#", hall: 2.8,
	chords: `
		D  | G   | D | A | Bm | G  | Em | A |
		D  | G   | D | A | G  | D  | A  | D |
		Bm | F#m | G | D | Em | Bm | Gm | A |
		D  | G   | D | A | G  | D  | A  | D |`,
	parts: []part{
		{celesta, always, -23.5, .15, "", endingCall + endingAnswer + tacet + endingAnswer},
		{flute, always, -31.5, -.15, "", tacet + tacet + endingBridge + endingAnswer},
		{cello, always, -33, .35, "", tacet + `
			F#4 | G4 - B4 | D5 - A4 | C#5 - A4 | G4 - B4 | D5 - A4 | A4 - G4 | F#4 |
			B4  | A4 - C#5 | D5 - B4 | A4 - F#4 | G4 - B4 | F#4 - B4 | D5 - Bb4 | C#5 - A4 |
			D5  | B4 - D5 | F#5 - D5 | C#5 - A4 | D5 - B4 | F#4 - A4 | C#5 - A4 | F#4 |`},
		{harp, always, -28, -.4, "E3", `1 5 8 10 8 5 | 1 5 10 12 10 8 |`},
		{violas, always, -39.5, .2, "A3", `* |`},
		{deepBass, always, -28, 0, "A1", `1 | 1 - 5 |`},
		{shaker, always, -28, .45, "", `. o o | . o x |`},
	},
}
