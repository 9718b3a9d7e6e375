package main

import (
	"errors"
	"runtime"
	"sync"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
)

// maxTicks is when a run that is neither won nor lost counts as stuck.
const maxTicks = 10 * 60 * entities.TicksPerSecond

// allButBolt is the buttons to leave out for a bot that has only the frost bolt.
const allButBolt = ^world.Bolt

// setup is a way for the bot to play a level. With only Level set, it plays as in rimefall sim.
type setup struct {
	Level      string
	Difficulty string
	Build      string
	Upgrades   []string      // if not nil, these replace the build's
	Without    world.Buttons // the bot never presses these
}

// play runs the seeds from 1 to seeds, on all cores.
func (s setup) play(seeds int) (results, error) {
	loaded, err := content.Load(content.Source{Level: s.Level})
	if err != nil {
		return nil, err
	}
	all := make(results, seeds)
	errs := make([]error, seeds)
	busyCores := make(chan struct{}, runtime.GOMAXPROCS(0))
	var workers sync.WaitGroup
	for i := range all {
		busyCores <- struct{}{}
		workers.Go(func() {
			all[i], errs[i] = s.playSeed(loaded, uint64(i+1))
			<-busyCores
		})
	}
	workers.Wait()
	return all, errors.Join(errs...)
}

func (s setup) playSeed(loaded *content.Content, seed uint64) (result, error) {
	config := loaded.Config(seed)
	config.Difficulty = s.Difficulty
	config.Upgrades = s.Upgrades
	if s.Upgrades == nil {
		upgrades, err := bot.Upgrades(content.Rules(), loaded.Name, s.Build, seed)
		if err != nil {
			return result{}, err
		}
		config.Upgrades = upgrades
	}
	w, err := world.New(config)
	if err != nil {
		return result{}, err
	}
	player := bot.New(seed)
	player.Without = s.Without
	mostAlive := 0
	for w.Outcome() == world.Running && w.Tick() < maxTicks {
		w.Step(player.Input(w))
		mostAlive = max(mostAlive, len(w.Enemies()))
	}
	return result{
		Score:     w.Score(),
		Outcome:   w.Outcome(),
		Seconds:   float64(w.Tick()) / entities.TicksPerSecond,
		MostAlive: mostAlive,
	}, nil
}
