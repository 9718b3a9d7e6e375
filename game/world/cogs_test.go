package world_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// workshop has the subject, enemy 1, with all that any cog needs: a friend to mend, one to fall, and a barrel.
const workshop = `
	##########################
	#........................#
	#........................#
	#........................#
	#.........g..............#
	#........................#
	#....P.....s.h...........#
	#........................#
	#........................#
	#...............B........#
	#........................#
	##########################`

// inWorkshop returns a run in which enemy 1 is of a kind, and a snapshot to start each trial from.
func inWorkshop(t *testing.T, kind string) (*worldtest.Run, *world.Snapshot) {
	p := worldtest.Room(t, workshop)
	p.Enemy(1).Kind = kind
	p.Enemy(1).Armour = 1000
	p.Enemy(2).Speed = new(0.0)
	r := p.Play()
	r.Player().Ghost = true
	r.Enemy(2).Health, r.Enemy(2).MaxHealth = 500, 500
	r.Do(world.Command{Do: world.Afflict, Enemy: 2, Name: "stun", Seconds: 60})
	r.Do(fit(3, "fuse"), world.Command{Do: world.Afflict, Enemy: 1, Name: "freeze", Seconds: 60})
	r.Until("the hound has left a wreck", func() bool { return r.Enemy(3) == nil })
	r.Enemy(1).Effects.Frozen = 1
	return r, r.Snapshot()
}

func restart(t *testing.T, r *worldtest.Run, start *world.Snapshot) {
	must(t, r.Restore(start))
	r.History = nil
	clear(r.Tracks)
}

// acted reports whether a cog that was fitted to enemy 1 has visibly done its job.
func acted(r *worldtest.Run, cog *entities.Cog) bool {
	e, track := r.Enemy(1), r.Tracks[1]
	runsIt := func(m worldtest.Moment) bool { return m.Behavior == cog.Name && m.Speed > 1 }
	switch {
	case cog.Turns:
		return e.Side == entities.Mage && len(happened(r, entities.Infighting, 2)) > 0
	case cog.Weapon != nil:
		return slices.ContainsFunc(happened(r, entities.Attacked, 1), func(e entities.Event) bool { return e.Ability == cog.Weapon })
	case cog.Refits:
		return len(happened(r, entities.Mended, 1)) > 0
	}
	return slices.ContainsFunc(track, runsIt)
}

func TestEveryCogFitsEveryKindAndActs(t *testing.T) {
	t.Parallel()
	rules := worldtest.Room(t, worldtest.Hall).Play().Rules()
	between(t, "cogs", len(rules.Cogs), 14, entities.MaxCogRows)
	for _, kind := range rules.Kinds {
		r, start := inWorkshop(t, kind.Name)
		for _, cog := range r.Rules().Cogs {
			if cog.Quirk || cog.Counters != (entities.Habits{}) { // each needs its occasion: see TestEveryQuirkActsInEveryKind
				continue
			}
			restart(t, r, start)
			r.Wait(40) // it has seen the player, and left its post
			r.Do(fit(1, cog.Name))
			if e := r.Enemy(1); !e.IsFitted(cog.Name) || !slices.Contains(e.Cogs(), cog.Name) || !e.Rewired() {
				t.Fatalf("a %s that was fitted with %s has %v", kind.Name, cog.Name, e.Cogs())
			}
			r.History = nil
			clear(r.Tracks)
			for range seconds(5) {
				r.Wait(1)
				if acted(r, cog) {
					break
				}
			}
			if !acted(r, cog) {
				t.Errorf("%s does nothing in a %s: %s", cog.Name, kind.Name, r.Tracks[1].Story())
			}
		}
	}
}

