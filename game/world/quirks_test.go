package world_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestTheSeedDealsQuirksToTheShareThatTheLevelAsksFor(t *testing.T) {
	t.Parallel()
	deal := func(seed uint64, share float64) (quirks []string) {
		p := worldtest.Room(t, "P"+strings.Repeat(".g", 200))
		p.Seed, p.Level.Quirks = seed, share
		p.Enemy(1).Title = "Old Tick"
		p.Enemy(2).Quirk = "dozy"
		for _, e := range p.Play().Enemies() {
			quirks = append(quirks, e.Quirk())
		}
		return quirks
	}
	count := func(quirks []string) int {
		return len(slices.DeleteFunc(quirks, func(q string) bool { return q == "" }))
	}
	equal(t, "with no share", count(deal(1, 0)), 1)
	between(t, "with a quarter", count(deal(1, 0.25)), 35, 65)
	all := deal(1, 1)
	equal(t, "the same seed deals the same", slices.Equal(all, deal(1, 1)), true)
	equal(t, "another deals the same", slices.Equal(all, deal(2, 1)), false)
	equal(t, "a named guard's, and a given one", fmt.Sprintf("%q", all[:2]), `["" "dozy"]`)
	between(t, "different quirks", len(slices.Compact(slices.Sorted(slices.Values(all[1:])))), 10, 100)
}

func TestAQuirkIsACogToSteal(t *testing.T) {
	t.Parallel()
	p := worldtest.Room(t, "######### #P..t.g.# #########")
	p.Enemy(1).Quirk = "lefty"
	r := p.Play()
	equal(t, "five cogs and the quirk", fmt.Sprint(r.Enemy(1).Cogs(), r.Enemy(1).Rewired()), "[shoot repair flee chase go_home lefty] false")
	r.Afflict("freeze", 2, 0)
	r.Do(world.Command{Do: world.Pull, Enemy: 1, Name: "lefty"}, world.Command{Do: world.Fit, Enemy: 2, Name: "lefty"})
	equal(t, "afterwards", fmt.Sprintf("%q %v", r.Enemy(1).Quirk(), r.Enemy(2).IsFitted("lefty")), `"" true`)
}

// occasion is what brings a quirk or a counter out in enemy 1 of the workshop, and the sign that it has.
type occasion struct {
	cause func(*worldtest.Run)
	sign  func(*worldtest.Run, *entities.Cog) bool
}

func usesItsWeapon(r *worldtest.Run, cog *entities.Cog) bool { return acted(r, cog) }

func runsItsBranch(r *worldtest.Run, cog *entities.Cog) bool {
	return len(r.Tracks[1].During(cog.Name)) > 0
}

var occasions = map[string]occasion{
	"avenger": {nil, usesItsWeapon}, "firebug": {nil, usesItsWeapon}, "ricochet": {nil, usesItsWeapon}, "bellows": {nil, usesItsWeapon},
	"clingy":   {nil, runsItsBranch},
	"lefty":    {func(r *worldtest.Run) { r.Use(0, r.Enemy(1).Pos) }, runsItsBranch},
	"coward":   {func(r *worldtest.Run) { r.Step(world.Input{Commands: []world.Command{{Do: world.Remove, Enemy: 2}}}) }, runsItsBranch},
	"burster":  {func(r *worldtest.Run) { r.Do(world.Command{Do: world.Afflict, Enemy: 1, Name: "freeze", Seconds: 1}) }, usesItsWeapon},
	"bell_mad": {func(r *worldtest.Run) { r.Use(world.Bell, geom.V(5.5, 2.5)) }, usesItsWeapon},
	"spiteful": {func(r *worldtest.Run) {
		if e := r.Enemy(1); e != nil {
			e.Armour, e.Health, e.Effects.Stunned = 0, 0.1, 10
			r.Use(world.Bolt|world.Nova, e.Pos)
		}
	}, usesItsWeapon},
	"tattler": {nil, func(r *worldtest.Run, _ *entities.Cog) bool { return len(happened(r, entities.Shouted, 1)) > 0 }},
	"clumsy":  {nil, func(r *worldtest.Run, _ *entities.Cog) bool { return r.Enemy(1).Wiring().Careless }},
	"dozy":    {nil, func(r *worldtest.Run, _ *entities.Cog) bool { return r.Enemy(1).Mind.Profile().Sight < 4 }},
	"plating": {nil, func(r *worldtest.Run, _ *entities.Cog) bool { return r.Enemy(1).MaxArmour == 1020 }},
	"padlock": {nil, func(r *worldtest.Run, _ *entities.Cog) bool {
		r.Enemy(1).Effects.Frozen = 2
		return errors.Is(r.Allowed(world.Command{Do: world.Pull, Enemy: 1, Name: "padlock"}), world.ErrLocked)
	}},
}

func TestEveryQuirkActsInEveryKind(t *testing.T) {
	t.Parallel()
	for _, kind := range worldtest.Room(t, worldtest.Hall).Play().Rules().Kinds {
		r, start := inWorkshop(t, kind.Name)
		for _, cog := range r.Rules().Cogs {
			if !cog.Quirk && cog.Counters == (entities.Habits{}) {
				continue
			}
			o, ok := occasions[cog.Name]
			if !ok {
				t.Fatalf("%s has no occasion", cog.Name)
			}
			restart(t, r, start)
			r.Wait(20)
			r.Do(fit(1, cog.Name))
			for tick := 0; tick < seconds(5) && !o.sign(r, cog); tick++ {
				if o.cause != nil {
					o.cause(r)
				}
				r.Wait(1)
			}
			if !o.sign(r, cog) {
				t.Errorf("%s does nothing in a %s: %s", cog.Name, kind.Name, r.Tracks[1].Story())
			}
		}
	}
}

