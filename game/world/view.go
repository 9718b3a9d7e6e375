package world

import (
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels"
)

// What these methods return belongs to the world: read it, change nothing, and
// ask again after each Step or Restore.

// Tick returns the number of steps taken.
func (w *World) Tick() int { return w.tick }

// Level returns the level as it was loaded.
func (w *World) Level() *levels.Level { return w.level }

// Rules returns the stat tables.
func (w *World) Rules() *entities.Rules { return w.rules }

// Registry returns the nodes and services that the run's tree files may name.
func (w *World) Registry() *bt.Registry[*ai.Agent] { return w.registry }

// Surroundings returns the walls, with the doors that are shut, and the paths between them.
func (w *World) Surroundings() *ai.Surroundings { return &w.surroundings }

// WatchPlaces has one enemy's place queries recorded from now on, or with nil nobody's. It changes no run.
func (w *World) WatchPlaces(watch *ai.PlaceWatch) { w.surroundings.Places = watch }

// Player returns the player, alive or not.
func (w *World) Player() *entities.Player { return w.player }

// Enemies returns the living enemies, by id.
func (w *World) Enemies() []*entities.Enemy { return w.enemies }

// Enemy returns the living enemy with an id, or nil.
func (w *World) Enemy(id int) *entities.Enemy {
	if i, ok := w.enemyIndex(id); ok {
		return w.enemies[i]
	}
	return nil
}

func (w *World) enemyIndex(id int) (int, bool) {
	return slices.BinarySearchFunc(w.enemies, id, func(e *entities.Enemy, id int) int { return e.ID - id })
}

// Projectiles returns the shots in flight.
func (w *World) Projectiles() []entities.Projectile { return w.shots }

// Barrels returns the barrels that haven't burst.
func (w *World) Barrels() []*entities.Barrel { return w.barrels }

// Doors returns the level's doors, in its order.
func (w *World) Doors() []Door { return w.doors }

// Pickups returns the items that lie on the floor.
func (w *World) Pickups() []levels.Pickup { return w.pickups }

// Marks returns the places where enemies are about to appear.
func (w *World) Marks() []Mark { return w.marks }

// Events returns what happened in the last Step.
func (w *World) Events() []entities.Event { return w.events }

// Score returns the tally of the run so far.
func (w *World) Score() Score { return w.score }

// Outcome returns how the run stands.
func (w *World) Outcome() Outcome { return w.outcome }
