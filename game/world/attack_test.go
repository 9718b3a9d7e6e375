package world_test

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

func polling(interval float64) string {
	return fmt.Sprintf("{type: selector, services: [{type: attack, interval: %v}], children: [chase, idle]}", interval)
}

func TestRateOfFireIgnoresThePolling(t *testing.T) {
	for _, interval := range []float64{0, 0.02, 0.05, 0.07, 0.1, 0.13, 0.17, 0.2, 0.23, 0.25} {
		for _, c := range []struct {
			cooldown, chill float64
			want            int
		}{{1, 1, 60}, {1, 0.5, 30}, {1, 0.05, 12}, {0.5, 1, 120}, {0.3, 1, 200}, {3, 0.8, 16}} {
			p := room(t, hall).tree("basic", polling(interval))
			p.enemy(1).Cooldown = &c.cooldown
			r := p.watch()
			r.afflict("chill", 100, c.chill)
			before := r.wait(seconds(5)).Score().Shots
			got := r.wait(seconds(60)).Score().Shots - before
			between(t, fmt.Sprintf("shots a minute at interval %v with %+v", interval, c), got, c.want-1, c.want+1)
		}
	}
}

func TestChillSlowsTheLegsHalfAsMuchAndTheStrongestWins(t *testing.T) {
	r := room(t, hall).watch().wait(seconds(1))
	r.afflict("chill", 10, 0.8)
	r.afflict("chill", 1, 0.5)
	between(t, "speed under both", r.wait(30).tracks[1].last().speed, 2.99, 3.01)
	between(t, "speed under the weaker", r.wait(60).tracks[1].last().speed, 3.59, 3.61)
	between(t, "speed after both", r.wait(seconds(10)).tracks[1].last().speed, 3.99, 4.01)
	equal(t, "freezes", r.count(entities.Froze), 0)
}

func TestServiceStatuses(t *testing.T) {
	p := room(t, hall)
	p.enemy(1).Cooldown, p.enemy(1).Range = new(3.0), new(4.0)
	r := p.watch().wait(seconds(5))
	r.afflict("chill", 4, 0.5)
	tr := r.wait(seconds(4)).tracks[1]

	known := regexp.MustCompile(`^(Fired|No target|Out of range|Winding up|Chilled|Cooldown \d\.\ds)$`)
	for _, m := range tr {
		if !known.MatchString(m.status) || m.fired > 0 && m.status != "Fired" {
			t.Fatalf("tick %d: status %q with %d fired", m.tick, m.status, m.fired)
		}
	}
	for _, status := range []string{"No target", "Out of range", "Winding up", "Fired", "Cooldown 2.3s", "Chilled"} {
		equal(t, "reported "+status, tr.reported(status), true)
	}
	equal(t, "reported a plain cooldown while chilled", tr[seconds(5.2):seconds(9)].reported("Cooldown"), false)
}

