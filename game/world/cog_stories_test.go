package world_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
)

// fit and pull are the forced commands, as sim's --rewire gives them.
func fit(id int, cog string) world.Command {
	return world.Command{Do: world.Fit, Enemy: id, Name: cog, Amount: 1}
}

func pull(id int, cog string) world.Command {
	return world.Command{Do: world.Pull, Enemy: id, Name: cog, Amount: 1}
}

// happened returns the events of a kind that concern an enemy, or anyone for id 0.
func happened(r *worldtest.Run, kind entities.EventKind, id int) []entities.Event {
	return slices.DeleteFunc(slices.Clone(r.History), func(e entities.Event) bool { return e.Kind != kind || id != 0 && e.ID != id })
}

// hurt reports whether one enemy has damaged another.
func hurt(r *worldtest.Run, by, victim int) bool {
	return slices.ContainsFunc(happened(r, entities.Damaged, victim), func(e entities.Event) bool { return e.Source == by })
}

// story is a combination of cogs in a room, and what must come of it. The player only stands there.
type story struct {
	name    string
	room    string
	setUp   func(*worldtest.Plan)
	do      []world.Command
	seconds float64
	told    func(r *worldtest.Run) bool
}

var stories = []story{
	{
		name: "a grunt with the ram's charge hurls itself into the barrels, and takes the ram and the rest with it",
		room: `
			####################
			#..................#
			#..............g...#
			#.............BB...#
			#.P.....g......Br..#
			#..............g...#
			#..................#
			####################`,
		setUp:   func(p *worldtest.Plan) { p.Enemy(2).Facing = 0 },
		do:      []world.Command{pull(3, "charge"), fit(2, "charge")},
		seconds: 3,
		told: func(r *worldtest.Run) bool {
			return len(r.Barrels()) == 0 && len(r.Enemies()) == 0 && r.Score().Infighting == 4
		},
	},
	{
		name: "a ram with a grunt's gun fires as it charges",
		room: `
			####################
			#..................#
			#..................#
			#...r......P.......#
			#..................#
			#..................#
			####################`,
		do:      []world.Command{fit(1, "shoot")},
		seconds: 6,
		told: func(r *worldtest.Run) bool {
			firedAtSpeed := func(m worldtest.Moment) bool { return m.Fired > 0 && m.Speed > 10 }
			return slices.ContainsFunc(r.Tracks[1], firedAtSpeed)
		},
	},
	{
		name: "a grunt that can't chase shoots the stomper in the back, and is flattened for it",
		room: `
			##############
			#............#
			#g..s...P....#
			#............#
			##############`,
		do:      []world.Command{pull(1, "chase")},
		seconds: 12,
		told:    func(r *worldtest.Run) bool { return hurt(r, 1, 2) && hurt(r, 2, 1) && r.Enemy(1) == nil },
	},
	{
		name: "a hound with a fuse runs back to its pack",
		room: `
			######################
			#....................#
			#.................h..#
			#.P....h.........h.h.#
			#.................h..#
			#....................#
			######################`,
		do:      []world.Command{fit(2, "fuse")},
		seconds: 3,
		told:    func(r *worldtest.Run) bool { return len(r.Enemies()) == 0 && r.Score().Infighting == 4 },
	},
	{
		name: "a turncoat stomper flattens its escort, and then remembers whose side it is on",
		room: `
			####################
			#..................#
			#..........g.......#
			#.P.......s..t.....#
			#..........g.......#
			#..................#
			####################`,
		do:      []world.Command{fit(2, "turncoat")},
		seconds: 16,
		told: func(r *worldtest.Run) bool {
			stomper := r.Enemy(2)
			return r.Score().Infighting >= 1 && stomper != nil && stomper.Side == entities.Foundry && !stomper.Rewired()
		},
	},
	{
		name: "a watcher taunts the room, and the room shoots it",
		room: `
			####################
			#..................#
			#..........g.......#
			#.P.......w..g.....#
			#..........u.......#
			#..................#
			####################`,
		do:      []world.Command{fit(2, "taunt")},
		seconds: 10,
		told:    func(r *worldtest.Run) bool { return r.Enemy(2) == nil && r.Score().Infighting >= 1 },
	},
	{
		name: "a grunt with the watcher's alarm frames the armoured stomper, and the others break its armour",
		room: `
			####################
			#..................#
			#..........g.......#
			#.P.......g....s...#
			#..........g.......#
			#..................#
			####################`,
		setUp:   func(p *worldtest.Plan) { p.Enemy(3).Armour = 15 },
		do:      []world.Command{fit(2, "alarm")},
		seconds: 8,
		told:    func(r *worldtest.Run) bool { return len(happened(r, entities.ArmourBroke, 3)) == 1 },
	},
	{
		name: "a gunner's spray in the middle of a squad starts a brawl",
		room: `
			####################
			#......g...........#
			#......g...........#
			#.P.....g..........#
			#......g...........#
			#......g...........#
			####################`,
		do:      []world.Command{fit(3, "spray")},
		seconds: 12,
		told:    func(r *worldtest.Run) bool { return r.Score().Infighting >= 1 },
	},
	{
		name: "a hound with the stomper's slam scatters its own pack",
		room: `
			######################
			#....................#
			#...............h....#
			#.P............h.....#
			#...............h....#
			#....................#
			######################`,
		do:      []world.Command{fit(2, "slam")},
		seconds: 3,
		told:    func(r *worldtest.Run) bool { return hurt(r, 2, 1) && hurt(r, 2, 3) && r.Score().Infighting == 2 },
	},
	{
		name: "a stomper with a hound's lunge leaps on the tinker that mends it",
		room: `
			######################
			#....................#
			#....................#
			#.P............s..t..#
			#....................#
			#....................#
			######################`,
		do:      []world.Command{fit(1, "lunge")},
		seconds: 2,
		told:    func(r *worldtest.Run) bool { return hurt(r, 1, 2) },
	},
	{
		name: "a magnet drags the squad into one heap",
		room: `
			######################
			#.......g............#
			#....................#
			#....................#
			#.P.....w...g........#
			#....................#
			#....................#
			#.......g............#
			######################`,
		setUp:   func(p *worldtest.Plan) { p.Enemy(2).Speed = new(0.0) },
		do:      []world.Command{fit(2, "magnet")},
		seconds: 1.2,
		told: func(r *worldtest.Run) bool {
			outside := func(e *entities.Enemy) bool { return !e.Pos.Near(r.Enemy(2).Pos, 2.5) }
			return len(r.Enemies()) == 4 && !slices.ContainsFunc(r.Enemies(), outside)
		},
	},
	{
		name: "a stomper with frost freezes its own escort",
		room: `
			####################
			#..................#
			#.........h........#
			#.P......s.........#
			#.........h........#
			#..................#
			####################`,
		do:      []world.Command{fit(2, "frost")},
		seconds: 5,
		told: func(r *worldtest.Run) bool {
			return len(happened(r, entities.Froze, 1))*len(happened(r, entities.Froze, 3)) > 0
		},
	},
	{
		name: "a grunt that spins sets off the barrels behind it",
		room: `
			####################
			#..........B.......#
			#...........B......#
			#.P.....g...B..g...#
			#...........B......#
			#..........B.......#
			####################`,
		do:      []world.Command{fit(1, "spin")},
		seconds: 6,
		told:    func(r *worldtest.Run) bool { return len(r.Barrels()) == 0 && r.Score().Infighting >= 1 },
	},
	{
		name: "a rewired tinker rebuilds a fallen hound as a turncoat, which bites it",
		room: `
			########################
			#......................#
			#......................#
			#.P.........t.......h..#
			#......................#
			#......................#
			########################`,
		do:      []world.Command{fit(1, "rebuild"), fit(2, "fuse"), fit(1, "flee"), fit(1, "rebuild")},
		setUp:   func(p *worldtest.Plan) { p.Enemy(1).Armour = 24 },
		seconds: 14,
		told:    func(r *worldtest.Run) bool { return r.Count(entities.Rebuilt) >= 1 && hurt(r, 100, 1) },
	},
	{
		name: "a disarmed grunt runs to the tinker, and comes back firing",
		room: `
			########################
			#......................#
			#......................#
			#.P....g.......t.......#
			#......................#
			#......................#
			########################`,
		do:      []world.Command{pull(1, "shoot")},
		seconds: 14,
		told: func(r *worldtest.Run) bool {
			grunt := r.Enemy(1)
			return r.Count(entities.Refitted) == 1 && !grunt.Rewired() && len(happened(r, entities.Attacked, 1)) > 0
		},
	},
}

func TestCombinationsTellTheirStories(t *testing.T) {
	t.Parallel()
	for _, s := range stories {
		t.Run(s.name, func(t *testing.T) {
			plan := worldtest.Room(t, s.room)
			if s.setUp != nil {
				s.setUp(plan)
			}
			r := plan.Watch()
			r.Do(s.do...)
			r.Wait(entities.Ticks(s.seconds))
			if s.told(r) {
				return
			}
			for id, track := range r.Tracks {
				var hits []string
				for _, e := range happened(r, entities.Damaged, id) {
					hits = append(hits, fmt.Sprintf("%.0f by %d", e.Amount, e.Source))
				}
				t.Logf("enemy %d, for %d ticks: %s; it took %s", id, len(track), track.Story(), strings.Join(hits, ", "))
			}
			t.Errorf("it didn't happen: %d killed by their own, %d barrels left", r.Score().Infighting, len(r.Barrels()))
		})
	}
}