func TestEveryCogComesOutOfEveryKind(t *testing.T) {
	t.Parallel()
	for _, kind := range worldtest.Room(t, worldtest.Hall).Play().Rules().Kinds {
		r, start := inWorkshop(t, kind.Name)
		own, before := r.Enemy(1).Cogs(), r.Enemy(1).Mind.Brain().Tree().Fingerprint()
		equal(t, kind.Name+"'s cogs", fmt.Sprint(own), fmt.Sprint(kind.Cogs))
		for _, cog := range r.Rules().Cogs {
			restart(t, r, start)
			r.Wait(40)
			isOwn := slices.Contains(own, cog.Name)
			if !isOwn {
				r.Do(fit(1, cog.Name))
				r.Wait(10)
			}
			r.Do(pull(1, cog.Name))
			e := r.Wait(30).Enemy(1)
			if slices.Contains(e.Cogs(), cog.Name) || (e.Mind.Brain().Tree().Fingerprint() != before) != isOwn {
				t.Errorf("after %s is pulled from a %s it has %v, and the wrong tree", cog.Name, kind.Name, e.Cogs())
			}
			if isOwn && cog.Arms() && !kind.Boss() {
				r.History = nil
				equal(t, "attacks of a "+kind.Name+" with no "+cog.Name, len(happened(r.Wait(seconds(4)), entities.Attacked, 1)), 0)
				equal(t, "disarmed", e.Disarmed(), true)
			}
		}
	}
}

// distanceCovered returns how far an enemy has walked.
func distanceCovered(track worldtest.Track) (tiles float64) {
	for _, m := range track {
		tiles += m.Speed * entities.TickSeconds
	}
	return tiles
}

func TestPulledCogsDoWhatTheySay(t *testing.T) {
	t.Parallel()
	const away = `
		##############################################
		#.g.....P..................................1.#
		#............................................#
		##############################################`
	after := func(room, kind, cog string, duration float64) *worldtest.Run {
		p := worldtest.Room(t, room)
		p.Enemy(1).Kind = kind
		p.Level.Player.Speed = 3
		r := p.Watch()
		r.Do(pull(1, cog))
		return r.Wait(seconds(duration))
	}
	r := after(away, "grunt", "shoot", 3)
	equal(t, "shots with no shoot", r.Score().Shots, 0)
	between(t, "tiles that it follows", r.Enemy(1).Pos.X-2.5, 5, 12)

	for _, kind := range []string{"grunt", "gunner", "tinker", "hound", "stomper", "ram"} {
		r = after(strings.Replace(away, "1", ".", 1), kind, "chase", 0.85)
		equal(t, kind+"'s tiles with no chase", distanceCovered(r.Tracks[1]) < 0.01 || r.Enemy(1).Rushing() != nil, true)
	}
	between(t, "shots with no chase", after(worldtest.Hall, "grunt", "chase", 5).Score().Shots, 3, 4)

	r = after(away, "grunt", "go_home", 13)
	between(t, "tiles that it follows with no leash", r.Enemy(1).Pos.X-2.5, 30, 44)

	r = after(worldtest.Hall, "grunt", "search", 1)
	r.Do(world.Command{Do: world.Invisible, Amount: 1})
	equal(t, "the story with no search", r.Wait(seconds(5)).Tracks[1].Story(), "idle chase return_to_aggro idle")

	r = after(worldtest.Hall, "tinker", "flee", 0)
	for range seconds(8) {
		r.Enemy(1).Health = 1
		r.Wait(1)
	}
	if story := r.Tracks[1].Story(); strings.Contains(story, "flee") || !strings.HasSuffix(story, "fight") {
		t.Errorf("a hurt tinker with no flee: %s", story)
	}
}

func TestFittedCogsDoWhatTheySay(t *testing.T) {
	t.Parallel()
	gapAfter := func(kind, cog string) (float64, *worldtest.Run) {
		p := worldtest.Room(t, worldtest.Runway)
		p.Enemy(1).Kind = kind
		p.Enemy(1).Pos, p.Level.Player.Pos = geom.V(14, 4.5), geom.V(8, 4.5)
		p.Enemy(1).Facing = 180
		r := p.Watch()
		r.Do(fit(1, cog))
		return r.Wait(seconds(3)).Enemy(1).Pos.Dist(r.Player().Pos), r
	}
	gap, r := gapAfter("watcher", "chase")
	between(t, "tiles from a watcher with chase", gap, 0.7, 2.2)
	equal(t, "its alarms", r.Count(entities.Alarmed), 0)
	gap, _ = gapAfter("stomper", "flee")
	between(t, "tiles from a stomper with flee", gap, 9.5, 15)
}

func frozenGrunt(t *testing.T, upgrades ...string) *worldtest.Run {
	p := worldtest.Room(t, worldtest.Hall)
	p.Upgrades = upgrades
	r := p.Play()
	r.Afflict("freeze", 2, 0)
	return r
}

