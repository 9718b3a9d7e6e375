package levels_test

import (
	"encoding/base64"
	"fmt"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// These are what tmxrasterizer 1.8 can't draw, or what Tiled has had only since. The rest is compared with its picture, in tilemap.
func TestStamps(t *testing.T) {
	embedded := base64.StdEncoding.EncodeToString(folder(t, "")["tiles.png"])
	collection := func(attributes, tile string) string {
		return `<tileset firstgid="1" ` + attributes + `><tile id="0" ` + tile + `</tile></tileset><layer><data encoding="csv">0,0,1,0</data></layer>`
	}
	const picture = `><image source="tiles.png"/>` // 48 × 16 px
	for name, c := range map[string]struct {
		content string
		want    []string // the part of the image, and where it lands
	}{
		"own size":      {collection("", picture), []string{"(0,0)-(48,16) {{0 1} {3 2}}"}},
		"part":          {collection("", `x="16" y="8" width="8" height="8"`+picture), []string{"(16,8)-(24,16) {{0 1.5} {0.5 2}}"}},
		"grid size":     {collection(`tilerendersize="grid"`, picture), []string{"(0,0)-(48,16) {{0 1} {1 2}}"}},
		"proportions":   {collection(`tilerendersize="grid" fillmode="preserve-aspect-fit"`, `width="32"`+picture), []string{"(0,0)-(32,16) {{0 1.25} {1 1.75}}"}},
		"embedded":      {collection("", `><image format="png"><data encoding="base64">`+embedded+`</data></image>`), []string{"(0,0)-(48,16) {{0 1} {3 2}}"}},
		"data URL":      {collection("", `><image source="data:image/png;base64,`+embedded+`"/>`), []string{"(0,0)-(48,16) {{0 1} {3 2}}"}},
		"template":      {`<objectgroup><object template="t.tx" x="8" y="32"/></objectgroup>`, []string{"(16,0)-(32,16) {{0.5 1} {1.5 2}}"}},
		"of our class":  {`<objectgroup><object template="t.tx" type="barrel" x="8" y="32"/></objectgroup>`, nil},
		"repeated":      {`<imagelayer offsetx="16" repeatx="1"` + picture + `</imagelayer>`, []string{"(0,0)-(48,16) {{-2 0} {1 1}}", "(0,0)-(48,16) {{1 0} {4 1}}"}},
		"out of a view": {`<imagelayer offsetx="32"` + picture + `</imagelayer>`, nil},
	} {
		l := clean(t, folder(t, sized(2, 2, c.content),
			"t.tx", `<template><tileset firstgid="1" source="t.tsx"/><object gid="2"/></template>`,
			"t.tsx", `<tileset tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>`))
		var got []string
		for s := range l.Art.Stamps(geom.Rect{Max: geom.V(2, 2)}) {
			got = append(got, fmt.Sprint(s.Frames[0].Area, " ", s.Bounds()))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAFrameWithNoDurationStopsTheAnimation(t *testing.T) {
	for _, c := range []struct {
		durations []float64
		want      []int // at 0.5, 1.5, 2.5 and 3.5 s
	}{
		{[]float64{1, 1}, []int{0, 1, 0, 1}},
		{[]float64{1, 1, 0}, []int{0, 1, 2, 2}},
		{[]float64{1, 0, 1}, []int{0, 1, 1, 1}},
		{[]float64{0, 1, 1}, []int{0, 0, 0, 0}},
		{[]float64{0, 0}, []int{0, 0, 0, 0}},
	} {
		var tile levels.Tile
		for _, seconds := range c.durations {
			tile.Frames = append(tile.Frames, levels.Frame{Duration: seconds})
		}
		got := []int{tile.FrameAt(0.5), tile.FrameAt(1.5), tile.FrameAt(2.5), tile.FrameAt(3.5)}
		if !slices.Equal(got, c.want) {
			t.Errorf("frames of %v s show as %v, want %v", c.durations, got, c.want)
		}
	}
}
