package levels

import (
	"cmp"
	"io/fs"
	"iter"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/levels/geom"
	"github.com/rimefall/rimefall/levels/internal/tiled"
)

// Known is the names that a level may use.
type Known struct {
	Kinds []string // of enemies
	Trees []string // that need no file
	Cogs  []string // if there are none, any name passes
}

// Load reads the Tiled map name, with the tilesets, templates, images and tree files that it refers to.
// If it can't be played, the error is an [*Error] with every problem in it.
func Load(fsys fs.FS, name string, known Known) (*Level, error) {
	return newBuilder(fsys, known).load(name, false)
}

// Check is [Load] with the warnings that take longer to find: exits, keys, triggers and
// patrol points that can't be reached, and images that are damaged.
func Check(fsys fs.FS, name string, known Known) (*Level, error) {
	return newBuilder(fsys, known).load(name, true)
}

// LoadAsRelease1 is [Load] for the map in a replay of release 1, which must play as it did then.
// It sets [Level.Release1], and takes no walls from the marks of other games.
func LoadAsRelease1(fsys fs.FS, name string, known Known) (*Level, error) {
	b := newBuilder(fsys, known)
	b.level.Release1 = true
	return b.load(name, false)
}

// builder turns a map into a level.
type builder struct {
	*tiled.Reader
	known  Known
	source *tiled.Map
	level  *Level

	objects       []*object
	byID          map[int]*object
	byName        map[string]*object
	floor         *floorFinder
	hasPlayer     bool
	routes        map[*object]Route
	treeFiles     map[string]error
	trees         []string               // the tree files that could be read
	namesChecked  map[*tiled.Object]bool // objects and templates whose property names have been checked
	awaitedSquads []tiled.Property       // the squads that doors and spawners wait for
	unknown       []*unknownName
	unknownByKey  map[string]*unknownName
	goals         []goal
	cells         map[*tiled.Tile]geom.Cell
	lights        map[*tiled.Tile]Light

	movedPoints int // patrol points found off the floor so far
}

func newBuilder(fsys fs.FS, known Known) *builder {
	return &builder{
		Reader:       tiled.NewReader(fsys),
		known:        known,
		level:        &Level{},
		byID:         map[int]*object{},
		unknownByKey: map[string]*unknownName{},
		byName:       map[string]*object{},
		routes:       map[*object]Route{},
		treeFiles:    map[string]error{},
		namesChecked: map[*tiled.Object]bool{},
		lights:       map[*tiled.Tile]Light{},
	}
}

func (b *builder) load(name string, slowChecks bool) (*Level, error) {
	b.source = b.Map(filepath.ToSlash(name))
	if b.source != nil {
		b.WithErrorsAsWarnings(b.readMapProperties) // a map made for another game may have an "area" of its own
		hasWalls := b.buildGrid()
		b.gatherObjects()
		b.findReferenced()
		b.buildArt()
		if !hasWalls && !b.level.Release1 {
			hasWalls = b.addForeignWalls()
		}
		if !hasWalls {
			b.warnOfNoWalls()
		}
		b.findFloor()
		for _, o := range b.objects {
			b.addObject(o)
		}
		b.ensurePlayer()
		b.checkSquads()
		b.checkSpawnerOrder()
		b.reportUnknown()
		if slowChecks {
			b.checkReach()
			b.checkImages()
		}
	}
	problems := b.problems()
	if slices.ContainsFunc(problems, func(p Problem) bool { return !p.Warning }) {
		return nil, &Error{problems, b.Files, b.trees}
	}
	b.level.Warnings = problems
	b.level.Files = b.Files
	b.level.Sources = b.Sources
	return b.level, nil
}

func (b *builder) readMapProperties() {
	b.level.Places.Map = Place(b.source.Place)
	b.level.Places.Player = b.level.Places.Map
	p := b.source.Properties
	file := path.Base(b.source.File)
	b.level.Title = cmp.Or(p["title"].Value, strings.TrimSuffix(file, path.Ext(file)))
	b.level.Subtitle = p["subtitle"].Value
	b.level.Area = b.choice(p["area"], "area", "glacier", []string{"glacier", "works", "furnace"})
	mode := b.choice(p["mode"], "mode", "campaign", []string{"campaign", string(Horde), string(Lab)})
	if mode != "campaign" {
		b.level.Mode = Mode(mode)
	}
	b.level.Quirks = b.Number(p["quirks"], 0, 0, 1)
	b.warnOfTypos(p, "map", []string{"title", "subtitle", "area", "mode", "quirks"})
}

// choice returns the valid name that a property has, in any letter case.
func (b *builder) choice(p tiled.Property, what, fallback string, valid []string) string {
	if tiled.Fold(p.Value) == "" {
		return fallback
	}
	name, ok := findName(p.Value, valid)
	if !ok {
		b.Errorf(p.Place, "unknown %s %s%s", what, tiled.Quote(p.Value), suggestion(p.Value, valid))
		return fallback
	}
	return name
}

func findName(name string, valid []string) (string, bool) {
	if i := slices.IndexFunc(valid, func(v string) bool { return strings.EqualFold(v, name) }); i >= 0 {
		return valid[i], true
	}
	return "", false
}

// warnOfTypos warns of properties whose names are nearly valid ones. It leaves other unknown
// names alone, since maps and tilesets carry properties for other programs too.
func (b *builder) warnOfTypos(properties tiled.Properties, owner string, valid []string) {
	for p := range b.unknownProperties(properties, valid) {
		if best, ok := closestName(p.Name, valid); ok {
			b.Warnf(p.Place, "unknown %s property %s is ignored; did you mean %q?", owner, tiled.Quote(p.Name), best)
		}
	}
}

// unknownProperties yields the properties that have none of the valid names, in a fixed order.
func (b *builder) unknownProperties(properties tiled.Properties, valid []string) iter.Seq[tiled.Property] {
	return func(yield func(tiled.Property) bool) {
		for _, name := range slices.Sorted(maps.Keys(properties)) {
			if b.TooManyWarnings() || !slices.Contains(valid, name) && !yield(properties[name]) {
				return
			}
		}
	}
}

// inTiles converts a point on one of the map's layers to the level's coordinates.
func inTiles(m *tiled.Map, l *tiled.Layer, p geom.Vec) geom.Vec {
	p = p.Add(l.Offset)
	return geom.V(p.X/m.TileSize.X-float64(m.Bounds.Min.X), p.Y/m.TileSize.Y-float64(m.Bounds.Min.Y))
}