func give(cog string) world.Command { return world.Command{Do: world.Give, Name: cog} }

func TestTheRulesCheckEachCommand(t *testing.T) {
	t.Parallel()
	p := worldtest.Room(t, `
		###################
		#g#.g..P.g.......g#
		###################`)
	p.Level.Enemies = append(p.Level.Enemies, levels.Enemy{ID: 5, Kind: "grunt", Pos: geom.V(11.5, 1.5), Armour: 5})
	r := p.Play()
	r.Afflict("freeze", 2, 0)
	r.Enemy(3).Effects.Frozen = 0
	r.Do(give("chase"))
	for _, c := range []struct {
		world.Command
		want error
	}{
		{world.Command{Do: world.Pull, Enemy: 1, Name: "shoot"}, world.ErrOutOfReach},
		{world.Command{Do: world.Pull, Enemy: 4, Name: "shoot"}, world.ErrOutOfReach},
		{world.Command{Do: world.Pull, Enemy: 3, Name: "shoot"}, world.ErrNotFrozen},
		{world.Command{Do: world.Fit, Enemy: 3, Name: "chase"}, world.ErrNotFrozen},
		{world.Command{Do: world.Pull, Enemy: 2, Name: "slam"}, world.ErrNoSuchCog},
		{world.Command{Do: world.Fit, Enemy: 2, Name: "slam"}, world.ErrNotCarried},
		{world.Command{Do: world.Wear, Name: "shoot"}, world.ErrNotCarried},
		{world.Command{Do: world.Wear, Name: "chase"}, world.ErrNotWearable},
		{world.Command{Do: world.Pull, Enemy: 5, Name: "shoot"}, world.ErrArmoured},
		{world.Command{Do: world.Wear, Enemy: 5, Name: "shoot"}, world.ErrArmoured},
		{world.Command{Do: world.Pull, Enemy: 5, Name: "chase"}, nil},
		{world.Command{Do: world.Wear, Enemy: 2, Name: "shoot"}, nil},
		{world.Command{Do: world.Fit, Enemy: 2, Name: "chase"}, nil},
	} {
		idle, tried := r.Fork(nil), r.Fork(nil)
		idle.Step(world.Input{})
		tried.Step(world.Input{Commands: []world.Command{c.Command}})
		if !errors.Is(r.Allowed(c.Command), c.want) || !errors.Is(tried.Rejected(), c.want) {
			t.Errorf("%+v: Allowed says %v and Step %v, want %v", c.Command, r.Allowed(c.Command), tried.Rejected(), c.want)
		}
		equal(t, fmt.Sprint("the world is unchanged by ", c.Command), idle.Hash() == tried.Hash(), c.want != nil)
	}
	equal(t, "an unknown cog", fmt.Sprint(r.Allowed(give("shot"))), `unknown cog "shot"; did you mean "shoot"?`)
	equal(t, "a missing enemy", fmt.Sprint(r.Allowed(pull(9, "shoot"))), "no living enemy has the id 9")
}

func TestOpeningThawsAndHealsAndMovesTheCog(t *testing.T) {
	t.Parallel()
	r := frozenGrunt(t)
	grunt := r.Enemy(1)
	grunt.Health = 1
	r.Do(world.Command{Do: world.Pull, Enemy: 1, Name: "search"})
	equal(t, "after a pull", fmt.Sprint(grunt.Effects.Frozen, grunt.Health, grunt.Cogs(), r.Player().Hand()), "0 5 [shoot chase go_home] [search]")
	r.Afflict("freeze", 2, 0)
	r.Do(world.Command{Do: world.Fit, Enemy: 1, Name: "search"})
	equal(t, "after a fit", fmt.Sprint(grunt.Effects.Frozen, grunt.Health, grunt.Cogs(), r.Player().Hand()), "0 10 [shoot chase go_home search] []")
	equal(t, "the tally", fmt.Sprint(r.Rewired()), "map[search:2]")
}

