package replay

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/rimefall/rimefall/levels/geom"
)

const (
	grain       = 16  // steps to a tile, or to a point of health
	facingSteps = 128 // to a turn
	mostViews   = secondTicks / ViewTicks
	mostWord    = 64      // bytes of a name in a view
	mostSteps   = 1 << 30 // no number in a view is larger
)

// cast is the numbers of each actor in the last view, by id. The next holds only their changes.
type cast map[int][actorFields]int

const actorFields = 12

// viewEncoder writes the views of one second.
type viewEncoder struct {
	*encoder
	words []string
	last  cast
}

func steps(x float64) int { return int(min(max(math.Round(x*grain), -mostSteps), mostSteps)) }

func encodeViews(to *encoder, views []View, base int) {
	e := viewEncoder{encoder: &encoder{}, last: cast{}}
	e.int(len(views))
	for _, v := range views {
		e.int(v.Tick - base)
		e.int(e.word(v.Outcome))
		e.int(len(v.Enemies))
		e.actors(append([]Actor{v.Player}, v.Enemies...))
		e.int(len(v.Shots))
		for _, s := range v.Shots {
			e.int(e.word(s.Sprite))
			e.int(int(State(1).when(s.Hostile)))
			e.int(s.Fired - base)
			e.vec(s.From)
			e.vec(s.Vel)
		}
		e.int(len(v.Things))
		for _, t := range v.Things {
			e.int(e.word(t.Kind))
			e.vec(t.Pos)
		}
	}
	to.texts(e.words)
	to.data = append(to.data, e.data...)
}

func (e *viewEncoder) word(s string) int {
	s = s[:min(len(s), mostWord)]
	i := slices.Index(e.words, s)
	if i < 0 {
		i, e.words = len(e.words), append(e.words, s)
	}
	return i
}

func (e *viewEncoder) vec(v geom.Vec) {
	e.int(steps(v.X))
	e.int(steps(v.Y))
}

// actors writes the ids and then one field of them all at a time, so that what didn't change is one run of zeros.
func (e *viewEncoder) actors(actors []Actor) {
	rows, id := make([][actorFields]int, len(actors)), 0
	for i, a := range actors {
		e.int(a.ID - id)
		id = a.ID
		row := [actorFields]int{
			steps(a.Pos.X), steps(a.Pos.Y), int(math.Round(a.Facing*facingSteps/360)) & (facingSteps - 1),
			int(a.Is), e.word(a.Behavior), steps(max(a.Health, min(a.Health*mostSteps, 1.0/grain))), a.Stacks, // the living never round down to dead
			e.word(a.Kind), e.word(a.Sprite), steps(a.Radius), steps(a.MaxHealth), a.Phase,
		}
		for f, was := range e.last[id] {
			rows[i][f] = row[f] - was
		}
		e.last[id] = row
	}
	for f := range actorFields {
		for i := range rows {
			e.int(rows[i][f])
		}
	}
}

type viewDecoder struct {
	*decoder
	words []string
	last  cast
}

func decodeViews(from *decoder, base, ticks int) []View {
	d := viewDecoder{decoder: from, last: cast{}}
	for range d.count("the number of names in views", mostViews*mostInView*6) {
		d.words = append(d.words, string(d.bytes("the length of a name in a view", mostWord)))
	}
	views := make([]View, d.count("the number of views in a second", mostViews))
	for i := range views {
		v := &views[i]
		v.Tick = base + d.count("the tick of a view", ticks)
		if i > 0 && v.Tick <= views[i-1].Tick {
			d.fail(errors.New("the views are out of order"))
		}
		v.Outcome = d.word(d.int())
		actors := d.actors(1 + d.count("the number of enemies in a view", mostInView))
		v.Player, v.Enemies = actors[0], actors[1:]
		for range d.count("the number of shots in a view", mostInView) {
			v.Shots = append(v.Shots, Shot{d.word(d.int()), d.int() != 0, base + d.bounded(d.int()), d.vec(), d.vec()})
		}
		for range d.count("the number of things in a view", mostInView) {
			v.Things = append(v.Things, Thing{d.word(d.int()), d.vec()})
		}
	}
	return views
}

func (d *viewDecoder) word(i int) string {
	if i < 0 || i >= len(d.words) {
		d.fail(errors.New("a view uses a name that it doesn't have"))
		return ""
	}
	return d.words[i]
}

func (d *viewDecoder) bounded(n int) int {
	if n < -mostSteps || n > mostSteps {
		d.fail(fmt.Errorf("a view holds the number %d, and the limit is %d", n, mostSteps))
		return 0
	}
	return n
}

func (d *viewDecoder) vec() geom.Vec {
	return geom.V(float64(d.bounded(d.int()))/grain, float64(d.bounded(d.int()))/grain)
}

func (d *viewDecoder) actors(n int) []Actor {
	actors, rows, id := make([]Actor, n), make([][actorFields]int, n), 0
	for i := range actors {
		id += d.int()
		actors[i].ID, rows[i] = id, d.last[id]
	}
	for f := range actorFields {
		for i := range rows {
			rows[i][f] = d.bounded(rows[i][f] + d.int())
		}
	}
	for i, row := range rows {
		d.last[actors[i].ID] = row
		number := func(f int) float64 { return float64(row[f]) / grain }
		actors[i] = Actor{
			ID: actors[i].ID, Pos: geom.V(number(0), number(1)), Facing: float64(row[2]) * 360 / facingSteps,
			Is: State(row[3]), Behavior: d.word(row[4]), Health: number(5), Stacks: row[6],
			Kind: d.word(row[7]), Sprite: d.word(row[8]), Radius: number(9), MaxHealth: number(10), Phase: row[11],
		}
	}
	return actors
}
