package props

import (
	"image"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

const ringTime = 3 // seconds that an alarm swings

var doorLooks = map[levels.Lock]struct {
	sprite string
	light  paint.Color
}{
	levels.Near:    {"door/auto", paint.Azure},
	levels.Key:     {"door/key", paint.Gold},
	levels.Cleared: {"door/sealed", paint.Fire},
	levels.Kin:     {"door/sealed", paint.Gold},
}

func drawDoors(s *scene.Scene) {
	for _, d := range s.World.Doors() {
		if !s.Shows(d.Area.Centre(), 2+d.Area.Size().Len()) {
			continue
		}
		look := doorLooks[d.Opens]
		way := "/v"
		if isHorizontal(d, s.World.Level().Grid) {
			way = "/h"
		}
		motion := paint.Animation(look.sprite + way)
		open := paint.Clamp01((float64(d.Since) + s.Alpha) * entities.TickSeconds / motion.Duration())
		if !d.Open {
			open = 1 - open
		}
		for x, y := range tilesInView(s, d.Area) {
			at := scene.Px(geom.TileCentre(x, y))
			layer := &s.Floor
			if open < 1 {
				layer = &s.Standing
				layer.Depth(at.Y + camera.Tile/2 - 1)
				s.Light(at, 30, look.light, 0.3*(1-open))
			}
			layer.Sprite(paint.FrameAt(motion, open), at, paint.Style{})
		}
		if d.Opens == levels.Kin && open < 1 {
			drawKinSeal(s, d, open)
		}
		if d.Opens == levels.Key && open < 1 { // one lock for the whole door, which springs off as it opens
			s.Standing.Depth(d.Area.Max.Y * camera.Tile)
			s.Standing.Sprite(paint.Animation("door/lock").At(0),
				scene.Up(scene.Px(d.Area.Centre()), 5+16*paint.EaseOut(open)), paint.Style{Fade: open * open})
		}
	}
}

// drawKinSeal hangs a guard's face on a door that opens only for one, and shows how near bolts are to forcing it.
func drawKinSeal(s *scene.Scene, d world.Door, open float64) {
	at := scene.Up(scene.Px(d.Area.Centre()), 5)
	s.Standing.Depth(d.Area.Max.Y * camera.Tile)
	s.Standing.Sprite(paint.Animation("door/kin").At(0), at, paint.Style{Fade: open})
	if d.Dents > 0 && !d.Open {
		bar := image.Rect(-9, 10, 9, 12).Add(paint.Point(at))
		s.Standing.Rect(bar.Inset(-1), paint.Ink)
		s.Standing.Bar(bar, 1-float64(d.Dents)/float64(s.World.Rules().Rewiring.DoorHits), paint.Paper, paint.Slate)
	}
}

// isHorizontal reports whether a door is part of a wall that runs from left to right.
func isHorizontal(d world.Door, walls *geom.Grid) bool {
	if size := d.Area.Size(); size.X != size.Y {
		return size.X > size.Y
	}
	x, y := d.Area.Min.Tile()
	return !walls.Free(x-1, y)
}

func drawExits(s *scene.Scene) {
	for _, exit := range s.World.Level().Exits {
		if s.Shows(exit.Centre(), 4) {
			at := scene.Px(exit.Centre())
			s.Floor.Sprite(paint.Animation("object/exit/open").At(s.Now), at, paint.Style{})
			s.Light(at, 64, paint.Green, 0.45+0.15*paint.Pulse(s.Now, 0.7))
		}
	}
}

// drawHatches draws a hatch at each spawner that is one spot. It opens while an enemy is on its way up.
func drawHatches(s *scene.Scene) {
	for _, spawner := range s.World.Level().Spawners {
		at := spawner.Area.Centre()
		if spawner.Area.Size().Len() > 3 || !s.Shows(at, 1) || s.World.Rules().Kind(spawner.Kind).Boss() {
			continue
		}
		open := 0.0
		for _, m := range s.World.Marks() {
			if m.Pos.Near(at, 1.5) {
				open = max(open, 2*(1-float64(m.Left)/float64(max(m.Total, 1))))
			}
		}
		s.Floor.Sprite(paint.FrameAt(paint.Animation("object/hatch"), open), scene.Px(at), paint.Style{})
	}
}

func drawPickups(s *scene.Scene) {
	for _, p := range s.World.Pickups() {
		if !s.Shows(p.Pos, 3) {
			continue
		}
		at := scene.Feet(p.Pos, 0.4)
		light := paint.Gold
		if p.Item == levels.HeartItem {
			light = paint.Red
		}
		s.Standing.Depth(at.Y)
		s.Standing.Sprite(paint.Animation("object/"+string(p.Item)).At(s.Now), at, paint.Style{})
		s.Light(scene.Up(at, 6), 36, light.Mix(paint.White, 0.3), 0.55)
		if beat := s.Now/1.6 - float64(int(s.Now/1.6)); beat < 0.5 {
			s.Floor.Circle(scene.Up(paint.Snap(at), 5), 7+16*paint.EaseOut(2*beat), 1, paint.Paper.Fade(0.4*(1-2*beat)))
		}
	}
}

func (p *Props) drawAlarms(s *scene.Scene) {
	for _, alarm := range s.World.Level().Alarms {
		if !s.Shows(alarm, 5) {
			continue
		}
		at := scene.Feet(alarm, 0.3)
		name := "object/alarm/idle"
		if rungAt, ok := p.rungAt[alarm]; ok && s.Now-rungAt < ringTime {
			name = "object/alarm/ringing"
			s.Light(scene.Up(at, 16), 90, paint.Red, 0.8*s.Blink(2.5))
		}
		s.Light(scene.Up(at, 16), 32, paint.Gold, 0.35)
		s.Standing.Depth(at.Y)
		s.Standing.Sprite(paint.Animation(name).At(s.Now), at, paint.Style{})
	}
}
