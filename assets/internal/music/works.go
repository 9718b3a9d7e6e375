package music

const (
	worksOpening = `D5 . G5 A5 Bb5 A5 G5 | D5 . Bb4 . G4 - -  | E5 . C5 . G5 E5 C5  | D5 - - - . Bb4 C5 |`
	worksCall    = `D5 . F5 . Bb5 A5 F5  | A5 . F5 . C5 - -   | E5 . G5 . E5 D5 C5  | D5 - - - A4 - -   |`
	worksAnswer  = `D5 . F5 . Bb5 A5 Bb5 | C6 . A5 . F5 - -   | A5 . F5 . D5 C5 A4  | G4 - - - . . .    |`
	worksBridge  = `
		G5 - - - Bb5 - -   | F5 - - - D5 - -  | Eb5 - - - G5 - - | D5 - - - Bb4 C5 D5 |
		Eb5 - G5 - Bb5 - - | C6 - - - A5 - F5 | G5 - - - A5 - -  | F#5 - - - D5 - -   |`
	worksTune = worksOpening + worksCall + worksOpening + worksAnswer + worksBridge + worksOpening + worksAnswer
)

// The works: seven quavers to the bar, like a gear with a tooth missing.
var works = Score{
	Name: "works", tempo: 126, beats: 3.5, scale: "G A Bb C D E F", hall: 1.6,
	chords: `
		Gm | Gm | C  | Gm | Bb | F | C     | Dm |
		Gm | Gm | C  | Gm | Bb | F | Dm    | Gm |
		Eb | Bb | Cm | Gm | Eb | F | Dsus4 | D  |
		Gm | Gm | C  | Gm | Bb | F | Dm    | Gm |`,
	parts: []part{
		{marimba, calm | searched, -20.5, .15, "", worksTune},
		{clock, always, -21.5, -.5, "", `x . o . x o o |`},
		{violas, calm | searched, -39, -.2, "G3", `* |`},
		{pickedBass, calm | searched, -27, 0, "Bb1", `1 - . . 5 - . | 1 - . . 8 5 3 |`},
		{steam, always, -31, .6, "", `. | . | . | . . . x . . . |`},

		{pluck, searched | combat, -26, -.35, "F3", `1 5 8 5 1 5 8 5 10 8 5 12 10 8 |`},
		{hat, searched | combat, -24, .35, "", `x . o o x . o o x . o . o o |`},
		{kick, searched, -11, 0, "", `x . . . o . . |`},

		{reed, combat, -28.5, .1, "", worksTune},
		{stab, combat, -33, .35, "A3", `. * . * . * . |`},
		{growlBass, combat, -26, 0, "Bb1", `1 - 1 8 1 - 1 8 1 - 5 - 8 5 |`},
		{kick, combat, -13, 0, "", `x . . o . . . . x . . . . . | x . . o . . o . x . . . . . |`},
		{snare, combat, -22, 0, "", `. . x . . . x | . . x . . . x | . . x . . . x | . . . . x . . o . o x . x x |`},
		{anvil, combat, -22, -.25, "", `. . . . x . . | . . . . x . o |`},
	},
}
