package words

// Links is the length of a chain of shatters.
const Links = "×%d"

// Insight.
const (
	LastOrder = "Last order:"

	HitIn = "%.1fs"
	Loses = "-%.0f"

	ShortForecast    = "Crowded: %.3gs ahead"
	TooManyToForesee = "Too many to foresee"
)

// Compass names the directions, clockwise from east.
var Compass = [...]string{"east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"}

// What a previewed action changes.
const (
	KillsYou      = "You'd die"
	GetsYouHit    = "You'd be hit"
	StillHit      = "You'd still be hit"
	SparesYou     = "Spares you"
	SparesYouSome = "Spares you a hit"
	StopsAlarm    = "Stops the alarm"
	Destroys      = "Destroys %s"
	Bursts        = "Bursts %s"
	Hurts         = "Hurts %s"
	Freezes       = "Freezes %s"
	Stuns         = "Stuns %s"
	Lures         = "Lures %s"
	Alerts        = "Shows you to %s"
	SetsOffAlarm  = "Sets off the alarm"
	NoHarm        = "Hurts nobody yet"
	NoChange      = "Changes nothing yet"

	TheEnemy  = "the %s"
	OneEnemy  = "an enemy"
	Enemies   = "%d enemies"
	OneBarrel = "a barrel"
	Barrels   = "%d barrels"
)

// The tree and the senses, under F1 and in the Lab.
const (
	Meanwhile = "meanwhile"
	Hidden    = "+%d"
	Resting   = "Off"
	LastKnown = "last known"
	LeashEnd  = "end of leash"
	LeashHome = "home"

	TreePaused = "Paused. It will go on from here."
	TreeHalted = "Halted. It must start again from the top."
)

// Moods names an enemy's states of mind, in the order of ai.Mood.
var Moods = [...]string{"calm", "searching", "giving up", "hostile"}

// Rules says in a few words how each type of branch chooses among its children.
var Rules = map[string]string{
	"selector": "first that works", "memory_selector": "first that works",
	"sequence": "all, in order", "memory_sequence": "step by step",
	"random_selector": "one at random", "random_sequence": "all, shuffled",
	"utility_selector": "best score", "parallel": "all at once",
	"cooldown": "then rests", "timeout": "for a while", "force_success": "never fails",
}

// Deeds says why an enemy runs a leaf, by the leaf's type.
var Deeds = map[string]string{
	"chase":           "It knows where you are, so it closes in.",
	"search":          "It can't see you, so it checks its last lead.",
	"return_to_aggro": "It has given up, and walks home.",
	"patrol":          "Nothing above applies, so it walks its route.",
	"idle":            "Nothing above applies, so it waits.",
	"move_to_target":  "It walks up to you before the next step.",
	"strafe":          "It keeps its distance and sidesteps.",
	"flank":           "It takes a side and waits for its turn.",
	"flee":            "It runs from you.",
	"attack":          "This attack is a leaf, so it must stand still.",
	"charge":          "It is committed, and can't turn.",
	"heal":            "It is hurt, and that comes before fighting.",
	"raise_alarm":     "It runs for the alarm. Stop it!",
	"wait":            "It pauses. This is your moment.",
}
