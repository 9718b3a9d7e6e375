// Package levels loads Tiled maps as levels, and holds the built-in ones.
//
// It knows nothing of enemies or trees beyond their names. Distances are in
// tiles, times in seconds and angles in degrees.
package levels

import "github.com/rimefall/rimefall/levels/geom"

// Level is a map as the simulation needs it. It is plain data, and never changes once loaded.
// Each list is in the order of its objects' ids.
type Level struct {
	Title    string // the map's property "title"; by default its file name
	Subtitle string // one line shown under the title
	Area     string // the look and the music: "glacier" (default), "works" or "furnace"
	Mode     Mode
	Quirks   float64 `json:",omitempty"` // the share of its enemies that the seed gives a quirk

	Grid     *geom.Grid // walls and pits; doors are not in it
	Player   Player
	Enemies  []Enemy
	Exits    []geom.Rect
	Doors    []Door
	Pickups  []Pickup
	Spawners []Spawner
	Barrels  []Barrel
	Vents    []Vent
	Ice      []geom.Rect // slick floor
	Alarms   []geom.Vec  // the bells that a watcher runs to
	Hints    []Hint
	NextID   int // higher than every object's id

	// Release1 is set for the level of a replay that release 1 recorded. Only walls that are marked
	// our way count, and a body that doesn't fit goes to the nearest tile where it does, even through a wall.
	Release1 bool `json:",omitempty"`

	// The simulation needs none of the rest.
	Lessons  []Lesson  `json:"-"`
	Art      *Art      `json:"-"` // nil in a level that was not loaded from a map
	Places   Places    `json:"-"`
	Warnings []Problem `json:"-"`
	Files    []string  `json:"-"` // every file that loading asked for, found or not, the map first: those to watch
	Sources  Bundle    `json:"-"` // the files that were read; loading Files[0] from it gives this level again
}

// Mode is the rules that a level is played by.
type Mode string

// The modes.
const (
	Campaign Mode = ""      // reach the exit
	Horde    Mode = "horde" // endless waves from the spawners
	Lab      Mode = "lab"   // a sandbox in which nobody dies for good
)

// Route is a line to walk.
type Route struct {
	Points []geom.Vec
	Loop   bool // a polygon; a polyline is walked back and forth
}

// Player is where the player starts.
type Player struct {
	Pos   geom.Vec
	Route Route   // walked by the scripted "route" player
	Speed float64 // of that walk; 0 for the player's usual speed
}

// Enemy is an enemy that is there from the start.
type Enemy struct {
	ID     int
	Kind   string
	Tree   string // empty for the kind's own; a built-in name; or a file's path in the level's file system
	Squad  string // enemies of one squad share what they see; doors and spawners can wait for its end
	Pos    geom.Vec
	Facing float64
	Patrol Route
	Hunt   bool
	// Overrides of the kind's stats; nil keeps the kind's value.
	Speed, Sight, FOV, Leash, Range, Cooldown *float64

	Title    string   `json:",omitempty"` // the name of a guard, as the player reads it
	Thoughts []string `json:",omitempty"` // its own, which Insight shows in turn
	Order    string   `json:",omitempty"` // the last that it was given
	Cogs     []string `json:",omitempty"` // that it holds besides its kind's
	Quirk    string   `json:",omitempty"` // a cog that it has as its quirk, whatever the seed
	Armour   float64  `json:",omitempty"` // added to its kind's
	Tempered bool     `json:",omitempty"` // it can't be shattered
	Thaw     float64  `json:",omitempty"` // how long the player's ice holds it; 0 for the usual time
	Mass     float64  `json:",omitempty"` // divides the knocks that it takes; 0 for its kind's
}

// Lock is what opens a door.
type Lock string

// The locks.
const (
	Near    Lock = "near"    // anyone who comes close, enemies too
	Key     Lock = "key"     // the player with a key, which is spent
	Cleared Lock = "cleared" // the end of a squad, its spawners' enemies included
	Kin     Lock = "kin"     // an enemy who comes close, or many of the player's shots
)

// Door is a wall that opens.
type Door struct {
	Area    geom.Rect // whole tiles
	Opens   Lock
	Squad   string     // for Cleared; empty waits for every enemy
	Trigger *geom.Rect // for Cleared: the door stands open until the player enters this area
}

// Item is what a pickup gives.
type Item string

// The items.
const (
	HeartItem Item = "heart"
	KeyItem   Item = "key"
)

// Pickup is an item on the floor.
type Pickup struct {
	Pos  geom.Vec
	Item Item
}

// Spawner sends in enemies that hunt. It starts once all of its conditions have been met.
type Spawner struct {
	Area    geom.Rect // they appear anywhere in it; a point has no size
	Kind    string
	Tree    string `json:",omitempty"` // as an enemy's
	Squad   string
	Count   int
	Delay   float64    // before the first
	Every   float64    // between one and the next
	Trigger *geom.Rect // condition: the player has entered this area
	After   string     // condition: this squad is finished
	Alarm   bool       // condition: an alarm has been raised within 24 tiles
}

// Barrel bursts when it is damaged.
type Barrel struct {
	Pos   geom.Vec
	Frost bool // it freezes those around it; otherwise it explodes
}

// Vent erupts at intervals, and burns whoever stands on it.
type Vent struct {
	Area   geom.Rect // whole tiles
	Period float64
	Phase  float64 // the delay of its cycle
}

// Hint is text on the floor. {move}, {aim}, {bolt}, {nova}, {bell}, {dash} and
// {insight} stand for the controls of the device in use.
type Hint struct {
	Pos  geom.Vec
	Text string
}
