package main

import (
	"slices"

	"github.com/rimefall/rimefall/game/world"
)

// result is how the run of one seed went.
type result struct {
	world.Score
	Outcome   world.Outcome
	Seconds   float64
	MostAlive int // enemies at once
}

// results are in the order of their seeds.
type results []result

func (rs results) won() results   { return rs.withOutcome(world.Won) }
func (rs results) lost() results  { return rs.withOutcome(world.Lost) }
func (rs results) stuck() results { return rs.withOutcome(world.Running) }

func (rs results) withOutcome(outcome world.Outcome) results {
	return slices.DeleteFunc(slices.Clone(rs), func(r result) bool { return r.Outcome != outcome })
}

func (rs results) meanSeconds() float64 {
	return rs.mean(func(r result) float64 { return r.Seconds })
}

func (rs results) meanKills() float64 {
	return rs.mean(func(r result) float64 { return float64(r.Kills) })
}

func (rs results) meanDamage() float64 {
	return rs.mean(func(r result) float64 { return float64(r.Damage) })
}

// mean is 0 for no results.
func (rs results) mean(measure func(result) float64) float64 {
	mean := 0.0
	for _, r := range rs {
		mean += measure(r) / float64(len(rs))
	}
	return mean
}
