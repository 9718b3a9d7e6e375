package ai_test

import (
	"math"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels/geom"
)

func dodger(t *testing.T) *worldtest.Plan {
	t.Helper()
	return worldtest.Room(t, worldtest.Hall).WithTree("basic", "{type: selector, children: [sidestep, idle]}")
}

func TestASidestepHasATellAndLeavesTheLineOfFire(t *testing.T) {
	r := dodger(t).Play()
	start := r.Enemy(1).Pos
	for r.Count(entities.Sidestepped) == 0 && r.Tick() < seconds(2) {
		r.Use(world.Bolt, start)
	}
	equal(t, "hits before the tell", r.Count(entities.Damaged), 1)
	var tell entities.Event
	for _, e := range r.Events() {
		if e.Kind == entities.Sidestepped {
			tell = e
		}
	}
	r.Hold(seconds(0.2)-2, world.NewInput(geom.Vec{}, geom.V(-1, 0), world.Bolt))
	between(t, "tiles aside during the tell", math.Abs(r.Enemy(1).Pos.Y-start.Y), 0, 0.01)
	r.Hold(seconds(0.4), world.NewInput(geom.Vec{}, geom.V(-1, 0), world.Bolt))
	between(t, "tiles from where the tell pointed", r.Enemy(1).Pos.Dist(tell.Pos.Add(tell.Dir)), 0, 0.6)

	hits := r.Count(entities.Damaged)
	r.Hold(seconds(2), world.NewInput(geom.Vec{}, geom.V(-1, 0), world.Bolt))
	equal(t, "hits from the same stream", r.Count(entities.Damaged), hits)
}

func TestASidestepHasACooldown(t *testing.T) {
	r := withoutFrost(dodger(t).Play())
	var ticks []int
	for r.Tick() < seconds(8) {
		r.Enemy(1).Health = r.Enemy(1).MaxHealth
		r.Enemy(1).Knock = geom.Vec{}
		shootAt(r, 1, 1)
		if r.Count(entities.Sidestepped) > len(ticks) {
			ticks = append(ticks, r.Tick())
		}
	}
	equal(t, "sidesteps", len(ticks), 3)
	for i := 1; i < len(ticks); i++ {
		between(t, "ticks between two", ticks[i]-ticks[i-1], seconds(3), seconds(3.5))
	}
}

func TestThoseWhoSidestepCanStillBeFrozen(t *testing.T) {
	for _, letter := range "hut" {
		for seed := range uint64(10) {
			p := worldtest.Room(t, strings.Replace(worldtest.Hall, "g..", ".."+string(letter), 1))
			p.Seed = seed
			r := p.Play()
			e := r.Enemy(1)
			for e.Effects.Frozen == 0 && r.Tick() < seconds(10) {
				lead := e.Vel.Scale(e.Pos.Dist(r.Player().Pos) / r.Player().Stats.BoltSpeed)
				r.Use(world.Bolt, e.Pos.Add(lead))
			}
			between(t, "ticks to freeze a "+e.Kind.Name, r.Tick(), 0, seconds(3))
		}
	}
}

func TestTheBadlyHurtDoNotStopToSidestep(t *testing.T) {
	r := dodger(t).Play()
	start := r.Enemy(1).Pos
	r.Enemy(1).Health = 0.35 * r.Enemy(1).MaxHealth
	for range seconds(2) {
		r.Use(world.Bolt, start)
	}
	between(t, "hits", r.Count(entities.Damaged), 2, 10)
	equal(t, "sidesteps", r.Count(entities.Sidestepped), 0)
}
