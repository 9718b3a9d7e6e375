package ai_test

import (
	"math"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
)

func windingUp(r *worldtest.Run, id int) bool {
	attack, ability := r.Enemy(id).Attack()
	return ability != nil && !attack.Released
}

func TestStomperCommitsToItsSlam(t *testing.T) {
	for dodge, damage := range map[float64]int{0: 2, 1: 0} {
		r := worldtest.Room(t, strings.Replace(worldtest.Hall, "g", "s", 1)).Play()
		r.Until("it winds up", func() bool { return windingUp(r, 1) })
		planted := r.Enemy(1).Pos
		r.Hold(56, worldtest.Walk(dodge, 0))
		equal(t, "slams", r.Count(entities.Attacked), 1)
		equal(t, "where it stands", r.Enemy(1).Pos, planted)
		equal(t, "health lost", r.Score().Damage, damage)
	}
}

func TestHoundsSurroundAndLungeInTurns(t *testing.T) {
	p := worldtest.Room(t, `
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
	r := p.Watch()
	most, sides := 0, map[int]bool{}
	for range seconds(10) {
		lunging := 0
		for _, e := range r.Wait(1).Enemies() {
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
	p := worldtest.Room(t, `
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
	r := p.Watch().Wait(seconds(60))
	for _, m := range r.Tracks[1][seconds(3):] {
		between(t, "tiles from the player", m.Pos.Dist(r.Player().Pos), 6, 8)
	}
	used := map[string]int{}
	for _, e := range r.History {
		if e.Kind == entities.WoundUp {
			used[string(e.Ability.Tag)]++
		}
	}
	between(t, "bursts", used["ability.fire.burst"], 8, 18)
	between(t, "scatters", used["ability.fire.scatter"], 3, 13)
}

func TestGunnerLeadsItsBursts(t *testing.T) {
	p := worldtest.Room(t, `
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
		##################`).WithTree("gunner", "{type: selector, services: [{type: attack, abilities: [ability.fire.burst]}], children: [idle]}")
	p.Level.Player.Speed = 3
	r := p.Watch()
	r.Until("it fires", func() bool { return r.Enemy(1).Fired > 0 })
	shot := r.Wait(8).Projectiles()[1]
	direct := r.Enemy(1).Pos.To(r.Player().Pos)
	between(t, "degrees ahead of the player", shot.Vel.Angle()-direct.Angle(), 10, 25)
}

func TestRamStaggersItselfOnAWall(t *testing.T) {
	r := worldtest.Room(t, `
		###############
		#.............#
		#.............#
		#.............#
		#..r......P...#
		#.............#
		#.............#
		#.............#
		###############`).Play()
	r.Until("its aim locks", func() bool {
		attack, _ := r.Enemy(1).Attack()
		return attack.Locked
	})
	tr := r.Hold(25, worldtest.Walk(0, 1)).Wait(seconds(1.5)).Tracks[1]
	equal(t, "story", tr.Story(), "idle charge staggered")
	equal(t, "health lost", r.Score().Damage, 0)
	between(t, "share of its own health left", r.Enemy(1).Health/r.Enemy(1).MaxHealth, 0.7, 0.9)
}

func TestRamStopsInTheOpenAtItsTimeout(t *testing.T) {
	r := worldtest.Room(t, strings.Replace(worldtest.Runway, "g", "r", 1)).Watch().Wait(seconds(2.6))
	equal(t, "crashes", r.Count(entities.Crashed), 0)
	between(t, "tiles run", r.Tracks[1].Travelled(), 13.5, 15)
}

func TestTinkerHealsThenFleesThenFights(t *testing.T) {
	r := worldtest.Room(t, `
		################
		#P...t.........#
		################`).Play()
	for range 3 {
		r.Enemy(1).Health = 2
		r.Wait(seconds(0.9))
	}
	equal(t, "kits used", r.Count(entities.Healed), 2)
	r.Hold(seconds(1), worldtest.Walk(1, 0)).Wait(seconds(2))
	story := r.Tracks[1].Story()
	equal(t, "end of the story "+story, strings.HasSuffix(story, "heal fight flee fight"), true)
	between(t, "x where it is cornered", r.Tracks[1].During("flee").Last().Pos.X, 12, 15)
}

func TestTinkerRepairsAndThawsItsAllies(t *testing.T) {
	r := worldtest.Room(t, `
		############
		#.t..g..#.P#
		############`).Watch()
	r.Enemy(2).Health = 1
	r.Do(world.Command{Do: world.Afflict, Enemy: 2, Name: "freeze", Seconds: 60})
	r.Wait(seconds(8))
	equal(t, "the grunt's story", r.Tracks[2].Story(), "frozen idle")
	equal(t, "its health", r.Enemy(2).Health, r.Enemy(2).MaxHealth)
}

func TestWatcherRunsForTheAlarm(t *testing.T) {
	r := worldtest.Room(t, `
		###############################
		#P.....w...........A..........#
		#############################.#
		#..............g..............#
		###############################`).Watch().Wait(seconds(5))
	equal(t, "alarms", r.Count(entities.Alarmed), 1)
	equal(t, "the far grunt's story", r.Tracks[2].Story(), "idle search")
	between(t, "tiles from the bell as it rang", r.Tracks[1].During("alarm").Last().Pos.Dist(r.Level().Alarms[0]), 0, 1.1)
	shouts := r.Count(entities.Shouted)
	between(t, "shouts on the way", shouts, 4, 8)
	equal(t, "shouts once off that branch", r.Wait(seconds(10)).Count(entities.Shouted), shouts)
}

func TestEveryAttackIsTelegraphed(t *testing.T) {
	for _, a := range worldtest.Room(t, worldtest.Hall).Play().Rules().Abilities {
		between(t, "wind-up ticks of "+string(a.Tag), seconds(a.Windup), 24, 54)
		if a.Form == entities.Shot {
			inView := 9.0 // tiles that the camera always shows
			if ai.Tag("ability.boss").Matches(a.Tag) {
				inView = 12 // it leans toward a boss
			}
			between(t, "range of "+string(a.Tag), a.Range, 1, inView)
			between(t, "shot speed of "+string(a.Tag), a.Speed, 6, 9.6)
		}
	}
	for _, letter := range "gshurtwF" {
		r := worldtest.Room(t, strings.Replace(strings.Replace(bossRoom, "F...", "...F", 1), "F", string(letter), 1)).Watch()
		kind := r.Enemy(1).Kind.Name
		began := -1
		for range seconds(20) {
			for _, e := range r.Wait(1).Events() {
				if e.ID == 1 && e.Kind == entities.WoundUp {
					began = r.Tick()
				}
				if e.ID == 1 && e.Kind == entities.Attacked && (began < 0 || r.Tick()-began < seconds(e.Ability.Windup)) {
					t.Errorf("%s attacked at tick %d after a wind-up from tick %d", kind, r.Tick(), began)
				}
			}
		}
		equal(t, kind+" attacked", r.Count(entities.Attacked) > 0, kind != "watcher")
	}
}

func TestALungeCoversTheGroundThatItsTelegraphShows(t *testing.T) {
	for difficulty, chill := range map[string]float64{"easy": 1, "normal": 0.5, "hard": 1} {
		p := worldtest.Room(t, strings.Replace(worldtest.Runway, "g.....P", "..h..P.", 1))
		p.Difficulty, p.Enemy(1).Hunt = difficulty, true
		r := p.Watch()
		r.Afflict("chill", 60, chill)
		r.Until("it lunges", func() bool { return r.Enemy(1).Rushing() != nil })
		from, lunge := r.Enemy(1).Prev, r.Enemy(1).Rushing()
		r.Until("it stops", func() bool { return r.Enemy(1).Rushing() == nil })
		between(t, "tiles too many on "+difficulty, r.Enemy(1).Pos.Dist(from)-lunge.Speed*lunge.Duration, -0.1, 0.3)
	}
}

func TestAWatcherThatIsCutOffRingsNoFarBell(t *testing.T) {
	p := worldtest.Room(t, "################## #w..P...........A# ##################")
	r := p.Watch().Wait(seconds(5))
	for _, e := range r.History {
		if e.Kind == entities.Alarmed {
			t.Errorf("it rang the alarm at %v from %v", e.Pos, r.Enemy(1).Pos)
		}
	}
	equal(t, "story", r.Tracks[1].Story(), "idle alarm")
}

func TestACorneredWatcherCowers(t *testing.T) {
	equal(t, "story", worldtest.Room(t, "####### #w..P.# #######").Watch().Wait(seconds(10)).Tracks[1].Story(), "idle alarm flee")
}

func TestAFighterCallsAlliesOfOtherSquadsAndAllCalmDownAfter(t *testing.T) {
	for _, letter := range "hurt" {
		p := worldtest.Room(t, strings.Replace(worldtest.Runway, "g.....P...........", "P....."+string(letter)+".........u.", 1))
		p.Enemy(2).Facing = 0
		r := p.Watch().Wait(seconds(1.5))
		equal(t, "shouts at first", r.Count(entities.Shouted), 1)
		r.Wait(seconds(7))
		name := r.Enemy(1).Kind.Name
		equal(t, name+" has called the gunner", r.Enemy(2).Mind.Mood() != ai.Calm, true)
		equal(t, name+": shouts once nobody is left to call", r.Count(entities.Shouted), 1)
		r.Do(world.Command{Do: world.Invisible, Amount: 1})
		for _, e := range r.Wait(seconds(20)).Enemies() {
			equal(t, name+": mood once the player has gone", e.Mind.Mood(), ai.Calm)
		}
	}
}
