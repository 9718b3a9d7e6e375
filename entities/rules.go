package entities

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/goccy/go-yaml"

	"github.com/rimefall/rimefall/ai"
)

// Rules are the stat tables. They never change once read.
type Rules struct {
	Player       Stats         `yaml:"-"`
	Kinds        []*Kind       `yaml:"-"`
	Abilities    []*Ability    `yaml:"-"`
	Upgrades     []Upgrade     `yaml:"-"`
	Cogs         []*Cog        `yaml:"-"`
	Rewiring     RewiringRules `yaml:"-"`
	Chill        ChillRules    `yaml:"chill"`
	Difficulties []Difficulty  `yaml:"difficulties"`
	Hazards      HazardRules   `yaml:"hazards"`
	Horde        HordeRules    `yaml:"horde"`
}

// Difficulty is a row of the table of difficulties.
type Difficulty struct {
	Name          string
	Health        float64 // added to the player's
	Pace          float64 // scales the enemies' weapon clocks
	Ranged, Melee int     // attack turns
}

// HazardRules tune barrels, vents, alarms and spawns.
type HazardRules struct {
	BarrelRadius float64 `yaml:"barrel_radius"`
	BarrelDamage float64 `yaml:"barrel_damage"`
	BarrelBurn   float64 `yaml:"barrel_burn"`
	BarrelFuse   float64 `yaml:"barrel_fuse"`
	VentWarning  float64 `yaml:"vent_warning"`
	VentBurst    float64 `yaml:"vent_burst"`
	VentDamage   float64 `yaml:"vent_damage"`
	AlarmRadius  float64 `yaml:"alarm_radius"`
	SpawnMark    float64 `yaml:"spawn_mark"`
}

// HordeRules make the waves of the Horde mode.
type HordeRules struct {
	First, Growth, Every, Health float64
	Toughen                      float64
	Most, Ranged, Melee          int
	Kinds                        []struct {
		Kind        string
		Wave, Share int
	}
	Upgrades []string // one for each wave that is rewarded: the first of each choice, in this order
}

// ParseRules reads the tables named world, player, abilities, enemies and upgrades, and
// the table named cogs if there is one.
func ParseRules(tables map[string]string) (*Rules, error) {
	r := &Rules{}
	for _, t := range []struct {
		name string
		into any
	}{{"world", r}, {"player", &r.Player}, {"abilities", &r.Abilities}, {"enemies", &r.Kinds}, {"upgrades", &r.Upgrades}} {
		if tables[t.name] == "" {
			return nil, fmt.Errorf("the table %s is missing", t.name)
		}
		if err := yaml.UnmarshalWithOptions([]byte(tables[t.name]), t.into, yaml.Strict()); err != nil {
			return nil, fmt.Errorf("table %s: %s", t.name, yaml.FormatError(err, false, false))
		}
	}
	var cogs cogTable
	if err := yaml.UnmarshalWithOptions([]byte(tables["cogs"]), &cogs, yaml.Strict()); err != nil {
		return nil, fmt.Errorf("table cogs: %s", yaml.FormatError(err, false, false))
	}
	r.Cogs, r.Rewiring = cogs.Cogs, cogs.Rules
	if err := cmp.Or(r.resolve(), r.resolveCogs()); err != nil {
		return nil, err
	}
	return r, r.check()
}

// resolve fills in defaults, and gives each kind the abilities that its row names.
func (r *Rules) resolve() error {
	if slices.Contains(r.Abilities, nil) || slices.Contains(r.Kinds, nil) {
		return fmt.Errorf("a row of the table abilities or enemies is empty")
	}
	for _, a := range r.Abilities {
		a.fillDefaults()
	}
	for _, k := range r.Kinds {
		k.Tree = cmp.Or(k.Tree, k.Name)
		k.Sprite = cmp.Or(k.Sprite, k.Name)
		k.Mass = cmp.Or(k.Mass, 1)
		k.Grip = cmp.Or(k.Grip, 1)
		k.Resist = cmp.Or(k.Resist, usualResist)
		for _, tag := range k.Tags {
			i := slices.IndexFunc(r.Abilities, func(a *Ability) bool { return a.Tag == tag })
			if i < 0 {
				return fmt.Errorf("table enemies: %s has the ability %s, which is not in the table abilities", k.Name, tag)
			}
			k.Abilities = append(k.Abilities, r.Abilities[i])
		}
		if len(k.Abilities) > ai.MaxAbilities {
			return fmt.Errorf("table enemies: %s has %d abilities, and the limit is %d", k.Name, len(k.Abilities), ai.MaxAbilities)
		}
	}
	return nil
}

// Kind returns the row of a kind of enemy, or nil.
func (r *Rules) Kind(name string) *Kind {
	i := slices.IndexFunc(r.Kinds, func(k *Kind) bool { return k.Name == name })
	if i >= 0 {
		return r.Kinds[i]
	}
	return nil
}

// Upgrade returns the row of an upgrade, or nil.
func (r *Rules) Upgrade(id string) *Upgrade {
	i := slices.IndexFunc(r.Upgrades, func(u Upgrade) bool { return u.ID == id })
	if i >= 0 {
		return &r.Upgrades[i]
	}
	return nil
}

// Difficulty returns the row of a difficulty, or nil. The empty name is "normal".
func (r *Rules) Difficulty(name string) *Difficulty {
	name = cmp.Or(name, "normal")
	i := slices.IndexFunc(r.Difficulties, func(d Difficulty) bool { return d.Name == name })
	if i >= 0 {
		return &r.Difficulties[i]
	}
	return nil
}
