package ai

import "cmp"

// PlaceQuery says how to choose a place, as a query of Unreal's EQS does: it makes candidates,
// drops those that fail a filter, and takes the one with the highest sum of weighted scores.
// A candidate that the agent can't get to, that is past its leash or is hazardous never wins.
//
// A field that is left empty is taken from the built-in query that Query names.
type PlaceQuery struct {
	Query      string        `enum:"cover,firing_position,flank,refuge,sidestep,healer" doc:"The built-in query that fills in whatever is left out here."`
	Candidates string        `enum:"floor,ring,ring_round_target" doc:"Every tile within a walk of radius; or points on a ring round the enemy or its target, which it must reach in a straight line."`
	Radius     float64       `min:"0" max:"20" doc:"Tiles. A ring round the target with no radius closes in to the enemy's preferred distance."`
	Points     int           `min:"0" max:"64" doc:"On a ring."`
	Filters    []PlaceFilter `doc:"What a place must pass, such as [cover, at_least, 1]. The cheapest should come first."`
	Scores     []PlaceScore  `doc:"What makes one place better than another, such as [walk, -1]."`
}

// PlaceFilter drops the candidates whose measure is too low or too high.
type PlaceFilter struct {
	Measure Measure `required:"true" enum:"walk,distance,gain,turn,bearing,line_of_fire,sight,in_range,cover,safe,ice,crowd,healer,random"`
	Is      Bound   `required:"true" enum:"at_least,at_most"`
	Value   float64 `required:"true"`
}

// Bound says which side of its value a PlaceFilter keeps.
type Bound string

// The bounds.
const (
	AtLeast Bound = "at_least"
	AtMost  Bound = "at_most"
)

// PlaceScore adds a measure times a weight to each candidate's score.
type PlaceScore struct {
	Measure Measure `required:"true" enum:"walk,distance,gain,turn,bearing,line_of_fire,sight,in_range,cover,safe,ice,crowd,healer,random"`
	Weight  float64 `required:"true" min:"-1000" max:"1000"`
}

// The ways to make candidates.
const (
	floorCandidates = "floor"
	ownRing         = "ring"
	targetRing      = "ring_round_target"
)

// builtInQueries are the queries that a PlaceQuery can name.
var builtInQueries = map[string]*PlaceQuery{
	"cover": {
		Candidates: floorCandidates, Radius: 16,
		Filters: []PlaceFilter{{MeasureWalk, AtLeast, 1.5}, {MeasureSafe, AtLeast, 1}},
		Scores:  []PlaceScore{{MeasureWalk, -1}, {MeasureGain, 0.5}, {MeasureCover, 1.5}, {MeasureIce, -2}, {MeasureCrowd, -2}},
	},
	"firing_position": {
		Candidates: floorCandidates, Radius: 12,
		Filters: []PlaceFilter{{MeasureInRange, AtLeast, 1}},
		Scores:  []PlaceScore{{MeasureWalk, -1}, {MeasureDistance, -0.2}, {MeasureCrowd, -1}},
	},
	"flank": {
		Candidates: targetRing, Points: 13,
		Filters: []PlaceFilter{{MeasureTurn, AtMost, 56}, {MeasureWalk, AtLeast, 0.5}, {MeasureSight, AtLeast, 1}},
		Scores:  []PlaceScore{{MeasureBearing, -1}, {MeasureRandom, 30}},
	},
	"refuge": {
		Candidates: ownRing, Radius: 2.5, Points: 12,
		Filters: []PlaceFilter{{MeasureGain, AtLeast, 0.6}},
		Scores:  []PlaceScore{{MeasureGain, 1}, {MeasureSight, -1.5}},
	},
	"sidestep": {
		Candidates: ownRing, Radius: 1.8, Points: 8,
		Filters: []PlaceFilter{{MeasureLineOfFire, AtLeast, 1}, {MeasureGain, AtMost, 0.6}, {MeasureIce, AtMost, 0}},
		Scores:  []PlaceScore{{MeasureLineOfFire, 1}, {MeasureGain, -0.6}, {MeasureSight, 1}, {MeasureInRange, 2}, {MeasureCrowd, -1}, {MeasureRandom, 0.3}},
	},
	"healer": {
		Candidates: floorCandidates, Radius: 14,
		Filters: []PlaceFilter{{MeasureHealer, AtMost, 4.5}},
		Scores:  []PlaceScore{{MeasureWalk, -0.4}, {MeasureDistance, 0.6}, {MeasureSafe, 3}, {MeasureCrowd, -2}},
	},
}

// startingFrom returns the query with a built-in one to start from, unless it names its own.
func (q PlaceQuery) startingFrom(name string) PlaceQuery {
	q.Query = cmp.Or(q.Query, name)
	return q
}

// filledIn returns the query with what it leaves out taken from the one that it names.
func (q PlaceQuery) filledIn() PlaceQuery {
	const usualRadius, usualPoints = 8, 12
	if base := builtInQueries[q.Query]; base != nil {
		q.Candidates = cmp.Or(q.Candidates, base.Candidates)
		q.Radius = cmp.Or(q.Radius, base.Radius)
		q.Points = cmp.Or(q.Points, base.Points)
		if len(q.Filters) == 0 {
			q.Filters = base.Filters
		}
		if len(q.Scores) == 0 {
			q.Scores = base.Scores
		}
	}
	q.Candidates = cmp.Or(q.Candidates, floorCandidates)
	q.Points = cmp.Or(q.Points, usualPoints)
	if q.Candidates != targetRing {
		q.Radius = cmp.Or(q.Radius, usualRadius)
	}
	return q
}

func (f PlaceFilter) passes(value float64) bool {
	if f.Is == AtMost {
		return value <= f.Value+epsilon
	}
	return value >= f.Value-epsilon
}
