package characters

import (
	"image"
	"math"
	"strconv"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/levels/geom"
)

// action is what a layer of a figure is doing.
type action uint8

const (
	idle action = iota
	walk
	windup
	attack
	hurt
	death
	dash
	actionCount
)

var actionNames = [actionCount]string{"idle", "walk", "windup", "attack", "hurt", "death", "dash"}

// spriteSet is the sprites of one kind of character.
type spriteSet struct {
	legs, body, weapon [actionCount]*assets.Animation
	frost              [3]*assets.Animation
	shadow, ice        *assets.Animation
	height             float64 // from the feet to the top of the head, in pixels
}

// fallbackKind stands in for a kind that has no sprites, so a new row in the stat table can be played at once.
const fallbackKind = "grunt"

func newSpriteSet(kind string) *spriteSet {
	if !hasSprites(kind) {
		kind = fallbackKind
	}
	c := &spriteSet{shadow: paint.Animation(kind + "/shadow"), ice: paint.Animation(kind + "/ice")}
	for a, name := range actionNames {
		find := func(layer string) *assets.Animation { return assets.Sprites().Animation(kind + layer + name) }
		c.legs[a] = find("/legs/")
		c.body[a] = find("/body/")
		c.weapon[a] = find("/weapon/")
	}
	for i := range c.frost {
		c.frost[i] = paint.Animation(kind + "/frost/" + strconv.Itoa(i+1))
	}
	c.height = -float64(c.body[idle].Frames[0].Head.Y)
	return c
}

func hasSprites(kind string) bool { return assets.Sprites().Animation(kind+"/body/idle") != nil }

// pose is a character in one pose.
type pose struct {
	*spriteSet
	feet               geom.Vec // in level pixels
	aim                geom.Vec
	facesLeft          bool
	legs, body, weapon *assets.Frame
	swivel             float64 // radians
	recoil             float64 // pixels that the weapon is thrown back
	squash             float64 // the share by which it is wider and lower
	stacks             int
	frozen             bool
}

// play puts the body and the weapon at a time in an act.
func (f *pose) play(a action, seconds float64) {
	f.body = f.spriteSet.body[a].At(seconds)
	f.weapon = f.spriteSet.weapon[a].At(seconds)
	f.swivel = f.spriteSet.weapon[a].Swivel
}

// playAll is play for the legs too.
func (f *pose) playAll(a action, seconds float64) {
	f.play(a, seconds)
	f.legs = f.spriteSet.legs[a].At(seconds)
}

// bodyStyle returns s with the figure's own facing and squash.
func (f *pose) bodyStyle(s paint.Style) paint.Style {
	s.Flip = f.facesLeft
	if f.squash != 0 {
		// A tall figure gives by as many pixels as a small one.
		by := f.squash * min(24/f.height, 1)
		s.Scale = geom.V(1+by, 1-by)
	}
	return s
}

// point returns where one of the body frame's points is.
func (f *pose) point(p image.Point) geom.Vec {
	return paint.Snap(f.feet).Add(f.bodyStyle(paint.Style{}).Place(paint.Vec(p)))
}

// weaponStyle returns s for the weapon on a mount, turned to the aim as far as it can be.
func (f *pose) weaponStyle(mount image.Point, s paint.Style) paint.Style {
	s.Flip = f.facesLeft
	s.Turn = f.aim
	if f.facesLeft {
		s.Turn = f.aim.Scale(-1)
	}
	const across = 0.2 // the furthest that the far arm of a pair turns toward the face
	if len(f.body.Mounts) > 1 && mount.X < 0 && s.Turn.X > across {
		s.Turn = geom.V(across, 1).Unit()
		if f.facesLeft != (f.aim.Y < -0.5) {
			s.Turn.Y = -s.Turn.Y
		}
	}
	if s.Turn.X < math.Cos(f.swivel) {
		sin, cos := math.Sincos(math.Copysign(f.swivel, s.Turn.Y))
		s.Turn = geom.V(cos, sin)
	}
	return s
}

// muzzle returns where shots leave the weapon on a mount.
func (f *pose) muzzle(mount image.Point) geom.Vec {
	return f.point(mount).Add(f.weaponStyle(mount, paint.Style{}).Place(paint.Vec(f.weapon.Muzzle)))
}

// draw adds the figure, moved by an offset, with the tint, solidity and fade of s.
func (f *pose) draw(b *paint.Batch, offset geom.Vec, s paint.Style) {
	at := f.feet.Add(offset)
	stance := f.bodyStyle(s)
	behind := f.aim.Y < -0.55 && f.swivel > 1 && len(f.body.Mounts) == 1
	if behind {
		f.drawWeapons(b, offset, s)
	}
	b.Sprite(f.legs, at, stance)
	b.Sprite(f.body, at, stance)
	if f.stacks > 0 && !f.frozen {
		b.Sprite(&f.frost[min(f.stacks, len(f.frost))-1].Frames[0], f.point(f.body.Head).Add(offset), stance)
	}
	if !behind {
		f.drawWeapons(b, offset, s)
	}
}

func (f *pose) drawWeapons(b *paint.Batch, offset geom.Vec, s paint.Style) {
	for _, mount := range f.body.Mounts {
		b.Sprite(f.weapon, f.point(mount).Add(offset).Sub(f.aim.Scale(f.recoil)), f.weaponStyle(mount, s))
	}
}

var sides = [...]geom.Vec{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}

// drawFrozen adds the block, which has the figure in it, and a sheath of ice for a weapon that sticks out.
func (f *pose) drawFrozen(b *paint.Batch, flash float64) {
	for _, side := range sides {
		f.drawWeapons(b, side, paint.Style{Tint: paint.Rime, Solid: 1})
	}
	f.drawWeapons(b, geom.Vec{}, paint.Style{Tint: paint.Azure, Solid: 0.7})
	b.Sprite(paint.FrameAt(f.ice, 0), f.feet, paint.Style{Flip: f.facesLeft, Solid: flash})
}

// outline adds a line of one pixel that will show round the figure once it is drawn.
func (f *pose) outline(b *paint.Batch, c paint.Color) {
	if c == paint.Clear {
		return
	}
	for _, side := range sides {
		f.draw(b, side, paint.Style{Tint: c, Solid: 1})
	}
}
