package worldtest

import (
	"slices"
	"strings"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels/geom"
)

// Moment is one enemy after one tick.
type Moment struct {
	Tick     int
	Pos      geom.Vec
	Speed    float64 // at which it really moved, in tiles a second
	Behavior string
	Status   string // of its first service
	Fired    int    // projectiles
}

// Track is one enemy's moments, one for each tick.
type Track []Moment

// Last returns the latest moment.
func (tr Track) Last() Moment { return tr[len(tr)-1] }

// Shots returns the ticks on which it fired.
func (tr Track) Shots() (ticks []int) {
	for _, m := range tr {
		if m.Fired > 0 {
			ticks = append(ticks, m.Tick)
		}
	}
	return ticks
}

// Story returns its behaviors in order, each stretch once, such as "idle chase search".
func (tr Track) Story() string {
	var names []string
	for _, m := range tr {
		names = append(names, m.Behavior)
	}
	return strings.Join(slices.Compact(names), " ")
}

// During returns the moments of one behavior.
func (tr Track) During(behavior string) Track {
	return slices.DeleteFunc(slices.Clone(tr), func(m Moment) bool { return m.Behavior != behavior })
}

// Travelled returns the length of the way that it moved.
func (tr Track) Travelled() (tiles float64) {
	for _, m := range tr {
		tiles += float64(m.Speed * entities.TickSeconds)
	}
	return tiles
}

// Reported reports whether a status ever began with some text.
func (tr Track) Reported(status string) bool {
	return slices.ContainsFunc(tr, func(m Moment) bool { return strings.HasPrefix(m.Status, status) })
}
