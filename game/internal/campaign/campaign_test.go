package campaign

import (
	"reflect"
	"slices"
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
	wantEqual(t, "a revisit", p.Revisit("second", 9), &Playthrough{Level: "second", Difficulty: "hard", Seed: 9, Upgrades: []string{"pierce"}})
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
	revisit := p.Revisit("first", 7)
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
	rules, err := entities.ParseRules(assets.Tables())
	if err != nil {
		t.Fatal(err)
	}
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
