package ai

import "github.com/rimefall/rimefall/levels/geom"

// PlaceWatch records the place queries of one agent, for a debugger. It changes nothing in a run.
type PlaceWatch struct {
	ID int // of the agent
	// Records grows by one with each of its queries. Empty it once you have read it.
	Records []PlaceRecord
}

// PlaceRecord is one run of a query.
type PlaceRecord struct {
	Query      string // the built-in query that it started from, if any
	Threat     geom.Vec
	Candidates []Candidate
	Winner     int // an index into Candidates, or -1
}

// Candidate is a place that a query looked at.
type Candidate struct {
	At    geom.Vec
	Score float64
	// Failed is empty if it was scored. Otherwise it is the measure of the filter that
	// dropped it, or "leash", "blocked", "hazard" or "own test".
	Failed string
}

// begin returns the record for a query, or nil if the agent is not the watched one.
func (w *PlaceWatch) begin(a *Agent, query string, threat geom.Vec) *PlaceRecord {
	if w == nil || w.ID != a.ID {
		return nil
	}
	w.Records = append(w.Records, PlaceRecord{Query: query, Threat: threat, Winner: -1})
	return &w.Records[len(w.Records)-1]
}

func (r *PlaceRecord) add(c Candidate, best bool) {
	if r == nil {
		return
	}
	if best {
		r.Winner = len(r.Candidates)
	}
	r.Candidates = append(r.Candidates, c)
}
