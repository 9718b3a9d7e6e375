package art

import (
	"image"
	"math"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// part draws something that changes with the pose. It brings its own outline.
type part func(pose) px.Picture

func (draw part) at(p pose) px.Picture {
	if draw == nil {
		return px.Picture{}
	}
	return draw(p)
}

// character is a character as a puppet. It faces right and stands on the pivot.
type character struct {
	name        string
	enamel      px.Ramp    // takes the place of the red that its grids are drawn in, unless it is empty
	torso, head px.Picture // without outline
	behind      part       // rides on the torso's back
	front       part       // rides on its chest
	crown       part       // rides on the head
	legs        legSet
	rigid       bool // the torso is too big to squash and lean, so it only shifts, and brings its own outline

	weapon part // points right from its own pivot
	mounts []image.Point
	muzzle image.Point
	swivel float64 // degrees that the weapon may turn from level; 0 for all the way
	light  image.Point

	extraActions []action
	wreck        px.Picture
	death        []px.Picture // nil for a machine's: it blows up and leaves the wreck
}

func (f character) draw(b *collection) {
	f.drawLiving(b)
	death := f.death
	if death == nil {
		death = f.blowUp()
	}
	b.once(f.name+"/legs/death", .07, px.Picture{})
	b.once(f.name+"/body/death", .07, framesOf(len(death), func(i int) px.Picture { return f.painted(death[i]) })...)
	b.once(f.name+"/weapon/death", .07, px.Picture{})
}

func (f character) painted(p px.Picture) px.Picture {
	if f.enamel == "" {
		return p
	}
	return p.Swap(px.Enamel, f.enamel)
}

// drawLiving adds all but its death.
func (f character) drawLiving(b *collection) {
	swivel := math.Pi
	if f.swivel > 0 {
		swivel = f.swivel * math.Pi / 180
	}
	for _, a := range append(f.extraActions, actions...) {
		var legs, body, weapon []Frame
		for i, p := range a.poses {
			p.state = a.state
			p.beat = i
			l, t, w := f.layers(p)
			l.Picture, t.Picture, w.Picture = f.painted(l.Picture), f.painted(t.Picture), f.painted(w.Picture)
			legs = append(legs, l)
			body = append(body, t)
			weapon = append(weapon, w)
		}
		*b = append(*b,
			Animation{f.name + "/legs/" + a.state, legs, a.frameTime, a.loop, 0},
			Animation{f.name + "/body/" + a.state, body, a.frameTime, a.loop, 0},
			Animation{f.name + "/weapon/" + a.state, weapon, a.frameTime, a.loop, swivel})
	}
	f.drawStates(b)
}

func (f character) layers(p pose) (legs, body, weapon Frame) {
	shoulders := p.body.Add(pt(p.lean/2, p.squash))
	torso := f.torso.Shift(shoulders)
	if !f.rigid {
		// A slight shear would only kink the bars of a grille, so slight leans are shifts.
		torso = f.torso.Squash(p.squash).Lean(p.lean/3).Move(p.lean/2, 0).Shift(p.body).Outlined()
	}
	neck := p.body.Add(p.head).Add(pt(p.lean, p.squash))
	body.Picture = heated(px.Stack(
		f.behind.at(p).Shift(shoulders),
		torso,
		f.front.at(p).Shift(shoulders),
		f.head.Outlined().Shift(neck),
		f.crown.at(p).Shift(neck),
	), p.heat)
	body.Head = pt(0, f.head.Rect.Union(f.torso.Rect).Min.Y-1).Add(neck)
	body.Light = f.light.Add(p.body)
	for _, m := range f.mounts {
		body.Mounts = append(body.Mounts, m.Add(shoulders))
	}
	legs.Picture = f.legs.at(p)
	weapon.Picture = heated(f.weapon(p), p.heat).Move(-p.recoil, 0)
	weapon.Muzzle = f.muzzle
	if p.flash {
		legs.Picture = flashed(legs.Picture)
		body.Picture = flashed(body.Picture)
		weapon.Picture = flashed(weapon.Picture)
	}
	return legs, body, weapon
}

// whole returns the character in one piece, with its weapons level.
func (f character) whole(p pose) px.Picture {
	legs, body, weapon := f.layers(p)
	all := []px.Picture{legs.Picture, body.Picture}
	for _, m := range body.Mounts {
		all = append(all, weapon.Shift(m))
	}
	return px.Stack(all...)
}

// gun is a weapon that gathers a ball of fire at its muzzle during the wind-up.
func gun(barrel px.Picture, muzzle image.Point) part {
	barrel = barrel.Outlined()
	return func(p pose) px.Picture {
		if p.state != "windup" || p.beat == 0 {
			return barrel
		}
		r := .8 + .5*float64(p.beat)
		return px.Stack(barrel, px.Disc(r, 'f').Shift(muzzle), px.Disc(r-1, 'y').Shift(muzzle))
	}
}
