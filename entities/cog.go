package entities

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/agnivade/levenshtein"

	"github.com/rimefall/rimefall/ai"
)

// MaxCogs is the most cogs that one enemy has.
const MaxCogs = 5

// Cog is a row of the table of cogs: a piece of a mind that the player can pull from
// one enemy, and fit to another or wear. The table says what each field means.
type Cog struct {
	Name, Verb, Icon     string
	Pulled, Fitted, Worn string // what follows from each, as the player reads it
	Thought              string // of an enemy that it is fitted to
	Rare, Quirk          bool
	Counters             Habits // what one use of each weighs, when a boss chooses a counter

	// What pulling it takes out of a kind's own tree.
	Finds   []CogPart
	Without CogTraits

	// What fitting it adds. Branch and Services are written as in a tree file.
	Branch   any
	Services []any
	Weapon   *Ability
	With     CogTraits
	Spare    bool    // Weapon and Services go only to an enemy with no attack
	Turns    bool    // the enemy changes sides
	Soaks    float64 // the share of other enemies' damage that it ignores
	Fury     float64 // the share more damage that it does to enemies
	Seconds  float64 // after which it burns out; 0 for never
	Dormant  bool    // it does nothing in the guard that holds it
	Refits   bool    // an enemy that has it gives the disarmed their weapons back

	When     Trigger // on which Weapon goes off by itself
	Armour   float64
	Careless bool // its attacks hurt everyone
	Deaf     bool // the bell doesn't stun it
	Locked   bool // it can be opened only while it is stunned

	Wear *CogWear
}

// Trigger is a moment at which an enemy's tree doesn't run, but a cog may act.
type Trigger string

// The triggers.
const (
	WhenFrozen Trigger = "frozen"
	WhenDying  Trigger = "dying"
)

// Habits are a number for each thing that the player uses, and that a boss can counter.
type Habits struct{ Bolt, Nova, Bell, Dash, Cogs float64 }

// CogPart describes nodes or services that make up a cog in a kind's own tree.
type CogPart struct {
	Node, Service string // one of them: a type or a name
	Form          Form   // if set, it must attack with an ability of this form
	Instead       any    // the node that takes its place; with none, its whole branch goes
}

// CogTraits replace those of an enemy's traits that are not nil.
type CogTraits struct {
	Speed, Sight, Leash, Distance *float64
	Hunt                          *bool
}

// CogWear is what a cog does for the player who wears it: it uses its weapon, or heals.
type CogWear struct {
	Uses     int
	Cooldown float64 // seconds
	Damage   float64 // in place of the weapon's
	Heal     float64
}

// Wearable reports whether the player can wear the cog.
func (c *Cog) Wearable() bool { return c.Wear != nil }

// Arms reports whether the cog is an attack in the trees where it is found.
func (c *Cog) Arms() bool {
	return slices.ContainsFunc(c.Finds, func(part CogPart) bool { return part.Form != "" })
}

// RewiringRules tune all that has to do with cogs. The table of cogs says what each means.
type RewiringRules struct {
	Hand         int
	Reach        float64
	FitHeals     float64 `yaml:"fit_heals"`
	PullLeaves   float64 `yaml:"pull_leaves"`
	Grace        float64
	FriendlyFire float64 `yaml:"friendly_fire"`
	BossSeconds  float64 `yaml:"boss_seconds"`
	BossPull     float64 `yaml:"boss_pull"`
	RefitReach   float64 `yaml:"refit_reach"`
	Disarmed     any
	RefitSeconds float64 `yaml:"refit_seconds"`
	RebuiltWith  string  `yaml:"rebuilt_with"`
	Elites       int
	EliteHealth  float64 `yaml:"elite_health"`
	ArmourShare  float64 `yaml:"armour_share"`
	DoorHits     int     `yaml:"door_hits"`
}

// cogTable is the table of cogs as it is written.
type cogTable struct {
	Rules RewiringRules
	Cogs  []*Cog
}

// Cog returns the row of a cog, or nil.
func (r *Rules) Cog(name string) *Cog {
	i := slices.IndexFunc(r.Cogs, func(c *Cog) bool { return c.Name == name })
	if i >= 0 {
		return r.Cogs[i]
	}
	return nil
}

// FindCog is Cog, with an error that suggests the nearest name.
func (r *Rules) FindCog(name string) (*Cog, error) {
	if cog := r.Cog(name); cog != nil {
		return cog, nil
	}
	name = fmt.Sprintf("%.60s", name)
	if len(r.Cogs) == 0 {
		return nil, fmt.Errorf("unknown cog %q: the table of cogs is empty", name)
	}
	// Comparing the sorted letters too makes two that are swapped count as one typo.
	sorted := func(s string) string { return string(slices.Sorted(slices.Values([]rune(s)))) }
	distance := func(c *Cog) int {
		return levenshtein.ComputeDistance(c.Name, name) + levenshtein.ComputeDistance(sorted(c.Name), sorted(name))
	}
	nearest := slices.MinFunc(r.Cogs, func(a, b *Cog) int { return distance(a) - distance(b) })
	return nil, fmt.Errorf("unknown cog %q; did you mean %q?", name, nearest.Name)
}

