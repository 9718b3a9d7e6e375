package nav

// finder gets a way from wherever it is cheapest: a shared field, the trail of an earlier
// search, or a new search. All three give the same nodes, so its choice changes only the time taken.
type finder struct {
	search          search
	waysSinceSearch int // that fields have given
	nodes           [lookAhead]int32

	trails  map[trailKey]int32 // the next node, along the ways that costly searches have found
	version int                // of the terrain that the trails are for
	demands [64]demand         // by a hash of the goal
}

// trailKey is a node on the way to a goal.
type trailKey struct{ span, goal, node int32 }

// demand is what the searches for one goal have cost lately.
type demand struct {
	goal     int32
	searches int
	visited  int // nodes
}

const (
	// searchIdleAfter is the ways in a row from fields after which a search's memory, as large as a field's, is let go.
	searchIdleAfter = 4096

	cheapSearch  = 200     // nodes visited, below which it is as quick to search again as to keep the trail
	longestTrail = 1024    // nodes kept of one way
	maxTrails    = 1 << 17 // nodes kept in all, after which it starts over

	// A goal gets a field after so many searches, once they have visited a share of the nodes that it would flood.
	searchesBeforeField = 4
	floodPerSearchNode  = 16
)

// way returns the first lookAhead nodes after start, which must be connected to goal
// and differ from it. They last until the next call.
func (f *finder) way(g *graph, start, goal int32) []int32 {
	way := f.nodes[:0]
	if shared := g.fields.follow(g, goal); shared != nil {
		way = shared.appendWay(way, g, start, goal)
		if len(way) > 0 {
			f.waysSinceSearch++
			if f.waysSinceSearch == searchIdleAfter {
				f.search = search{}
			}
			return way
		}
	}
	if f.version != g.version || len(f.trails) > maxTrails {
		f.version = g.version
		clear(f.trails)
	}
	if way, ok := f.followTrail(g, start, goal); ok {
		return way
	}
	f.waysSinceSearch = 0
	path := f.search.find(g, start, goal)
	if len(f.search.visited) >= cheapSearch {
		f.keepTrail(g, path)
	}
	f.countDemand(g, path)
	return path[1:min(1+lookAhead, len(path))]
}

func (f *finder) followTrail(g *graph, start, goal int32) (way []int32, ok bool) {
	way = f.nodes[:0]
	for at := start; len(way) < lookAhead && at != goal; {
		at, ok = f.trails[trailKey{int32(g.span), goal, at}]
		if !ok {
			return nil, false
		}
		way = append(way, at)
	}
	return way, true
}

func (f *finder) keepTrail(g *graph, path []int32) {
	if f.trails == nil {
		f.trails = map[trailKey]int32{}
	}
	goal := path[len(path)-1]
	for i := range min(len(path)-1, longestTrail) {
		f.trails[trailKey{int32(g.span), goal, path[i]}] = path[i+1]
	}
}

// countDemand notes the search that has just found path, and starts a field if its goal is a popular one.
func (f *finder) countDemand(g *graph, path []int32) {
	goal := path[len(path)-1]
	d := &f.demands[uint32(goal)*2654435761>>26]
	if d.goal != goal {
		*d = demand{goal: goal}
	}
	d.searches++
	d.visited += len(f.search.visited)
	across := min(2*len(path), g.width+g.height)
	flood := min(across*across, len(g.links))
	if d.searches >= searchesBeforeField && d.visited*floodPerSearchNode >= flood {
		g.fields.start(g, goal)
		*d = demand{}
	}
}
