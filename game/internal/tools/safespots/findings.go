package main

import (
	"fmt"
	"maps"
	"slices"

	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// findings are the result of a search.
type findings struct {
	enemies int
	dummies int // that were left out
	byKind  map[string]tally
	safe    []safeSpot
}

// tally counts the duels by their ending.
type tally [len(endingNames)]int

// safeSpot is a place from which an enemy was killed helpless.
type safeSpot struct {
	enemy  levels.Enemy
	player geom.Vec
	story  string
}

func (s safeSpot) String() string {
	return fmt.Sprintf("from (%g, %g), %s %d:%s", s.player.X, s.player.Y, s.enemy.Kind, s.enemy.ID, s.story)
}

func (f *findings) add(more findings) {
	if f.byKind == nil {
		f.byKind = map[string]tally{}
	}
	f.enemies += more.enemies
	f.dummies += more.dummies
	f.safe = append(f.safe, more.safe...)
	for kind, t := range more.byKind {
		f.byKind[kind] = f.byKind[kind].plus(t)
	}
}

func (f *findings) kinds() []string { return slices.Sorted(maps.Keys(f.byKind)) }

func (f *findings) total() (sum tally) {
	for _, t := range f.byKind {
		sum = sum.plus(t)
	}
	return sum
}

func (t tally) plus(other tally) tally {
	for i, count := range other {
		t[i] += count
	}
	return t
}

func (t tally) duels() (sum int) {
	for _, count := range t {
		sum += count
	}
	return sum
}
