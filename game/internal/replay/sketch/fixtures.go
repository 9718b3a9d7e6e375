package sketch

import (
	"image"
	"slices"

	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/worldview"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

var (
	doorSprites  = map[levels.Lock]string{levels.Near: "door/auto", levels.Key: "door/key", levels.Cleared: "door/sealed", levels.Kin: "door/sealed"}
	thingSprites = map[string]string{
		worldview.FireBarrel: "object/barrel/fire", worldview.FrostBarrel: "object/barrel/frost",
		string(levels.HeartItem): "object/heart", string(levels.KeyItem): "object/key",
	}
)

// tilesInView yields the tiles of an area that may be on the screen.
func (s *Sketch) tilesInView(area geom.Rect) func(yield func(x, y int) bool) {
	margin := geom.V(2, 2)
	near := geom.Rect{Min: s.camera.View().Min.Sub(margin), Max: s.camera.View().Max.Add(margin)}
	return geom.Rect{Min: near.Clamp(area.Min), Max: near.Clamp(area.Max)}.Tiles
}

// drawFixtures draws what the level itself says is there.
func (s *Sketch) drawFixtures() {
	s.drawIce()
	for _, vent := range s.level.Vents {
		for x, y := range s.tilesInView(vent.Area) {
			s.floor.Sprite(paint.Animation("object/vent/idle").At(0), scene.Px(geom.TileCentre(x, y)), paint.Style{})
		}
	}
	for _, exit := range s.level.Exits {
		s.floor.Sprite(paint.Animation("object/exit/open").At(s.seconds()), scene.Px(exit.Centre()), paint.Style{})
	}
	for _, alarm := range s.level.Alarms {
		s.drawStanding("object/alarm/idle", alarm)
	}
	for _, d := range s.level.Doors {
		s.drawDoor(d)
	}
}

func (s *Sketch) drawIce() {
	icy := map[image.Point]bool{}
	for _, area := range s.level.Ice {
		for x, y := range s.tilesInView(area) {
			if s.level.Grid.Free(x, y) {
				icy[image.Pt(x, y)] = true
			}
		}
	}
	for tile := range icy {
		frame := 16 * int(paint.Noise(tile.X, tile.Y)*4) // four patterns, each with every set of edges
		for bit, side := range [...]image.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}} {
			if icy[tile.Add(side)] {
				frame += 1 << bit
			}
		}
		s.floor.Sprite(&paint.Animation("object/slick").Frames[frame], scene.Px(geom.TileCentre(tile.X, tile.Y)), paint.Style{})
	}
}

func (s *Sketch) drawDoor(d levels.Door) {
	size := d.Area.Size()
	left, top := d.Area.Min.Tile()
	orientation := "/v"
	if size.X > size.Y || size.X == size.Y && !s.level.Grid.Free(left-1, top) {
		orientation = "/h"
	}
	for x, y := range s.tilesInView(d.Area) {
		at := scene.Px(geom.TileCentre(x, y))
		motion := paint.Animation(doorSprites[d.Opens] + orientation)
		if slices.Contains(s.Now.Things, worldview.Thing{Kind: worldview.OpenDoor, Pos: d.Area.Centre()}) {
			s.floor.Sprite(paint.FrameAt(motion, 1), at, paint.Style{})
			continue
		}
		s.standing.Depth(at.Y + camera.Tile/2 - 1)
		s.standing.Sprite(paint.FrameAt(motion, 0), at, paint.Style{})
	}
}

func (s *Sketch) drawThings() {
	for _, t := range s.Now.Things {
		if name := thingSprites[t.Kind]; name != "" {
			s.drawStanding(name, t.Pos)
		}
	}
}

func (s *Sketch) drawStanding(sprite string, at geom.Vec) {
	feet := scene.Feet(at, 0.4)
	s.floor.Sprite(paint.Animation("fx/shadow").At(0), feet, paint.Style{})
	s.standing.Depth(feet.Y)
	s.standing.Sprite(paint.Animation(sprite).At(s.seconds()), feet, paint.Style{})
}
