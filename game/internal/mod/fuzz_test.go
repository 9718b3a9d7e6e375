package mod_test

import (
	"archive/zip"
	"testing"

	"github.com/rimefall/rimefall/game/internal/mod"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// FuzzTables runs every kind of whatever it accepts. Each problem must have a file and a line.
func FuzzTables(f *testing.F) {
	names := []string{"mod.yaml"}
	for _, layout := range mod.Layouts()[1:] {
		names = append(names, "tables/"+layout.Name+".yaml")
	}
	for i, name := range names {
		f.Add(uint8(i), sample(f)[name])
	}
	f.Add(uint8(2), "- {name: a, from: furnace, phases: [0.5], cogs: [], mass: 1, fov: 0}")
	f.Add(uint8(6), "chill: {stacks: [1]}\nhorde: {kinds: [{kind: grunt, share: 1}]}")
	others := sample(f)
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		all := files{"trees/wasp.yaml": others["trees/wasp.yaml"]}
		for _, name := range names[1:] {
			all[name] = others[name]
		}
		all[names[int(which)%len(names)]] = text
		m, err := all.open()
		for _, p := range m.Problems {
			if p.File == "" || p.Line < 1 {
				t.Errorf("%v has no place", p)
			}
		}
		if err != nil {
			return
		}
		level := &levels.Level{Grid: geom.NewGrid(20, 20), Player: levels.Player{Pos: geom.V(10, 10)}}
		for i, kind := range m.Rules.Kinds {
			level.Enemies = append(level.Enemies, levels.Enemy{ID: i + 1, Kind: kind.Name, Pos: geom.V(6, 2+float64(i%16))})
		}
		w, err := world.New(world.Config{Level: level, Tables: m.Tables, Trees: m.TreeTexts()})
		if err != nil {
			t.Fatal("the mod loads, and the world doesn't: ", err)
		}
		for range 90 {
			w.Step(world.Input{})
		}
	})
}

func FuzzZip(f *testing.F) {
	small := files{"a/mod.yaml": manifest, "a/maps/b.tmx": "<map/>", "a/maps": "", "__MACOSX/x": ""}
	f.Add(small.zipped(f, nil))
	f.Add(small.zipped(f, func(h *zip.FileHeader) { h.Method = zip.Store }))
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, err := openZip(data); err == nil && m.Rules == nil {
			t.Error("a mod with no error has no rules")
		}
	})
}
