package mod

import (
	"encoding/json"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/thoughts"
)

// table says how one of the files in the folder tables is laid out. Its columns come from the Go type.
type table struct {
	name string
	// layout is a slice of rows, or a struct of settings, of which one may be a slice of rows.
	layout reflect.Type
	under  string // the setting that holds the rows
	key    string // the column that names a row; with none, a mod's rows go before the built-in ones
	// own are the columns that hold the row's name unless they are given, if the mod has such a tree or sprite.
	own []string
}

const thoughtsTable = "thoughts"

// tables are all that a mod may have. A new table needs only a line here.
var tables = []table{
	{name: "abilities", layout: reflect.TypeFor[[]entities.Ability](), key: "tag"},
	{name: "enemies", layout: reflect.TypeFor[[]entities.Kind](), key: "name", own: []string{"tree", "sprite"}},
	{name: "cogs", layout: reflect.TypeFor[cogsLayout](), under: "cogs", key: "name", own: []string{"icon"}},
	{name: "upgrades", layout: reflect.TypeFor[[]entities.Upgrade](), key: "id"},
	{name: "player", layout: reflect.TypeFor[entities.Stats]()},
	{name: "world", layout: reflect.TypeFor[entities.Rules](), under: "difficulties", key: "name"},
	{name: thoughtsTable, layout: reflect.TypeFor[[]thoughts.Row]()},
}

type cogsLayout struct {
	Rules entities.RewiringRules
	Cogs  []entities.Cog
}

// nameColumns hold names, in any table, and so are read in any letter case. Other text is kept as it is.
var nameColumns = []string{
	"name", "id", "tag", "from", "form", "turn", "kind", "kinds", "tree", "sprite", "sound", "icon", "build",
	"abilities", "cogs", "upgrades", "rebuilt_with", "is", "not", "lacks", "attack",
}

// maxTableSize holds for a file, and for a table with the built-in rows, as a replay stores it.
const maxTableSize = 64 << 10

func tableNamed(name string) *table {
	if i := slices.IndexFunc(tables, func(t table) bool { return t.name == name }); i >= 0 {
		return &tables[i]
	}
	return nil
}

// rowType returns the struct that a row is read into, or nil if the table has no rows.
func (t *table) rowType() reflect.Type {
	list := t.layout
	if t.under != "" {
		list = Columns(t.layout)[t.under]
	}
	if list.Kind() != reflect.Slice {
		return nil
	}
	return list.Elem()
}

// rowColumns returns the columns that a mod's row may have.
func (t *table) rowColumns() map[string]reflect.Type {
	known := Columns(t.rowType())
	if t.key != "" {
		known["from"] = reflect.TypeFor[string]()
	}
	return known
}

// tableData is a table in its clean form, with the built-in rows.
type tableData struct {
	*table
	settings object
	rows     []*row

	file     string         // the mod's, if it has one
	source   treefile.Value // of that file
	unparsed bool           // so its rows are unknown
}

// row is a row in its clean form.
type row struct {
	name     string
	fields   object
	source   treefile.Value
	isOwn    bool // it is not the base's
	replaces bool // the base has one of its name
	isOrphan bool // the row that it starts from is missing, so its other columns are too
}

func (d *tableData) row(name string) *row {
	if i := slices.IndexFunc(d.rows, func(r *row) bool { return r.name == name }); i >= 0 {
		return d.rows[i]
	}
	return nil
}

func (d *tableData) names() (names []string) {
	for _, r := range d.rows {
		names = append(names, r.name)
	}
	return names
}

func (d *tableData) ownRows() []*row {
	return slices.DeleteFunc(slices.Clone(d.rows), func(r *row) bool { return !r.isOwn })
}

// text returns the table as the simulation reads it. JSON is YAML too.
func (d *tableData) text() string {
	rows := []object{}
	for _, r := range d.rows {
		rows = append(rows, r.fields)
	}
	var whole any = rows
	if d.layout.Kind() == reflect.Struct {
		settings := maps.Clone(d.settings)
		if d.under != "" {
			settings[d.under] = rows
		}
		whole = settings
	}
	text, _ := json.Marshal(whole) // every clean value can be encoded
	return string(text)
}

// readTables lays the mod's tables over those of the base, and checks the result.
func (m *Mod) readTables(base *Mod) {
	m.rows = map[string]*tableData{}
	for i := range tables {
		d := &tableData{table: &tables[i], settings: object{}}
		if below := base.rows[d.name]; below != nil {
			d.settings = below.settings
			for _, r := range below.rows {
				d.rows = append(d.rows, &row{name: r.name, fields: r.fields})
			}
		}
		m.rows[d.name] = d
	}
	for _, file := range m.files.below("tables") {
		name := trimYAML(path.Base(file))
		switch d := m.rows[name]; {
		case name == path.Base(file):
			m.warn(file, 1, "it is ignored, since a table's name ends in .yaml")
		case d == nil:
			m.fail(file, 1, "unknown table %.60q%s", name, suggest(name, slices.Sorted(maps.Keys(m.rows))))
		case d.file != "":
			m.fail(file, 1, "%s is the table %s too; join them", d.file, name)
		default:
			m.readTable(d, file)
		}
	}
	m.checkTables()
}

