package debugger

import (
	"cmp"
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
)

// A scene holds this many enemies and shots at most, so that Horde's thousands make no huge messages.
const mostShown = 400

// scene is one tick of one run, as a page draws it.
type scene struct {
	Player  figure   `json:"player"`
	Enemies []figure `json:"enemies,omitempty"` // those nearest the watched one, by id
	Count   int      `json:"count"`             // of all enemies
	Shots   []shot   `json:"shots,omitempty"`
	Barrels []point  `json:"barrels,omitempty"`
	Open    []bool   `json:"open,omitempty"` // for each of the level's doors
	Mind    *mind    `json:"mind,omitempty"`
}

type figure struct {
	ID       int     `json:"id"`
	Kind     string  `json:"kind"`
	At       point   `json:"at"`
	Facing   point   `json:"facing"`
	Radius   float64 `json:"radius"`
	Health   float64 `json:"health"` // the share that is left
	Behavior string  `json:"behavior,omitempty"`
	Effect   string  `json:"effect,omitempty"`
	Mood     string  `json:"mood,omitempty"`
}

type shot struct {
	At       point `json:"at"`
	Velocity point `json:"velocity"`
	Hostile  bool  `json:"hostile,omitempty"`
}

const playerKind = "mage"

func (p *probe) scene() *scene {
	player := p.Player()
	s := &scene{Count: len(p.Enemies()), Mind: p.mind(), Player: figure{
		ID: player.ID, Kind: playerKind, At: pointAt(player.Pos), Facing: pointAt(player.Aim),
		Radius: player.Radius, Health: round(player.Health / player.MaxHealth),
	}}
	for _, e := range shown(p.World, p.id) {
		s.Enemies = append(s.Enemies, figure{
			e.ID, e.Kind.Name, pointAt(e.Pos), pointAt(e.Mind.Facing()), e.Radius, round(e.Health / e.MaxHealth),
			e.Mind.Behavior(), effectOn(e), moods[e.Mind.Mood()],
		})
	}
	for _, b := range p.Projectiles()[:min(len(p.Projectiles()), mostShown)] {
		s.Shots = append(s.Shots, shot{pointAt(b.Pos), pointAt(b.Vel), b.Hit.By != entities.Mage})
	}
	for _, b := range p.Barrels() {
		s.Barrels = append(s.Barrels, pointAt(b.Pos))
	}
	for _, d := range p.Doors() {
		s.Open = append(s.Open, d.Open)
	}
	return s
}

func shown(w *world.World, watched int) []*entities.Enemy {
	if len(w.Enemies()) <= mostShown {
		return w.Enemies()
	}
	centre := w.Player().Pos
	if e := w.Enemy(watched); e != nil {
		centre = e.Pos
	}
	near := slices.SortedFunc(slices.Values(w.Enemies()), func(a, b *entities.Enemy) int {
		return cmp.Compare(a.Pos.Dist(centre), b.Pos.Dist(centre))
	})[:mostShown]
	slices.SortFunc(near, func(a, b *entities.Enemy) int { return a.ID - b.ID })
	return near
}
