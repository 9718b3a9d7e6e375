package debugger

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/btdebug"
)

// placeLog holds the place queries of the last tick on which the watched enemy ran any.
type placeLog struct {
	watch  ai.PlaceWatch
	latest []ai.PlaceRecord
	tick   int
}

// placeQuery is the JSON of an ai.PlaceRecord.
type placeQuery struct {
	Name       string      `json:"name,omitempty"`
	Tick       int         `json:"tick"`
	Candidates []candidate `json:"candidates,omitempty"`
	Winner     int         `json:"winner"` // an index into Candidates, or -1
}

type candidate struct {
	At     point   `json:"at"`
	Score  float64 `json:"score"`
	Failed string  `json:"failed,omitempty"` // the test that dropped it
}

// Watch implements btdebug.WatchHost.
func (c *cursor) Watch(enemy int) {
	c.places = placeLog{watch: ai.PlaceWatch{ID: enemy}}
	c.world.WatchPlaces(&c.places.watch)
}

// collect takes the queries of the tick that has just ended.
func (l *placeLog) collect(tick int) {
	if len(l.watch.Records) > 0 {
		l.latest, l.tick = l.watch.Records, tick
		l.watch.Records = nil
	}
}

// recent returns the queries to show at a tick. Older ones are left out, since
// whether the cursor has seen them depends on where it came from.
func (l *placeLog) recent(tick int) (queries []placeQuery) {
	if tick-l.tick >= btdebug.LookBack {
		return nil
	}
	for _, record := range l.latest {
		query := placeQuery{Name: record.Query, Tick: l.tick, Winner: record.Winner}
		for _, c := range record.Candidates {
			query.Candidates = append(query.Candidates, candidate{pointAt(c.At), round(c.Score), c.Failed})
		}
		queries = append(queries, query)
	}
	return queries
}