func TestAFullHandAndAFullEnemyDropTheirOldest(t *testing.T) {
	t.Parallel()
	r := frozenGrunt(t)
	r.Do(give("slam"), give("flee"), give("spin"), give("taunt"))
	equal(t, "the hand", fmt.Sprint(r.Player().Hand()), "[flee spin taunt]")
	r.Do(fit(1, "slam"), fit(1, "flee"))
	equal(t, "with two more", fmt.Sprint(r.Enemy(1).Cogs()), "[shoot chase search slam flee]")
	r.Do(fit(1, "spin"), fit(1, "spray"), fit(1, "lunge"), fit(1, "frost"))
	equal(t, "with six more", fmt.Sprint(r.Enemy(1).Cogs()), "[flee spin spray lunge frost]")
	dropped := happened(r, entities.CogDropped, 0)
	equal(t, "dropped", fmt.Sprint(len(dropped), dropped[0].ID, dropped[1].ID, dropped[1].Name), "2 -2 1slam")
}

func TestHeldFireSparesTheFrozenUntilTheIceEnds(t *testing.T) {
	t.Parallel()
	fireUntilCracked := func() *worldtest.Run {
		p := worldtest.Room(t, worldtest.Hall)
		p.Enemy(1).Kind = "hound"
		p.Enemy(1).Speed = new(0.0)
		r := p.Play()
		for r.Tick() < seconds(3) && !r.Enemy(1).Cracked() {
			r.Use(world.Bolt, r.Enemy(1).Pos)
		}
		between(t, "ticks of ice left", r.Enemy(1).Effects.Frozen, seconds(1), seconds(2))
		return r
	}
	holdFire := func(r *worldtest.Run, ticks int) {
		for range ticks {
			r.Use(world.Bolt, geom.V(3.5, 6.5))
		}
	}
	r := fireUntilCracked()
	holdFire(r, r.Enemy(1).Effects.Frozen-2)
	equal(t, "alive near the end of the ice", len(r.Enemies()), 1)
	holdFire(r, 2)
	equal(t, "enemies, kills and shatters at its end", fmt.Sprint(len(r.Enemies()), r.Score().Kills, r.Count(entities.Shattered)), "0 1 1")

	r = fireUntilCracked()
	r.Do(world.Command{Do: world.Pull, Enemy: 1, Name: "lunge"})
	holdFire(r, seconds(1.4))
	equal(t, "health of one that was opened under fire", r.Enemy(1).Health, 3.5)
	holdFire(r, seconds(2))
	equal(t, "enemies once the grace is over", len(r.Enemies()), 0)
}

func TestARewiredTreeKeepsTheStateOfWhatStays(t *testing.T) {
	t.Parallel()
	plain := worldtest.Room(t, worldtest.Hall).Watch().Wait(60)
	rewired := worldtest.Room(t, worldtest.Hall).Watch().Wait(59)
	rewired.Do(pull(1, "search"))
	plain.Wait(seconds(5))
	rewired.Wait(seconds(5))
	between(t, "shots", plain.Score().Shots, 3, 5)
	equal(t, "every tick of its fight", slices.Equal(plain.Tracks[1], rewired.Tracks[1]), true)
}

func nodeNames(tree *ai.Tree) string {
	var names []string
	for _, child := range tree.Nodes()[0].Children {
		names = append(names, tree.Nodes()[child].Name)
	}
	return strings.Join(names, " ")
}

func TestCogsChangeOneEnemyAndSurviveReloadsSnapshotsAndForks(t *testing.T) {
	r := worldtest.Room(t, "######### #P..g.g.# #...g...# #########").Watch()
	tree := func(id int) *bt.Tree[*ai.Agent] { return r.Enemy(id).Mind.Brain().Tree() }
	before := r.Snapshot()
	r.Do(pull(1, "search"), fit(1, "flee"), fit(3, "flee"), pull(3, "search"))
	equal(t, "the rewired tree", nodeNames(tree(1)), "flee chase return_to_aggro patrol idle")
	equal(t, "its neighbour's", nodeNames(tree(2)), "chase search return_to_aggro patrol idle")
	equal(t, "the same cogs share a tree", tree(1), tree(3))

	fork := r.Fork(nil)
	equal(t, "allocations of a fork", testing.AllocsPerRun(3, func() { r.Fork(fork) }), 0)
	r.Do(world.Command{Do: world.Reload, Files: map[string]string{"basic": "{type: selector, children: [search, chase, idle]}"}})
	equal(t, "after a reload", nodeNames(tree(1)), "flee chase idle")
	equal(t, "its cogs", fmt.Sprint(r.Enemy(1).Cogs()), "[chase flee]")
	equal(t, "the fork's tree", nodeNames(fork.Enemy(1).Mind.Brain().Tree()), "flee chase return_to_aggro patrol idle")
	must(t, r.Restore(before))
	equal(t, "from before", tree(1), tree(2))
	equal(t, "rewired", r.Enemy(1).Rewired(), false)
}

