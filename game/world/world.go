package world

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world/internal/space"
	"github.com/rimefall/rimefall/levels"
)

// World is one run of one level. It is not safe for concurrent use, but separate worlds are.
type World struct {
	*setup
	state

	// These are derived from the level and the state. Restore brings them up to date.
	surroundings ai.Surroundings
	space        *space.Space
	colliders    colliders
	ice          tileSet
	fixtureCells fixtureCells
	ambush       ambushCache
	profiles     map[profileKey]*ai.Profile
	squadSizes   map[string]int // a cache for squadDefeated; empty when it is out of date
	spares       spares         // of a fork

	// These last for one tick or one call.
	movingShots bool
	launched    []entities.Projectile // while movingShots
	scene       scene                 // for all but the enemies' thinking
	workers     workers
	batches     []*batch
	neighbours  space.Neighbours
	moves       []move      // in the order of the enemies
	crowds      []nav.Crowd // likewise
	events      []entities.Event
	rejected    error
	hashBuffer  []byte

	workDone func(Work) // see Meter
}

// setup is what a world takes from its Config and never changes. Its forks share it.
type setup struct {
	level      *levels.Level
	rules      *entities.Rules
	difficulty *entities.Difficulty
	registry   *bt.Registry[*ai.Agent]
	script     Script
}

// state is all that changes in a run: what a snapshot copies and the hash covers.
// The hash follows the order of the fields. To add one, see docs/recipes/world-state.md.
type state struct {
	tick    int
	outcome Outcome
	random  rand.PCG
	nextID  int
	score   Score
	turns   ai.TurnsByTarget // as the last tick left them
	trees   *treeLibrary

	player  *entities.Player
	enemies []*entities.Enemy // sorted by id
	barrels []*entities.Barrel
	squads  map[string]*ai.Squad
	shots   []entities.Projectile

	doors    []Door
	pickups  []levels.Pickup
	spawners []spawner
	marks    []Mark
	horde    horde
	route    route

	wrecks    wrecks
	rewired   [entities.MaxCogRows]uint16 // the pulls and fits of each row of the table of cogs
	ringing   ringing
	habits    entities.Habits // the uses since a boss came, or last changed its phase
	cogTimers bool            // some enemy may have a timer of its cogs running
}

// New starts a run.
func New(c Config) (*World, error) {
	if c.Level == nil || c.Level.Grid == nil {
		return nil, errors.New("the run has no level")
	}
	if c.Script != "" && c.Script != Still && c.Script != Route {
		return nil, fmt.Errorf("unknown script %q: the scripts are %s and %s", c.Script, Still, Route)
	}
	if c.Workers < 0 {
		return nil, fmt.Errorf("%d workers are too few", c.Workers)
	}
	shared, err := parsedFilesOf(c)
	if err != nil {
		return nil, err
	}
	w := &World{setup: &setup{c.Level, shared.rules, shared.rules.Difficulty(c.Difficulty), shared.registry, c.Script}}
	if w.difficulty == nil {
		return nil, fmt.Errorf("unknown difficulty %q", c.Difficulty)
	}
	w.trees, err = w.newTreeLibrary(shared.trees)
	if err != nil {
		return nil, err
	}
	w.workers.max, w.workers.always = cmp.Or(c.Workers, runtime.GOMAXPROCS(0)), c.Workers > 0
	w.buildCaches()
	w.turns.Ranged, w.turns.Melee = w.surroundings.Turns.Ranged, w.surroundings.Turns.Melee
	w.random.Seed(c.Seed, 0)
	w.nextID = max(c.Level.NextID, 1)
	w.squads = map[string]*ai.Squad{}
	if err := w.populate(c.Upgrades); err != nil {
		return nil, err
	}
	w.events = nil
	return w, nil
}

// buildCaches makes all that a world has besides its settings and its state.
func (w *World) buildCaches() {
	w.Meter(nil)
	w.profiles = map[profileKey]*ai.Profile{}
	w.squadSizes = map[string]int{}
	walls := w.level.Grid.Clone()
	w.surroundings = ai.Surroundings{
		Walls:  walls,
		Paths:  nav.NewMap(w.level.Grid.Clone()),
		Alarms: w.level.Alarms,
		Pace:   w.difficulty.Pace,
		Scene:  &w.scene,

		TurnsByTarget: &w.turns,
		Turns:         ai.Turns{Ranged: w.difficulty.Ranged, Melee: w.difficulty.Melee},
	}
	if w.level.Mode == levels.Horde {
		w.surroundings.Turns = ai.Turns{Ranged: w.rules.Horde.Ranged, Melee: w.rules.Horde.Melee}
	}
	w.space = space.New(walls, doorAreas(w.level.Doors))
	w.scene = scene{world: w, query: &w.space.Query}
	w.ice = newTileSet(walls, w.level.Ice)
	w.markHazards()
	w.ambush = w.newAmbushCache()
}

// Step advances the world by one tick.
func (w *World) Step(in Input) {
	w.tick++
	w.events = w.events[:0]
	w.player.Age()
	w.applyCommands(in.Commands)
	w.workDone(Rest)
	w.stepPlayer(in)
	w.stepShots()
	w.workDone(Colliding)
	w.stepHazards()
	w.stepSpawns()
	w.workDone(Rest)
	w.stepEnemies()
	w.stepCogs()
	w.handleDeaths()
	w.stepDoors()
	w.stepPickups()
	w.updateOutcome()
	w.score.count(w.events)
	w.workDone(Rest)
}

func (w *World) emit(e entities.Event) { w.events = append(w.events, e) }

// randomFloat returns the next number from 0 up to 1 of the world's random stream.
func (w *World) randomFloat() float64 { return float64(float64(w.random.Uint64()>>11) / (1 << 53)) }
