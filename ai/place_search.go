package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

// Place is the winner of a PlaceQuery.
type Place struct {
	At    geom.Vec
	Walk  float64 // tiles to get there
	Score float64
}

// FindPlace runs a query, and reports false if no candidate passes. The threat that it measures
// from is where the agent believes its target to be, or the agent itself while it is calm.
//
// A query over the floor looks at hundreds of tiles, so ask a few times a second at most.
// It panics on a Measure that doesn't exist.
func (a *Agent) FindPlace(c *bt.Context, q PlaceQuery) (Place, bool) {
	return a.FindPlaceWith(c, q, nil)
}

// FindPlaceWith is FindPlace with a test of your own, which is asked about each candidate
// that has passed the filters. It returns what to add to the score, or false to drop the candidate.
func (a *Agent) FindPlaceWith(c *bt.Context, q PlaceQuery, test func(at geom.Vec) (float64, bool)) (Place, bool) {
	s := placeSearch{agent: a, context: c, query: q.filledIn(), ownTest: test, threat: a.threat()}
	s.outward = s.threat.To(a.Pos)
	if s.outward.IsZero() {
		s.outward = a.legs.facing.Scale(-1)
	}
	s.record = a.surroundings.Places.begin(a, s.query.Query, s.threat)
	switch s.query.Candidates {
	case ownRing:
		s.tryRing(a.Pos, s.query.Radius)
	case targetRing:
		s.tryRing(s.threat, s.targetRingRadius())
	default:
		a.surroundings.Paths.Around(a.Pos, a.profile.Radius, s.query.Radius, s.try)
	}
	return s.best, s.found
}

// placeSearch is one run of a query.
type placeSearch struct {
	agent   *Agent
	context *bt.Context
	query   PlaceQuery
	ownTest func(geom.Vec) (float64, bool)
	record  *PlaceRecord // nil unless the agent is watched
	threat  geom.Vec
	outward geom.Vec // the direction from the threat to the agent

	// These are looked up when a measure first needs them.
	flank, healer           geom.Vec
	soughtHealer, hasHealer bool

	best  Place
	found bool
}

// targetRingRadius returns the query's radius, or else one that spirals in to the preferred distance.
func (s *placeSearch) targetRingRadius() float64 {
	const closeIn = 0.7 // the share of its distance that is left after each step
	if s.query.Radius > 0 {
		return s.query.Radius
	}
	return max(s.agent.PreferredDistance(), closeIn*s.agent.Pos.Dist(s.threat))
}

// tryRing tries points at even angles round a centre. The first is on the side away from the threat.
func (s *placeSearch) tryRing(centre geom.Vec, radius float64) {
	step := geom.Dir(360 / float64(s.query.Points))
	spoke := s.outward.Scale(radius)
	for range s.query.Points {
		at := centre.Add(spoke)
		s.try(at, s.agent.Pos.Dist(at))
		spoke = spoke.Scale(step.X).Add(spoke.Perp().Scale(step.Y))
	}
}

// try judges one candidate, and keeps it if it is the best so far.
func (s *placeSearch) try(at geom.Vec, walk float64) {
	score, failed := s.judge(at, walk)
	wins := failed == "" && (!s.found || score > s.best.Score)
	if wins {
		s.best = Place{at, walk, score}
		s.found = true
	}
	s.record.add(Candidate{at, score, failed}, wins)
}

// judge returns a candidate's score, or the name of the first test that it fails.
func (s *placeSearch) judge(at geom.Vec, walk float64) (score float64, failed string) {
	a := s.agent
	for _, filter := range s.query.Filters {
		if !filter.passes(s.measure(filter.Measure, at, walk)) {
			return 0, string(filter.Measure)
		}
	}
	switch {
	case !a.inLeash(at, leashSlack):
		return 0, "leash"
	case s.query.Candidates != floorCandidates && !a.CanMoveTo(at):
		return 0, "blocked"
	case a.InHazard(at):
		return 0, "hazard"
	}
	if s.ownTest != nil {
		var ok bool
		score, ok = s.ownTest(at)
		if !ok {
			return 0, "own test"
		}
	}
	for _, term := range s.query.Scores {
		score += float64(term.Weight * s.measure(term.Measure, at, walk))
	}
	return score, ""
}
