package characters

import (
	"image"
	"math"
	"strconv"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/internal/look"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/levels/geom"
)

// action is what a layer of a character is doing.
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
	legs, body, weapon   [actionCount]*assets.Animation
	frost                [3]*assets.Animation
	shadow, ice, captive *assets.Animation
	up, down             *spriteSet // for facing up and down the screen; nil where this set serves
	height               float64    // from the feet to the top of the head, in pixels
}

// fallbackKind stands in for a kind that has no sprites, so a new row in the stat table can be played at once.
const fallbackKind = "grunt"

func newSpriteSet(kind string) *spriteSet {
	if !hasSprites(kind) {
		kind = fallbackKind
	}
	c := &spriteSet{shadow: paint.Animation(kind + "/shadow"), ice: paint.Animation(kind + "/ice")}
	c.captive = paint.Animation(kind + "/captive")
	for a, name := range actionNames {
		find := func(layer string) *assets.Animation { return look.Current().Animation(kind + layer + name) }
		c.legs[a] = find("/legs/")
		c.body[a] = find("/body/")
		c.weapon[a] = find("/weapon/")
	}
	for i := range c.frost {
		c.frost[i] = paint.Animation(kind + "/frost/" + strconv.Itoa(i+1))
	}
	c.height = -float64(c.body[idle].Frames[0].Head.Y)
	c.up, c.down = c.newView(kind, "-up"), c.newView(kind, "-down")
	return c
}

// newView returns a kind's sprites for another facing, or nil. They never stand in for a mod's own.
func (c *spriteSet) newView(kind, suffix string) *spriteSet {
	if !hasSprites(kind+suffix) || look.Current().Adds(kind+"/body/idle") != look.Current().Adds(kind+suffix+"/body/idle") {
		return nil
	}
	view := newSpriteSet(kind + suffix)
	view.legs[death], view.body[death], view.weapon[death] = c.legs[death], c.body[death], c.weapon[death]
	view.height = c.height // so that what is over its head doesn't jump as it turns
	return view
}

func hasSprites(kind string) bool { return look.Current().Animation(kind+"/body/idle") != nil }

// pose is a character's frames, place and facing at one moment.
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
	depthSorted        bool // its batch is sorted by depth, as the enemies' is
	armoured           bool // it has the sheen of steel
	disarmed           bool // its weapon is dark, and hangs
}

// bounds returns the area that the character covers, in level pixels.
func (p *pose) bounds() geom.Rect {
	half := float64(p.spriteSet.body[idle].Frames[0].Rect.Dx())/2 + 3 // the weapon sticks out
	return geom.Rect{Min: p.feet.Sub(geom.V(half, p.height)), Max: p.feet.Add(geom.V(half, 2))}
}

// play puts the body and the weapon at a time in an action.
func (p *pose) play(a action, seconds float64) {
	p.body = p.spriteSet.body[a].At(seconds)
	p.weapon = p.spriteSet.weapon[a].At(seconds)
	p.swivel = p.spriteSet.weapon[a].Swivel
}

// playAll is play for the legs too.
func (p *pose) playAll(a action, seconds float64) {
	p.play(a, seconds)
	p.legs = p.spriteSet.legs[a].At(seconds)
}

// bodyStyle returns s with the character's own facing and squash.
func (p *pose) bodyStyle(s paint.Style) paint.Style {
	s.Flip = p.facesLeft
	if p.squash != 0 {
		// A tall character is squashed by as many pixels as a small one.
		by := p.squash * min(24/p.height, 1)
		s.Scale = geom.V(1+by, 1-by)
	}
	return s
}

// point returns where one of the body frame's points is.
func (p *pose) point(offset image.Point) geom.Vec {
	return paint.Snap(p.feet).Add(p.bodyStyle(paint.Style{}).Place(paint.Vec(offset)))
}

