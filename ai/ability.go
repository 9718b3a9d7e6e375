package ai

import (
	"slices"
	"strings"

	"github.com/rimefall/rimefall/levels/geom"
)

// Tag names an ability. Tags are hierarchical: ability.fire matches ability.fire.bolt.
type Tag string

// Matches reports whether other is t, or lies under it.
func (t Tag) Matches(other Tag) bool {
	if len(other) < len(t) || len(other) > len(t) && other[len(t)] != '.' {
		return false
	}
	start := other[:len(t)]
	return start == t || strings.EqualFold(string(start), string(t))
}

// cogTag matches the weapons that cogs bring.
const cogTag Tag = "cog"

// anyMatches reports whether one of tags matches other. An empty list matches all
// but a cog's weapon, which only the cog's own piece of tree uses.
func anyMatches(tags []Tag, other Tag) bool {
	if len(tags) == 0 {
		return !cogTag.Matches(other)
	}
	return slices.ContainsFunc(tags, func(t Tag) bool { return t.Matches(other) })
}

// MaxAbilities is the most that one agent can have.
const MaxAbilities = 8

// Ability is the timing and the reach of an attack, in seconds of the weapon's
// clock. What it does on striking is the body's business.
type Ability struct {
	Tag      Tag
	Turn     Turn
	Range    float64
	Windup   float64
	Cooldown float64 // from one attack to the next, wind-up included
	Recover  float64 // after it ends, before any attack winds up
	Weight   float64 // its chance when several are ready
	Volleys  int
	Gap      float64 // between volleys
	Speed    float64 // of its shots, or of the body in a rush
	Lead     float64 // 0 aims at the target, 1 at where it will be
	Duration float64 // of a rush
}

func (a *Ability) shoots() bool { return a.Speed > 0 && a.Duration == 0 }

// Attack is an ability in use.
type Attack struct {
	Ability  int      // its index in the profile
	Aim      geom.Vec // length 1
	Progress float64  // of the wind-up, from 0 to 1
	Locked   bool     // the aim no longer follows the target
	Released bool     // the wind-up is over
	Volley   int      // how many have gone before
}
