package main

import (
	"slices"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// result is how the run of one seed went.
type result struct {
	world.Score
	Outcome   world.Outcome
	Seconds   float64
	MostAlive int      // enemies at once
	End       geom.Vec // where the player was

	HurtBy  counts // health lost, by the kind of the attacker
	Rewired counts // pulls and fits, by cog
	Ran     counts // enemies that ran a node, by its path; only on normal with the usual upgrades and trees

	GruntsDied, GruntsFiredTwice int
}

// results are in the order of their seeds.
type results []result

func (rs results) won() results   { return rs.withOutcome(world.Won) }
func (rs results) stuck() results { return rs.withOutcome(world.Running) }

func (rs results) withOutcome(outcome world.Outcome) results {
	return slices.DeleteFunc(slices.Clone(rs), func(r result) bool { return r.Outcome != outcome })
}

func (rs results) meanSeconds() float64 {
	return rs.mean(func(r result) float64 { return r.Seconds })
}

func (rs results) meanDamage() float64 {
	return rs.mean(func(r result) float64 { return float64(r.Damage) })
}

func (rs results) meanInfighting() float64 {
	return rs.mean(func(r result) float64 { return float64(r.Infighting) })
}

func (rs results) winRate() float64 { return ratio(float64(len(rs.won())), float64(len(rs))) }

// damageRate is the health lost in a minute of play.
func (rs results) damageRate() float64 { return ratio(60*rs.meanDamage(), rs.meanSeconds()) }

// firedTwice is the share of the grunts that died that had fired twice.
func (rs results) firedTwice() float64 {
	fired := rs.mean(func(r result) float64 { return float64(r.GruntsFiredTwice) })
	died := rs.mean(func(r result) float64 { return float64(r.GruntsDied) })
	return ratio(fired, died)
}

func (rs results) rewired() counts { return rs.total(func(r result) counts { return r.Rewired }) }

func (rs results) total(measure func(result) counts) counts {
	total := counts{}
	for _, r := range rs {
		for name, count := range measure(r) {
			total[name] += count
		}
	}
	return total
}

// ratio is 0 if there is nothing to divide by.
func ratio(a, b float64) float64 {
	if b == 0 {
		return 0
	}
	return a / b
}

// mean is 0 for no results.
func (rs results) mean(measure func(result) float64) float64 {
	sum := 0.0
	for _, r := range rs {
		sum += measure(r)
	}
	return ratio(sum, float64(len(rs)))
}
