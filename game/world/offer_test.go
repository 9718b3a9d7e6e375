package world_test

import (
	"slices"
	"testing"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestHordeOffersThreeBuildsAndGivesTheFirstUnlessOneIsChosen(t *testing.T) {
	plan := worldtest.Room(t, worldtest.Hall)
	plan.Level.Mode = levels.Horde
	plan.Level.Spawners = []levels.Spawner{{Kind: "grunt", Area: geom.TileRect(2, 2)}}
	r := plan.Watch()
	var want []string
	for choice := range 3 {
		r.Until("an offer", func() bool {
			if len(r.Offer()) == 0 {
				r.Do(world.Command{Do: world.Remove})
			}
			return len(r.Offer()) > 0
		})
		offer := r.Offer()
		builds := map[string]bool{}
		for _, u := range offer {
			builds[u.Build] = true
			if slices.Contains(want, u.ID) {
				t.Errorf("%s is offered to a player who has it", u.ID)
			}
		}
		if len(builds) != 3 {
			t.Fatalf("the offer is %+v, want three of different builds", offer)
		}
		want = append(want, offer[choice].ID)
		if choice == 0 {
			r.Wait(1)
		} else {
			r.Do(world.Command{Do: world.Upgrade, Name: offer[choice].ID})
		}
		if got := r.Player().Upgrades; !slices.Equal(got, want) || len(r.Offer()) > 0 {
			t.Fatalf("the player has %v, want %v and the offer closed", got, want)
		}
	}
}