func TestHardEffectsStopEverything(t *testing.T) {
	for effect, name := range map[string][2]string{
		"stun": {"stunned", "Stunned"}, "freeze": {"frozen", "Frozen"}, "stagger": {"staggered", "Staggered"},
	} {
		for start := 100; start < 165; start += 7 { // through a whole cycle of the weapon
			p := room(t, hall)
			p.enemy(1).Cooldown = new(1.0)
			r := p.watch().wait(start)
			r.afflict(effect, 3, 0)
			tr := r.wait(seconds(8)).tracks[1]

			held := tr[start : start+seconds(3)]
			for _, m := range held {
				equal(t, effect, m, moment{m.tick, tr[start-1].pos, 0, name[0], name[1], 0})
			}
			equal(t, "behavior afterwards", tr[start+seconds(3)].behavior, "chase")
			shots := tr.shots()
			between(t, "shots afterwards", len(tr[start:].shots()), 4, 5+1)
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
		r := room(t, hall).watch()
		r.until("the wind-up is nearly over", func() bool {
			attack, _ := r.Enemy(1).Attack()
			return attack.Progress > 0.8
		})
		r.afflict(effect, 1, 0)
		free := r.Tick() + seconds(1) - 1
		between(t, "ticks to the shot after "+effect, r.wait(seconds(2)).tracks[1].shots()[0]-free, want[0], want[1])
	}
}

func TestFrozenShowsBeforeStunnedBeforeStaggered(t *testing.T) {
	r := room(t, hall).watch().wait(60)
	r.do(world.Command{Do: world.Afflict, Name: "stagger", Seconds: 3},
		world.Command{Do: world.Afflict, Name: "freeze", Seconds: 1},
		world.Command{Do: world.Afflict, Name: "stun", Seconds: 2})
	equal(t, "story", r.wait(seconds(4)).tracks[1][60:].story(), "frozen stunned staggered chase")
}

func TestNoShotThroughAWall(t *testing.T) {
	p := room(t, `
		###########
		#..g.#.P..#
		###########`)
	p.enemy(1).Hunt = true
	r := p.watch().wait(seconds(5))
	equal(t, "shots", r.Score().Shots, 0)
	service := r.Enemy(1).Mind.Brain().Service(0)
	equal(t, "status", service.Status.String()+": "+service.Why.String(), "No target: wall in the way")
}

func TestShotsCrossAPit(t *testing.T) {
	r := room(t, `
		###########
		#..g.~.P..#
		###########`).play().wait(seconds(3))
	between(t, "health lost", r.Score().Damage, 1, 2)
	between(t, "the grunt's x", r.Enemy(1).Pos.X, 1, 5)
}

func TestNoBurstIsBankedWhileItHoldsFire(t *testing.T) {
	r := room(t, hall).watch().wait(seconds(2))
	r.do(world.Command{Do: world.Invisible, Amount: 1})
	r.wait(seconds(2)).do(world.Command{Do: world.Invisible})
	shown := r.Tick()
	shots := r.wait(seconds(4)).tracks[1][shown:].shots()
	between(t, "ticks to the first shot", shots[0]-shown, 24, 60)
	between(t, "ticks to the second", shots[1]-shots[0], 84, 96)
}

func TestServiceUnderAnInactiveBranchStaysQuiet(t *testing.T) {
	const armed = "{type: sequence, name: armed, services: [attack], children: [chase]}"
	for children, fires := range map[string]bool{"[idle, " + armed + "]": false, "[" + armed + ", idle]": true} {
		r := room(t, hall).tree("basic", "{type: selector, children: "+children+"}").watch().wait(seconds(10))
		equal(t, "it sees the player", r.Enemy(1).Mind.Sees(), true)
		equal(t, "fired under "+children, r.Score().Shots > 0, fires)
		equal(t, "wound up under "+children, r.tracks[1].reported("Winding up"), fires)
	}
}

func TestLeavingABranchResetsNoCooldown(t *testing.T) {
	p := room(t, hall).tree("basic", `
type: selector
children:
  - {type: script, results: `+string(slices.Repeat([]byte("F"), 40))+`RRRRR}
  - {type: sequence, services: [{type: attack, on_activation: true}], children: [chase]}
  - idle`)
	shots := p.watch().wait(seconds(20)).tracks[1].shots()
	between(t, "shots", len(shots), 10, 14)
	for i := 1; i < len(shots); i++ {
		between(t, "ticks between shots", shots[i]-shots[i-1], 83, 130)
	}
}

func TestTagsChooseTheAbilities(t *testing.T) {
	for tag, fires := range map[string]bool{"ability": true, "ability.fire": true, "ability.fire.bolt": true, "ability.fi": false, "ability.melee": false} {
		tree := "{type: selector, services: [{type: attack, abilities: [" + tag + "]}], children: [chase, idle]}"
		equal(t, "fires with "+tag, room(t, hall).tree("basic", tree).watch().wait(seconds(3)).Score().Shots > 0, fires)
	}
}

func TestOnlyThreeWindUpAtOnce(t *testing.T) {
	r := room(t, `
		###############
		#.g..g...g..g.#
		#.............#
		#.g.........g.#
		#......P......#
		#.g.........g.#
		#.............#
		#.g..g...g..g.#
		###############`).watch()
	most, waited := 0, false
	for range seconds(20) {
		attackers := 0
		for _, e := range r.wait(1).Enemies() {
			if _, ability := e.Attack(); ability != nil {
				attackers++
			}
			waited = waited || r.tracks[e.ID].last().status == "Waiting turn"
		}
		most = max(most, attackers)
	}
	equal(t, "most attackers at once", most, 3)
	equal(t, "someone waited for a turn", waited, true)
	for id, tr := range r.tracks {
		between(t, fmt.Sprint("shots of enemy ", id), len(tr.shots()), 2, 14)
	}
}

func TestASlowServiceGetsItsTurnInACrowd(t *testing.T) {
	p := room(t, hall).tree("slow", polling(0.5))
	for id := 2; id <= 16; id++ {
		p.Level.Enemies = append(p.Level.Enemies, levels.Enemy{ID: id, Kind: "grunt", Pos: p.enemy(1).Pos, Hunt: true})
	}
	p.enemy(16).Tree = "slow"
	between(t, "shots", len(p.watch().wait(seconds(30)).tracks[16].shots()), 5, 20)
}

func TestARestlessTreeStillSees(t *testing.T) {
	p := room(t, hall).tree("basic", `{type: memory_sequence, services: [attack], children: [
		{type: wait, name: left, seconds: 0.25}, {type: wait, name: right, seconds: 0.25}]}`)
	between(t, "shots", p.watch().wait(seconds(15)).Score().Shots, 9, 10)
}
