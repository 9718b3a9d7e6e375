package ai_test

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels"
)

func polling(interval float64) string {
	return fmt.Sprintf("{type: selector, services: [{type: attack, interval: %v}], children: [chase, idle]}", interval)
}

func TestRateOfFireIgnoresThePolling(t *testing.T) {
	t.Parallel()
	for _, interval := range []float64{0, 0.02, 0.05, 0.07, 0.1, 0.13, 0.17, 0.2, 0.23, 0.25} {
		for _, c := range []struct {
			cooldown, chill float64
			want            int
		}{{1, 1, 60}, {1, 0.5, 30}, {1, 0.05, 12}, {0.5, 1, 120}, {0.3, 1, 200}, {3, 0.8, 16}} {
			p := worldtest.Room(t, worldtest.Hall).WithTree("basic", polling(interval))
			p.Enemy(1).Cooldown = &c.cooldown
			r := p.Watch()
			r.Afflict("chill", 100, c.chill)
			before := r.Wait(seconds(5)).Score().Shots
			got := r.Wait(seconds(60)).Score().Shots - before
			between(t, fmt.Sprintf("shots a minute at interval %v with %+v", interval, c), got, c.want-1, c.want+1)
		}
	}
}

func TestChillSlowsTheLegsHalfAsMuchAndTheStrongestWins(t *testing.T) {
	r := worldtest.Room(t, worldtest.Hall).Watch().Wait(seconds(1))
	r.Afflict("chill", 10, 0.8)
	r.Afflict("chill", 1, 0.5)
	between(t, "speed under both", r.Wait(30).Tracks[1].Last().Speed, 2.99, 3.01)
	between(t, "speed under the weaker", r.Wait(60).Tracks[1].Last().Speed, 3.59, 3.61)
	between(t, "speed after both", r.Wait(seconds(10)).Tracks[1].Last().Speed, 3.99, 4.01)
	equal(t, "freezes", r.Count(entities.Froze), 0)
}

func TestServiceStatuses(t *testing.T) {
	p := worldtest.Room(t, worldtest.Hall)
	p.Enemy(1).Cooldown, p.Enemy(1).Range = new(3.0), new(4.0)
	r := p.Watch().Wait(seconds(5))
	r.Afflict("chill", 4, 0.5)
	tr := r.Wait(seconds(4)).Tracks[1]

	known := regexp.MustCompile(`^(Fired|No target|Out of range|Winding up|Chilled|Cooldown \d\.\ds)$`)
	for _, m := range tr {
		if !known.MatchString(m.Status) || m.Fired > 0 && m.Status != "Fired" {
			t.Fatalf("tick %d: status %q with %d fired", m.Tick, m.Status, m.Fired)
		}
	}
	for _, status := range []string{"No target", "Out of range", "Winding up", "Fired", "Cooldown 2.3s", "Chilled"} {
		equal(t, "reported "+status, tr.Reported(status), true)
	}
	equal(t, "reported a plain cooldown while chilled", tr[seconds(5.2):seconds(9)].Reported("Cooldown"), false)
}

func TestHardEffectsStopEverything(t *testing.T) {
	t.Parallel()
	for effect, name := range map[string][2]string{
		"stun": {"stunned", "Stunned"}, "freeze": {"frozen", "Frozen"}, "stagger": {"staggered", "Staggered"},
	} {
		for start := 100; start < 165; start += 7 { // through a whole cycle of the weapon
			p := worldtest.Room(t, worldtest.Hall)
			p.Enemy(1).Cooldown = new(1.0)
			r := p.Watch().Wait(start)
			r.Afflict(effect, 3, 0)
			tr := r.Wait(seconds(8)).Tracks[1]

			held := tr[start : start+seconds(3)]
			for _, m := range held {
				equal(t, effect, m, worldtest.Moment{Tick: m.Tick, Pos: tr[start-1].Pos, Behavior: name[0], Status: name[1]})
			}
			equal(t, "behavior afterwards", tr[start+seconds(3)].Behavior, "chase")
			shots := tr.Shots()
			between(t, "shots afterwards", len(tr[start:].Shots()), 4, 5+1)
			for i := 1; i < len(shots); i++ {
				gap := shots[i] - shots[i-1]
				if shots[i-1] <= start && shots[i] > start {
					gap -= seconds(3) // the cooldown must not have run meanwhile
				}
				between(t, effect+": ticks between shots", gap, 54, 90)
			}
		}
	}
}

func TestFreezePausesAWindUpAndStunRestartsIt(t *testing.T) {
	for effect, want := range map[string][2]int{"freeze": {1, 6}, "stun": {24, 30}, "stagger": {24, 30}} {
		r := worldtest.Room(t, worldtest.Hall).Watch()
		r.Until("the wind-up is nearly over", func() bool {
			attack, _ := r.Enemy(1).Attack()
			return attack.Progress > 0.8
		})
		r.Afflict(effect, 1, 0)
		free := r.Tick() + seconds(1) - 1
		between(t, "ticks to the shot after "+effect, r.Wait(seconds(2)).Tracks[1].Shots()[0]-free, want[0], want[1])
	}
}

func TestFrozenShowsBeforeStunnedBeforeStaggered(t *testing.T) {
	r := worldtest.Room(t, worldtest.Hall).Watch().Wait(60)
	r.Do(world.Command{Do: world.Afflict, Name: "stagger", Seconds: 3},
		world.Command{Do: world.Afflict, Name: "freeze", Seconds: 1},
		world.Command{Do: world.Afflict, Name: "stun", Seconds: 2})
	equal(t, "story", r.Wait(seconds(4)).Tracks[1][60:].Story(), "frozen stunned staggered chase")
}

