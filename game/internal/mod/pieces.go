package mod

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/entities"
)

// piece is a node or a service that is written in a table.
type piece struct {
	file      string
	source    treefile.Value
	isService bool
}

// checkPieces compiles each piece of tree in the mod's tables by itself.
func (m *Mod) checkPieces(subtrees treefile.Library) {
	for _, p := range m.pieces {
		tree := object{"type": "selector", "children": []any{asWritten(p.source)}}
		if p.isService {
			tree["services"] = tree["children"]
			tree["children"] = []any{"idle"}
		}
		text, _ := json.Marshal(tree) // every clean value can be encoded
		_, _, err := treefile.Parse(ai.Registry(), treefile.File{Path: "piece.json", Data: text}, subtrees)
		problems, _ := errors.AsType[treefile.Problems](err)
		for _, problem := range problems {
			m.fail(p.file, lineOf(problem.Cause, p.source, ""), "%s", problem.Message())
		}
	}
}

// warnOfOthersWeapons finds a cog that attacks with another's weapon, as one does that was copied and renamed.
func (m *Mod) warnOfOthersWeapons() {
	d := m.rows["cogs"]
	for _, r := range d.ownRows() {
		own := "cog." + r.name
		var other string
		line := search(r.source, func(v treefile.Value) bool {
			other = strings.ToLower(v.Text)
			return strings.HasPrefix(other, "cog.") && other != own
		})
		if line > 0 {
			m.warn(d.file, line, "%.60s is not this cog's weapon, so it never fires; write %.60s", other, own)
		}
	}
}

// warnOfMissingCogs compares an enemy's cogs with those that its row lists.
func (m *Mod) warnOfMissingCogs(e *entities.Enemy) {
	d := m.rows["enemies"]
	for _, listed := range items(part(d.row(e.Kind.Name).source, "cogs")) {
		if name := strings.ToLower(strings.TrimSpace(listed.Text)); !slices.Contains(e.Cogs(), name) {
			m.warn(d.file, listed.Line, "%s can't be pulled from a %s: its finds match nothing in the tree %s that an earlier cog of the list hasn't taken",
				name, e.Kind.Name, e.Kind.Tree)
		}
	}
}
