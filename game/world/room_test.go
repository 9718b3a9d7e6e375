package world_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

var kinds = map[rune]string{
	'g': "grunt", 's': "stomper", 'h': "hound", 'u': "gunner", 'r': "ram", 't': "tinker", 'w': "watcher", 'F': "furnace",
}

// plan is a run that a test is still setting up.
type plan struct {
	t *testing.T
	world.Config
}

// room reads a level from a drawing. # is wall and ~ pit; P is the player, and 1 to 9
// its route; the letters of kinds are enemies, with ids from 1 in reading order, who face
// the player; E is the exit, A an alarm, B and C a fire and a frost barrel, + a heart, K a key.
func room(t *testing.T, drawing string) *plan {
	t.Helper()
	rows := strings.Fields(drawing)
	l := &levels.Level{Grid: geom.NewGrid(len(rows[0]), len(rows)), NextID: 100}
	var route [9]geom.Vec
	for y, row := range rows {
		for x, c := range row {
			switch at := geom.TileCentre(x, y); {
			case c == '#':
				l.Grid.Set(x, y, geom.Wall)
			case c == '~':
				l.Grid.Set(x, y, geom.Pit)
			case c == 'P':
				l.Player.Pos = at
			case c >= '1' && c <= '9':
				route[c-'1'] = at
			case c == 'E':
				l.Exits = append(l.Exits, geom.TileRect(x, y))
			case c == 'A':
				l.Alarms = append(l.Alarms, at)
			case c == 'B' || c == 'C':
				l.Barrels = append(l.Barrels, levels.Barrel{Pos: at, Frost: c == 'C'})
			case c == '+':
				l.Pickups = append(l.Pickups, levels.Pickup{Pos: at, Item: levels.HeartItem})
			case c == 'K':
				l.Pickups = append(l.Pickups, levels.Pickup{Pos: at, Item: levels.KeyItem})
			case kinds[c] != "":
				l.Enemies = append(l.Enemies, levels.Enemy{ID: len(l.Enemies) + 1, Kind: kinds[c], Pos: at})
			}
		}
	}
	l.Player.Route.Points = slices.DeleteFunc(route[:], geom.Vec.IsZero)
	for i := range l.Enemies {
		l.Enemies[i].Facing = l.Player.Pos.Sub(l.Enemies[i].Pos).Angle()
	}
	return &plan{t, world.Config{Level: l, Seed: 1}}
}

// hall is an open room with a grunt that sees the player.
const hall = `
	####################
	#..................#
	#..................#
	#..................#
	#..................#
	#..................#
	#..g......P........#
	#..................#
	#..................#
	#..................#
	#..................#
	#..................#
	####################`

func (p *plan) enemy(id int) *levels.Enemy { return &p.Level.Enemies[id-1] }

func (p *plan) tree(name, text string) *plan {
	p.Trees = map[string]string{name: text}
	return p
}

// watch starts the run with a scripted player, who walks the route if there is one.
func (p *plan) watch() *run {
	p.Script = world.Route
	return p.play()
}

// play starts the run with a player whom the test controls.
func (p *plan) play() *run {
	p.t.Helper()
	w, err := world.New(p.Config)
	if err != nil {
		p.t.Fatal(err)
	}
	return &run{World: w, t: p.t, tracks: map[int]track{}}
}

// run is a world with a record of all that its enemies did.
type run struct {
	*world.World
	t      *testing.T
	tracks map[int]track
	trail  []geom.Vec // the player's position after each tick
	events []entities.Event
}

// moment is one enemy after one tick.
type moment struct {
	tick     int
	pos      geom.Vec
	speed    float64
	behavior string
	status   string // of its first service
	fired    int
}

type track []moment

func seconds(s float64) int { return entities.Ticks(s) }

func (r *run) step(in world.Input) {
	r.t.Helper()
	r.Step(in)
	if err := r.Rejected(); err != nil {
		r.t.Fatal(err)
	}
	r.trail, r.events = append(r.trail, r.Player().Pos), append(r.events, r.Events()...)
	for _, e := range r.Enemies() {
		m := moment{r.Tick(), e.Pos, e.Pos.Dist(e.Prev) * entities.TicksPerSecond, e.Mind.Behavior(), "", e.Fired}
		if brain := e.Mind.Brain(); len(brain.Tree().Services()) > 0 {
			m.status = brain.Service(0).Status.String()
		}
		r.tracks[e.ID] = append(r.tracks[e.ID], m)
	}
}

// hold runs for some ticks with the same input.
func (r *run) hold(ticks int, in world.Input) *run {
	r.t.Helper()
	for range ticks {
		r.step(in)
	}
	return r
}

func (r *run) wait(ticks int) *run { return r.hold(ticks, world.Input{}) }

// until runs until something is so, and fails the test if that takes 30 seconds.
func (r *run) until(what string, so func() bool) {
	r.t.Helper()
	for end := r.Tick() + seconds(30); !so(); r.wait(1) {
		if r.Tick() == end {
			r.t.Fatalf("never came to pass: %s", what)
		}
	}
}

func (r *run) do(commands ...world.Command) { r.step(world.Input{Commands: commands}) }

func (r *run) afflict(effect string, seconds, multiplier float64) {
	r.do(world.Command{Do: world.Afflict, Name: effect, Seconds: seconds, Amount: multiplier})
}

// use presses buttons for one tick, aiming at a point.
func (r *run) use(b world.Buttons, at geom.Vec) {
	r.step(world.NewInput(geom.Vec{}, at.Sub(r.Player().Pos), b))
}

func (r *run) count(kind entities.EventKind) (n int) {
	for _, e := range r.events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

func (tr track) last() moment { return tr[len(tr)-1] }

// shots returns the ticks on which it fired.
func (tr track) shots() (ticks []int) {
	for _, m := range tr {
		if m.fired > 0 {
			ticks = append(ticks, m.tick)
		}
	}
	return ticks
}

// story returns its behaviors in order, each stretch once.
func (tr track) story() string {
	var names []string
	for _, m := range tr {
		names = append(names, m.behavior)
	}
	return strings.Join(slices.Compact(names), " ")
}

// during returns the moments of one behavior.
func (tr track) during(behavior string) track {
	return slices.DeleteFunc(slices.Clone(tr), func(m moment) bool { return m.behavior != behavior })
}

func (tr track) travelled() (tiles float64) {
	for _, m := range tr {
		tiles += m.speed * entities.TickSeconds
	}
	return tiles
}

func (tr track) reported(status string) bool {
	return slices.ContainsFunc(tr, func(m moment) bool { return strings.HasPrefix(m.status, status) })
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func between[T int | float64](t *testing.T, what string, got, least, most T) {
	t.Helper()
	if got < least || got > most {
		t.Errorf("%s: got %v, want %v to %v", what, got, least, most)
	}
}
