package screens

import (
	"image"
	"image/color"
	"math"

	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/ui"
)

// Snowfield is the stage for pages that have no world behind them.
type Snowfield struct {
	// Ending puts the mage on it, beside the wreck of the Furnace.
	Ending bool
}

// Start implements Stage.
func (Snowfield) Start(ui.FrameInfo) {}

// Update implements Stage.
func (Snowfield) Update(ui.FrameInfo, float64) {}

// Close implements Stage.
func (Snowfield) Close() {}

// Theme implements Stage.
func (s Snowfield) Theme() audio.Theme {
	if s.Ending {
		return audio.Ending
	}
	return audio.Title
}

// Draw implements Stage.
func (s Snowfield) Draw(c ui.Canvas, f ui.FrameInfo) {
	stand := layOutEnding(c.Screen).ground
	c.Down(ui.Box(0, 0, c.W+1, stand.Y), ui.Ink, color.RGBA{0x22, 0x3a, 0x5e, 0xff})
	drawNightSky(c, stand.Y-50, f.Clock)
	drawSkyline(c, stand.Y-36)
	for layer, tint := range []color.RGBA{{0x2c, 0x48, 0x70, 0xff},
		{0x3d, 0x5f, 0x8a, 0xff}, {0x62, 0x88, 0xb0, 0xff}} {
		for x := 0; x <= c.W; x += 2 {
			k := float64(layer)
			swell := math.Sin(float64(x)/(47+k*9)+2*k) + 0.5*math.Sin(float64(x)/19+k)
			top := stand.Y - 50 + 17*layer + int((7-2*k)*swell)
			c.Fill(ui.Box(x, top, 2, 40), tint)
		}
	}
	c.Down(image.Rect(0, stand.Y, c.W+1, c.H+1), color.RGBA{0x62, 0x88, 0xb0, 0xff}, ui.Night)
	if s.Ending {
		drawTeaBreak(c, stand, f.Clock)
	}
	for i := range 140 {
		k := float64(i)
		depth := 0.4 + 0.6*math.Mod(k*0.618, 1)
		x := math.Mod(k*k*7.31+f.Clock*9*depth+6*math.Sin(f.Clock+k)+8, float64(c.W))
		y := math.Mod(k*k*3.77+f.Clock*26*depth, float64(c.H))
		size := 1 + int(depth+0.15)
		c.Moved(x, y).Fill(ui.Box(0, 0, size, size), ui.Alpha(ui.Paper, depth))
	}
}

// drawTeaBreak draws the mage and the guards round the kettle, which stands in the Furnace's wreck.
// On a short screen they are drawn finer, to fit under the story.
func drawTeaBreak(c ui.Canvas, stand image.Point, clock float64) {
	const height, storyHeight = 76, 50
	unit := min(max((stand.Y-storyHeight)*c.Unit/height, (c.Unit+1)/2), c.Unit)
	left := -stand.X * c.Unit / unit // the edge of the screen
	c = c.Moved(float64(stand.X), float64(stand.Y))
	c.Unit = unit
	const wrecked = 60 // seconds: well past the end of its dying
	furnace := image.Pt(24, -10)
	c.Sprite(ui.Sprite{Name: "furnace3/body/death", Time: wrecked}, furnace)
	kettle := furnace.Add(image.Pt(0, -32))
	c.Icon("ui/kettle", kettle)
	drawSteam(c, kettle.Add(image.Pt(-10, -3)), clock)
	for i, kind := range []string{"grunt", "hound", "tinker", "stomper"} {
		if at := image.Pt(-78-30*i, -16+i%2*20); at.X > left+16 {
			c.Figure(kind, "idle", clock+float64(i)/3, 1, at)
		}
	}
	c.Figure("mage", "idle", clock, 1, image.Pt(-54, 2))
}

// drawSteam draws puffs that rise from a spout, grow and fade.
func drawSteam(c ui.Canvas, spout image.Point, clock float64) {
	const puffs, height = 9, 34
	for i := range puffs {
		age := math.Mod(clock/3+float64(i)/puffs, 1)
		size := 2 + int(4*age)
		drift := -8*age + 3*age*math.Sin(7*age+float64(i))
		puff := ui.Box(spout.X-size/2, spout.Y-size, size, size)
		c.Moved(drift, -height*age).Fill(puff, ui.Alpha(ui.Paper, 0.7*(1-age)))
	}
}

// scatter returns the ith of some numbers that lie evenly, but in no order, from 0 to 1.
func scatter(i int, step float64) float64 { return math.Mod(float64(i*i)*step+float64(i)*0.618, 1) }

// drawNightSky draws stars and the northern lights, down to the horizon.
func drawNightSky(c ui.Canvas, horizon int, clock float64) {
	for i := range 90 {
		at := ui.Box(int(scatter(i, 0.137)*float64(c.W)), int(scatter(i, 0.291)*float64(horizon)), 1, 1)
		c.Fill(at, ui.Alpha(ui.Mist, 0.45+0.3*math.Sin(2*clock+float64(i))))
	}
	for k, tint := range []color.RGBA{{0x6f, 0xdc, 0x8c, 0xff}, ui.Ice} {
		for x := 0; x <= c.W; x += 3 {
			u := float64(x) + 260*float64(k)
			sway := 20*math.Sin(u/83+0.2*clock) + 7*math.Sin(u/29-0.35*clock)
			hem := int(float64(horizon)*(0.5+0.2*float64(k)) + sway)
			glow := ui.Alpha(tint, 0.17+0.09*math.Sin(u/57+0.5*clock)+0.04*math.Sin(u/4+clock))
			tall := 62 + int(18*math.Sin(u/13+0.4*clock))
			c.Down(ui.Box(x, hem-tall, 3, tall), color.RGBA{}, glow)
			c.Down(ui.Box(x, hem, 3, 5), glow, color.RGBA{})
		}
	}
}

// drawSkyline draws the foundry's sheds and chimneys from afar, with snow on them and no smoke.
func drawSkyline(c ui.Canvas, ground int) {
	wall := color.RGBA{0x17, 0x24, 0x42, 0xff}
	snow := color.RGBA{0x4a, 0x6c, 0x98, 0xff}
	block := func(x, width, height int) {
		c.Fill(ui.Box(x, ground-height, width, height), wall)
		c.Fill(ui.Box(x, ground-height, width, 1), snow)
	}
	for i := 0; 34*i < c.W; i++ {
		x := 34 * i
		height := 26 + int(20*scatter(i, 0.37))
		if i%3 != 1 {
			top := height + 16 + int(34*scatter(i, 0.73))
			block(x+8, 7, top)
			c.Fill(ui.Box(x+7, ground-top, 9, 3), wall)
			c.Fill(ui.Box(x+7, ground-top-1, 9, 1), snow)
		}
		for step := range 16 { // a sawtooth roof
			block(x+2*step, 2, height+step%8)
		}
		for pane := range 4 {
			c.Fill(ui.Box(x+4+7*pane, ground-height+6, 2, 4), ui.Alpha(ui.Ice, 0.3*scatter(i+pane, 0.41)))
		}
	}
}
