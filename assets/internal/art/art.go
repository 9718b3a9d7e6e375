// Package art draws every sprite of the game, one character or family a file. It knows nothing of
// atlases or of the simulation. Package assets documents the names and the pivots.
//
// The characters of a grid are the inks of package pixel. Grids leave out the outline: it is added
// after a part has been posed, so that it stays one pixel wide and unbroken.
package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// Frame is a picture with the points where other things attach, relative to its pivot.
type Frame struct {
	px.Picture
	Mounts              []image.Point
	Muzzle, Head, Light image.Point
}

// Animation is a named run of frames.
type Animation struct {
	Name      string
	Frames    []Frame
	FrameTime float64 // seconds
	Loop      bool
	Swivel    float64 // radians
}

// collection collects the animations as they are drawn.
type collection []Animation

// All draws everything, in a fixed order.
func All() []Animation {
	var b collection
	for _, draw := range families {
		draw(&b)
	}
	return b
}

func (b *collection) add(name string, frameTime float64, loop bool, pictures []px.Picture) {
	frames := make([]Frame, len(pictures))
	for i, p := range pictures {
		frames[i].Picture = p
	}
	*b = append(*b, Animation{Name: name, Frames: frames, FrameTime: frameTime, Loop: loop})
}

// still adds one picture, or several variants of it to choose from.
func (b *collection) still(name string, variants ...px.Picture) { b.add(name, 0, false, variants) }

func (b *collection) loop(name string, frameTime float64, frames ...px.Picture) {
	b.add(name, frameTime, true, frames)
}

func (b *collection) once(name string, frameTime float64, frames ...px.Picture) {
	b.add(name, frameTime, false, frames)
}

// framesOf draws n pictures.
func framesOf(n int, draw func(i int) px.Picture) []px.Picture {
	out := make([]px.Picture, n)
	for i := range out {
		out[i] = draw(i)
	}
	return out
}

// stackOf draws n pictures on top of each other.
func stackOf(n int, draw func(i int) px.Picture) px.Picture { return px.Stack(framesOf(n, draw)...) }

// cycle picks the ith of values, round and round.
func cycle[T any](i int, values ...T) T { return values[i%len(values)] }

var families = []func(*collection){
	addCharacters, addProjectiles, addMarks, addForesight, addEffects, addDecals, addDoors,
	addObjects, addHazards, addInterface, addIcons, addUpgrades, addClocksmithUpgrades, addCogs,
}

func addCharacters(b *collection) {
	for _, f := range append([]character{mage(), grunt(), stomper(), hound(), gunner(), ram(), tinker(), watcher()},
		furnaces()...) {
		f.draw(b)
	}
	for _, view := range []character{
		mageFromBehind(), gruntFromBehind(), stomperFromBehind(), gunnerFromBehind(), tinkerFromBehind(), watcherFromBehind(),
		houndFromBehind(), houndFromAhead(), ramFromBehind(), ramFromAhead(),
	} {
		view.drawLiving(b)
	}
}
