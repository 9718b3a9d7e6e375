package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// pose is one frame of an action, which any character can play.
type pose struct {
	state  string
	beat   int         // the frame's number, for parts that tick along: keys, scarves, flames
	body   image.Point // offset of the torso and all that rides on it
	head   image.Point // further offset of the head; it lags the body, which gives it weight
	squash int
	lean   int
	heat   int // see heated
	recoil int // pixels by which the weapon is drawn back
	stride int // in a dash on four legs: pixels by which fore and hind feet are flung apart
	flash  bool
}

// action is the poses of one state.
type action struct {
	state     string
	frameTime float64
	loop      bool
	poses     []pose
}

var pt = image.Pt

var actions = []action{
	{"idle", .14, true, []pose{
		{}, {}, {}, {squash: 1, head: pt(0, -1)},
		{squash: 1, heat: 1}, {squash: 1, heat: 1}, {squash: 1}, {head: pt(0, 1)},
	}},
	{"walk", .06, true, []pose{
		{lean: 1, head: pt(0, -1)}, {lean: 1, squash: 1}, {lean: 1, head: pt(0, 1)}, {lean: 1, body: pt(0, -1)},
		{lean: 1, head: pt(0, -1)}, {lean: 1, squash: 1}, {lean: 1, head: pt(0, 1)}, {lean: 1, body: pt(0, -1)},
	}},
	// The character rears back, crouches and trembles while its fire goes white.
	{"windup", .08, false, []pose{
		{squash: -1, recoil: 1},
		{squash: -1, lean: -1, heat: 1, recoil: 1},
		{lean: -2, heat: 1, recoil: 2},
		{squash: 1, lean: -2, heat: 2, recoil: 2},
		{squash: 1, lean: -2, body: pt(-1, 0), head: pt(0, 1), heat: 2, recoil: 3},
		{squash: 1, lean: -2, head: pt(0, 1), heat: 3, recoil: 3},
	}},
	{"attack", .06, false, []pose{
		{squash: -1, lean: 2, body: pt(1, 0), heat: 3, recoil: -1},
		{squash: 1, lean: 1, heat: 2, recoil: 3},
		{lean: -1, heat: 1, recoil: 2},
		{recoil: 1},
	}},
	{"hurt", .06, false, []pose{
		{squash: -1, lean: -2, body: pt(-1, 0), head: pt(0, -1), flash: true, recoil: 1},
		{lean: -2, body: pt(-1, 0), head: pt(-1, -2), heat: 2, recoil: 2},
		{squash: 1, lean: -1, heat: -1, recoil: 1},
	}},
}

// heated returns the picture with its fires at a heat from -1, choked, to 3, white.
func heated(p px.Picture, heat int) px.Picture {
	if heat == 0 {
		return p
	}
	return p.Swap("foyY", [...]px.Ramp{"rfoy", "foyY", "fyyY", "oyYW", "yYWW"}[1+heat])
}

// flashed returns the picture in white inside its outline.
func flashed(p px.Picture) px.Picture {
	return p.Map(func(_, _ int, d px.Pixel) px.Pixel {
		if d.Ink != px.Dark {
			d.Ink = px.White
		}
		return d
	})
}

// later returns the pose some beats on, for parts that should not move in step.
func (p pose) later(beats int) pose {
	p.beat += beats
	return p
}
