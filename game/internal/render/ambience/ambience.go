// Package ambience gives each area of the foundry its light and its weather.
package ambience

import (
	"iter"

	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/tilemap"
	"github.com/rimefall/rimefall/levels/geom"
)

// Ambience is the look of one area.
type Ambience struct {
	// Light is the share of each colour that shows where no light falls. None is under 0.6.
	Light   paint.Color
	haze    paint.Color // of the patches of light that drift over the floor
	weather func(*scene.Scene)
}

var byArea = map[string]Ambience{
	"glacier": {paint.Color{R: 0.66, G: 0.74, B: 0.92, A: 1}, paint.Hex(0xa8d4ff), snow},
	"works":   {paint.Color{R: 0.66, G: 0.76, B: 0.76, A: 1}, paint.Hex(0x9fe0c8), dripsAndSteam},
	"furnace": {paint.Color{R: 0.86, G: 0.68, B: 0.66, A: 1}, paint.Hex(0xff9a50), cinders},
}

// Of returns the ambience of an area, by its name in a level.
func Of(area string) Ambience {
	if m, ok := byArea[area]; ok {
		return m
	}
	return byArea["glacier"]
}

// Snowing returns the ambience with snow for its weather.
func (m Ambience) Snowing() Ambience {
	m.weather = snow
	return m
}

// Draw adds the weather, and the light of the level's lamps.
func (m Ambience) Draw(s *scene.Scene, lamps iter.Seq[tilemap.Light]) {
	for lamp := range lamps {
		x, y := lamp.Pos.Tile()
		beat := s.Now + 10*paint.Noise(x, y)
		flicker := (paint.Pulse(beat, 0.6) + paint.Pulse(beat, 2.3) - 1) * 0.07 * s.Flashes
		at := scene.Px(lamp.Pos)
		reach := lamp.Radius * camera.Tile
		c := paint.From(lamp.Color)
		s.Light(at, 1.45*reach, c, 0.8+flicker)
		if s.World.Level().Grid.At(x, y) != geom.Pit { // a lamp blooms, and a lake of lava doesn't
			s.Air.Halo(scene.Up(at, 4), min(0.5*reach, 32), c.Glow(0.2+flicker))
		}
	}
	for spot := range spots(s, 13, 9, 8) {
		s.Light(spot.at, 130, m.haze, 0.2*hump(spot.progress))
	}
	m.weather(s)
}
