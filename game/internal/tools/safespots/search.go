package main

import (
	"errors"
	"image"
	"runtime"
	"slices"
	"sync"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// search has each enemy of a level fight alone against a player on each spot round it, or on one spot in every.
func search(config world.Config, every int) (findings, error) {
	floor := playersFloor(config.Level)
	enemies := opponents(config.Level)
	each := make([]findings, len(enemies))
	errs := make([]error, len(enemies))
	busyCores := make(chan struct{}, runtime.GOMAXPROCS(0))
	var workers sync.WaitGroup
	for i, enemy := range enemies {
		busyCores <- struct{}{}
		workers.Go(func() {
			each[i], errs[i] = searchAround(config, enemy, sample(floor, i, every))
			<-busyCores
		})
	}
	workers.Wait()
	var all findings
	for _, found := range each {
		all.add(found)
	}
	return all, errors.Join(errs...)
}

func searchAround(config world.Config, enemy levels.Enemy, spots []geom.Vec) (findings, error) {
	d, err := newDuel(config, enemy)
	if err != nil {
		return findings{}, err
	}
	if d.isDummy() {
		return findings{dummies: 1}, nil
	}
	found := findings{enemies: 1}
	var endings tally
	for _, spot := range spots {
		end, fought, err := d.judge(spot)
		if err != nil {
			return found, err
		}
		if !fought {
			continue
		}
		endings[end]++
		if end == helpless {
			found.safe = append(found.safe, safeSpot{enemy, spot, d.story.String()})
		}
	}
	found.byKind = map[string]tally{enemy.Kind: endings}
	return found, nil
}

// opponents returns a level's enemies, and one hunter from the middle of each spawner.
func opponents(l *levels.Level) []levels.Enemy {
	all := slices.Clone(l.Enemies)
	for i, s := range l.Spawners {
		all = append(all, levels.Enemy{ID: l.NextID + i, Kind: s.Kind, Pos: s.Area.Centre(), Hunt: true})
	}
	return all
}

// playersFloor returns the middle of every tile that the player can walk to, with all doors open.
func playersFloor(l *levels.Level) (floor []geom.Vec) {
	start := image.Pt(l.Player.Pos.Tile())
	seen := map[image.Point]bool{start: true}
	for queue := []image.Point{start}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		floor = append(floor, geom.TileCentre(at.X, at.Y))
		for _, side := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			next := at.Add(side)
			if !seen[next] && l.Grid.Free(next.X, next.Y) {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return floor
}

// sample returns one spot in every. Each offset gives another sample.
func sample(spots []geom.Vec, offset, every int) (some []geom.Vec) {
	for i := offset % every; i < len(spots); i += every {
		some = append(some, spots[i])
	}
	return some
}
