package levels

import (
	"cmp"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/levels/geom"
	"github.com/rimefall/rimefall/levels/internal/tiled"
)

// class describes one class of object that a map may hold: how to add it to the level, and its properties.
type class struct {
	add        func(*builder, *object)
	properties []string
}

var classes = map[string]class{
	"player": {(*builder).addPlayer, []string{"patrol", "speed"}},
	"enemy": {(*builder).addEnemy, []string{
		"kind", "patrol", "tree", "squad", "facing", "hunt", "speed", "sight", "fov", "leash", "range", "cooldown",
		"thoughts", "order",
		"title", "cogs", "quirk", "armour", "tempered", "thaw", "mass",
	}},
	"exit":    {(*builder).addExit, nil},
	"door":    {(*builder).addDoor, []string{"opens", "squad", "trigger"}},
	"pickup":  {(*builder).addPickup, []string{"item"}},
	"spawner": {(*builder).addSpawner, []string{"kind", "tree", "squad", "count", "delay", "every", "trigger", "after", "alarm"}},
	"barrel":  {(*builder).addBarrel, []string{"frost"}},
	"vent":    {(*builder).addVent, []string{"period", "phase"}},
	"ice":     {(*builder).addIce, nil},
	"alarm":   {(*builder).addAlarm, nil},
	"hint":    {(*builder).addHint, []string{"text"}},
	"lesson":  {(*builder).addLesson, []string{"text", "if", "about", "cog"}},
}

var classNames = slices.Sorted(maps.Keys(classes))

// The largest values of properties.
const (
	maxSpeed    = 100 // tiles a second
	maxDistance = 1e6
	maxSeconds  = 1e6
	maxCount    = 10_000
	maxMass     = 10_000
	maxArmour   = 10_000
)

func isOurClass(name string) bool {
	_, ok := classes[tiled.Fold(name)]
	return ok
}

func (b *builder) addObject(o *object) {
	name := tiled.Fold(o.Class)
	c, ok := classes[name]
	if !ok {
		b.noteIgnored(o)
		return
	}
	b.noteUnknownProperties(o, name, c.properties)
	c.add(b, o)
}

func (b *builder) addPlayer(o *object) {
	player := Player{Route: b.route(o), Speed: b.Number(o.Property("speed"), 0, 0, maxSpeed), Pos: b.position(o)}
	if b.hasPlayer {
		b.Warnf(o.Place, "the map has a player already; this one is ignored")
		return
	}
	b.level.Player = player
	b.level.Places.Player = Place(o.Place)
	b.hasPlayer = true
	b.goals = append(b.goals, goal{at: o.Place, from: player.Pos, route: player.Route.Points})
}

func (b *builder) ensurePlayer() {
	if b.hasPlayer {
		return
	}
	w, h := b.level.Grid.Size()
	if pos, ok := b.floor.nearest(geom.V(float64(w)/2, float64(h)/2)); ok {
		b.level.Player.Pos = pos
		b.Warnf(b.source.Place, `no object has the class "player"; the player starts on the free tile nearest the centre, %s`, formatPoint(pos))
	}
}

func (b *builder) addEnemy(o *object) {
	override := func(name string, maximum float64) *float64 {
		n := b.Number(o.Property(name), math.NaN(), 0, maximum)
		if math.IsNaN(n) {
			return nil
		}
		return &n
	}
	e := Enemy{
		ID:       o.id,
		Kind:     b.kind(o),
		Tree:     b.tree(o),
		Squad:    tiled.Fold(o.Property("squad").Value),
		Pos:      b.position(o),
		Patrol:   b.route(o),
		Hunt:     b.Bool(o.Property("hunt"), false),
		Speed:    override("speed", maxSpeed),
		Sight:    override("sight", maxDistance),
		FOV:      override("fov", 360),
		Leash:    override("leash", maxDistance),
		Range:    override("range", maxDistance),
		Cooldown: override("cooldown", maxSeconds),
		Title:    b.title(o),
		Thoughts: b.lines(o, "thoughts", maxThoughts),
		Order:    strings.Join(b.lines(o, "order", 1), ""),
		Cogs:     b.cogs(o),
		Quirk:    b.quirk(o),
		Armour:   b.Number(o.Property("armour"), 0, 0, maxArmour),
		Tempered: b.Bool(o.Property("tempered"), false),
		Thaw:     b.Number(o.Property("thaw"), 0, 0, maxSeconds),
		Mass:     b.Number(o.Property("mass"), 0, 0, maxMass),
	}
	e.Facing = b.Number(o.Property("facing"), heading(e.Patrol.Points), -3600, 3600)
	b.level.Places.Enemies = append(b.level.Places.Enemies, Place(o.Place))
	b.level.Enemies = append(b.level.Enemies, e)
	b.goals = append(b.goals, goal{at: o.Place, from: e.Pos, route: e.Patrol.Points})
}

// heading returns the direction in which a line starts, or east.
func heading(points []geom.Vec) float64 {
	for _, p := range points[:min(len(points), 8)] { // a double click leaves a point twice
		if p != points[0] {
			return p.Sub(points[0]).Angle()
		}
	}
	return 0
}

