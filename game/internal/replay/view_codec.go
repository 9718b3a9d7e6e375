package replay

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/game/internal/worldview"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// ViewInterval is the ticks from one stored view to the next.
const ViewInterval = 6

// A stored view reaches a little past what a wide window shows. Of a crowd it keeps the nearest.
const (
	viewReachX, viewReachY = 24, 15 // tiles to each side of the player
	maxViewItems           = 256    // in each of its lists
)

func viewNearPlayer(w *world.World) worldview.View {
	near := worldview.Within(w.Player().Pos, geom.V(viewReachX, viewReachY), maxViewItems)
	return worldview.Of(w, worldview.Filters{Enemies: near, Shots: near, Things: near})
}

// A file keeps distances and health as fixed-point numbers, and directions to about 3 degrees.
const (
	fixedScale        = 16  // steps to a tile, or to a point of health
	stepsPerTurn      = 128 // of a direction
	maxViewsPerSecond = ticksPerSecond / ViewInterval
	maxViewNameLength = 64      // bytes
	maxViewNumber     = 1 << 30 // no number in a view is larger
)

func toFixed(x float64) int {
	return int(min(max(math.Round(x*fixedScale), -maxViewNumber), maxViewNumber))
}

func fromFixed(n int) float64 { return float64(n) / fixedScale }

// actorRow is an actor as the numbers that a file holds. A name is its index in the second's list of names.
type actorRow [actorColumns]int

const (
	columnX = iota
	columnY
	columnAim
	columnFlags
	columnBehavior
	columnHealth
	columnStacks
	columnKind
	columnSprite
	columnRadius
	columnMaxHealth
	columnPhase
	actorColumns
)

// The bits of columnFlags.
const (
	effectBits   = 1<<4 - 1 // an ai.EffectSet
	windingUpBit = 1 << 4
	dashingBit   = 1 << 5
	rewiredBit   = 1 << 6
	turnedBit    = 1 << 7
	disarmedBit  = 1 << 8
	armouredBit  = 1 << 9
)

// viewEncoder writes the views of one second.
type viewEncoder struct {
	*encoder
	names    []string
	previous map[int]actorRow // by id; a view holds only the changes from these
}

// encodeViews stores ticks as counted from baseTick.
func encodeViews(to *encoder, views []worldview.View, baseTick int) {
	e := viewEncoder{encoder: &encoder{}, previous: map[int]actorRow{}}
	e.int(len(views))
	for _, v := range views {
		e.int(v.Tick - baseTick)
		e.int(e.nameIndex(v.Outcome))
		e.int(len(v.Enemies))
		e.actors(append([]worldview.Actor{v.Player}, v.Enemies...))
		e.int(len(v.Shots))
		for _, s := range v.Shots {
			e.shot(s, baseTick)
		}
		e.int(len(v.Things))
		for _, t := range v.Things {
			e.int(e.nameIndex(t.Kind))
			e.vec(t.Pos)
		}
	}
	to.texts(e.names)
	to.data = append(to.data, e.data...)
}

func (e *viewEncoder) nameIndex(name string) int {
	name = name[:min(len(name), maxViewNameLength)]
	if i := slices.Index(e.names, name); i >= 0 {
		return i
	}
	e.names = append(e.names, name)
	return len(e.names) - 1
}

func (e *viewEncoder) vec(v geom.Vec) {
	e.int(toFixed(v.X))
	e.int(toFixed(v.Y))
}

// shot writes where and when a shot was fired. That stays the same from view to view, and so packs well.
func (e *viewEncoder) shot(s worldview.Shot, baseTick int) {
	fired := s.Tick - s.Age
	e.int(e.nameIndex(s.Sprite))
	e.bool(s.Hostile)
	e.int(fired - baseTick)
	e.vec(s.At(float64(fired)))
	e.vec(s.Vel)
}

// actors writes the ids and then one column at a time, so that what didn't change is one run of zeros.
func (e *viewEncoder) actors(actors []worldview.Actor) {
	changes := make([]actorRow, len(actors))
	previousID := 0
	for i, a := range actors {
		e.int(a.ID - previousID)
		previousID = a.ID
		row := e.row(a)
		for column, was := range e.previous[a.ID] {
			changes[i][column] = row[column] - was
		}
		e.previous[a.ID] = row
	}
	for column := range actorColumns {
		for i := range changes {
			e.int(changes[i][column])
		}
	}
}

