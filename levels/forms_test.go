package levels_test

import (
	"path/filepath"
	"reflect"
	"testing"

	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

var known = levels.Known{Kinds: []string{"grunt", "hound", "watcher"}, Trees: []string{"basic", "sentry"}}

// played returns the part of a level that the simulation sees.
func played(l *levels.Level) levels.Level {
	part := *l
	part.Title, part.Art, part.Warnings, part.Files, part.Sources = "", nil, nil, nil, nil
	part.Places = levels.Places{}
	return part
}

func loadForm(t testing.TB, name string) *levels.Level {
	t.Helper()
	l, err := levels.Check(levels.Disk(), filepath.Join("testdata", "forms", name), known)
	if err != nil {
		t.Fatal(err)
	}
	if len(l.Warnings) > 0 {
		t.Errorf("%s: unexpected warnings: %v", name, l.Warnings)
	}
	return l
}

func TestPlainMap(t *testing.T) {
	l := loadForm(t, "plain.tmx")
	if w, h := l.Grid.Size(); w != 24 || h != 14 || l.Grid.Free(9, 3) || !l.Grid.Free(8, 3) {
		t.Errorf("the grid is %d × %d, or its pillar is misplaced", w, h)
	}
	want := levels.Level{
		Area: "glacier", Grid: l.Grid, NextID: 10003,
		Player: levels.Player{Pos: geom.V(3.5, 10.5)},
		Enemies: []levels.Enemy{
			{ID: 2, Kind: "grunt", Pos: geom.V(13.5, 2.5), Patrol: levels.Route{Points: []geom.Vec{geom.V(13.5, 2.5), geom.V(20.5, 2.5), geom.V(20.5, 6.5)}}},
			{ID: 3, Kind: "grunt", Pos: geom.V(12.5, 11.5), Sight: new(12.0)},
		},
		Exits: []geom.Rect{geom.TileRect(21, 11)},
	}
	if got := played(l); !reflect.DeepEqual(got, want) || l.Title != "plain" {
		t.Errorf("%q is\n%+v, want\n%+v", l.Title, got, want)
	}
}

func TestEveryFormIsTheSameLevel(t *testing.T) {
	want := played(loadForm(t, "plain.tmx"))
	files, _ := filepath.Glob("testdata/forms/*.tm[xj]")
	if len(files) != 21 {
		t.Fatalf("found %d forms, want 21", len(files))
	}
	for _, file := range files {
		l := loadForm(t, filepath.Base(file))
		if got := played(l); !reflect.DeepEqual(got, want) {
			t.Errorf("%s is\n%+v, want\n%+v", file, got, want)
		}
		again, err := levels.Load(l.Sources, l.Files[0], known)
		if err != nil || len(again.Warnings) > 0 || !reflect.DeepEqual(played(again), want) {
			t.Errorf("%s does not load the same from its own sources: %v", file, err)
		}
	}
}
