package bot

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels"
)

// The ways to choose upgrades, besides following one of the table's builds.
const (
	Mixed = "mixed" // any upgrade
	Bare  = "none"
)

// readersBuild works on cogs and foresight, so it is of no use to the shooter.
const readersBuild = "clocksmith"

// usableUpgrades returns the upgrades that the style draws from.
func (s Style) usableUpgrades(rules *entities.Rules) []entities.Upgrade {
	return slices.DeleteFunc(slices.Clone(rules.Upgrades), func(u entities.Upgrade) bool {
		return s == Shooter && u.Build == readersBuild
	})
}

// Builds returns the names of the table's builds that the style can follow.
func (s Style) Builds(rules *entities.Rules) (names []string) {
	for _, u := range s.usableUpgrades(rules) {
		if !slices.Contains(names, u.Build) {
			names = append(names, u.Build)
		}
	}
	return names
}

// Upgrades returns what a player who follows a build has at the start of a
// built-in level: one upgrade for each level before it, in an order that the
// seed decides, as the game's offers would. Outside the campaign there are none.
func (s Style) Upgrades(rules *entities.Rules, level, build string, seed uint64) ([]string, error) {
	build = strings.ToLower(cmp.Or(build, Mixed))
	known := append(s.Builds(rules), Mixed, Bare)
	if !slices.Contains(known, build) {
		return nil, fmt.Errorf("unknown build %q: the %s's builds are %s", build, s, strings.Join(known, ", "))
	}
	earned := slices.IndexFunc(levels.List(), func(e levels.Entry) bool { return e.Campaign && e.Name == level })
	if earned <= 0 || build == Bare {
		return nil, nil
	}
	const stream = 0xb11d
	usable := s.usableUpgrades(rules)
	var own, others []string
	for _, i := range rand.New(rand.NewPCG(seed, stream)).Perm(len(usable)) {
		if u := usable[i]; u.Build == build {
			own = append(own, u.ID)
		} else {
			others = append(others, u.ID)
		}
	}
	return append(own, others...)[:min(earned, len(usable))], nil
}
