package entities

import (
	"cmp"

	"github.com/rimefall/rimefall/ai"
)

// usualResist is the seconds after a stun or freeze in which another can't land.
const usualResist = 2

// Kind is a row of the table of enemies.
type Kind struct {
	Name, Title, About string
	Tree, Sprite       string
	ai.Traits          `yaml:",inline"`
	Health, Mass       float64
	Grip               float64   // scales the length of hard effects
	Resist             float64   // seconds
	Phases             []float64 // falling shares of its health; only a boss has any
	Score              int
	Cogs               []string   // nil for those that are found in its tree
	Armour             float64    // that the mage's attacks hardly dent
	Tempered           bool       // it can't be shattered, or hurt while frozen
	Tags               []ai.Tag   `yaml:"abilities"`
	Abilities          []*Ability `yaml:"-"`
}

// Boss reports whether the kind fights in phases.
func (k *Kind) Boss() bool { return len(k.Phases) > 0 }

// Form is what an ability does when it goes off.
type Form string

// The forms.
const (
	Shot   Form = "shot"
	Slam   Form = "slam"
	Rush   Form = "rush"
	Summon Form = "summon"

	Rebuild Form = "rebuild"
	Taunt   Form = "taunt"
	Blame   Form = "blame"
)

// Ability is a row of the table of enemy attacks: the timing that the AI works
// with, and what happens when it strikes.
type Ability struct {
	ai.Ability     `yaml:",inline"`
	Form           Form
	Damage, Knock  float64
	Radius, Offset float64
	Count          int
	Spread, Spin   float64
	Crash          float64 // seconds of stagger for a rush that ends at a wall
	Kind           string  // what it summons
	Sprite, Sound  string

	Wreck   float64 // its damage to enemies in a brawl; 0 for the usual multiple of Damage
	Bounces int     // of its shots, off walls
	Chill   int     // stacks
	Recoil  float64 // the health that it costs its user
}

func (a *Ability) fillDefaults() {
	a.Count = max(a.Count, 1)
	a.Volleys = max(a.Volleys, 1)
	a.Weight = cmp.Or(a.Weight, 1)
}

// Bearing returns the angle, from the aim, of projectile i of a volley.
func (a *Ability) Bearing(volley, i int) float64 {
	return fan(i, a.Count, a.Spread) + float64(a.Spin*float64(volley))
}

// fan spreads count directions evenly round 0. A whole turn has no ends to fill.
func fan(i, count int, spread float64) float64 {
	switch {
	case spread >= 360:
		return 360 * float64(i) / float64(count)
	case count == 1:
		return 0
	}
	return spread * float64(2*i-count+1) / float64(2*count-2)
}
