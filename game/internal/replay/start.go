package replay

import (
	"maps"
	"runtime/debug"
	"slices"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// start is the first frame of a file: all that the run starts from.
type start struct {
	build  string
	config world.Config // its level is stored by the fields below

	// A level is its map's files, with the names that they may use; or, if it was made in code, a plan.
	mapFile string
	sources levels.Bundle
	kinds   []string
	plan    []byte
}

func startOf(c world.Config, w *world.World) (s start, err error) {
	if info, ok := debug.ReadBuildInfo(); ok {
		s.build = info.Main.Version
	}
	// The built-in tables and trees go in too: a later build may have tuned them.
	s.config = c
	s.config.Upgrades = slices.Clone(c.Upgrades)
	s.config.Tables, s.config.Trees = assets.Tables(), w.TreeFiles()
	maps.Copy(s.config.Tables, c.Tables)
	if len(c.Level.Sources) == 0 {
		s.plan, err = encodePlan(c.Level)
		return s, err
	}
	s.mapFile, s.sources = c.Level.Files[0], c.Level.Sources
	for _, k := range w.Rules().Kinds {
		s.kinds = append(s.kinds, k.Name)
	}
	return s, nil
}

func (s *start) encode() []byte {
	var e encoder
	e.text(s.build)
	e.bits(s.config.Seed)
	e.text(s.config.Difficulty)
	e.text(string(s.config.Script))
	e.texts(s.config.Upgrades)
	encodeFiles(&e, s.config.Tables)
	encodeFiles(&e, s.config.Trees)
	e.text(s.mapFile)
	e.texts(s.kinds)
	encodeFiles(&e, s.sources)
	e.text(string(s.plan))
	return e.data
}

func decodeStart(d *decoder) (s start) {
	s.build = d.text()
	s.config.Seed = d.bits()
	s.config.Difficulty = d.text()
	s.config.Script = world.Script(d.text())
	s.config.Upgrades = d.texts()
	s.config.Tables = decodeFiles[string](d, "the size of a stat table", mostTable)
	d.fail(checkTables(s.config.Tables))
	s.config.Trees = decodeFiles[string](d, "the size of a tree file", mostFile)
	s.mapFile = d.text()
	s.kinds = d.texts()
	s.sources = decodeFiles[[]byte](d, "the size of a map's file", mostFile)
	s.plan = d.bytes("the size of the level", mostFile)
	return s
}

// level makes the level again. The loader sees the files in the replay and no others.
func (s *start) level() (*levels.Level, error) {
	if len(s.plan) > 0 {
		return decodePlan(s.plan)
	}
	named := slices.DeleteFunc(slices.Sorted(maps.Keys(s.config.Trees)), func(key string) bool { return s.sources[key] != nil })
	return levels.Load(s.sources, s.mapFile, levels.Known{Kinds: s.kinds, Trees: named})
}