func TestAKindWithNoListHasTheCogsThatAreInItsTree(t *testing.T) {
	t.Parallel()
	for tree, want := range map[string]string{
		"basic": "[shoot chase search go_home]", "stutter": "[shoot chase search go_home]", "classic": "[shoot chase]",
		"survivor": "[shoot chase search go_home flee]", "lone": "[chase]",
	} {
		p := worldtest.Room(t, worldtest.Hall).WithTree("lone", "chase")
		p.Tables = map[string]string{"enemies": assets.Tables()["enemies"] + `
- {name: newt, tree: basic, sprite: grunt, health: 9, radius: 0.4, speed: 3, sight: 9, fov: 90, leash: 9, distance: 3, abilities: [ability.fire.rivet]}`}
		p.Enemy(1).Kind, p.Enemy(1).Tree = "newt", tree
		r := p.Watch()
		cogs := r.Enemy(1).Cogs()
		equal(t, "the cogs of "+tree, fmt.Sprint(cogs), want)
		for _, cog := range cogs {
			r.Do(pull(1, cog))
		}
		equal(t, "shots with every cog pulled from "+tree, r.Wait(seconds(3)).Score().Shots, 0)
		r.Do(fit(1, "spray"), fit(1, "chase"))
		between(t, "shots with spray", r.Wait(seconds(3)).Score().Shots, 7, 14)
	}
}

func TestABadCogIsRefusedByName(t *testing.T) {
	t.Parallel()
	for row, want := range map[string]string{
		"{name: odd, verb: V, fitted: F, branch: chace}":                     `table cogs: odd: unknown node "chace"; did you mean "chase"?`,
		"{name: odd, verb: V, fitted: F}":                                    "odd needs a branch or services",
		"{name: Odd One, verb: V, fitted: F, branch: idle}":                  `the name "Odd One" must be`,
		"{name: shoot, verb: V, fitted: F, branch: idle}":                    "two cogs are named shoot",
		"{name: odd, verb: V, fitted: F, branch: idle, wear: {uses: 1}}":     "odd needs a shot, a slam or a heal",
		"{name: odd, verb: V, fitted: F, branch: idle, weapon: {form: zap}}": "the form of cog.odd must be",
		"{name: odd, verb: V, fitted: F, branch: idle, finds: [{}]}":         "needs either a node or a service",
		"{name: odd, colour: red}":                                           `unknown field "colour"`,
	} {
		config := worldtest.Room(t, worldtest.Hall).Config
		config.Tables = map[string]string{"cogs": assets.Tables()["cogs"] + "  - " + row}
		if _, err := world.New(config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", row, err, want)
		}
	}
	p := worldtest.Room(t, worldtest.Hall)
	p.Enemy(1).Cogs = []string{"fuze"}
	_, err := world.New(p.Config)
	equal(t, "a held cog", fmt.Sprint(err), `enemy 1: unknown cog "fuze"; did you mean "fuse"?`)
}

func TestAGuardUsesWhatItHoldsUnlessThatIsDormant(t *testing.T) {
	t.Parallel()
	p := worldtest.Room(t, worldtest.Hall)
	p.Enemy(1).Cogs = []string{"turncoat", "spin"}
	p.Enemy(1).Title = "Whirligig"
	r := p.Watch().Wait(seconds(4))
	guard := r.Enemy(1)
	equal(t, "the guard", fmt.Sprintln(r.Title(guard), guard.Cogs(), guard.Rewired(), guard.Side), "Whirligig [shoot chase search turncoat spin] false 2\n")
	between(t, "its shots", r.Score().Shots, 30, 70)
	r.Do(pull(1, "turncoat"))
	equal(t, "the hand", fmt.Sprint(r.Player().Hand()), "[turncoat]")
}

