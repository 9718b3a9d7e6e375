package nav

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/rimefall/rimefall/levels/geom"
)

// rubble returns a map of several blocks, with scattered walls and hazards.
func rubble(r *rand.Rand, wallsInHundred int) *Map {
	const width, height = 75, 70
	m := NewMap(geom.NewGrid(width, height))
	for range width * height * wallsInHundred / 100 {
		m.Set(r.IntN(width), r.IntN(height), geom.Wall)
	}
	for range r.IntN(2) * 200 {
		m.Avoid(r.IntN(width), r.IntN(height))
	}
	return m
}

func openNode(r *rand.Rand, g *graph) int32 {
	for {
		if node := r.IntN(len(g.open)); g.open[node] {
			return int32(node)
		}
	}
}

func TestASearchFindsTheWayThatAFieldGives(t *testing.T) {
	compared := 0
	for seed := range uint64(50) {
		r := rand.New(rand.NewPCG(seed, 0))
		m := rubble(r, int(seed%40))
		if seed >= 40 { // hazards side by side, so that the costs of neighbours differ by as much as they can
			for range 3000 {
				m.Avoid(r.IntN(75), r.IntN(70))
			}
		}
		g := m.graph([]float64{0.4, 0.4, 0.9}[seed%3])
		goal := openNode(r, g)
		var f field
		var s search
		f.restart(g, goal)
		for range 30 {
			start := openNode(r, g)
			if !g.connects(start, goal) {
				continue
			}
			want := []int32{start}
			for at := start; at != goal; at = want[len(want)-1] {
				want = append(want, f.appendWay(nil, g, at, goal)...)
			}
			if got := s.find(g, start, goal); !slices.Equal(got, want) {
				t.Fatalf("seed %d: the search goes %v, and the field %v", seed, got, want)
			}
			compared++
		}
	}
	if compared < 800 {
		t.Errorf("only %d ways were compared", compared)
	}
}

func TestComponentsAgreeWithAFloodAfterEveryChange(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	m := rubble(r, 50) // near the density at which the floor falls apart
	g := m.graph(0.4)
	counts := map[bool]int{}
	for range 150 {
		// Most changes are at the edges of blocks.
		m.Set(blockSize-2+r.IntN(4), r.IntN(g.height), geom.Cell(r.IntN(5)/3))
		m.Set(r.IntN(g.width), 2*blockSize-2+r.IntN(4), geom.Cell(r.IntN(5)/3))
		goal := openNode(r, g)
		var f field
		f.restart(g, goal)
		for range 3000 {
			f.expandBucket(g)
		}
		for node, open := range g.open {
			want := f.isFinal(int32(node))
			if open && g.connects(int32(node), goal) != want {
				t.Fatalf("nodes %d and %d: connected should be %v", node, goal, want)
			}
			counts[want]++
		}
	}
	if min(counts[true], counts[false]) < 10000 {
		t.Errorf("too few of one answer: %v", counts)
	}
}

func TestReadersAnswerAtOnceAsANewMapWould(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 0))
	m := rubble(r, 15)
	readers := []*Map{m, m.Reader(), m.Reader(), m.Reader()}
	point := func() geom.Vec { return geom.V(75*r.Float64(), 70*r.Float64()) }
	goals := []geom.Vec{point(), point(), point(), point(), point(), point()} // more than there are fields
	for round := range 4 {
		m.Set(r.IntN(75), r.IntN(70), geom.Wall)
		type question struct {
			from, to geom.Vec
			radius   float64
			want     []geom.Vec
		}
		questions := make([]question, 40)
		for i := range questions {
			q := question{from: point(), to: goals[r.IntN(len(goals))], radius: []float64{0.4, 0.7}[i%2]}
			fresh := NewMap(m.grid.Clone())
			for tile := range m.hazards {
				fresh.Avoid(tile[0], tile[1])
			}
			q.want = fresh.Path(q.from, q.to, q.radius)
			questions[i] = q
		}
		var running sync.WaitGroup
		for _, reader := range readers {
			order := r.Perm(len(questions))
			running.Go(func() {
				for _, i := range order {
					q := questions[i]
					if got := reader.Path(q.from, q.to, q.radius); !slices.Equal(got, q.want) {
						t.Errorf("round %d: got %v, want %v", round, got, q.want)
					}
				}
			})
		}
		running.Wait()
	}
}

