package bot

// Style is a way to play. The two aim, react and dodge alike.
type Style string

// The styles.
const (
	Reader  Style = "reader"  // uses foresight and cogs
	Shooter Style = "shooter" // uses neither, and is the baseline of every measurement
)

// New returns a bot of the style, whose mistakes and random choices follow from seed.
func (s Style) New(seed uint64) *Bot {
	const stream = 0xb07 // any but the world's
	b := &Bot{}
	b.random.Seed(seed, stream)
	b.perception.salt = b.random.Uint64()
	if s == Reader {
		b.reader = &reader{}
		b.perception.insight = &b.reader.insight
		b.fight.reads = true
		b.route.reads = true
	}
	return b
}