func TestCogsBurnOutOfABoss(t *testing.T) {
	t.Parallel()
	r, _ := inWorkshop(t, "furnace")
	r.Do(fit(1, "flee"))
	between(t, "the share left", r.Wait(seconds(4)).Enemy(1).CogLife("flee"), 0.19, 0.21)
	r.Wait(seconds(1))
	equal(t, "afterwards", fmt.Sprint(r.Count(entities.CogBurntOut), r.Enemy(1).IsFitted("flee"), r.Enemy(1).Rewired()), "1 false false")
}

func TestWornCogsActAndWearOut(t *testing.T) {
	t.Parallel()
	for _, cog := range worldtest.Room(t, worldtest.Hall).Play().Rules().Cogs {
		if !cog.Wearable() {
			continue
		}
		p := worldtest.Room(t, "####### #P.g..# #######")
		p.Enemy(1).Tree = "dummy"
		p.Enemy(1).Hunt = true
		r := p.WithTree("dummy", "idle").Play()
		r.Enemy(1).Health = 500
		r.Enemy(1).MaxHealth = 500
		r.Player().Health = 1
		r.Do(give(cog.Name), world.Command{Do: world.Wear, Name: cog.Name})
		r.Until(cog.Name+" wears out", func() bool { return r.Player().Worn.Cog == "" })
		equal(t, cog.Name+"'s uses", r.Count(entities.CogUsed), cog.Wear.Uses)
		equal(t, "worn out", r.Count(entities.CogWornOut), 1)
		e := r.Enemy(1)
		if e.Health == 500 && r.Count(entities.Froze) == 0 && e.Pos.X == 3.5 && r.Player().Health == 1 {
			t.Errorf("worn, %s does nothing", cog.Name)
		}
	}
}

func TestADisarmedEnemyIsFinishedForADoor(t *testing.T) {
	t.Parallel()
	p := worldtest.Room(t, worldtest.Hall)
	p.Level.Doors = []levels.Door{{Area: geom.TileRect(17, 1), Opens: levels.Cleared}}
	r := p.Watch()
	r.Do(pull(1, "chase"))
	equal(t, "open while it can shoot", r.Doors()[0].Open, false)
	r.Do(pull(1, "shoot"))
	equal(t, "open once it can't", r.Doors()[0].Open, true)
}

func TestOnlyElitesHaveCogsInTheHorde(t *testing.T) {
	t.Parallel()
	p := worldtest.Room(t, worldtest.Runway)
	p.Level.Mode, p.Level.Enemies = levels.Horde, nil
	p.Level.Spawners = []levels.Spawner{{Area: geom.TileRect(35, 4), Kind: "grunt"}}
	r := p.Watch().Wait(seconds(10))
	elites := 0
	for _, e := range r.Enemies() {
		if !e.Elite {
			equal(t, "cogs of the rank and file", len(e.Cogs()), 0)
			continue
		}
		elites++
		equal(t, "an elite's last cog is rare", r.Rules().Cog(e.Cogs()[4]).Rare, true)
		between(t, "its health", e.MaxHealth, 10.7, 10.9)
	}
	equal(t, "enemies and elites", fmt.Sprint(len(r.Enemies()), elites), "8 2")
}

// boltsToKill returns how many bolts land on a grunt that stands still, before it dies.
func boltsToKill(t *testing.T, change func(*levels.Enemy), buttons world.Buttons) int {
	p := worldtest.Room(t, "####### #P.g### #######").WithTree("basic", "idle")
	change(p.Enemy(1))
	r := p.Play()
	for r.Tick() < seconds(60) && len(r.Enemies()) > 0 {
		held := world.Bolt
		if r.Enemy(1).Effects.Frozen > 0 {
			held |= buttons
		}
		r.Use(held, r.Enemy(1).Pos)
	}
	return r.Count(entities.BoltCast)
}

func TestArmourAndTemperingYieldSlowlyToBolts(t *testing.T) {
	t.Parallel()
	between(t, "bolts with a nova", boltsToKill(t, func(*levels.Enemy) {}, world.Nova), 4, 5)
	between(t, "bolts through armour", boltsToKill(t, func(e *levels.Enemy) { e.Armour = 8 }, 0), 50, 60)
	between(t, "bolts with a nova on the tempered", boltsToKill(t, func(e *levels.Enemy) { e.Tempered = true }, world.Nova), 16, 28)

	p := worldtest.Room(t, "######## #P...Bg# ########")
	p.Enemy(1).Armour = 8
	r := p.Play()
	r.Use(world.Bolt, r.Barrels()[0].Pos)
	r.Wait(seconds(1))
	equal(t, "armour and health after one barrel", fmt.Sprint(r.Enemy(1).Armour, r.Enemy(1).Health), "0 2")
	equal(t, "infighting, though the player lit it", r.Count(entities.Infighting), 0)
}

