// Package worldview is the one projection of a world into plain data: who is where,
// doing what. A replay stores views, and the debugger's map draws them.
package worldview

import (
	"cmp"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels/geom"
)

// View is what could be seen at one tick, in terms that no change of the rules touches.
type View struct {
	Tick       int
	Outcome    string // "running", "won" or "lost"
	Player     Actor
	Enemies    []Actor // by id
	EnemyCount int     // with those that were left out; a replay doesn't store those
	Shots      []Shot
	Things     []Thing
	Hand       []string // the cogs that the player carries, oldest first
	Worn       string
}

// Enemy returns the enemy with an id, if the view holds it.
func (v *View) Enemy(id int) (Actor, bool) {
	i, found := slices.BinarySearchFunc(v.Enemies, id, func(a Actor, id int) int { return cmp.Compare(a.ID, id) })
	if !found {
		return Actor{}, false
	}
	return v.Enemies[i], true
}

// PlayerKind is the Kind and the Sprite of the player.
const PlayerKind = "mage"

// Actor is the player or an enemy.
type Actor struct {
	ID                int
	Kind, Sprite      string
	Behavior          string
	Pos               geom.Vec
	Radius            float64
	Aim               geom.Vec // where its weapon points: Facing, unless it is attacking
	Health, MaxHealth float64
	Phase             int          // of a boss
	Stacks            int          // of chill
	Effects           ai.EffectSet // on its body at the end of the tick
	WindingUp         bool
	Dashing           bool

	Pulled, Fitted    []string // cogs; the lists are shared
	Rewired, Disarmed bool
	Turned            bool // it is an enemy on the mage's side
	Armoured          bool

	// A replay doesn't store the rest. Its views have Aim, the strongest of Effects, and no mood.
	Facing geom.Vec
	Effect ai.Effect // that an enemy acted under during the tick
	Mood   string    // "calm", "puzzled", "returning" or "hostile"
}

// Shot is a projectile, which flies in a straight line.
type Shot struct {
	Sprite  string
	Hostile bool
	Tick    int // at which it is at Pos
	Age     int // the ticks that it has flown by then
	Pos     geom.Vec
	Vel     geom.Vec // tiles a second
}

// At returns where the shot is at a tick, which may have a fraction.
func (s Shot) At(tick float64) geom.Vec {
	seconds := (tick - float64(s.Tick)) / entities.TicksPerSecond
	return s.Pos.Add(s.Vel.Scale(seconds))
}

// Thing is something on the floor: one of the kinds below, or a pickup's item.
type Thing struct {
	Kind string
	Pos  geom.Vec
}

// The kinds of things.
const (
	FireBarrel  = "barrel"
	FrostBarrel = "frost barrel"
	OpenDoor    = "open door" // at the centre of one of the level's doors
)