// Apply puts the traits into a profile.
func (t CogTraits) Apply(p *ai.Profile) {
	replace(&p.Speed, t.Speed)
	replace(&p.Sight, t.Sight)
	replace(&p.Leash, t.Leash)
	replace(&p.Distance, t.Distance)
	replace(&p.Hunt, t.Hunt)
}

func replace[T any](value, with *T) {
	if with != nil {
		*value = *with
	}
}

// resolveCogs fills in the defaults of the table of cogs.
func (r *Rules) resolveCogs() error {
	if slices.Contains(r.Cogs, nil) {
		return errors.New("a row of the table cogs is empty")
	}
	for _, c := range r.Cogs {
		if c.Icon == "" {
			c.Icon = c.Name
		}
		if c.Weapon != nil {
			c.Weapon.Tag = ai.Tag("cog." + c.Name)
			c.Weapon.fillDefaults()
		}
	}
	return nil
}

// MaxCogRows is the most cogs that the table holds.
const MaxCogRows = 128

const maxCogSeconds = 500 // so that its ticks fit an int16

var cogName = regexp.MustCompile(`^[a-z0-9_]{1,32}$`)

// checkCogs reports what is wrong with the table of cogs, and with the kinds' lists of them.
func (r *Rules) checkCogs(need func(ok bool, format string, args ...any)) {
	if len(r.Cogs) == 0 {
		return // as with the tables of release 1
	}
	rules := &r.Rewiring
	need(len(r.Cogs) <= MaxCogRows, "cogs: it has %d cogs, and the limit is %d", len(r.Cogs), MaxCogRows)
	need(rules.Hand >= 1 && rules.Hand <= maxHand, "cogs: hand must be from 1 to %d", maxHand)
	for _, seconds := range [...]float64{rules.Grace, rules.BossSeconds, rules.RefitSeconds} {
		need(seconds >= 0 && seconds <= maxCogSeconds, "cogs: grace, boss_seconds and refit_seconds must be from 0 to %d", maxCogSeconds)
	}
	need(rules.RebuiltWith == "" || r.Cog(rules.RebuiltWith) != nil, "cogs: rebuilt_with is the unknown cog %.60q", rules.RebuiltWith)
	need(rules.Elites <= 0 || rules.EliteHealth > 0, "cogs: elite_health must be above 0")
	for _, c := range r.Cogs {
		need(cogName.MatchString(c.Name), "cogs: the name %.60q must be 1 to 32 small letters, digits or _", c.Name)
		need(r.Cog(c.Name) == c, "cogs: two cogs are named %s", c.Name)
		need(c.Verb != "" && c.Fitted != "", "cogs: %s needs a verb, and fitted to say what it does", c.Name)
		hasTrait := c.With != CogTraits{} || c.When != "" || c.Armour > 0 || c.Turns || c.Careless || c.Deaf || c.Locked
		need(c.Branch != nil || len(c.Services) > 0 || hasTrait, "cogs: %s needs a branch or services, or else a trait", c.Name)
		canGoOff := (c.When == WhenFrozen || c.When == WhenDying) && c.Weapon != nil && (c.Weapon.Form == Shot || c.Weapon.Form == Slam)
		need(c.When == "" || canGoOff, "cogs: when of %s must be frozen or dying, with a shot or a slam", c.Name)
		need(c.Seconds >= 0 && c.Seconds <= maxCogSeconds, "cogs: the seconds of %s must be from 0 to %d", c.Name, maxCogSeconds)
		need(c.Soaks >= 0 && c.Soaks <= 1, "cogs: soaks of %s must be from 0 to 1", c.Name)
		for _, part := range c.Finds {
			need((part.Node == "") != (part.Service == ""), "cogs: each part that %s finds needs either a node or a service", c.Name)
		}
		if c.Weapon != nil {
			r.checkAbility("cogs", c.Weapon, need)
		}
		if c.Wear != nil {
			canUse := c.Weapon != nil && (c.Weapon.Form == Shot || c.Weapon.Form == Slam)
			need(canUse || c.Wear.Heal > 0, "cogs: to be worn, %s needs a shot, a slam or a heal", c.Name)
			need(c.Wear.Uses > 0 && c.Worn != "", "cogs: to be worn, %s needs uses, and worn to say what it does", c.Name)
		}
	}
	for _, k := range r.Kinds {
		need(len(k.Cogs) <= MaxCogs, "enemies: %s has %d cogs, and the limit is %d", k.Name, len(k.Cogs), MaxCogs)
		for i, name := range k.Cogs {
			_, err := r.FindCog(name)
			need(err == nil, "enemies: %s has the %v", k.Name, err)
			need(slices.Index(k.Cogs, name) == i, "enemies: %s has the cog %s twice", k.Name, name)
		}
	}
}
