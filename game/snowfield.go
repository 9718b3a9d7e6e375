package game

import (
	"image"
	"image/color"
	"math"

	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/ui"
)

// snowfield is the stage where there is no world. In the ending the mage stands on it, beside the frozen Furnace.
type snowfield struct{ ending bool }

func (snowfield) update(*game, float64) {}
func (snowfield) close(*game)           {}

func (s snowfield) theme() audio.Theme {
	if s.ending {
		return audio.Ending
	}
	return audio.Title
}

func (s snowfield) draw(g *game, c ui.Canvas) {
	stand := image.Pt(c.W/2-125, c.H/2+78)
	if c.Upright() {
		stand = image.Pt(c.W/2, c.H/2-30)
	}
	c.Down(ui.Box(0, 0, c.W+1, stand.Y), ui.Ink, color.RGBA{0x22, 0x3a, 0x5e, 0xff})
	for layer, tint := range []color.RGBA{{0x2c, 0x48, 0x70, 0xff}, {0x3d, 0x5f, 0x8a, 0xff}, {0x62, 0x88, 0xb0, 0xff}} {
		for x := 0; x <= c.W; x += 2 {
			k := float64(layer)
			top := stand.Y - 50 + 17*layer + int((7-2*k)*(math.Sin(float64(x)/(47+k*9)+2*k)+0.5*math.Sin(float64(x)/19+k)))
			c.Fill(ui.Box(x, top, 2, 40), tint)
		}
	}
	c.Down(image.Rect(0, stand.Y, c.W+1, c.H+1), color.RGBA{0x62, 0x88, 0xb0, 0xff}, ui.Night)
	if s.ending {
		furnace := stand.Add(image.Pt(26, -4))
		c.Icon("furnace/shadow", furnace)
		c.Icon("furnace/ice", furnace)
		c.Figure("mage", "idle", g.clock, 1, stand.Add(image.Pt(-58, 6)))
	}
	for i := range 140 {
		k := float64(i)
		depth := 0.4 + 0.6*math.Mod(k*0.618, 1)
		x := math.Mod(k*k*7.31+g.clock*9*depth+6*math.Sin(g.clock+k)+8, float64(c.W))
		y := math.Mod(k*k*3.77+g.clock*26*depth, float64(c.H))
		size := 1 + int(depth+0.15)
		c.Moved(x, y).Fill(ui.Box(0, 0, size, size), ui.Alpha(ui.Paper, depth))
	}
}
