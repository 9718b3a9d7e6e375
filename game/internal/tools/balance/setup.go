package main

import (
	"cmp"
	"embed"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// maxTicks is when a run that is neither won nor lost counts as stuck.
const maxTicks = 10 * 60 * entities.TicksPerSecond

// allButBolt is the buttons to leave out for a bot that has only the frost bolt.
const allButBolt = ^world.Bolt

// plainTrees make each kind do nothing but chase and attack.
//
//go:embed testdata/plain-trees
var plainTrees embed.FS

// setup is a way for a bot to play a level. With only Level and Bot set, it plays as in rimefall sim.
type setup struct {
	Level      string
	Bot        bot.Style
	Difficulty string
	Build      string
	Upgrade    string        // one more than the build's
	Without    world.Buttons // the bot never presses these
	PlainTrees bool
}

// The setups that most figures come from.
var (
	reader       = setup{Bot: bot.Reader}
	shooter      = setup{Bot: bot.Shooter}
	easyShooter  = setup{Bot: bot.Shooter, Difficulty: "easy"}
	plainShooter = setup{Bot: bot.Shooter, PlainTrees: true}
)

// play runs the seeds from 1 to seeds, on all cores.
func (s setup) play(seeds int) (results, error) {
	loaded, err := s.load()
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
	return all, cmp.Or(errs...)
}

func (s setup) load() (*content.Content, error) {
	loaded, err := content.Load(content.Source{Level: s.Level})
	if err != nil || !s.PlainTrees {
		return loaded, err
	}
	files, err := fs.Glob(plainTrees, "testdata/plain-trees/*.yaml")
	if err != nil {
		return nil, err
	}
	trees := map[string]string{}
	maps.Copy(trees, loaded.Trees)
	for _, file := range files {
		source, err := plainTrees.ReadFile(file)
		if err != nil {
			return nil, err
		}
		trees[strings.TrimSuffix(path.Base(file), ".yaml")] = string(source)
	}
	loaded.Trees = trees
	return loaded, nil
}

// builtInWithFile returns the built-in level whose map has the same file name as a path, or "".
// So a map that is being edited is played with its level's upgrades, and needs no new build.
func builtInWithFile(file string) string {
	for _, level := range levels.List() {
		if path.Base(level.Path) == filepath.Base(file) {
			return level.Name
		}
	}
	return ""
}

func (s setup) playSeed(loaded *content.Content, seed uint64) (result, error) {
	upgrades, err := s.Bot.Upgrades(content.Rules(), cmp.Or(loaded.Name, builtInWithFile(s.Level)), s.Build, seed)
	if err != nil {
		return result{}, err
	}
	if s.Upgrade != "" {
		upgrades = append(upgrades, s.Upgrade)
	}
	config := loaded.Config(seed)
	config.Difficulty = s.Difficulty
	config.Upgrades = upgrades
	w, err := world.New(config)
	if err != nil {
		return result{}, err
	}
	player := s.Bot.New(seed)
	player.Without = s.Without
	log := newRunLog(s == setup{Level: s.Level, Bot: s.Bot} && w.Level().Mode != levels.Horde)
	for w.Outcome() == world.Running && w.Tick() < maxTicks {
		log.before(w)
		w.Step(player.Input(w))
		log.after(w)
	}
	return log.finish(w), nil
}