// pillars returns a large map with a pillar every 12 tiles, and a sealed cell at (2, 2).
func pillars(side int) *Map {
	grid := geom.NewGrid(side, side)
	for y := range side {
		for x := range side {
			if x%12 > 8 && y%12 > 8 || max(x, y) == 4 {
				grid.Set(x, y, geom.Wall)
			}
		}
	}
	return NewMap(grid)
}

func TestALoneWalkerSearchesOnceAndFloodsNothing(t *testing.T) {
	const step, dt = 4.0 / 60, 1.0 / 60
	m := pillars(512)
	pos, goal := geom.V(20.5, 30.5), geom.V(485.5, 222.5)
	if path := m.Path(pos, geom.V(2, 2), 0.4); path != nil || m.finder.search.cost != nil {
		t.Errorf("it searched for a sealed cell, and found %v", path)
	}
	var w Walker
	visited := 0
	for progress, next := Walking, pos; progress == Walking; {
		pos = pos.Toward(next, step)
		next, progress = w.Step(m, pos, goal, 0.4, dt)
		if s := &m.finder.search; len(s.path) > 0 {
			visited += len(s.visited)
			s.path = s.path[:0]
		}
	}
	if !pos.Near(goal, 0.1) || visited == 0 || visited > 10*465 {
		t.Errorf("it got to %v, and its searches visited %d nodes for a way of 465", pos, visited)
	}
	if started := m.graph(0.4).fields.clock.Load(); started != 0 {
		t.Errorf("%d fields were started", started)
	}
}

func TestManyWithOneGoalShareOneField(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	m := pillars(128)
	readers := []*Map{m.Reader(), m.Reader()}
	g := m.graph(0.4)
	searches := 0
	for i := range 1000 {
		reader := readers[i%2]
		reader.finder.search.path = nil
		new(Walker).Step(reader, g.centre(openNode(r, g)), geom.V(64, 64), 0.4, 1)
		searches += min(len(reader.finder.search.path), 1)
	}
	if started := g.fields.clock.Load(); started != 1 || searches > 20 {
		t.Errorf("%d fields and %d searches", started, searches)
	}
}

func TestACrowdFollowsAMovingGoalWithoutSearching(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	m := pillars(128)
	g := m.graph(0.4)
	for x := 60.5; x < 70; x++ {
		m.finder.search.path = nil
		for range 100 {
			new(Walker).Step(m, g.centre(openNode(r, g)), geom.V(x, 64.5), 0.4, 1)
		}
		if searched := m.finder.search.path != nil; searched != (x == 60.5) {
			t.Errorf("with the goal at x = %v, it searched: %v", x, searched)
		}
	}
}

func TestAFinderLetsGoOfAnIdleSearchAndCanSearchAgain(t *testing.T) {
	g := NewMap(geom.NewGrid(40, 40)).graph(0.4)
	node := func(x, y int) int32 { return g.nearest(geom.TileCentre(x, y)) }
	start, shared, own := node(2, 2), node(35, 30), node(30, 2)
	var f finder
	want := slices.Clone(f.way(g, start, own))
	g.fields.start(g, shared)
	for range searchIdleAfter {
		f.way(g, start, shared)
	}
	if f.search.cost != nil {
		t.Error("the search still has its memory")
	}
	if got := f.way(g, start, own); !slices.Equal(got, want) {
		t.Errorf("the way is now %v, and was %v", got, want)
	}
}