func TestAClumsyGruntHitsTheFriendInItsWayAndADozyOneLetsYouBy(t *testing.T) {
	t.Parallel()
	after := func(quirk string) *worldtest.Run {
		p := worldtest.Room(t, "########### #g.g...P..# ###########")
		p.Enemy(1).Quirk = quirk
		p.Enemy(1).Speed, p.Enemy(2).Speed = new(0.0), new(0.0)
		return p.Watch().Wait(seconds(2))
	}
	equal(t, "a plain one hits it", hurt(after(""), 1, 2), false)
	equal(t, "a clumsy one hits it", hurt(after("clumsy"), 1, 2), true)
	equal(t, "a dozy one's story", after("dozy").Tracks[1].Story(), "idle")
}

const furnaceHall = `
	##########################
	#........................#
	#........................#
	#........................#
	#........................#
	#........................#
	#........F.....P.........#
	#........................#
	#........................#
	#........................#
	#........................#
	#........................#
	##########################`

func facingTheFurnace(t *testing.T) *worldtest.Run {
	r := worldtest.Room(t, furnaceHall).Play()
	r.Player().Ghost = true
	return r
}

// intoNextPhase takes the Furnace just past its next threshold with one bolt.
func intoNextPhase(r *worldtest.Run) {
	boss, phases := r.Enemy(1), r.Count(entities.Phased)
	boss.Health = boss.Kind.Phases[boss.Phase()]*boss.MaxHealth + 0.01
	boss.Armour = 0
	for r.Count(entities.Phased) == phases && r.Tick() < seconds(100) {
		r.Use(world.Bolt, boss.Pos)
	}
}

func TestPullingTheFurnacesWeaponsSilencesAndHurtsItUntilItsNextPhase(t *testing.T) {
	t.Parallel()
	r := facingTheFurnace(t)
	boss := r.Enemy(1)
	r.Do(pull(1, "fan"), pull(1, "orbs"), pull(1, "slam"))
	between(t, "its share of health", boss.Health/boss.MaxHealth, 0.759, 0.761)
	equal(t, "attacks, and whether it counts as finished", fmt.Sprint(r.Wait(seconds(8)).Count(entities.Attacked), boss.Disarmed()), "0 false")
	intoNextPhase(r)
	equal(t, "its cogs in the next phase", fmt.Sprint(boss.Cogs()), "[fan orbs slam forge spin padlock]")
	between(t, "its attacks then", r.Wait(seconds(5)).Count(entities.Attacked), 3, 100)
}

func TestTheFurnaceCountersWhatWasUsedMost(t *testing.T) {
	t.Parallel()
	for buttons, want := range map[world.Buttons]string{
		world.Bolt: "plating", world.Nova: "bellows", world.Bell: "bell_mad", world.Dash: "ricochet",
	} {
		r := facingTheFurnace(t)
		for range seconds(8) {
			r.Use(buttons, r.Enemy(1).Pos)
		}
		intoNextPhase(r)
		equal(t, "the counter", r.Enemy(1).Quirk(), want)
		for range seconds(8) {
			r.Enemy(1).Health = 400
			r.Use(buttons, r.Enemy(1).Pos)
		}
		intoNextPhase(r)
		equal(t, "it keeps "+want, slices.Contains(r.Enemy(1).Cogs(), want), false)
	}
}

func TestEachCounterHasItsWeakness(t *testing.T) {
	t.Parallel()
	with := func(counter string) (*worldtest.Run, *entities.Enemy) {
		p := worldtest.Room(t, strings.Replace(furnaceHall, "F..", "F.B", 1))
		p.Enemy(1).Quirk = counter
		if counter != "plating" {
			p.Level.Barrels = nil
		}
		r := p.Play()
		r.Player().Ghost = true
		return r, r.Enemy(1)
	}
	r, _ := with("plating")
	r.Use(world.Bolt, r.Barrels()[0].Pos)
	between(t, "plating after a barrel", float64(r.Wait(45).Enemy(1).Armour), 3, 4)

	r, boss := with("bell_mad")
	r.Use(world.Bell, geom.V(23, 6.5))
	r.Wait(seconds(4))
	between(t, "health after a bell by the wall", boss.Health/boss.MaxHealth, 0.79, 0.81)

	r, _ = with("padlock")
	pullFan := world.Command{Do: world.Pull, Enemy: 1, Name: "fan"}
	r.Afflict("freeze", 2, 0)
	equal(t, "locked", r.Allowed(pullFan), world.ErrLocked)
	r.Use(world.Bell, r.Enemy(1).Pos)
	equal(t, "after the bell", r.Wait(30).Allowed(pullFan), nil)

	fansBeside := func(counter string) int {
		r, boss := with(counter)
		for range seconds(20) {
			r.Player().Pos = boss.Pos.Add(geom.V(5.5, 0))
			r.Wait(1)
		}
		isNoFan := func(e entities.Event) bool { return e.Ability.Tag != "ability.boss.fan" }
		return len(slices.DeleteFunc(happened(r, entities.Attacked, 1), isNoFan))
	}
	between(t, "its fans with the bellows, as a share", float64(fansBeside("bellows"))/float64(fansBeside("")), 0, 0.5)

	r, boss = with("ricochet")
	r.Do(world.Command{Do: world.Spawn, Name: "stomper", At: boss.Pos.Add(geom.V(3.5, 0))})
	r.Do(world.Command{Do: world.Afflict, Enemy: 100, Name: "stun", Seconds: 3})
	equal(t, "it hits its own", hurt(r.Wait(seconds(3)), 1, 100), true)
}