func (m *Mod) readTable(d *tableData, file string) {
	root, ok := m.readYAML(file)
	d.file = file
	d.source = root
	d.unparsed = !ok
	c := conformer{mod: m, file: file, names: nameColumns}
	if d.name == thoughtsTable {
		c.names = append(slices.Clone(c.names), "about") // a subject here, and a sentence elsewhere
	}
	list := root
	isRows := root.IsList && d.rowType() != nil || d.layout.Kind() == reflect.Slice
	if !isRows && !isNull(root) {
		list = treefile.Value{}
		if d.under != "" {
			list = part(root, d.under)
			root.Parts = slices.DeleteFunc(slices.Clone(root.Parts), func(p treefile.Value) bool { return columnName(p.Key) == d.under })
		}
		settings, _ := c.value(root, d.layout, "the table").(object)
		d.settings = merged(d.settings, settings)
	}
	var own []*row
	for _, item := range items(list) {
		if fields, ok := c.mapping(item, d.rowColumns(), "a row").(object); ok {
			name, _ := fields[d.key].(string)
			own = append(own, &row{name: name, fields: fields, source: item, isOwn: true})
		}
	}
	if d.key == "" {
		d.rows = append(own, d.rows...)
	} else {
		m.addRows(d, own)
	}
}

// addRows adds a mod's rows to a table, each in place of the one of its name.
func (m *Mod) addRows(d *tableData, rows []*row) {
	own := &tableData{}
	for _, r := range rows {
		if r.name == "" {
			m.fail(d.file, r.source.Line, "the row has no %s", d.key)
		} else if first := own.row(r.name); first != nil {
			m.fail(d.file, r.source.Line, "%.60s is given twice, first on line %d", r.name, first.source.Line)
		} else {
			own.rows = append(own.rows, r)
		}
	}
	for _, r := range own.rows {
		m.inherit(d, own, r, nil)
	}
	for _, r := range own.rows {
		if old := d.row(r.name); old != nil {
			r.replaces = true
			*old = *r
		} else {
			d.rows = append(d.rows, r)
		}
	}
}

// inherit fills a row in from the one that its column from names: the mod's, or else the base's.
// Waiting are the rows that start from this one.
func (m *Mod) inherit(base, own *tableData, r *row, waiting []*row) {
	from, _ := r.fields["from"].(string)
	delete(r.fields, "from")
	parent := own.row(from)
	if parent == nil || parent == r {
		parent = base.row(from)
	}
	line := part(r.source, "from").Line
	start := object{}
	switch {
	case from == "":
	case parent == nil:
		r.isOrphan = true
		m.fail(base.file, line, "%.60s starts from the unknown row %.60q%s", r.name, from, suggest(from, append(base.names(), own.names()...)))
	case slices.Contains(waiting, parent):
		r.isOrphan = true
		m.fail(base.file, line, "%.60s and %.60s start from each other", r.name, from)
	default:
		if parent.isOwn {
			m.inherit(base, own, parent, append(waiting, r))
		}
		r.isOrphan = parent.isOrphan
		start = m.startFrom(base, parent, r.name)
	}
	r.fields = merged(start, r.fields)
}

// startFrom returns a row's columns as the start of a row with some name.
func (m *Mod) startFrom(d *tableData, parent *row, name string) object {
	start := renameWeapon(parent.fields, "cog."+parent.name, "cog."+name).(object)
	for _, column := range d.own {
		if m.hasOwn(column, name) {
			start[column] = name
		} else if start[column] == nil && !parent.isOrphan {
			start[column] = parent.name
		}
	}
	return start
}

// hasOwn reports whether the mod brings a tree, a sprite or an icon of some name.
func (m *Mod) hasOwn(column, name string) bool {
	if column == "tree" {
		_, err := treefile.Dir(m.files, "trees").File(name)
		return err == nil
	}
	return m.Look.Adds(spriteName(column, name))
}

// renameWeapon copies a value with one tag for another: a cog's weapon has a tag made of the cog's name.
func renameWeapon(v any, old, tag string) any {
	switch v := v.(type) {
	case object:
		copied := object{}
		for key, p := range v {
			copied[key] = renameWeapon(p, old, tag)
		}
		return copied
	case []any:
		copied := make([]any, len(v))
		for i, p := range v {
			copied[i] = renameWeapon(p, old, tag)
		}
		return copied
	case string:
		if strings.EqualFold(v, old) {
			return tag
		}
	}
	return v
}

// merged returns the columns of both, where those of top win. A null removes one. Mappings are merged too, but
// not pieces of trees, which are replaced as lists are.
func merged(base, top object) object {
	all := object{}
	maps.Copy(all, base)
	for column, v := range top {
		inner, isMapping := v.(object)
		switch {
		case v == nil:
			delete(all, column)
		case isMapping && !isNode(inner):
			below, _ := all[column].(object)
			all[column] = merged(below, inner)
		default:
			all[column] = v
		}
	}
	return all
}

func isNode(fields object) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(fields)), func(key string) bool { return columnName(key) == "type" })
}
