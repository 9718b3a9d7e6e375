package world_test

import (
	"math"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

func (r *run) windingUp(id int) bool {
	attack, ability := r.Enemy(id).Attack()
	return ability != nil && !attack.Released
}

func walk(x, y float64) world.Input { return world.NewInput(geom.V(x, y), geom.V(x, y), 0) }

func TestStomperCommitsToItsSlam(t *testing.T) {
	for dodge, damage := range map[float64]int{0: 2, 1: 0} {
		r := room(t, strings.Replace(hall, "g", "s", 1)).play()
		r.until("it winds up", func() bool { return r.windingUp(1) })
		planted := r.Enemy(1).Pos
		r.hold(56, walk(dodge, 0))
		equal(t, "slams", r.count(entities.Attacked), 1)
		equal(t, "where it stands", r.Enemy(1).Pos, planted)
		equal(t, "health lost", r.Score().Damage, damage)
	}
}

func TestHoundsSurroundAndLungeInTurns(t *testing.T) {
	p := room(t, `
		######################
		#....................#
		#....................#
		#....................#
		#....................#
		#..h.................#
		#..h.......P.........#
		#..h.................#
		#..h.................#
		#....................#
		#....................#
		#....................#
		######################`)
	for i := range p.Level.Enemies {
		p.Level.Enemies[i].Squad = "pack"
	}
	r := p.watch()
	most, sides := 0, map[int]bool{}
	for range seconds(10) {
		lunging := 0
		for _, e := range r.wait(1).Enemies() {
			if attack, ability := e.Attack(); ability != nil {
				lunging++
				sides[int(math.Round(attack.Aim.Angle()/90))&3] = true
			}
		}
		most = max(most, lunging)
	}
	equal(t, "most lunging at once", most, 2)
	equal(t, "sides that they came from", len(sides), 4)
}

func TestGunnerKeepsItsDistanceAndUsesBothGuns(t *testing.T) {
	p := room(t, `
		####################
		#..................#
		#..................#
		#..................#
		#..................#
		#..................#
		#..................#
		#..................#
		#......u..P........#
		#..................#
		#..................#
		#..................#
		#..................#
		#..................#
		#..................#
		#..................#
		####################`)
	r := p.watch().wait(seconds(60))
	for _, m := range r.tracks[1][seconds(3):] {
		between(t, "tiles from the player", m.pos.Dist(r.Player().Pos), 6, 8)
	}
	used := map[string]int{}
	for _, e := range r.events {
		if e.Kind == entities.WoundUp {
			used[string(e.Ability.Tag)]++
		}
	}
	between(t, "bursts", used["ability.fire.burst"], 8, 18)
	between(t, "scatters", used["ability.fire.scatter"], 3, 13)
}

func TestGunnerLeadsItsBursts(t *testing.T) {
	p := room(t, `
		##################
		#.......P........#
		#................#
		#................#
		#................#
		#................#
		#u...............#
		#................#
		#................#
		#................#
		#................#
		#.......1........#
		##################`).tree("gunner", "{type: selector, services: [{type: attack, abilities: [ability.fire.burst]}], children: [idle]}")
	p.Level.Player.Speed = 3
	r := p.watch()
	r.until("it fires", func() bool { return r.Enemy(1).Fired > 0 })
	shot := r.wait(8).Projectiles()[1]
	direct := r.Enemy(1).Pos.To(r.Player().Pos)
	between(t, "degrees ahead of the player", shot.Vel.Angle()-direct.Angle(), 10, 25)
}

func TestRamStaggersItselfOnAWall(t *testing.T) {
	r := room(t, `
		###############
		#.............#
		#.............#
		#.............#
		#..r......P...#
		#.............#
		#.............#
		#.............#
		###############`).play()
	r.until("its aim locks", func() bool {
		attack, _ := r.Enemy(1).Attack()
		return attack.Locked
	})
	tr := r.hold(25, walk(0, 1)).wait(seconds(1.5)).tracks[1]
	equal(t, "story", tr.story(), "idle charge staggered")
	equal(t, "health lost", r.Score().Damage, 0)
	between(t, "share of its own health left", r.Enemy(1).Health/r.Enemy(1).MaxHealth, 0.7, 0.9)
}

func TestRamStopsInTheOpenAtItsTimeout(t *testing.T) {
	r := room(t, strings.Replace(runway, "g", "r", 1)).watch().wait(seconds(2.6))
	equal(t, "crashes", r.count(entities.Crashed), 0)
	between(t, "tiles run", r.tracks[1].travelled(), 13.5, 15)
}

func TestTinkerHealsThenFleesThenFights(t *testing.T) {
	r := room(t, `
		################
		#P...t.........#
		################`).play()
	for range 3 {
		r.Enemy(1).Health = 2
		r.wait(seconds(0.9))
	}
	equal(t, "kits used", r.count(entities.Healed), 2)
	r.hold(seconds(1), walk(1, 0)).wait(seconds(2))
	story := r.tracks[1].story()
	equal(t, "end of the story "+story, strings.HasSuffix(story, "heal fight flee fight"), true)
	between(t, "x where it is cornered", r.tracks[1].during("flee").last().pos.X, 12, 15)
}

func TestTinkerRepairsAndThawsItsAllies(t *testing.T) {
	r := room(t, `
		############
		#.t..g..#.P#
		############`).watch()
	r.Enemy(2).Health = 1
	r.do(world.Command{Do: world.Afflict, Enemy: 2, Name: "freeze", Seconds: 60})
	r.wait(seconds(8))
	equal(t, "the grunt's story", r.tracks[2].story(), "frozen idle")
	equal(t, "its health", r.Enemy(2).Health, r.Enemy(2).MaxHealth)
}

func TestWatcherRunsForTheAlarm(t *testing.T) {
	r := room(t, `
		###############################
		#P.....w...........A..........#
		#############################.#
		#..............g..............#
		###############################`).watch().wait(seconds(5))
	equal(t, "alarms", r.count(entities.Alarmed), 1)
	equal(t, "the far grunt's story", r.tracks[2].story(), "idle search")
	between(t, "tiles from the bell as it rang", r.tracks[1].during("alarm").last().pos.Dist(r.Level().Alarms[0]), 0, 1.1)
	shouts := r.count(entities.Shouted)
	between(t, "shouts on the way", shouts, 4, 8)
	equal(t, "shouts once off that branch", r.wait(seconds(10)).count(entities.Shouted), shouts)
}

func TestEveryAttackIsTelegraphed(t *testing.T) {
	for _, a := range room(t, hall).play().Rules().Abilities {
		between(t, "wind-up ticks of "+string(a.Tag), seconds(a.Windup), 24, 54)
		if a.Form == entities.Shot {
			between(t, "range of "+string(a.Tag), a.Range, 1, 9)
			between(t, "shot speed of "+string(a.Tag), a.Speed, 6, 9.6)
		}
	}
	for letter, kind := range kinds {
		r := room(t, strings.Replace(strings.Replace(bossRoom, "F...", "...F", 1), "F", string(letter), 1)).watch()
		began := -1
		for range seconds(20) {
			for _, e := range r.wait(1).Events() {
				if e.ID == 1 && e.Kind == entities.WoundUp {
					began = r.Tick()
				}
				if e.ID == 1 && e.Kind == entities.Attacked && (began < 0 || r.Tick()-began < seconds(e.Ability.Windup)) {
					t.Errorf("%s attacked at tick %d after a wind-up from tick %d", kind, r.Tick(), began)
				}
			}
		}
		equal(t, kind+" attacked", r.count(entities.Attacked) > 0, kind != "watcher")
	}
}

func TestALungeCoversTheGroundThatItsTelegraphShows(t *testing.T) {
	for difficulty, chill := range map[string]float64{"easy": 1, "normal": 0.5, "hard": 1} {
		p := room(t, strings.Replace(runway, "g.....P", "..h..P.", 1))
		p.Difficulty, p.enemy(1).Hunt = difficulty, true
		r := p.watch()
		r.afflict("chill", 60, chill)
		r.until("it lunges", func() bool { return r.Enemy(1).Rushing() != nil })
		from, lunge := r.Enemy(1).Prev, r.Enemy(1).Rushing()
		r.until("it stops", func() bool { return r.Enemy(1).Rushing() == nil })
		between(t, "tiles too many on "+difficulty, r.Enemy(1).Pos.Dist(from)-lunge.Speed*lunge.Duration, -0.1, 0.3)
	}
}

func TestAWatcherThatIsCutOffRingsNoFarBell(t *testing.T) {
	p := room(t, "################## #w..P...........A# ##################")
	r := p.watch().wait(seconds(5))
	for _, e := range r.events {
		if e.Kind == entities.Alarmed {
			t.Errorf("it rang the alarm at %v from %v", e.Pos, r.Enemy(1).Pos)
		}
	}
	equal(t, "story", r.tracks[1].story(), "idle alarm")
}

func TestACorneredWatcherCowers(t *testing.T) {
	equal(t, "story", room(t, "####### #w..P.# #######").watch().wait(seconds(10)).tracks[1].story(), "idle alarm flee")
}
