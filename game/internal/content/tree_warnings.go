package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/entities"
)

// AbilityTagWarnings returns a warning for each place where a tree names an ability tag that matches
// nothing. Such a tree loads and runs, but never attacks with it.
func AbilityTagWarnings(rules *entities.Rules, tree *ai.Tree) (warnings treefile.Problems) {
	const maxWarnings = 100 // as many as a tree's errors
	known := knownTags(rules)
	check := func(origin bt.Origin, args []bt.Arg) {
		for i, tag := range abilityTags(args) {
			matches := func(other string) bool { return tag.Matches(ai.Tag(other)) }
			if len(warnings) == maxWarnings || slices.ContainsFunc(known, matches) {
				continue
			}
			short := fmt.Sprintf("%.60s", tag)
			cause := fmt.Sprintf("no ability matches the tag %q", short)
			suggestion := fmt.Sprintf("the nearest is %q", nearestTag(short, known))
			warnings = append(warnings, treefile.LocateItem(origin, "abilities", i, cause, suggestion))
		}
	}
	for _, n := range tree.Nodes() {
		check(n.Origin, n.Args)
	}
	for _, s := range tree.Services() {
		check(s.Origin, s.Args)
	}
	return warnings
}

// BriefTagWarnings is AbilityTagWarnings as the command line prints them: each tag once, with a line and no column.
func BriefTagWarnings(rules *entities.Rules, tree *ai.Tree) (warnings treefile.Problems) {
	for _, w := range AbilityTagWarnings(rules, tree) {
		w.Column = 0
		if !slices.ContainsFunc(warnings, func(earlier treefile.Problem) bool { return earlier.Cause == w.Cause }) {
			warnings = append(warnings, w)
		}
	}
	return warnings
}

func abilityTags(args []bt.Arg) (tags []ai.Tag) {
	for _, arg := range args {
		if names, ok := arg.Value.([]string); ok && arg.Name == "abilities" {
			for _, name := range names {
				tags = append(tags, ai.Tag(name))
			}
		}
	}
	return tags
}

// attacksOf returns the ability tags of each node and service of a tree that attacks. No tags mean any ability.
func attacksOf(tree *ai.Tree) (attacks [][]ai.Tag) {
	add := func(typeName string, args []bt.Arg) {
		tags := abilityTags(args)
		if tags != nil || typeName == "attack" {
			attacks = append(attacks, tags)
		}
	}
	for _, n := range tree.Nodes() {
		add(n.Type, n.Args)
	}
	for _, s := range tree.Services() {
		add(s.Type, s.Args)
	}
	return attacks
}

// unusableAttacks returns those of attacksOf for which a kind has no ability, each once.
func unusableAttacks(tree *ai.Tree, kind *entities.Kind) (unusable [][]ai.Tag) {
	const maxListed = 10
	for _, tags := range attacksOf(tree) {
		usable := false
		for _, a := range kind.Abilities {
			usable = usable || len(tags) == 0 || slices.ContainsFunc(tags, func(tag ai.Tag) bool { return tag.Matches(a.Tag) })
		}
		isRepeat := slices.ContainsFunc(unusable, func(earlier []ai.Tag) bool { return slices.Equal(earlier, tags) })
		if !usable && !isRepeat && len(unusable) < maxListed {
			unusable = append(unusable, tags)
		}
	}
	return unusable
}

// describeUnusable ends a sentence that begins "the tree".
func describeUnusable(tags []ai.Tag, kind *entities.Kind) string {
	var wanted, has []string
	for _, tag := range tags {
		wanted = append(wanted, fmt.Sprintf("%.60q", tag))
	}
	for _, a := range kind.Abilities {
		has = append(has, string(a.Tag))
	}
	if wanted == nil {
		return fmt.Sprintf("has an attack that never fires, since a %s has no abilities", kind.Name)
	}
	return fmt.Sprintf("attacks with %.300s, which a %s lacks, so that attack never fires; a %[2]s has %s",
		strings.Join(wanted, " or "), kind.Name, cmp.Or(strings.Join(has, ", "), "no abilities"))
}

// knownTags lists each ability's tag and the tags above it.
func knownTags(rules *entities.Rules) (tags []string) {
	for _, a := range rules.Abilities {
		parts := strings.Split(strings.ToLower(string(a.Tag)), ".")
		for i := range parts {
			tags = append(tags, strings.Join(parts[:i+1], "."))
		}
	}
	return tags
}

func nearestTag(tag string, known []string) string {
	if len(known) == 0 {
		return ""
	}
	distance := func(other string) int { return levenshtein.ComputeDistance(other, strings.ToLower(tag)) }
	return slices.MinFunc(known, func(a, b string) int { return distance(a) - distance(b) })
}
