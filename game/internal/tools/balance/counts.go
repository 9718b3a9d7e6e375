package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// counts are numbers by name.
type counts map[string]int

func (c counts) sum() (sum int) {
	for _, count := range c {
		sum += count
	}
	return sum
}

func (c counts) share(name string) float64 { return ratio(float64(c[name]), float64(c.sum())) }

// ranked returns the names, from the highest count down.
func (c counts) ranked() []string {
	return slices.SortedFunc(maps.Keys(c), func(a, b string) int { return cmp.Or(c[b]-c[a], cmp.Compare(a, b)) })
}

// top returns the name with the highest count, or "".
func (c counts) top() string { return cmp.Or(c.ranked()...) }

func (c counts) String() string {
	var parts []string
	for _, name := range c.ranked() {
		parts = append(parts, fmt.Sprintf("%s %d", name, c[name]))
	}
	return strings.Join(parts, ", ")
}
