package replay

import (
	"maps"
	"math"
	"runtime/debug"
	"slices"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// start is the first frame of a file: all that the run starts from.
type start struct {
	rules  int // as in world.RulesVersion
	build  string
	config world.Config // its level is stored by the fields below

	// A level is its map's files, with the enemy kinds that they may name; or, if it was made in code, JSON.
	mapFile   string
	sources   levels.Bundle
	kinds     []string
	levelJSON []byte
	release1  bool // the level is read as release 1 read it

	// The level's title and its rows of cells, for a build with other rules that can't load the rest.
	// Version 1 has neither.
	title string
	rows  []string
}

func startOf(c world.Config, w *world.World) (s start, err error) {
	s = start{
		rules: world.RulesVersion, build: buildName(), config: c,
		release1: c.Level.Release1, title: c.Level.Title, rows: encodeGrid(c.Level.Grid),
	}
	s.config.Upgrades = slices.Clone(c.Upgrades)
	// The built-in tables and trees go in too: a later build may have tuned them.
	s.config.Trees = w.TreeFiles()
	s.config.Tables = assets.Tables()
	maps.Copy(s.config.Tables, c.Tables)
	if len(c.Level.Sources) == 0 {
		s.levelJSON, err = encodeLevel(c.Level)
		return s, err
	}
	s.mapFile = c.Level.Files[0]
	s.sources = c.Level.Sources
	for _, k := range w.Rules().Kinds {
		s.kinds = append(s.kinds, k.Name)
	}
	return s, nil
}

func buildName() string {
	info, ok := debug.ReadBuildInfo()
	if ThisBuild != "" || !ok {
		return ThisBuild
	}
	return info.Main.Version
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
	e.text(string(s.levelJSON))

	e.int(s.rules)
	e.bool(s.release1)
	e.text(s.title[:min(len(s.title), maxNameLength)])
	e.texts(s.rows)
	return e.data
}

func decodeStart(d *decoder, format int) (s start) {
	s.build = d.text()
	s.config.Seed = d.bits()
	s.config.Difficulty = d.text()
	s.config.Script = world.Script(d.text())
	s.config.Upgrades = d.texts()
	s.config.Tables = decodeFiles[string](d, "the size of a stat table", maxTableSize)
	s.config.Trees = decodeFiles[string](d, "the size of a tree file", maxFileSize)
	s.mapFile = d.text()
	s.kinds = d.texts()
	s.sources = decodeFiles[[]byte](d, "the size of a map's file", maxFileSize)
	s.levelJSON = d.bytes("the size of the level", maxFileSize)
	if format == 1 {
		s.rules = release1Rules
		s.release1 = true
		return s
	}
	s.rules = d.count("the number of its rules", math.MaxInt32)
	s.release1 = d.bool()
	s.title = d.text()
	s.rows = d.texts()
	return s
}

// level makes the level again. The loader sees the files in the replay and no others.
func (s *start) level() (*levels.Level, error) {
	if len(s.levelJSON) > 0 {
		level, err := decodeLevel(s.levelJSON)
		if err != nil {
			return nil, err
		}
		level.Release1 = s.release1
		return level, nil
	}
	known := levels.Known{Kinds: s.kinds}
	for _, key := range slices.Sorted(maps.Keys(s.config.Trees)) {
		if s.sources[key] == nil { // it is a tree's name, and not one of the map's files
			known.Trees = append(known.Trees, key)
		}
	}
	if s.release1 {
		return levels.LoadAsRelease1(s.sources, s.mapFile, known)
	}
	level, err := levels.Load(s.sources, s.mapFile, known)
	if err == nil {
		level.Sources = s.sources // with a mod's sprites and thoughts, which the map doesn't refer to
	}
	return level, err
}

// bareLevel returns the level's floor, pits and walls, with no artwork and nothing on them.
func (s *start) bareLevel() (*levels.Level, error) {
	grid, err := decodeGrid(s.rows)
	if err != nil {
		return nil, err
	}
	return &levels.Level{Title: s.title, Grid: grid}, nil
}
