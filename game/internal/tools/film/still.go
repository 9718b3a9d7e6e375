package main

import (
	"fmt"
	"image/png"
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/tools/film/animation"
	"github.com/rimefall/rimefall/game/internal/tools/staging"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// still is a picture of the tick that scores highest, in a few runs of a level.
type still struct {
	level string
	ticks int // of each run
	score func(*world.World) int
	pose  func(*botRun) // shows the interface at that tick; may be nil
}

func (s still) write(dir, name string) error {
	seed, tick, err := s.bestTick()
	if err != nil {
		return err
	}
	r, err := startBotRun(s.level, seed)
	if err != nil {
		return err
	}
	defer r.Close()
	r.playTo(tick)
	if s.pose == nil {
		return staging.WritePNG(dir, name, r.Picture(), png.BestCompression)
	}
	s.pose(r) // which turns the world blue, so that a palette halves the file and loses little
	return staging.WritePNG(dir, name, animation.Paletted(r.Picture()), png.BestCompression)
}

func (s still) bestTick() (bestSeed uint64, bestTick int, err error) {
	const (
		redTicks   = 40 // for which a hit reddens the screen
		burstTicks = 90 // for which a boss that changes its phase is hidden by fire
	)
	best := 0
	for seed := range uint64(4) {
		spoiltUntil := redTicks
		err := simulate(s.level, seed, s.ticks, func(w *world.World) {
			if momentOf(w).hurt {
				spoiltUntil = max(spoiltUntil, w.Tick()+redTicks)
			}
			if slices.ContainsFunc(w.Events(), func(e entities.Event) bool { return e.Kind == entities.Phased }) {
				spoiltUntil = w.Tick() + burstTicks
			}
			if score := s.score(w); score > best && w.Tick() > spoiltUntil {
				best = score
				bestTick = w.Tick()
				bestSeed = seed
			}
		})
		if err != nil {
			return 0, 0, err
		}
	}
	if best == 0 {
		return 0, 0, fmt.Errorf("no moment of %s suits the picture", s.level)
	}
	return bestSeed, bestTick, nil
}

func crowd(w *world.World) int { return enemiesNear(w, w.Player().Pos, 11) }

func enemiesNear(w *world.World, centre geom.Vec, radius float64) (n int) {
	for _, e := range w.Enemies() {
		if e.Pos.Near(centre, radius) {
			n++
		}
	}
	return n
}

func shotsInTheAir(w *world.World) (n int) {
	if !slices.ContainsFunc(w.Enemies(), func(e *entities.Enemy) bool { return e.Kind.Boss() && e.Effects.Frozen == 0 }) {
		return 0
	}
	for _, p := range w.Projectiles() {
		justFired := slices.ContainsFunc(w.Enemies(), func(e *entities.Enemy) bool { return e.Pos.Near(p.Pos, 4) })
		if p.Hit.By != entities.Mage && !justFired && p.Pos.Near(w.Player().Pos, 9) {
			n++
		}
	}
	return n
}