func TestNoShotThroughAWall(t *testing.T) {
	p := worldtest.Room(t, `
		###########
		#..g.#.P..#
		###########`)
	p.Enemy(1).Hunt = true
	r := p.Watch().Wait(seconds(5))
	equal(t, "shots", r.Score().Shots, 0)
	service := r.Enemy(1).Mind.Brain().Service(0)
	equal(t, "status", service.Status.String()+": "+service.Why.String(), "No target: wall in the way")
}

func TestShotsCrossAPit(t *testing.T) {
	r := worldtest.Room(t, `
		###########
		#..g.~.P..#
		###########`).Play().Wait(seconds(3))
	between(t, "health lost", r.Score().Damage, 1, 2)
	between(t, "the grunt's x", r.Enemy(1).Pos.X, 1, 5)
}

func TestNoBurstIsBankedWhileItHoldsFire(t *testing.T) {
	r := worldtest.Room(t, worldtest.Hall).Watch().Wait(seconds(2))
	r.Do(world.Command{Do: world.Invisible, Amount: 1})
	r.Wait(seconds(2)).Do(world.Command{Do: world.Invisible})
	shown := r.Tick()
	shots := r.Wait(seconds(4)).Tracks[1][shown:].Shots()
	between(t, "ticks to the first shot", shots[0]-shown, 24, 60)
	between(t, "ticks to the second", shots[1]-shots[0], 84, 96)
}

func TestServiceUnderAnInactiveBranchStaysQuiet(t *testing.T) {
	const armed = "{type: sequence, name: armed, services: [attack], children: [chase]}"
	for children, fires := range map[string]bool{"[idle, " + armed + "]": false, "[" + armed + ", idle]": true} {
		r := worldtest.Room(t, worldtest.Hall).WithTree("basic", "{type: selector, children: "+children+"}").Watch().Wait(seconds(10))
		equal(t, "it sees the player", r.Enemy(1).Mind.Sees(), true)
		equal(t, "fired under "+children, r.Score().Shots > 0, fires)
		equal(t, "wound up under "+children, r.Tracks[1].Reported("Winding up"), fires)
	}
}

func TestLeavingABranchResetsNoCooldown(t *testing.T) {
	p := worldtest.Room(t, worldtest.Hall).WithTree("basic", `
type: selector
children:
  - {type: script, results: `+string(slices.Repeat([]byte("F"), 40))+`RRRRR}
  - {type: sequence, services: [{type: attack, on_activation: true}], children: [chase]}
  - idle`)
	shots := p.Watch().Wait(seconds(20)).Tracks[1].Shots()
	between(t, "shots", len(shots), 10, 14)
	for i := 1; i < len(shots); i++ {
		between(t, "ticks between shots", shots[i]-shots[i-1], 83, 130)
	}
}

func TestTagsChooseTheAbilities(t *testing.T) {
	for tag, fires := range map[string]bool{"ability": true, "ability.fire": true, "ability.fire.bolt": true, "ability.fi": false, "ability.melee": false} {
		tree := "{type: selector, services: [{type: attack, abilities: [" + tag + "]}], children: [chase, idle]}"
		equal(t, "fires with "+tag, worldtest.Room(t, worldtest.Hall).WithTree("basic", tree).Watch().Wait(seconds(3)).Score().Shots > 0, fires)
	}
}

func TestOnlyThreeWindUpAtOnce(t *testing.T) {
	r := worldtest.Room(t, `
		###############
		#.g..g...g..g.#
		#.............#
		#.g.........g.#
		#......P......#
		#.g.........g.#
		#.............#
		#.g..g...g..g.#
		###############`).Watch()
	most, waited := 0, false
	for range seconds(20) {
		attackers := 0
		for _, e := range r.Wait(1).Enemies() {
			if _, ability := e.Attack(); ability != nil {
				attackers++
			}
			waited = waited || r.Tracks[e.ID].Last().Status == "Waiting turn"
		}
		most = max(most, attackers)
	}
	equal(t, "most attackers at once", most, 3)
	equal(t, "someone waited for a turn", waited, true)
	for id, tr := range r.Tracks {
		between(t, fmt.Sprint("shots of enemy ", id), len(tr.Shots()), 2, 14)
	}
}

func TestASlowServiceGetsItsTurnInACrowd(t *testing.T) {
	p := worldtest.Room(t, worldtest.Hall).WithTree("slow", polling(0.5))
	for id := 2; id <= 16; id++ {
		p.Level.Enemies = append(p.Level.Enemies, levels.Enemy{ID: id, Kind: "grunt", Pos: p.Enemy(1).Pos, Hunt: true})
	}
	p.Enemy(16).Tree = "slow"
	between(t, "shots", len(p.Watch().Wait(seconds(30)).Tracks[16].Shots()), 5, 20)
}

func TestARestlessTreeStillSees(t *testing.T) {
	p := worldtest.Room(t, worldtest.Hall).WithTree("basic", `{type: memory_sequence, services: [attack], children: [
		{type: wait, name: left, seconds: 0.25}, {type: wait, name: right, seconds: 0.25}]}`)
	between(t, "shots", p.Watch().Wait(seconds(15)).Score().Shots, 9, 10)
}