// weaponStyle returns s for the weapon on a mount, turned to the aim as far as it can be.
func (p *pose) weaponStyle(mount image.Point, s paint.Style) paint.Style {
	s.Flip = p.facesLeft
	s.Turn = p.aim
	if p.disarmed {
		s.Turn = p.bodyStyle(paint.Style{}).Place(geom.V(0.4, 1)).Unit()
	}
	if p.facesLeft {
		s.Turn = s.Turn.Scale(-1)
	}
	const across = 0.2 // the furthest that the far arm of a pair turns toward the face
	if len(p.body.Mounts) > 1 && mount.X < 0 && s.Turn.X > across {
		s.Turn = geom.V(across, 1).Unit()
		if p.facesLeft != (p.aim.Y < -0.5) {
			s.Turn.Y = -s.Turn.Y
		}
	}
	if s.Turn.X < math.Cos(p.swivel) {
		sin, cos := math.Sincos(math.Copysign(p.swivel, s.Turn.Y))
		s.Turn = geom.V(cos, sin)
	}
	return s
}

// muzzle returns where shots leave the weapon on a mount.
func (p *pose) muzzle(mount image.Point) geom.Vec {
	return p.point(mount).Add(p.weaponStyle(mount, paint.Style{}).Place(paint.Vec(p.weapon.Muzzle)))
}

// draw adds the character, moved by an offset, with the tint, solidity and fade of s.
func (p *pose) draw(b *paint.Batch, offset geom.Vec, s paint.Style) {
	at := p.feet.Add(offset)
	stance := p.bodyStyle(s)
	behind := p.aim.Y < -0.55 && p.swivel > 1 && len(p.body.Mounts) == 1
	if behind {
		p.drawWeapons(b, offset, s)
	}
	b.Sprite(p.legs, at, stance)
	b.Sprite(p.body, at, stance)
	if p.armoured && s.Solid == 0 {
		b.Sprite(p.body, at, p.bodyStyle(paint.Style{Tint: paint.Mist, Solid: 1, Fade: 0.78}))
	}
	if p.stacks > 0 && !p.frozen {
		b.Sprite(&p.frost[min(p.stacks, len(p.frost))-1].Frames[0], p.point(p.body.Head).Add(offset), stance)
	}
	if !behind {
		p.drawWeapons(b, offset, s)
	}
}

func (p *pose) drawWeapons(b *paint.Batch, offset geom.Vec, s paint.Style) {
	if p.disarmed && s.Solid == 0 {
		s.Tint = paint.Steel
	}
	for _, mount := range p.body.Mounts {
		b.Sprite(p.weapon, p.point(mount).Add(offset).Sub(p.aim.Scale(p.recoil)), p.weaponStyle(mount, s))
	}
}

var sides = [...]geom.Vec{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}

// drawFrozen adds the block, which has the character in it, and a sheath of ice for a weapon that sticks out.
// The block is sorted further back than the character, so that in a pack no ice hides anyone.
func (p *pose) drawFrozen(b *paint.Batch, flash float64) {
	const blockBehind = 28 // pixels of depth
	if p.depthSorted {
		b.Depth(p.feet.Y - blockBehind)
	}
	for _, side := range sides {
		p.drawWeapons(b, side, paint.Style{Tint: paint.Rime, Solid: 1})
	}
	p.drawWeapons(b, geom.Vec{}, paint.Style{Tint: paint.Azure, Solid: 0.7})
	style := paint.Style{Flip: p.facesLeft, Solid: flash}
	b.Sprite(paint.FrameAt(p.ice, 0), p.feet, style)
	if p.depthSorted {
		b.Depth(p.feet.Y)
		style.Solid /= 3 // or held fire would keep the body white
		b.Sprite(paint.FrameAt(p.captive, 0), p.feet, style)
	}
}

// outline adds a line of one pixel that will show round the character once it is drawn.
func (p *pose) outline(b *paint.Batch, c paint.Color) {
	if c == paint.Clear {
		return
	}
	for _, side := range sides {
		p.draw(b, side, paint.Style{Tint: c, Solid: 1})
	}
}
