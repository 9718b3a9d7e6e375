package campaign

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
)

var order = Order{"first", "second", "third"}

func newGame() (*Progress, *Playthrough) {
	p := NewProgress()
	run := &Playthrough{Level: "first", Difficulty: "hard", Seed: 7}
	p.NewGame(run)
	p.Arrive(run)
	return &p, run
}

func wantEqual(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestAWinLeadsToAChoiceAndTheNextLevel(t *testing.T) {
	p, run := newGame()
	p.Finish(run, Attempt{Ticks: 100, Kills: 1}, order)
	wantEqual(t, "level after a death", p.Campaign.Level, "first")
	p.Finish(run, Attempt{Won: true, Ticks: 200, Kills: 3}, order)
	wantEqual(t, "choosing", bool(p.Campaign.Choosing), true)
	p.Choose(run, "pierce")
	p.Arrive(run)
	wantEqual(t, "the campaign", p.Continue(), &Playthrough{
		Level: "second", Difficulty: "hard", Seed: 7, Upgrades: []string{"pierce"}, Ticks: 300, Kills: 4, Deaths: 1, saved: true,
	})
	wantEqual(t, "a revisit", p.Revisit("second", 9, order), &Playthrough{Level: "second", Difficulty: "hard", Seed: 9, Upgrades: []string{"pierce"}})
}

func TestWinningTheLastLevelEndsTheCampaign(t *testing.T) {
	p, run := newGame()
	for range order {
		wantEqual(t, "there is a campaign", p.Continue() != nil, true)
		p.Finish(run, Attempt{Won: true, Kills: 2}, order)
	}
	wantEqual(t, "there is a campaign after the last level", p.Continue() != nil, false)
	wantEqual(t, "kills for the ending", int(run.Kills), 6)
}

func TestARevisitLeavesTheCampaignAlone(t *testing.T) {
	p, _ := newGame()
	before := p.Continue()
	revisit := p.Revisit("first", 7, order)
	for range order {
		p.Finish(revisit, Attempt{Won: true}, order)
		p.Choose(revisit, "pierce")
		p.Arrive(revisit)
	}
	wantEqual(t, "the campaign", p.Continue(), before)
	wantEqual(t, "levels reached", len(p.Levels), 1)
}

func TestALevelKeepsItsBestTimeAndItsStar(t *testing.T) {
	p, _ := newGame()
	wantEqual(t, "the first win is a new best", p.RecordWin("first", Attempt{Ticks: 500, Unseen: true}), false)
	wantEqual(t, "a faster win is", p.RecordWin("first", Attempt{Ticks: 400}), true)
	wantEqual(t, "a slower win is", p.RecordWin("first", Attempt{Ticks: 450}), false)
	p.RecordWin("third", Attempt{Ticks: 1})
	wantEqual(t, "records", p.Levels, map[string]Record{"first": {Difficulty: "hard", BestTicks: 400, Unseen: true}})
}

func TestTheHordeRecordOnlyRises(t *testing.T) {
	p := NewProgress()
	p.RecordHorde(Attempt{Points: 50, Wave: 3})
	p.RecordHorde(Attempt{Points: 40, Wave: 4})
	wantEqual(t, "record", p.Horde, HordeRecord{Score: 50, Wave: 3})
}

func TestAnOfferHasEachBuildAndNothingOwned(t *testing.T) {
	rules := builtInRules(t)
	for seed := range uint64(20) {
		run := &Playthrough{Seed: seed}
		wantEqual(t, "offered with no choice due", len(run.Offer(rules.Upgrades)), 0)
		run.Choosing = true
		for range 5 {
			offered := run.Offer(rules.Upgrades)
			builds := map[string]bool{}
			for _, u := range offered {
				builds[u.Build] = true
				wantEqual(t, "owned already", slices.Contains(run.Upgrades, u.ID), false)
			}
			wantEqual(t, "builds", len(builds), 3)
			wantEqual(t, "the offer when asked again", run.Offer(rules.Upgrades), offered)
			run.Upgrades = append(run.Upgrades, offered[0].ID)
		}
	}
}

func builtInRules(t *testing.T) *entities.Rules {
	t.Helper()
	rules, err := entities.ParseRules(assets.Tables())
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestALevelIsReachedWhileItsUpgradeIsStillToBeChosen(t *testing.T) {
	p, run := newGame()
	p.Finish(run, Attempt{Won: true}, order)
	_, reached := p.Levels["second"]
	wantEqual(t, "reached", reached, true)
	wantEqual(t, "a revisit", p.Revisit("second", 9, order), &Playthrough{Level: "second", Difficulty: "hard", Seed: 9, Choosing: true})
}

func winAndChoose(p *Progress, run *Playthrough, upgrade string) {
	p.Finish(run, Attempt{Won: true}, order)
	p.Choose(run, upgrade)
	p.Arrive(run)
}

func TestDeathsInTwoWindowsAddUp(t *testing.T) {
	p, one := newGame()
	other := p.Continue()
	p.Finish(one, Attempt{}, order)
	p.Finish(other, Attempt{}, order)
	wantEqual(t, "deaths", int(p.Campaign.Deaths), 2)
}

func TestAWindowThatIsBehindTakesNothingBackUntilItIsAhead(t *testing.T) {
	p, ahead := newGame()
	behind := p.Continue()
	winAndChoose(p, ahead, "pierce")
	before := p.Continue()
	wantEqual(t, "left behind", p.LeftBehind(behind), true)
	p.Finish(behind, Attempt{}, order)
	winAndChoose(p, behind, "echo")
	wantEqual(t, "the campaign", p.Continue(), before)

	winAndChoose(p, behind, "fork")
	wantEqual(t, "level once it is ahead", p.Campaign.Level, "third")
	wantEqual(t, "upgrades once it is ahead", p.Campaign.Upgrades, []string{"echo", "fork"})
}

func TestAnOldCampaignInAnotherWindowLeavesANewOneAlone(t *testing.T) {
	p, old := newGame()
	p.NewGame(&Playthrough{Level: "first", Difficulty: "hard", Seed: 8})
	before := p.Continue()
	for range order {
		winAndChoose(p, old, "pierce")
	}
	wantEqual(t, "the campaign", p.Continue(), before)
}

func TestRepair(t *testing.T) {
	known := Known{Order: order, Rules: builtInRules(t)}
	for _, row := range []struct {
		stored, want Playthrough
		fault        string
	}{
		{
			Playthrough{Level: "Second ", Difficulty: "HARD", Upgrades: []string{"Pierce"}},
			Playthrough{Level: "second", Difficulty: "hard", Upgrades: []string{"pierce"}}, "",
		}, {
			Playthrough{Level: "third", Upgrades: []string{"wings", "echo"}},
			Playthrough{Level: "third", Upgrades: []string{"echo"}, Choosing: true}, `unknown upgrade "wings"`,
		}, {
			Playthrough{Level: "third", Upgrades: []string{"echo", "echo"}},
			Playthrough{Level: "third", Upgrades: []string{"echo"}, Choosing: true}, `the upgrade "echo" twice`,
		}, {
			Playthrough{Level: "first", Difficulty: "brutal", Kills: 4},
			Playthrough{Level: "first", Kills: 4}, `unknown difficulty "brutal"`,
		}, {
			Playthrough{Level: "atlantis", Upgrades: []string{"echo"}},
			Playthrough{Level: "second", Upgrades: []string{"echo"}}, `unknown level "atlantis"`,
		},
	} {
		p := Progress{Campaign: &row.stored}
		wantEqual(t, "faults", strings.Join(p.Repair(known), ", "), row.fault)
		wantEqual(t, "campaign", *p.Campaign, row.want)
		wantEqual(t, "faults the second time", len(p.Repair(known)), 0)
	}

	p := Progress{Levels: map[string]Record{
		"SECOND":   {Difficulty: "brutal", Upgrades: []string{"wings"}, BestTicks: 9},
		"atlantis": {Upgrades: []string{"gills"}},
	}}
	wantEqual(t, "faults in records", p.Repair(known), []string{`unknown difficulty "brutal"`, `unknown upgrade "wings"`})
	wantEqual(t, "records", p.Levels, map[string]Record{
		"second":   {Upgrades: []string{}, BestTicks: 9},
		"atlantis": {Upgrades: []string{"gills"}},
	})
}
