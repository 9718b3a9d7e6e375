package ai_test

import (
	"strings"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels"
)

// barracks keeps the player out of it. The letter in place of X is enemy 1.
const barracks = `
	####################
	#..............#...#
	#..............#...#
	#..............#...#
	#...X......g...#.P.#
	#..............#...#
	#..............#...#
	#..............#...#
	####################`

// turnFirst makes enemy 1 fight for the mage.
var turnFirst = world.Command{Do: world.ChangeSide, Enemy: 1, Name: "mage"}

// hits counts the times that one body has damaged another.
func hits(r *worldtest.Run, by, on int) (n int) {
	for _, e := range r.History {
		if e.Kind == entities.Damaged && e.Source == by && e.ID == on {
			n++
		}
	}
	return n
}

func TestEveryArmedKindFightsItsFormerFriendsAndTheyFightBack(t *testing.T) {
	for _, letter := range "gshurtF" {
		r := worldtest.Room(t, strings.Replace(barracks, "X", string(letter), 1)).Watch()
		for _, e := range r.Enemies() {
			e.Health, e.MaxHealth = 1000, 1000
		}
		kind := r.Enemy(1).Kind.Name
		r.Wait(seconds(2))
		equal(t, kind+": attacks among friends", r.Count(entities.Attacked), 0)
		r.Do(turnFirst)
		r.Wait(seconds(20))
		between(t, kind+": its hits", hits(r, 1, 2), 1, 1000)
		between(t, kind+": hits on it", hits(r, 2, 1), 1, 1000)
		equal(t, kind+": times that the player was spotted", r.Score().Spotted, 0)
	}
}

func TestAnEnemyThatChangesBackMakesPeace(t *testing.T) {
	r := worldtest.Room(t, strings.Replace(barracks, "X", "g", 1)).Watch()
	r.Do(turnFirst)
	r.Until("it sees its foe", r.Enemy(1).Mind.Sees)
	r.Do(world.Command{Do: world.ChangeSide, Enemy: 1, Name: "foundry"})
	r.Wait(seconds(15))
	equal(t, "attacks", r.Count(entities.Attacked), 0)
	equal(t, "its behavior", r.Tracks[1].Last().Behavior, "idle")
}

func TestATurnedEnemyLeavesThePlayerAlone(t *testing.T) {
	r := worldtest.Room(t, worldtest.Hall).Play()
	r.Do(turnFirst)
	r.Wait(seconds(10))
	equal(t, "attacks", r.Count(entities.Attacked), 0)
}

func TestAnEnemySearchesForAFoeThatItHasLost(t *testing.T) {
	r := worldtest.Room(t, strings.Replace(barracks, "X", "g", 1)).Watch()
	r.Do(turnFirst)
	r.Until("the other chases it", func() bool { return r.Tracks[2].Last().Behavior == "chase" })
	equal(t, "its target", r.Enemy(2).Mind.Foe().ID, 1)
	r.Do(world.Command{Do: world.Remove, Enemy: 1})
	r.Wait(seconds(12))
	if story := r.Tracks[2].Story(); !strings.HasSuffix(story, "chase search return_to_aggro idle") {
		t.Errorf("its story is %q", story)
	}
}

func TestAStrayShotStartsAGrudgeOfFiveSeconds(t *testing.T) {
	r := worldtest.Room(t, strings.Replace(barracks, "X", "w", 1)).Watch().Wait(1)
	grunt := r.Enemy(2)
	r.Afflict("freeze", 0, 0)
	grunt.Take(entities.Hit{By: entities.Foundry, From: r.Enemy(1).Pos, Source: 1, Wild: true, Damage: 1})
	began := r.Tick()
	r.Until("it forgives", func() bool {
		_, angry := grunt.Mind.Grudge()
		return !angry
	})
	between(t, "ticks of the grudge", r.Tick()-began, seconds(5), seconds(5)+2)
	between(t, "its shots meanwhile", len(r.Tracks[2].Shots()), 1, 4)
	r.Wait(2)
	equal(t, "its target afterwards", grunt.Mind.Foe().ID, entities.PlayerID)
}

func TestASquadHearsOfAFoeThatOneOfThemSees(t *testing.T) {
	p := worldtest.Room(t, `
		########################
		#.g....g.#.........#...#
		#........#......g..#.P.#
		#..................#...#
		########################`)
	p.Enemy(2).Squad, p.Enemy(3).Squad = "watch", "watch"
	p.Enemy(2).Facing = 180
	r := p.Watch()
	r.Do(turnFirst)
	r.Wait(seconds(1))
	equal(t, "the one behind the wall", r.Tracks[3].Story(), "idle search")
}

func TestEachTargetHasTurnsOfItsOwn(t *testing.T) {
	p := worldtest.Room(t, `
		##########################
		#...........#............#
		#...........#............#
		#.....w.....#......P.....#
		#...........#............#
		#...........#............#
		##########################`)
	for i := range 16 { // half round the watcher and half round the player, all ready on the same tick
		at := p.Level.Player.Pos
		if i%2 == 0 {
			at = p.Enemy(1).Pos
		}
		at.X += float64(i/2) - 3.5
		at.Y -= 2
		p.Level.Enemies = append(p.Level.Enemies, levels.Enemy{ID: i + 2, Kind: "grunt", Pos: at, Hunt: true})
	}
	p.Enemy(1).Speed = new(0.0)
	r := p.Watch()
	r.Enemy(1).Health, r.Enemy(1).MaxHealth = 1000, 1000
	r.Do(turnFirst)
	most := map[int]int{}
	for range seconds(6) {
		attackers := map[int]int{}
		for _, e := range r.Wait(1).Enemies()[1:] {
			_, attacking := e.Mind.Attack()
			if attacking {
				attackers[e.Mind.Foe().ID]++
			} else if r.Tick() < 15 && r.Tracks[e.ID].Last().Status == "Winding up" {
				t.Fatalf("tick %d: grunt %d got no turn, and says that it winds up", r.Tick(), e.ID)
			}
		}
		for target, n := range attackers {
			most[target] = max(most[target], n)
		}
	}
	turns := r.Rules().Difficulty("").Ranged
	equal(t, "most at the watcher at once", most[1], turns)
	equal(t, "most at the player at once", most[entities.PlayerID], turns)
}
