// Package trial has the bot play levels over many seeds, and tallies how it fares.
package trial

import (
	"errors"
	"runtime"
	"slices"
	"sync"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
)

// Limit is the ticks after which a run that is neither won nor lost counts as stuck.
const Limit = 10 * 60 * entities.TicksPerSecond

// BoltAlone is the buttons to leave out for a bot that has only the frost bolt.
const BoltAlone = world.Nova | world.Bell | world.Dash

// Trial is a way to play a level. With no more than a level, it is what sim does.
type Trial struct {
	Level      string
	Difficulty string
	Build      string
	Upgrades   []string // instead of the build's
	Without    world.Buttons
}

// Run is how one seed went.
type Run struct {
	world.Score
	Outcome world.Outcome
	Seconds float64
	Crowd   int // the most enemies alive at once
}

// Runs are in the order of their seeds, from 1.
type Runs []Run

// Play runs the trial with the seeds from 1 to seeds, on all cores.
func (t Trial) Play(seeds int) (Runs, error) {
	loaded, err := content.Load(content.Source{Level: t.Level})
	if err != nil {
		return nil, err
	}
	runs, errs := make(Runs, seeds), make([]error, seeds)
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	var all sync.WaitGroup
	for i := range runs {
		cores <- struct{}{}
		all.Go(func() {
			runs[i], errs[i] = t.play(loaded, uint64(i+1))
			<-cores
		})
	}
	all.Wait()
	return runs, errors.Join(errs...)
}

func (t Trial) play(loaded *content.Content, seed uint64) (run Run, err error) {
	config := loaded.Config(seed)
	config.Difficulty, config.Upgrades = t.Difficulty, t.Upgrades
	if t.Upgrades == nil {
		if config.Upgrades, err = bot.Upgrades(content.Rules(), loaded.Name, t.Build, seed); err != nil {
			return run, err
		}
	}
	w, err := world.New(config)
	if err != nil {
		return run, err
	}
	player := bot.New(seed)
	player.Without = t.Without
	for w.Outcome() == world.Running && w.Tick() < Limit {
		w.Step(player.Input(w))
		run.Crowd = max(run.Crowd, len(w.Enemies()))
	}
	run.Score, run.Outcome, run.Seconds = w.Score(), w.Outcome(), float64(w.Tick())/entities.TicksPerSecond
	return run, nil
}

// That returns the runs with an outcome. Those that are still running are stuck.
func (rs Runs) That(outcome world.Outcome) Runs {
	return slices.DeleteFunc(slices.Clone(rs), func(r Run) bool { return r.Outcome != outcome })
}

// Mean returns the average of a measure, or 0 for no runs.
func (rs Runs) Mean(of func(Run) float64) (mean float64) {
	for _, r := range rs {
		mean += of(r) / float64(len(rs))
	}
	return mean
}

// Seconds is the measure of a run's length.
func Seconds(r Run) float64 { return r.Seconds }

// Damage is the measure of the health that a run cost.
func Damage(r Run) float64 { return float64(r.Damage) }

// Kills is the measure of the enemies that died in a run.
func Kills(r Run) float64 { return float64(r.Kills) }