func TestAKinDoorOpensForAnEnemyOrManyBolts(t *testing.T) {
	t.Parallel()
	start := func() *worldtest.Run {
		p := worldtest.Room(t, `
			################
			#..#...........#
			#...P......g...#
			#..#...........#
			################`)
		p.Level.Doors = []levels.Door{{Area: geom.TileRect(3, 2), Opens: levels.Kin}}
		r := p.Play()
		r.Player().Ghost = true
		return r
	}
	r := start().Wait(seconds(4))
	equal(t, "open for the player", fmt.Sprint(r.Count(entities.DoorOpened), r.Count(entities.DoorLocked)), "0 1")
	r.Do(fit(1, "chase"))
	equal(t, "open for one that was made to come close", r.Wait(seconds(2)).Doors()[0].Open, true)

	r = start()
	for r.Tick() < seconds(20) && !r.Doors()[0].Open {
		r.Use(world.Bolt, geom.V(3.5, 2.5))
	}
	equal(t, "bolts that force it", r.Count(entities.BoltCast), r.Rules().Rewiring.DoorHits)
}

func TestAGuardRebuildsTheFallenUntilItsCogIsPulled(t *testing.T) {
	t.Parallel()
	afterAKill := func(commands ...world.Command) *worldtest.Run {
		p := worldtest.Room(t, "################## #P.g........t....# #................# ##################")
		p.Enemy(2).Cogs = []string{"rebuild"}
		r := p.Play()
		r.Player().Ghost = true
		r.Enemy(1).Health = 1
		r.Do(commands...)
		r.Use(world.Bolt, r.Enemy(1).Pos)
		return r.Wait(seconds(6))
	}
	r := afterAKill()
	rebuilt := r.Enemy(100)
	equal(t, "kills and rebuilds", fmt.Sprint(r.Score().Kills, r.Count(entities.Rebuilt)), "1 1")
	equal(t, "the rebuilt", fmt.Sprintln(rebuilt.Kind.Name, rebuilt.Side == entities.Foundry, rebuilt.Rewired()), "grunt true false\n")
	equal(t, "enemies with the cog pulled", len(afterAKill(pull(2, "rebuild")).Enemies()), 1)
}

func TestTheClocksmithsUpgrades(t *testing.T) {
	t.Parallel()
	brawl := func(r *worldtest.Run) *worldtest.Run {
		r.Do(world.Command{Do: world.Spawn, Name: "stomper", At: r.Enemy(1).Pos.Add(geom.V(0, 1.5))}, fit(1, "slam"))
		r.Until("it slams", func() bool { return r.Count(entities.Infighting) > 0 })
		return r
	}
	measures := map[string]struct {
		plain, upgraded float64
		of              func(*worldtest.Run) float64
	}{
		"deep_pockets": {3, 4, func(r *worldtest.Run) float64 {
			r.Do(give("slam"), give("slam"), give("slam"), give("slam"), give("slam"))
			return float64(len(r.Player().Hand()))
		}},
		"overwind": {7, 14, func(r *worldtest.Run) float64 { return happened(brawl(r), entities.Infighting, 0)[0].Amount }},
		"fine_oil": {24, 48, func(r *worldtest.Run) float64 {
			r.Do(world.Command{Do: world.Wear, Enemy: 1, Name: "shoot"})
			return float64(r.Player().Worn.Total)
		}},
		"booby_trap": {0, 1, func(r *worldtest.Run) float64 {
			r.Do(world.Command{Do: world.Spawn, Name: "stomper", At: r.Enemy(1).Pos.Add(geom.V(0, 1.5))}, fit(1, "fuse"))
			return float64(len(happened(r.Wait(seconds(1.5)), entities.Froze, 100)))
		}},
		"spare_parts": {0, 1, func(r *worldtest.Run) float64 {
			for _, cog := range []string{"flee", "slam"} {
				r.Do(give(cog), world.Command{Do: world.Afflict, Name: "freeze", Seconds: 1}, world.Command{Do: world.Fit, Enemy: 1, Name: cog})
			}
			return float64(len(r.Player().Hand()))
		}},
		"long_sight": {2, 3, func(r *worldtest.Run) float64 { return r.Player().Stats.InsightAhead }},
		"mainspring": {6, 9, func(r *worldtest.Run) float64 { return r.Player().Stats.InsightMeter }},
	}
	for _, u := range frozenGrunt(t).Rules().Upgrades {
		if m, ok := measures[u.ID]; ok {
			equal(t, "without "+u.ID, m.of(frozenGrunt(t)), m.plain)
			equal(t, "with "+u.ID, m.of(frozenGrunt(t, u.ID)), m.upgraded)
		} else if u.Build == "clocksmith" {
			t.Errorf("nothing measures %s", u.ID)
		}
	}
}

