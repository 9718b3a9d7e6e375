package ai_test

import (
	"slices"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
)

const bossRoom = `
	##########################
	#........................#
	#........................#
	#........................#
	#........................#
	#........................#
	#........................#
	#....F.........P.........#
	#........................#
	#........................#
	#........................#
	#........................#
	#........................#
	#........................#
	##########################`

func TestFurnaceChangesItsWeaponsWithItsPhases(t *testing.T) {
	for phase, c := range []struct {
		health              float64
		behavior, signature string
		adds                string
	}{{1, "stoke", "ability.boss.fan", ""}, {0.5, "blaze", "ability.boss.stream", "grunt"}, {0.2, "meltdown", "ability.boss.spiral", "hound"}} {
		r := worldtest.Room(t, bossRoom).Watch()
		boss := r.Enemy(1)
		boss.Health = c.health * boss.MaxHealth
		r.Wait(seconds(30))

		equal(t, "phase", boss.Phase(), phase)
		equal(t, "story", r.Tracks[1].Story(), "idle "+c.behavior)
		used := func(e entities.Event) bool {
			return e.Kind == entities.Attacked && string(e.Ability.Tag) == c.signature
		}
		equal(t, "used "+c.signature, slices.ContainsFunc(r.History, used), true)
		adds := ""
		if all := r.Enemies(); len(all) > 1 {
			adds = all[len(all)-1].Kind.Name
		}
		equal(t, "adds", adds, c.adds)
	}
}

func TestFurnaceCannotBeFreezeLocked(t *testing.T) {
	p := worldtest.Room(t, bossRoom)
	p.Upgrades = []string{"deep_chill", "rapid", "echo"}
	r := p.Play()
	r.Player().Ghost = true
	for range seconds(30) {
		r.Enemy(1).Health = r.Enemy(1).MaxHealth
		r.Use(world.Bolt|world.Bell, r.Enemy(1).Pos)
	}
	held := len(r.Tracks[1].During("frozen")) + len(r.Tracks[1].During("stunned"))
	between(t, "share of the fight that it was held", float64(held)/float64(r.Tick()), 0.05, 0.2)
}

func TestFurnaceCannotBeStaggerLocked(t *testing.T) {
	p := worldtest.Room(t, bossRoom)
	p.Upgrades = []string{"phase"}
	r := p.Play()
	r.Player().Ghost = true
	for range seconds(20) {
		to := r.Enemy(1).Pos.Sub(r.Player().Pos)
		r.Hold(1, world.NewInput(to, to, world.Dash))
	}
	between(t, "staggers", r.Count(entities.Staggered), 3, 6)
	between(t, "attacks", r.Count(entities.Attacked), 5, 100)
}

func TestTheFurnaceTakesItsShotsWithIt(t *testing.T) {
	r := worldtest.Room(t, bossRoom).Watch()
	r.Until("shots are in the air", func() bool { return len(r.Projectiles()) > 0 })
	r.Enemy(1).Take(entities.Hit{By: entities.Mage, Damage: r.Enemy(1).Health})
	equal(t, "shots left", len(r.Wait(1).Projectiles()), 0)
}
