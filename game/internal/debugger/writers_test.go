package debugger

import (
	"testing"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// squadRoom has three grunts of one squad. Grunts 1 and 3 sound an alarm, after 1 s and 1.5 s. Only 1 faces the player.
func squadRoom() world.Config {
	level := &levels.Level{Grid: geom.NewGrid(16, 7), NextID: 4}
	level.Player.Pos = geom.TileCentre(9, 3)
	for i, tree := range []string{"first", "idle", "second"} {
		level.Enemies = append(level.Enemies, levels.Enemy{
			ID: i + 1, Kind: "grunt", Tree: tree, Squad: "guards", Pos: geom.TileCentre([]int{6, 14, 15}[i], 3),
			Speed: new(0.0), Sight: new(4.0),
		})
	}
	const idle = "{type: wait, seconds: 1000}"
	alarm := func(seconds string) string {
		return "{type: memory_sequence, children: [{type: wait, seconds: " + seconds + "}, {type: set, name: sound alarm, key: alarm, shared: true}, " + idle + "]}"
	}
	return world.Config{Level: level, Script: world.Still, Trees: map[string]string{"first": alarm("1"), "idle": idle, "second": alarm("1.5")}}
}

type writer struct {
	By, Name, AgentName string
	Agent, Tick         int
}

// shownWriters is the part of a frame that says who wrote the keys.
type shownWriters struct {
	Original struct {
		Mind struct {
			Board []struct {
				Key    string
				Shared bool
				Writer writer
			}
		}
	}
}

func TestASquadsKeyShowsWhoWroteIt(t *testing.T) {
	f := begin(t, squadRoom(), func(*world.World) world.Input { return world.Input{} })
	writerOf := func(key string, tick int) writer {
		var shown shownWriters
		f.ask(request{Do: "frame", Enemy: 2, Tick: tick}, &shown)
		for _, e := range shown.Original.Mind.Board {
			if e.Key == key && e.Shared {
				return e.Writer
			}
		}
		return writer{}
	}
	name := f.world.Enemy(1).Kind.Name
	first, second := writer{"node", "sound alarm", name, 1, 61}, writer{"node", "sound alarm", name, 3, 91}
	for range 200 {
		f.play(1)
		want := writer{}
		switch tick := f.world.Tick(); {
		case tick >= second.Tick:
			want = second
		case tick >= first.Tick:
			want = first
		}
		_, sounded := f.world.Enemy(2).Mind.Brain().Board().Get("alarm")
		if got := writerOf("alarm", latest); got != want || sounded != (want != writer{}) {
			t.Fatalf("live, tick %d has the alarm by %+v, want %+v", f.world.Tick(), got, want)
		}
	}
	// Tick 140 is reached by stepping on from 70, past a write that nobody traces.
	for _, c := range []struct {
		tick int
		want writer
	}{{100, second}, {60, writer{}}, {61, first}, {70, first}, {140, writer{}}, {91, second}} {
		if got := writerOf("alarm", c.tick); got != c.want {
			t.Errorf("rewound, tick %d has the alarm by %+v, want %+v", c.tick, got, c.want)
		}
	}
	if got := writerOf("sightings", 190); got.By != "program" || got.Agent != 0 || got.Tick < 160 {
		t.Errorf("the sightings are by %+v", got)
	}
}
