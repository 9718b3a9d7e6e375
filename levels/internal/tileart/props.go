package tileart

import "image/color"

// Frames of the animated props, and how long each shows.
const (
	propFrames = 4
	propMillis = 150
)

// A prop is a kind of cover. Its top rows go on the overhead layer, so that characters pass behind it.
type prop struct {
	name        string
	w, h, solid int
	moves       bool
	light       light
	draw        func(c canvas, frame int)
}

func (a *area) addProps(s *sheet) {
	s.newRow()
	runs := a != &glacier // there the machines are frozen
	for _, p := range []prop{
		{"crate", 1, 2, 1, false, light{}, a.crate},
		{"crate", 1, 2, 1, false, light{}, a.kegs},
		{"crates", 2, 2, 1, false, light{}, a.crates},
		{"crystal", 1, 2, 1, false, light{a.glow[4], 3}, a.crystal},
		{"brazier", 1, 2, 1, true, light{fire[4], 5}, a.brazier},
		{"lamp post", 1, 2, 1, false, light{brass[5], 4}, a.lampPost},
		{"pipes", 3, 2, 1, false, light{}, a.pipeStack},
		{"column", 1, 3, 1, false, light{}, a.column},
		{"statue", 2, 3, 1, false, light{}, a.statue},
		{"crystals", 2, 3, 1, false, light{a.glow[4], 5}, a.crystals},
		{"boulder", 2, 3, 2, false, light{}, a.boulder},
		{"anvil", 3, 3, 2, false, light{}, a.anvil},
		{"piston", 2, 3, 2, runs, light{}, a.piston},
		{"tank", 2, 3, 2, runs, light{a.glow[4], 4}, a.tank},
		{"engine", 4, 4, 3, runs, light{}, a.engine},
		{"crucible", 3, 4, 3, runs, light{a.glow[4], 6}, a.crucible},
		{"boiler", 3, 5, 3, true, light{fire[3], 5}, a.boiler},
		{"great gear", 5, 5, 3, runs, light{}, a.greatGear},
		{"sentinel", 5, 5, 3, false, light{a.glow[4], 6}, a.sentinel},
	} {
		frames := p.frames()
		for i, c := range frames {
			frames[i] = grounded(a.weathered(c))
		}
		s.add(piece{name: p.name, solid: p.solid, light: p.light, millis: propMillis, frames: frames})
	}
}

func (p prop) frames() []canvas {
	count := 1
	if p.moves {
		count = propFrames
	}
	return animate(count, func(frame int) canvas {
		c := newCanvas(p.w, p.h)
		p.draw(c, frame)
		return c
	})
}

func (a *area) cargo(c canvas, x, y, w, tall int, r ramp) {
	c.box(x, y, w, 6, tall, r)
	for i := 3; i < w-2; i += 3 {
		c.rect(x+i, y+7, 1, tall-2, r[1])
	}
	for i := range w - 2 {
		c.rect(x+1+i, y+7+i*(tall-3)/w, 1, 2, r[3])
	}
	c.rect(x, y+6, 2, tall, a.metal[3])
	c.rect(x+w-2, y+6, 2, tall, a.metal[2])
}

func (a *area) crate(c canvas, _ int) {
	a.cargo(c, 1, 13, 14, 11, timber)
	a.cargo(c, 3, 3, 10, 8, timber)
}

func (a *area) kegs(c canvas, _ int) {
	c.box(1, 7, 14, 6, 17, a.metal)
	for y := 15; y < 28; y += 5 {
		c.panel(3, y, 10, 4, a.metal, 3)
		c.rect(7, y+1, 2, 1, brass[4])
	}
}

func (a *area) crates(c canvas, _ int) {
	a.cargo(c, 1, 12, 15, 12, timber)
	a.cargo(c, 17, 14, 14, 10, a.cloth)
	a.cargo(c, 8, 2, 14, 9, timber)
}

func (a *area) crystal(c canvas, _ int) {
	c.shard(7, 28, 4, 26, 1, a.glow)
	c.shard(3, 29, 2, 11, -1, a.glow)
	c.shard(12, 30, 2, 13, 1, a.glow)
}

func (a *area) crystals(c canvas, _ int) {
	c.shard(8, 42, 4, 29, -4, a.glow)
	c.shard(23, 42, 4, 25, 5, a.glow)
	c.shard(15, 44, 6, 43, 2, a.glow)
	c.shard(6, 45, 3, 13, -3, a.glow)
	c.shard(23, 46, 3, 15, 2, a.glow)
}