func TestTheManualsCogWorks(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../docs/cogs.md")
	must(t, err)
	_, row, _ := strings.Cut(string(page), "```yaml\n")
	row, _, _ = strings.Cut(row, "```")
	p := worldtest.Room(t, workshop)
	p.Tables = map[string]string{"cogs": assets.Tables()["cogs"] + row}
	r := p.Watch()
	r.Do(fit(1, "kick"))
	equal(t, "barrels burst", r.Wait(seconds(4)).Count(entities.BarrelBurst), 1)
	for _, cog := range r.Rules().Cogs {
		if cog.Name != "kick" && !strings.Contains(string(page), "`"+cog.Name+"`") {
			t.Errorf("the manual lacks %s", cog.Name)
		}
	}
}

func TestATurncoatTinkerMendsTheMageAndBoltsPassThroughIt(t *testing.T) {
	t.Parallel()
	r := worldtest.Room(t, "######### #P..t...# #########").Play()
	r.Player().Health = 1
	r.Do(fit(1, "turncoat"))
	for range seconds(4) {
		r.Use(world.Bolt, r.Enemy(1).Pos)
	}
	equal(t, "the mage's health and the tinker's", fmt.Sprint(r.Player().Health, r.Enemy(1).Health), "4 13")
}

func TestAnAttackWithNoTagsLeavesACogsWeaponAlone(t *testing.T) {
	t.Parallel()
	p := worldtest.Room(t, "########### #P#.g..g..# ###########")
	r := p.WithTree("basic", "{type: selector, services: [{type: attack, interval: 0}], children: [idle]}").Watch()
	r.Do(fit(1, "lunge"))
	r.Wait(seconds(1))
	equal(t, "wind-ups and bites", fmt.Sprint(len(happened(r, entities.WoundUp, 1)), hurt(r, 1, 2)), "1 true")
}

func TestHealingEndsAtFullHealthFromAnyWound(t *testing.T) {
	for tenths := 1; tenths < 90; tenths++ {
		b := entities.Body{Health: float64(tenths) / 300, MaxHealth: 0.9}
		b.Restore(40)
		between(t, "health", b.Health, 0.89, 0.9)
	}
}

func TestAGunnersOwnGunsLeaveAFittedOneItsTurn(t *testing.T) {
	t.Parallel()
	p := worldtest.Room(t, worldtest.Hall)
	p.Enemy(1).Kind = "gunner"
	r := p.Watch().Wait(seconds(2))
	r.Do(fit(1, "spray"))
	sprays := 0
	for _, e := range happened(r.Wait(seconds(12)), entities.Attacked, 1) {
		if e.Ability.Tag == "cog.spray" {
			sprays++
		}
	}
	between(t, "sprays", sprays, 3, 7)
}

func TestAGuardThatThawsLateResistsForAsLongAfterwards(t *testing.T) {
	p := worldtest.Room(t, worldtest.Hall)
	p.Enemy(1).Thaw = 6
	r := p.Watch()
	e := r.Enemy(1)
	e.Take(entities.Hit{By: entities.Mage, Stacks: 4})
	equal(t, "ticks frozen", e.Effects.Frozen, seconds(6))
	r.Wait(seconds(6))
	equal(t, "ticks of resistance left", e.Effects.Resist, seconds(e.Kind.Resist))
}
