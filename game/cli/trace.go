//go:build !js

package cli

import (
	"fmt"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/game/world"
)

// Scripts rely on these lines: keys may be added, and none may change.

type traceLine struct {
	Tick    int          `json:"tick"`
	Player  tracePlayer  `json:"player"`
	Enemies []traceEnemy `json:"enemies"`
}

type tracePlayer struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Health float64 `json:"health"`
}

type traceEnemy struct {
	ID       int               `json:"id"`
	X        float64           `json:"x"`
	Y        float64           `json:"y"`
	Behavior string            `json:"behavior"`
	Fired    int               `json:"fired"`
	Services map[string]string `json:"services"`
	Kind     string            `json:"kind"`
	Health   float64           `json:"health"`
	Cogs     []string          `json:"cogs"`
	Quirk    string            `json:"quirk,omitempty"`
}

func traceOf(w *world.World) traceLine {
	p := w.Player()
	line := traceLine{w.Tick(), tracePlayer{p.Pos.X, p.Pos.Y, p.Health}, make([]traceEnemy, 0, len(w.Enemies()))}
	for _, e := range w.Enemies() {
		brain := e.Mind.Brain()
		services := map[string]string{}
		for i, s := range brain.Tree().Services() {
			// Of services that share a name, the active one is shown.
			if status := brain.Service(i); status.Active || services[s.Name] == "" {
				services[s.Name] = ai.StatusText(status)
			}
		}
		line.Enemies = append(line.Enemies, traceEnemy{
			ID:       e.ID,
			X:        e.Pos.X,
			Y:        e.Pos.Y,
			Behavior: e.Mind.Behavior(),
			Fired:    e.Fired,
			Services: services,
			Kind:     e.Kind.Name,
			Health:   e.Health,
			Cogs:     slices.DeleteFunc(append([]string{}, e.Cogs()...), func(cog string) bool { return cog == e.Quirk() }), // never null
			Quirk:    e.Quirk(),
		})
	}
	return line
}

type summary struct {
	Ticks        int    `json:"ticks"`
	Outcome      string `json:"outcome"`
	Hash         string `json:"hash"`
	EnemiesAlive int    `json:"enemies_alive"`
	Shots        int    `json:"shots"`

	HealthLost int            `json:"health_lost"`
	Rewired    map[string]int `json:"rewired"`
	Infighting int            `json:"infighting"`
}

func summaryOf(w *world.World) summary {
	score := w.Score()
	return summary{
		Ticks: w.Tick(), Outcome: w.Outcome().String(), Hash: fmt.Sprintf("%016x", w.Hash()),
		EnemiesAlive: len(w.Enemies()), Shots: score.Shots,
		HealthLost: score.Damage, Rewired: w.Rewired(), Infighting: score.Infighting,
	}
}
