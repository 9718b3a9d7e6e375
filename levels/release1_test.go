package levels_test

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"testing"

	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// everything.json is the Level that release 1's loader made of everything.tmx.
func TestALevelOfRelease1LoadsAsItDid(t *testing.T) {
	got, err := levels.Check(os.DirFS("testdata/release1"), "everything.tmx", levels.Known{Kinds: kitKinds(t), Trees: []string{"classic"}})
	if err != nil || len(got.Warnings) > 0 {
		t.Fatalf("%v %v", err, got)
	}
	stored, err := os.ReadFile("testdata/release1/everything.json")
	if err != nil {
		t.Fatal(err)
	}
	var want levels.Level
	decoder := json.NewDecoder(bytes.NewReader(stored))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&want); err != nil {
		t.Fatal(err)
	}
	want.Grid = got.Grid
	if got.Title != want.Title || !reflect.DeepEqual(played(got), played(&want)) {
		t.Errorf("%q is\n%+v, want\n%+v", got.Title, played(got), want)
	}

	for tile, cell := range map[[2]int]geom.Cell{
		{0, 0}: geom.Wall,  // on the layer walls
		{7, 3}: geom.Floor, // on the layer overhead
		{7, 4}: geom.Wall,  // by the property solid
		{7, 5}: geom.Pit,   // by the property pit
		{7, 6}: geom.Pit,   // on the layer pits
	} {
		if found := got.Grid.At(tile[0], tile[1]); found != cell {
			t.Errorf("tile %v is cell %d, want %d", tile, found, cell)
		}
	}
	var lights []levels.Light
	overhead := 0
	for s := range got.Art.Stamps(geom.Rect{Max: geom.V(20, 12)}) {
		if s.Light.Radius > 0 {
			lights = append(lights, s.Light)
		}
		if s.Overhead {
			overhead++
		}
	}
	if len(lights) != 1 || lights[0].Radius != 5 || lights[0].Color.G != 0x88 || overhead != 1 {
		t.Errorf("the lights are %v, and %d tiles are overhead", lights, overhead)
	}
}
