//go:build !js

package cli

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/game/internal/content"
)

// tags warns of ability tags that match nothing. Such a tree loads and runs, but never attacks with them.
func (f *findings) tags(tree *bt.Tree[*ai.Agent], files treefile.Files) {
	var args []bt.Arg
	for _, n := range tree.Nodes() {
		args = append(args, n.Args...)
	}
	for _, s := range tree.Services() {
		args = append(args, s.Args...)
	}
	const listed = 100 // as many as a tree's errors
	known, unknown := knownTags(), []string{}
	for _, arg := range args {
		tags, _ := arg.Value.([]string)
		for _, tag := range tags {
			if arg.Name == "abilities" && len(unknown) < listed && !slices.Contains(known, strings.ToLower(tag)) && !slices.Contains(unknown, tag) {
				unknown = append(unknown, tag)
			}
		}
	}
	for _, tag := range unknown {
		tag = fmt.Sprintf("%.60s", tag)
		nearest := slices.MinFunc(known, func(a, b string) int {
			return levenshtein.ComputeDistance(a, strings.ToLower(tag)) - levenshtein.ComputeDistance(b, strings.ToLower(tag))
		})
		f.add(fmt.Sprintf("%s: warning: no ability matches the tag %q; the nearest is %q", firstMention(tag, files), tag, nearest), &f.warnings)
	}
}

// knownTags lists each ability's tag and the tags above it.
func knownTags() (tags []string) {
	for _, a := range content.Rules().Abilities {
		parts := strings.Split(strings.ToLower(string(a.Tag)), ".")
		for i := range parts {
			tags = append(tags, strings.Join(parts[:i+1], "."))
		}
	}
	return tags
}

// firstMention returns the file and the line where a tag first stands, since a compiled tree keeps no places.
func firstMention(tag string, files treefile.Files) string {
	word := regexp.MustCompile(`[\s"',:\[](` + regexp.QuoteMeta(strings.ToValidUTF8(tag, "")) + `)(?:[\s"',\]}]|$)`)
	for _, file := range files {
		if at := word.FindSubmatchIndex(file.Data); at != nil {
			return fmt.Sprintf("%s:%d", file.Path, 1+bytes.Count(file.Data[:at[2]], []byte("\n")))
		}
	}
	return files[0].Path
}
