// Package scenetest sets up worlds and scenes for the renderer's tests.
package scenetest

import (
	"image"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

var kinds = map[rune]string{
	'g': "grunt", 's': "stomper", 'h': "hound", 'u': "gunner",
	'r': "ram", 't': "tinker", 'w': "watcher", 'F': "furnace",
}

// Level returns the level in a drawing: # is a wall, P the player, E the exit, and g, s, h, u, r, t, w and F
// are enemies, who face west.
func Level(drawing string) *levels.Level {
	rows := strings.Fields(drawing)
	level := &levels.Level{Grid: geom.NewGrid(len(rows[0]), len(rows)), NextID: 1}
	for y, row := range rows {
		for x, c := range row {
			at := geom.TileCentre(x, y)
			switch {
			case c == '#':
				level.Grid.Set(x, y, geom.Wall)
			case c == 'P':
				level.Player.Pos = at
			case c == 'E':
				level.Exits = append(level.Exits, geom.TileRect(x, y))
			case kinds[c] != "":
				level.Enemies = append(level.Enemies, levels.Enemy{
					ID: level.NextID, Kind: kinds[c], Pos: at, Facing: 180,
				})
				level.NextID++
			}
		}
	}
	return level
}

// World starts a run in which the player stands still and isn't hurt.
func World(t testing.TB, level *levels.Level) *world.World {
	t.Helper()
	w, err := world.New(world.Config{Level: level, Seed: 1, Script: world.Still})
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// Scene returns an empty frame of a world as it stands, on a screen of 1280×720 with the player in the middle.
func Scene(w *world.World) *scene.Scene {
	s := &scene.Scene{World: w, Camera: &camera.Camera{}, Alpha: 1, Now: scene.Time(w), Flashes: 1}
	at := w.Player().Pos
	s.Camera.Follow(camera.Target{Screen: image.Pt(1280, 720), Player: at, Aim: at, Level: at.Scale(2)}, 0)
	s.Begin()
	return s
}

// Until steps a world until something holds, which it must within ten seconds.
func Until(t testing.TB, w *world.World, what string, holds func() bool) {
	t.Helper()
	for range 600 {
		w.Step(world.Input{})
		if holds() {
			return
		}
	}
	t.Fatalf("after ten seconds, still no %s", what)
}
