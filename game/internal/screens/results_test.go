package screens

import (
	"slices"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/thoughts"
	"github.com/rimefall/rimefall/game/internal/words"
)

func TestEveryBuildHasATitleAThemeAndAColour(t *testing.T) {
	for _, u := range content.Rules().Upgrades {
		if _, ok := buildColors[u.Build]; u.Build != "" && (!ok || words.Builds[u.Build] == "" || words.BuildThemes[u.Build] == "") {
			t.Errorf("the build %q has none", u.Build)
		}
	}
}

func TestADeathSaysWhatKilledYouAndWhatItWasThinking(t *testing.T) {
	ram := &entities.Kind{Title: "Ram"}
	for _, c := range []struct {
		killer *thoughts.Killer
		want   []string
	}{
		{nil, nil},
		{&thoughts.Killer{}, []string{words.KilledByVent}},
		{&thoughts.Killer{Barrel: true}, []string{words.KilledByBarrel}},
		{
			&thoughts.Killer{Kind: ram, Thought: thoughts.Thought{Text: "Head down."}},
			[]string{"Killed by the " + text.Em("ram") + ".", `It was thinking: "` + text.Em("Head down.") + `"`},
		},
		{
			&thoughts.Killer{Kind: ram, Title: "Anvil", Thought: thoughts.Thought{Order: "Stay."}},
			[]string{"Killed by " + text.Em("Anvil") + ".", `Its last order: "` + text.Em("Stay.") + `"`},
		},
	} {
		got := NewDeathResults("", campaign.Attempt{}, 1, ResultsActions{}).Blaming(c.killer).cause()
		if !slices.Equal(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
