package mod

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/thoughts"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// references are the columns that name a row of a table.
var references = map[string]string{"abilities": "abilities", "cogs": "cogs", "lacks": "cogs", "kind": "enemies"}

// spriteName returns the animation that a column's value stands for.
func spriteName(column, value string) string {
	if column == "icon" {
		return "cog/" + value
	}
	return value + "/body/idle"
}

// checkTables makes the rules and the thoughts of the tables, and reports at its line whatever is wrong with them.
func (m *Mod) checkTables() {
	m.Tables = map[string]string{}
	m.located = map[levels.Problem]bool{}
	for _, t := range tables {
		d := m.rows[t.name]
		for _, r := range d.ownRows() {
			m.checkNames(d, r.fields, r.source)
		}
		m.Tables[t.name] = d.text()
		if len(m.Tables[t.name]) > maxTableSize {
			m.fail(d.file, 1, "with the built-in rows, the table is larger than the limit of %d KiB", maxTableSize>>10)
			return
		}
	}
	m.checkThoughts()
	delete(m.Tables, thoughtsTable) // no run depends on it
	var err error
	m.Rules, err = entities.ParseRules(m.Tables)
	m.locate(err)
}

// checkNames checks the names in a row's columns, and takes out those of rows that there aren't.
func (m *Mod) checkNames(d *tableData, fields object, source treefile.Value) {
	for _, column := range slices.Sorted(maps.Keys(fields)) {
		at := part(source, column)
		if at.Line == 0 { // it comes from another row
			at.Line = source.Line
		}
		switch v := fields[column].(type) {
		case string:
			m.checkName(d, column, v, at.Line)
		case []any:
			fields[column] = slices.DeleteFunc(slices.Clone(v), func(item any) bool {
				name, isName := item.(string)
				return isName && !m.checkName(d, column, name, max(find(at, name), at.Line))
			})
		case object:
			if !isNode(v) {
				m.checkNames(d, v, at)
			}
		}
	}
}

// checkName reports whether the rules can be made with a name.
func (m *Mod) checkName(d *tableData, column, name string, line int) bool {
	if to := m.rows[references[column]]; to != nil && to.row(name) == nil {
		if !to.unparsed {
			m.fail(d.file, line, "%.60q is not in the table %s%s", name, to.name, suggest(name, to.names()))
		}
		return false
	}
	if m.IsBuiltIn() { // so that the commands that draw nothing needn't make the sprites
		return true
	}
	warnOfSprite := func(prefix, suffix, instead string) {
		if m.Look.Animation(prefix+name+suffix) == nil {
			m.warn(d.file, line, "there is no sprites/%s%.60s.png, so %s%s", prefix, name, instead, suggest(name, m.Look.Between(prefix, suffix)))
		}
	}
	switch {
	case column == "sprite" && d.name == "enemies":
		warnOfSprite("", "/body/idle", "it looks like a grunt")
	case column == "sprite":
		warnOfSprite("shot/hostile/", "", "it looks like a bolt")
	case column == "icon":
		warnOfSprite("cog/", "", "it shows a question mark")
	case column == "sound" && assets.NewSound(name) == nil:
		m.warn(d.file, line, "there is no sound %.60q, so it is silent", name)
	}
	return true
}

func (m *Mod) checkThoughts() {
	d := m.rows[thoughtsTable]
	own := &tableData{table: d.table}
	for _, r := range d.ownRows() {
		one := &tableData{table: d.table, rows: []*row{r}}
		if _, err := thoughts.Parse(one.text()); err != nil {
			cause := strings.TrimPrefix(err.Error(), "thoughts: row 1: ")
			m.fail(d.file, lineOf(cause, r.source, ""), "%s", cause)
		} else {
			own.rows = append(own.rows, r)
		}
	}
	if len(own.rows) > 0 && !m.IsBuiltIn() {
		m.Look = m.Look.WithThoughts(own.text())
	}
}

// checkTrees compiles the mod's trees, and the pieces of tree in its tables.
func (m *Mod) checkTrees() {
	const maxTrees, maxTreesSize = 200, 512 << 10
	size := 0
	for _, file := range m.files.below("trees") {
		size += len(m.files.data(file))
	}
	if len(m.OwnTrees()) > maxTrees || size > maxTreesSize {
		m.fail("trees", 0, "the folder is past the limit of %d trees, or of %d KiB in all", maxTrees, maxTreesSize>>10)
		m.Rules = nil
		return
	}
	working := m.TreeTexts()
	for _, name := range m.OwnTrees() {
		file, err := m.Trees.File(name)
		if err == nil {
			_, _, err = treefile.Preview(ai.Registry(), file, m.Trees)
		}
		if m.reportTree(err) {
			working[name] = "idle"
		}
	}
	m.checkPieces(working.Library(""))
	if m.Rules == nil {
		return
	}
	enemies := m.rows["enemies"]
	for _, kind := range m.Rules.Kinds {
		file, err := m.Trees.File(kind.Tree)
		if err == nil {
			_, _, err = treefile.Parse(ai.Registry(), file, m.Trees)
			m.reportTree(err)
		} else if r := enemies.row(kind.Name); r != nil && !r.isOrphan {
			m.fail(enemies.file, max(part(r.source, "tree").Line, r.source.Line),
				"%.60s needs the file trees/%.60s.yaml, or the column tree with another%s", kind.Name, kind.Tree, suggest(kind.Tree, m.Trees.Names()))
		}
	}
	if m.Err() == nil {
		m.tryKinds(working)
	}
}

// tryKinds starts a world that has one of each of the mod's kinds.
func (m *Mod) tryKinds(trees treefile.Set) {
	const apart = 10 // tiles, which is room for the widest
	room := &levels.Level{Player: levels.Player{Pos: geom.V(apart/2, apart/2)}}
	for name := range m.OwnKinds() {
		n := len(room.Enemies) + 1
		room.Enemies = append(room.Enemies, levels.Enemy{ID: n, Kind: name, Pos: room.Player.Pos.Add(geom.V(float64(n%16), float64(n/16)).Scale(apart))})
	}
	room.Grid = geom.NewGrid(16*apart, (len(room.Enemies)/16+1)*apart)
	w, err := world.New(world.Config{Level: room, Tables: m.Tables, Trees: trees})
	if err != nil {
		m.locate(err)
		return
	}
	for _, e := range w.Enemies() {
		m.warnOfMissingCogs(e)
	}
}

// reportTree reports the problems of a tree file, and whether there were any.
func (m *Mod) reportTree(err error) bool {
	if problems, ok := errors.AsType[treefile.Problems](err); ok {
		for _, p := range problems {
			if found := (levels.Problem{File: p.Path, Line: p.Line, Message: p.Message()}); !slices.Contains(m.Problems, found) {
				m.report(found)
			}
		}
	} else if err != nil {
		m.fail("trees", 0, "%v", err)
	}
	return err != nil
}

// OwnTrees lists the names of the trees in the mod's folder.
func (m *Mod) OwnTrees() []string { return treefile.Dir(m.files, "trees").Names() }

// TreeTexts returns the text of every tree, for world.Config.
func (m *Mod) TreeTexts() treefile.Set {
	texts := treefile.Set{}
	for _, name := range m.Trees.Names() {
		if file, err := m.Trees.File(name); err == nil {
			texts[name] = string(file.Data)
		}
	}
	return texts
}
