package content

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels"
)

// AbilityWarnings returns a warning for each ability tag of a tree that matches nothing in the rules.
// Given a kind, it also warns of each attack for which that kind has no ability.
// Files are the tree's own and its subtrees', as treefile.Parse returns them.
func AbilityWarnings(rules *entities.Rules, tree *ai.Tree, files treefile.Files, kind *entities.Kind) (warnings []levels.Problem) {
	const maxWarnings = 100 // as many as a tree's errors
	known := knownTags(rules)
	var unknown []ai.Tag
	for _, tag := range slices.Concat(attacksOf(tree)...) {
		matches := func(other string) bool { return tag.Matches(ai.Tag(other)) }
		if len(unknown) == maxWarnings || slices.Contains(unknown, tag) || slices.ContainsFunc(known, matches) {
			continue
		}
		unknown = append(unknown, tag)
		short := fmt.Sprintf("%.60s", tag)
		warnings = append(warnings, firstMention(short, files).Warning(
			"no ability matches the tag %q; the nearest is %q", short, nearestTag(short, known)))
	}
	if kind == nil {
		return warnings
	}
	for _, tags := range unusableAttacks(tree, kind) {
		at := levels.Place{File: files[0].Path}
		if len(tags) > 0 {
			if slices.Contains(unknown, tags[0]) {
				continue
			}
			at = firstMention(string(tags[0]), files)
		}
		warnings = append(warnings, at.Warning("the tree %s", describeUnusable(tags, kind)))
	}
	return warnings
}

// attacksOf returns the ability tags of each node and service of a tree that attacks. No tags mean any ability.
func attacksOf(tree *ai.Tree) (attacks [][]ai.Tag) {
	add := func(typeName string, args []bt.Arg) {
		var tags []ai.Tag
		for _, arg := range args {
			if names, ok := arg.Value.([]string); ok && arg.Name == "abilities" {
				for _, name := range names {
					tags = append(tags, ai.Tag(name))
				}
			}
		}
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

// firstMention returns the file and the line where a tag first stands, since a compiled tree keeps no places.
func firstMention(tag string, files treefile.Files) levels.Place {
	word := regexp.MustCompile(`[\s"',:\[](` + regexp.QuoteMeta(strings.ToValidUTF8(tag, "")) + `)(?:[\s"',\]}]|$)`)
	for _, file := range files {
		if at := word.FindSubmatchIndex(file.Data); at != nil {
			return levels.Place{File: file.Path, Line: 1 + bytes.Count(file.Data[:at[2]], []byte("\n"))}
		}
	}
	return levels.Place{File: files[0].Path}
}
