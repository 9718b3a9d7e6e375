package tileart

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

func (a *area) addProps(s *tilesetBuilder) {
	s.newRow()
	runs := a != &glacier // there the machines are frozen
	for _, p := range []prop{
		{"crate", 1, 2, 1, false, light{}, a.crate},
		{"crate", 1, 2, 1, false, light{}, a.cogs},
		{"crates", 2, 2, 1, false, light{}, a.bales},
		{"rack", 2, 2, 1, false, light{}, a.rack},
		{"cart", 2, 2, 1, false, light{}, a.cart},
		{"bench", 3, 2, 1, false, light{}, a.bench},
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
			frames[i] = withShadow(a.weathered(c))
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

func (a *area) crystal(c canvas, _ int) {
	c.shard(6, 27, 2, 25, -3, a.glow)
	c.shard(9, 29, 3, 21, 4, a.glow)
	c.shard(5, 30, 3, 13, -3, a.glow)
	c.shard(11, 30, 1, 7, 2, a.glow)
}

func (a *area) crystals(c canvas, _ int) {
	c.shard(10, 42, 4, 32, -7, a.glow)
	c.shard(21, 42, 3, 22, 8, a.glow)
	c.shard(14, 44, 5, 43, 6, a.glow)
	c.shard(6, 45, 3, 13, -3, a.glow)
	c.shard(23, 46, 3, 15, 2, a.glow)
}

func (a *area) brazier(c canvas, frame int) {
	c.box(2, 22, 12, 4, 4, a.stone)
	c.pipeDown(5, 17, 6, 7, a.metal)
	c.cylinder(8, 14, 6, 3, brass)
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

func (a *area) anvil(c canvas, _ int) {
	c.box(4, 26, 40, 12, 8, a.stone)
	c.box(13, 28, 24, 3, 4, a.metal)
	c.pipeDown(19, 20, 12, 10, a.metal)
	for x := range 13 {
		c.rect(1+x, 10-x/4, 1, 4+x, ink)
		c.rect(1+x, 11-x/4, 1, 2+x, a.metal[2])
		c.rect(1+x, 11-x/4, 1, 1+x*2/3, a.metal[4])
	}
	c.box(14, 7, 32, 9, 6, a.metal)
	c.box(22, 8, 14, 3, 2, a.glow)
	c.rect(40, 10, 3, 2, ink)
}