func (e *viewEncoder) row(a worldview.Actor) actorRow {
	flags := int(a.Effects) & effectBits
	set := func(bit int, on bool) {
		if on {
			flags |= bit
		}
	}
	set(windingUpBit, a.WindingUp)
	set(dashingBit, a.Dashing)
	set(rewiredBit, a.Rewired)
	set(turnedBit, a.Turned)
	set(disarmedBit, a.Disarmed)
	set(armouredBit, a.Armoured)
	health := toFixed(a.Health)
	if a.Health > 0 {
		health = max(health, 1) // the living never round down to dead
	}
	return actorRow{
		columnX:         toFixed(a.Pos.X),
		columnY:         toFixed(a.Pos.Y),
		columnAim:       int(math.Round(a.Aim.Angle()*stepsPerTurn/360)) & (stepsPerTurn - 1),
		columnFlags:     flags,
		columnBehavior:  e.nameIndex(a.Behavior),
		columnHealth:    health,
		columnStacks:    a.Stacks,
		columnKind:      e.nameIndex(a.Kind),
		columnSprite:    e.nameIndex(a.Sprite),
		columnRadius:    toFixed(a.Radius),
		columnMaxHealth: toFixed(a.MaxHealth),
		columnPhase:     a.Phase,
	}
}

// viewDecoder reads what a viewEncoder wrote.
type viewDecoder struct {
	*decoder
	names    []string
	previous map[int]actorRow
}

// decodeViews reads the views of a second that follows baseTick and has some ticks.
func decodeViews(from *decoder, baseTick, ticks int) []worldview.View {
	const maxNames = maxViewsPerSecond * maxViewItems * 6
	d := viewDecoder{decoder: from, previous: map[int]actorRow{}}
	for range d.count("the number of names in views", maxNames) {
		d.names = append(d.names, string(d.bytes("the length of a name in a view", maxViewNameLength)))
	}
	views := make([]worldview.View, d.count("the number of views in a second", maxViewsPerSecond))
	for i := range views {
		v := &views[i]
		v.Tick = baseTick + d.count("the tick of a view", ticks)
		if i > 0 && v.Tick <= views[i-1].Tick {
			d.fail(errors.New("the views are out of order"))
		}
		v.Outcome = d.name(d.int())
		v.EnemyCount = d.count("the number of enemies in a view", maxViewItems)
		actors := d.actors(1 + v.EnemyCount)
		v.Player = actors[0]
		v.Enemies = actors[1:]
		for range d.count("the number of shots in a view", maxViewItems) {
			v.Shots = append(v.Shots, d.shot(baseTick))
		}
		for range d.count("the number of things in a view", maxViewItems) {
			kind := d.name(d.int())
			v.Things = append(v.Things, worldview.Thing{Kind: kind, Pos: d.vec()})
		}
	}
	return views
}

func (d *viewDecoder) name(index int) string {
	if index < 0 || index >= len(d.names) {
		d.fail(errors.New("a view uses a name that it doesn't have"))
		return ""
	}
	return d.names[index]
}

func (d *viewDecoder) bounded(n int) int {
	if n < -maxViewNumber || n > maxViewNumber {
		d.fail(fmt.Errorf("a view holds the number %d, and the limit is %d", n, maxViewNumber))
		return 0
	}
	return n
}

func (d *viewDecoder) vec() geom.Vec {
	x := d.bounded(d.int())
	y := d.bounded(d.int())
	return geom.V(fromFixed(x), fromFixed(y))
}

func (d *viewDecoder) shot(baseTick int) (s worldview.Shot) {
	s.Sprite = d.name(d.int())
	s.Hostile = d.bool()
	s.Tick = baseTick + d.bounded(d.int())
	s.Pos = d.vec()
	s.Vel = d.vec()
	return s
}

func (d *viewDecoder) actors(n int) []worldview.Actor {
	ids := make([]int, n)
	rows := make([]actorRow, n)
	id := 0
	for i := range n {
		id += d.int()
		ids[i] = id
		rows[i] = d.previous[id]
	}
	for column := range actorColumns {
		for i := range rows {
			rows[i][column] = d.bounded(rows[i][column] + d.int())
		}
	}
	actors := make([]worldview.Actor, n)
	for i, row := range rows {
		d.previous[ids[i]] = row
		actors[i] = d.actor(ids[i], row)
	}
	return actors
}

func (d *viewDecoder) actor(id int, row actorRow) worldview.Actor {
	aim := geom.Dir(float64(row[columnAim]) * 360 / stepsPerTurn)
	effects := ai.EffectSet(row[columnFlags] & effectBits)
	return worldview.Actor{
		ID:        id,
		Kind:      d.name(row[columnKind]),
		Sprite:    d.name(row[columnSprite]),
		Behavior:  d.name(row[columnBehavior]),
		Pos:       geom.V(fromFixed(row[columnX]), fromFixed(row[columnY])),
		Radius:    fromFixed(row[columnRadius]),
		Aim:       aim,
		Facing:    aim,
		Health:    fromFixed(row[columnHealth]),
		MaxHealth: fromFixed(row[columnMaxHealth]),
		Phase:     row[columnPhase],
		Stacks:    row[columnStacks],
		Effects:   effects,
		Effect:    effects.Strongest(),
		WindingUp: row[columnFlags]&windingUpBit != 0,
		Dashing:   row[columnFlags]&dashingBit != 0,
		Rewired:   row[columnFlags]&rewiredBit != 0,
		Turned:    row[columnFlags]&turnedBit != 0,
		Disarmed:  row[columnFlags]&disarmedBit != 0,
		Armoured:  row[columnFlags]&armouredBit != 0,
	}
}
