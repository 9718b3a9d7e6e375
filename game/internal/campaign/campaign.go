// Package campaign is the rules of progress: the order of the levels, the
// upgrades on offer between them, and the records. It draws and stores nothing.
package campaign

import (
	"slices"

	"github.com/rimefall/rimefall/levels"
)

// Order is the names of the campaign's levels, from first to last.
type Order []string

// BuiltIn returns the order of the built-in campaign.
func BuiltIn() Order {
	var order Order
	for _, level := range levels.List() {
		if level.Campaign {
			order = append(order, level.Name)
		}
	}
	return order
}

// Number returns a level's place, counted from 1, or 0 if it is not in the campaign.
func (o Order) Number(level string) int { return slices.Index(o, level) + 1 }

// IsLast reports whether winning a level ends the campaign.
func (o Order) IsLast(level string) bool { return o.Number(level) == len(o) }