func (b *builder) kind(o *object) string {
	return b.choice(o.Property("kind"), "kind", "grunt", b.known.Kinds)
}

// tree returns the name of the known tree, or the path of the file, that an enemy's property "tree" means.
func (b *builder) tree(o *object) string {
	p := o.Property("tree")
	value := p.Value
	if name, ok := findName(value, b.known.Trees); ok || value == "" {
		return name
	}
	file := tiled.Resolve(b.source.File, value)
	if p.IsFile { // Tiled keeps such a path relative to the template or tileset that it is in
		file = tiled.Resolve(p.File, value)
	}
	err, tried := b.treeFiles[file]
	if !tried {
		var data []byte
		data, err = b.ReadFile(file)
		if err == nil {
			b.Sources[file] = data
			b.trees = append(b.trees, file)
		}
		b.treeFiles[file] = err
	}
	switch {
	case err == nil:
	case path.Ext(value) == "" && !strings.ContainsAny(value, `/\`):
		b.Errorf(p.Place, "unknown tree %s%s", tiled.Quote(value), suggestion(value, b.known.Trees))
	default:
		b.Errorf(p.Place, "unknown tree %s: %.400s: %v", tiled.Quote(value), file, err)
	}
	return file
}

func (b *builder) addExit(o *object) {
	area := b.placeArea(o)
	b.level.Places.Exits = append(b.level.Places.Exits, Place(o.Place))
	b.level.Exits = append(b.level.Exits, area)
	b.goals = append(b.goals, goal{at: o.Place, name: "exit", area: area})
}

func (b *builder) addDoor(o *object) {
	door := Door{
		Area:    b.placeTiles(o),
		Opens:   Lock(b.choice(o.Property("opens"), "opens", string(Near), []string{string(Near), string(Key), string(Cleared), string(Kin)})),
		Squad:   b.awaitedSquad(o, "squad"),
		Trigger: b.trigger(o),
	}
	if door.Opens != Cleared && (door.Squad != "" || door.Trigger != nil) {
		b.Warnf(o.Place, `a door's squad and trigger are ignored unless opens is "cleared", and here it is %q`, door.Opens)
		door.Squad, door.Trigger = "", nil
	}
	b.level.Places.Doors = append(b.level.Places.Doors, Place(o.Place))
	b.level.Doors = append(b.level.Doors, door)
}

func (b *builder) addPickup(o *object) {
	pickup := Pickup{
		Pos:  b.position(o),
		Item: Item(b.choice(o.Property("item"), "item", string(HeartItem), []string{string(HeartItem), string(KeyItem)})),
	}
	b.level.Pickups = append(b.level.Pickups, pickup)
	if pickup.Item == KeyItem {
		b.goals = append(b.goals, goal{at: o.Place, name: "key", area: geom.Square(pickup.Pos, 0)})
	}
}

func (b *builder) addSpawner(o *object) {
	s := Spawner{
		Area:    b.placeArea(o),
		Kind:    b.kind(o),
		Tree:    b.spawnerTree(o),
		Squad:   tiled.Fold(o.Property("squad").Value),
		Count:   b.Integer(o.Property("count"), 1, 0, maxCount),
		Delay:   b.Number(o.Property("delay"), 0, 0, maxSeconds),
		Every:   b.Number(o.Property("every"), 1, 0, maxSeconds),
		Trigger: b.trigger(o),
		After:   b.awaitedSquad(o, "after"),
		Alarm:   b.Bool(o.Property("alarm"), false),
	}
	if o.bounds.Size().IsZero() {
		s.Area = geom.Square(s.Area.Centre(), 0)
	}
	b.level.Places.Spawners = append(b.level.Places.Spawners, Place(o.Place))
	b.level.Spawners = append(b.level.Spawners, s)
}

// spawnerTree is tree, except in release 1, which ignored a spawner's.
func (b *builder) spawnerTree(o *object) string {
	if b.level.Release1 {
		return ""
	}
	return b.tree(o)
}

func (b *builder) addBarrel(o *object) {
	b.level.Barrels = append(b.level.Barrels, Barrel{b.position(o), b.Bool(o.Property("frost"), false)})
}

func (b *builder) addVent(o *object) {
	b.level.Places.Vents = append(b.level.Places.Vents, Place(o.Place))
	b.level.Vents = append(b.level.Vents, Vent{
		Area:   b.placeTiles(o),
		Period: b.Number(o.Property("period"), 3, 0.1, maxSeconds),
		Phase:  b.Number(o.Property("phase"), 0, 0, maxSeconds),
	})
}

func (b *builder) addIce(o *object) { b.level.Ice = append(b.level.Ice, b.placeArea(o)) }

func (b *builder) addAlarm(o *object) { b.level.Alarms = append(b.level.Alarms, b.position(o)) }

func (b *builder) addHint(o *object) {
	text := cmp.Or(o.Property("text").Value, o.Text)
	if text == "" {
		b.Warnf(o.Place, "the hint has no text, and is ignored")
		return
	}
	b.level.Hints = append(b.level.Hints, Hint{b.position(o), text})
}
