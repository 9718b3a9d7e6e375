package entities

import "reflect"

// Stats are the player's numbers, in seconds, tiles and tiles a second. They are
// all of one type so that an upgrade can add to any of them.
type Stats struct {
	Health     float64 `yaml:"health"`
	Radius     float64 `yaml:"radius"`
	HurtRadius float64 `yaml:"hurt_radius"`
	Speed      float64 `yaml:"speed"`
	SpinUp     float64 `yaml:"spin_up"`
	Protection float64 `yaml:"protection"`

	BoltStats    `yaml:",inline"`
	NovaStats    `yaml:",inline"`
	ShatterStats `yaml:",inline"`
	BellStats    `yaml:",inline"`
	DashStats    `yaml:",inline"`
	InsightStats `yaml:",inline"`
	CogStats     `yaml:",inline"`
}

// Upgrade is a row of the table of upgrades.
type Upgrade struct {
	ID, Title, About string
	Build            string // the style of play that it belongs to
	Add              Stats
}

func (s *Stats) add(more Stats) { addFields(reflect.ValueOf(s).Elem(), reflect.ValueOf(more)) }

func addFields(to, from reflect.Value) {
	if to.Kind() == reflect.Float64 {
		to.SetFloat(to.Float() + from.Float())
		return
	}
	for i := range to.NumField() {
		addFields(to.Field(i), from.Field(i))
	}
}
