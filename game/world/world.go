package world

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world/internal/space"
	"github.com/rimefall/rimefall/levels"
)

// World is one run of one level. It is not safe for concurrent use, but separate worlds are.
type World struct {
	level      *levels.Level
	rules      *entities.Rules
	difficulty *entities.Difficulty
	registry   *bt.Registry[*ai.Agent]
	script     Script
	lap        func(Work)

	state

	// The rest is derived from the level and the state, or lasts for one tick.
	around   ai.Surroundings
	space    *space.Space
	bodies   bodies
	slick    tileSet
	profiles map[profileKey]*ai.Profile
	roll     map[string]int // see finished
	launched []entities.Projectile
	within   []entities.Entity
	events   []entities.Event
	rejected error
	scratch  []byte // for Hash
}

// state is all that changes in a run: what a snapshot copies and the hash covers.
type state struct {
	tick    int
	outcome Outcome
	random  rand.PCG
	nextID  int
	score   Score
	turns   ai.Turns // as the last tick left them
	forest  *forest

	player  *entities.Player
	enemies []*entities.Enemy // by id
	barrels []*entities.Barrel
	squads  map[string]*ai.Squad
	shots   []entities.Projectile

	doors    []Door
	pickups  []levels.Pickup
	spawners []spawner
	marks    []Mark
	horde    horde
	route    route
}

// bodies are the colliders of the state's entities, in the same order.
type bodies struct {
	player           *space.Collider
	enemies, barrels []*space.Collider
}

// New starts a run.
func New(c Config) (*World, error) {
	if c.Level == nil || c.Level.Grid == nil {
		return nil, errors.New("the run has no level")
	}
	if c.Script != "" && c.Script != Still && c.Script != Route {
		return nil, fmt.Errorf("unknown script %q: the scripts are %s and %s", c.Script, Still, Route)
	}
	rules, err := entities.ParseRules(overlay(assets.Tables(), c.Tables))
	if err != nil {
		return nil, err
	}
	w := &World{level: c.Level, rules: rules, difficulty: rules.Difficulty(c.Difficulty), registry: c.Registry, script: c.Script}
	if w.registry == nil {
		w.registry = ai.Registry()
	}
	if w.difficulty == nil {
		return nil, fmt.Errorf("unknown difficulty %q", c.Difficulty)
	}
	if w.forest, err = w.newForest(overlay(assets.Trees(), c.Trees)); err != nil {
		return nil, err
	}
	w.Meter(nil)
	w.random.Seed(c.Seed, 0)
	w.nextID, w.squads = max(c.Level.NextID, 1), map[string]*ai.Squad{}
	w.buildTerrain()
	if err := w.populate(c.Upgrades); err != nil {
		return nil, err
	}
	w.events = nil
	return w, nil
}

func overlay(base, top map[string]string) map[string]string {
	maps.Copy(base, top)
	return base
}

func (w *World) buildTerrain() {
	walls := w.level.Grid.Clone()
	w.around = ai.Surroundings{Walls: walls, Paths: nav.NewMap(w.level.Grid.Clone()), Alarms: w.level.Alarms, Pace: w.difficulty.Pace}
	w.turns.Ranged, w.turns.Melee = w.difficulty.Ranged, w.difficulty.Melee
	if w.level.Mode == levels.Horde {
		w.turns.Ranged, w.turns.Melee = w.rules.Horde.Ranged, w.rules.Horde.Melee
	}
	w.space = space.New(walls, doorAreas(w.level.Doors))
	w.slick = newTileSet(walls, w.level.Ice)
	w.profiles, w.roll = map[profileKey]*ai.Profile{}, map[string]int{}
}

// Step advances the world by one tick.
func (w *World) Step(in Input) {
	w.tick++
	w.events = w.events[:0]
	w.player.Age()
	w.obey(in.Commands)
	w.lap(Rest)
	w.stepPlayer(in)
	w.stepShots()
	w.lap(Colliding)
	w.stepHazards()
	w.stepSpawns()
	w.lap(Rest)
	w.stepEnemies()
	w.lap(Colliding)
	w.clearDead()
	w.stepDoors()
	w.stepPickups()
	w.judge()
	w.takeOff()
	w.score.tally(w.events)
	w.lap(Rest)
}

// chance returns the next number from 0 up to 1 of the world's random stream.
func (w *World) chance() float64 { return float64(float64(w.random.Uint64()>>11) / (1 << 53)) }