func (a *area) brazier(c canvas, frame int) {
	c.box(2, 22, 12, 4, 4, a.stone)
	c.pipeDown(5, 17, 6, 7, a.metal)
	c.drum(8, 14, 6, 3, brass)
	c.disc(8, 14, 5, 2, fire[1])
	c.flame(8, 14, 4, 12, frame, fire)
}

func (a *area) lampPost(c canvas, _ int) {
	c.box(2, 20, 12, 4, 6, a.stone)
	c.box(4, 8, 8, 1, 12, a.metal)
	c.panel(5, 10, 6, 9, fire, 4)
	c.rect(7, 12, 2, 5, fire[5])
	c.box(2, 4, 12, 3, 2, a.metal)
	c.box(6, 2, 4, 1, 1, brass)
}

func (a *area) pipeStack(c canvas, _ int) {
	for i, r := range []ramp{copper, a.metal, a.trim} {
		c.pipeAcross(2, 7+i*7, 44, 6, r)
	}
	c.box(1, 4, 6, 4, 22, a.metal)
	c.box(41, 4, 6, 4, 22, a.metal)
	c.gear(17, 17, 7, 6, 0, a.cloth)
	c.dial(31, 11, 4, -50)
}

func (a *area) column(c canvas, _ int) {
	c.box(1, 36, 14, 5, 5, a.stone)
	c.pipeDown(3, 12, 10, 26, a.stone)
	c.hoop(8, 34, 5, 3, a.trim)
	c.hoop(8, 15, 5, 2, a.trim)
	c.crack(6, 21, 8, 3, a.stone[1], none)
	c.box(1, 3, 14, 8, 4, a.stone)
}

// statue is a founder, leaning on a hammer.
func (a *area) statue(c canvas, _ int) {
	c.box(2, 31, 28, 8, 7, a.stone)
	c.panel(11, 41, 10, 3, brass, 3)
	c.grid(4, 3, a.metal, a.glow[5],
		"         ######         ",
		"        #455443#        ",
		"       #45443332#       ",
		"       #44433322#       ",
		"       #40000002#       ",
		"       #40*00*02#       ",
		"   #####34000021#####   ",
		"  #4554#34433221#4432#  ",
		" #454433#343321#443322# ",
		" #443332#343221#333221# ",
		" #333221##3321##222111# ",
		"  #####432#21#321#####  ",
		"  #432#4332##3221#321#  ",
		"  #432#433#54#221#321#  ",
		"  #4332###4543###3321#  ",
		"   #334443#43#333221#   ",
		"    #22332#32#22211#    ",
		"     ######42######     ",
		"     #4332#42#3221#     ",
		"     #4323#42#2121#     ",
		"    #44323#42#21221#    ",
		"    #43323#42#21211#    ",
		"    #43233#42#22121#    ",
		"   #443233#42#221211#   ",
		"   #432##########121#   ",
		"   #432#55555554#121#   ",
		"  #4332#43333332#1211#  ",
		"  #4323#43*33*32#2111#  ",
		"  #3322#43333332#1111#  ",
		"  #2221#22222221#1111#  ",
		"   ##################   ",
	)
}

func (a *area) boulder(c canvas, _ int) {
	r := a.stone
	if a == &furnace {
		r = coal
	}
	rock := func(cx, cy, rx, ry int) {
		c.disc(cx, cy, rx+1, ry+1, ink)
		c.oval(cx, cy, rx, ry, func(u, v int) color.NRGBA {
			switch {
			case v < -30+abs(u+10)/3-25:
				return r[5]
			case v < -15-abs(u-15)/3:
				return r[4]
			case v > 62-abs(u)/4:
				return r[1]
			case u < 15+v/4:
				return r[3]
			}
			return r[2]
		})
		c.crack(cx-2, cy-ry/4, ry, rx, r[0], r[3])
	}
	rock(17, 24, 13, 17)
	rock(9, 37, 8, 8)
	rock(23, 39, 7, 6)
}

func (a *area) anvil(c canvas, _ int) {
	c.box(4, 26, 40, 12, 8, a.stone)
	c.box(13, 28, 24, 3, 4, a.metal)
	c.pipeDown(19, 20, 12, 10, a.metal)
	for x := range 13 {
		c.rect(1+x, 8, 1, 4+x*9/12, ink)
		c.rect(2+x, 9, 1, 2+x*9/12, a.metal[2])
		c.rect(2+x, 9, 1, 1+x/2, a.metal[4])
	}
	c.box(14, 7, 32, 9, 6, a.metal)
	c.box(22, 8, 14, 3, 2, a.glow)
	c.rect(40, 10, 3, 2, ink)
}
