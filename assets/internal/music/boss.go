package music

// The boss has the mage's opening at double speed, and the last eight bars
// answer it with the mage's theme in full.
const (
	bossOpening = `A4 D5 E5 F5 - E5 D5 E5 | F5 A5 D5 . | Bb4 D5 E5 F5 - E5 D5 F5 | E5 C#5 A4 . |`
	bossTune    = bossOpening + `
		A4 D5 E5 F5 - E5 D5 E5   | F5 A5 D6 -          | Bb5 - G5 Eb5 - G5 Bb5 - | A5 - C#5 E5 |` + bossOpening + `
		G5 Bb5 A5 G5 - D5 G5 Bb5 | A5 - F5 - D5 - F5 A5 | G5 Eb5 E5 C#5          | D5 - - .    |

		D5 - - G5 - - Bb5 - | D6 - C6 Bb5        | A5 - - F5 - - D5 - | A5 - - .      |
		Bb5 - - F5 - - D5 - | C6 - - G5 - - E5 - | D6                 | C#6 A5 E5 C#5 |` + mageCall

	phase1, phase2, phase3 = calm, searched, combat
)

// The boss: horns over a gallop, then an organ and a backbeat, then all at once.
var boss = Score{
	Name: "boss", tempo: 152, beats: 4, scale: "D E F G A Bb C", hall: 1.9,
	chords: `
		Dm | Dm | Bb | A  | Dm | Dm | Eb    | A  |
		Dm | Dm | Bb | A  | Gm | Dm | Eb A  | Dm |
		Gm | Gm | Dm | Dm | Bb | C  | Asus4 | A  |` + mageChords,
	parts: []part{
		{horn, always, -28.5, .2, "", bossTune},
		{growlBass, always, -25.5, 0, "A1", `1 - 1 1 1 - 1 1 1 - 1 1 8 - 5 - |`},
		{stab, always, -33.5, -.35, "A3", `* . . * . . * . |`},
		{tom, always, -21.5, .15, "", `x . . o . . x . | x . . o . o x o |`},
		{kick, phase1 | phase2, -13, 0, "", `x . . . x o . . |`},
		{hat, always, -25, .4, "", `x o x o x o x o |`},
		{anvil, always, -22.5, -.4, "", `. . x . | . . x o |`},

		{organ, phase2 | phase3, -40.5, .3, "F4", `* * |`},
		{pluck, phase2 | phase3, -27, -.5, "A3", `1 3 5 8 10 8 5 3 1 5 8 10 12 10 8 5 |`},
		{snare, phase2 | phase3, -22, 0, "", `. x . x | . x . x | . x . x | . . . . x . . . . . o o x o x x |`},

		{lead, phase3, -29, -.1, "", bossTune},
		{kick, phase3, -16.5, 0, "", `x . o o x . o o x . o o x . o . |`},
		{shaker, phase3, -29, -.4, "", `o o x o o o x o o o x o o o x o |`},
		{cymbal, phase3, -30, .3, "", `x | . | o | . |`},
	},
}
