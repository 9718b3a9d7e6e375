package main

import (
	"fmt"
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// clip is a stretch of play in which the reader fits a cog, and enemies then destroy each other.
type clip struct {
	level  string
	seed   uint64
	tick   int // at which the cog is fitted
	length int // ticks from then to its end
	fit    world.Command
	kind   string // of the enemy that gets the cog
	centre geom.Vec
	kills  int
	score  int
}

// moment is what choosing a clip needs to know of a tick.
type moment struct {
	mage   geom.Vec
	crowd  int
	packed int // enemies that hide one to which a cog is fitted
	hurt   bool
	events []entities.Event // of the kinds in filmedEvents
}

var filmedEvents = []entities.EventKind{entities.CogFitted, entities.CogPulled, entities.Infighting, entities.Shattered, entities.NovaCast}

func momentOf(w *world.World) moment {
	m := moment{mage: w.Player().Pos, crowd: crowd(w)}
	m.hurt = w.Player().Health <= 2 // the screen then throbs red
	for _, e := range w.Events() {
		m.hurt = m.hurt || e.Kind == entities.Damaged && e.Faction == entities.Mage
		if e.Kind == entities.CogFitted {
			m.packed = enemiesNear(w, e.Pos, 2.5) - 1
		}
		if slices.Contains(filmedEvents, e.Kind) {
			m.events = append(m.events, e)
		}
	}
	return m
}

// bestClips has the reader play the campaign several times, and picks clips that differ in their cogs and their levels.
func bestClips(count int) ([]clip, error) {
	const seeds = 16
	var found []clip
	levels := campaign.BuiltIn()
	for _, level := range levels[:len(levels)-1] { // the lava of the last never stands still, and would double the file
		for seed := range uint64(seeds) {
			run := []moment{{}} // by tick
			if err := simulate(level, seed, 3*minute, func(w *world.World) { run = append(run, momentOf(w)) }); err != nil {
				return nil, err
			}
			found = append(found, clipsOf(run, clip{level: level, seed: seed})...)
		}
	}
	slices.SortStableFunc(found, func(a, b clip) int { return b.score - a.score })
	var best []clip
	for _, c := range found {
		repeats := slices.ContainsFunc(best, func(b clip) bool { return b.fit.Name == c.fit.Name || b.level == c.level })
		if !repeats && len(best) < count {
			best = append(best, c)
		}
	}
	if len(best) < count {
		return nil, fmt.Errorf("the reader made only %d combinations that can be filmed, of %d", len(best), count)
	}
	return best, nil
}

// clipsOf returns a clip for each cog that was fitted to good effect in a run.
func clipsOf(run []moment, c clip) (clips []clip) {
	for tick := -clipStart; tick+clipLongest < len(run); tick++ {
		for _, e := range run[tick].events {
			if e.Kind != entities.CogFitted {
				continue
			}
			c.tick = tick
			c.fit = world.Command{Do: world.Fit, Enemy: e.ID, Name: e.Name}
			c.kind = e.Enemy.Name
			if rated, ok := rate(run, c, e.Pos); ok {
				clips = append(clips, rated)
			}
		}
	}
	return clips
}

// rate fills in how good a clip is, how long, and where a camera that never moves should look.
func rate(run []moment, c clip, subject geom.Vec) (rated clip, ok bool) {
	const legible = 10 // enemies; more are too much for a first look
	view := geom.Rect{Min: subject, Max: subject}
	show := func(p geom.Vec) {
		view.Min = geom.V(min(view.Min.X, p.X), min(view.Min.Y, p.Y))
		view.Max = geom.V(max(view.Max.X, p.X), max(view.Max.Y, p.Y))
	}
	for after, m := range run[c.tick:][:clipLongest-clipRest] {
		for _, e := range m.events {
			bySubject := e.Source == c.fit.Enemy || e.Source < 0 // or by a barrel
			if e.Kind == entities.Infighting && e.Name == "kill" && bySubject {
				c.kills++
				c.length = after + clipRest
				show(e.Pos)
			}
		}
	}
	distractions := max(run[c.tick].crowd-legible, 0) + 2*run[c.tick].packed
	for _, m := range run[c.tick+clipStart : c.tick+c.length] {
		if m.hurt {
			return c, false
		}
		show(m.mage)
		for _, e := range m.events {
			if e.Kind != entities.Infighting {
				distractions++
			}
		}
	}
	size := view.Max.Sub(view.Min)
	x, y := view.Centre().Tile()
	c.centre = geom.V(float64(x), float64(y))
	c.score = 3*c.kills - distractions
	return c, c.kills >= 2 && size.X <= 20 && size.Y <= 11
}
