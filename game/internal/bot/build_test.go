package bot_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/levels"
)

func TestItHasOneUpgradeForEachEarlierLevel(t *testing.T) {
	rules := content.Rules()
	for _, build := range append(bot.Reader.Builds(rules), bot.Mixed) {
		var before []string
		for i, level := range levels.List() {
			got, err := bot.Reader.Upgrades(rules, level.Name, build, 5)
			if !level.Campaign {
				i, before = 0, nil
			}
			if err != nil || len(got) != i || !slices.Equal(got[:len(before)], before) {
				t.Fatalf("%s at %s: %v, %v; want %d that begin with %v", build, level.Name, got, err, i, before)
			}
			if before = got; i > 0 && i <= 6 && build != bot.Mixed && rules.Upgrade(got[i-1]).Build != build {
				t.Errorf("%s at %s took %s", build, level.Name, got[i-1])
			}
		}
	}
}

func TestAnUnknownBuildIsRefusedWithTheChoices(t *testing.T) {
	if _, err := bot.Shooter.Upgrades(content.Rules(), "", "fire", 1); err == nil || !strings.Contains(err.Error(), "blizzard, shatter, bellringer") {
		t.Errorf("the error is %v", err)
	}
}

func TestTheShooterDrawsOnlyFromTheBuildsOfReleaseOne(t *testing.T) {
	rules := content.Rules()
	got, err := bot.Shooter.Upgrades(rules, "furnace-heart", bot.Mixed, 1)
	releaseOne := []string{"thick_coat", "echo", "long_chain", "frost_nova", "rapid", "wide_nova", "ricochet"}
	if err != nil || !slices.Equal(got, releaseOne) {
		t.Errorf("it drew %q, %v; want %q", got, err, releaseOne)
	}
	_, err = bot.Shooter.Upgrades(rules, "furnace-heart", "clocksmith", 1)
	if err == nil || !strings.Contains(err.Error(), "the shooter's builds are blizzard, shatter, bellringer, mixed") {
		t.Errorf("the error for the fourth build is %v", err)
	}
}
