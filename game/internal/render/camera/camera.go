// Package camera decides what part of a level the window shows, and how large.
//
// Level pixels are the art's own, Tile to a tile. Screen pixels are the window's.
package camera

import (
	"image"
	"math"

	"github.com/rimefall/rimefall/levels/geom"
)

// Tile is the side of a tile in level pixels.
const Tile = 16

// Clearance is the level pixels that always show round the player: no enemy shoots further.
const Clearance = 9 * Tile

// The camera's rules, in level pixels and seconds.
const (
	shortSide    = 360  // the least that the window's shorter side shows
	longSide     = 2048 // the most that the longer side shows
	maxExtraView = 1.25 // how much more it may show for the sake of a whole zoom
	leadShare    = 0.2
	maxLead      = 32
	bossShare    = 0.35       // of the way to a boss
	maxDrift     = 7 * Tile   // of the player from the centre, at a level's edge
	bossCrown    = 5.5 * Tile // above its face
	maxLift      = 5 * Tile   // of the clearance behind a player who faces a boss
	maxPan       = 6 * Tile
	maxShake     = 5.5
	leanRate     = 3   // the rate at which it turns to a boss
	leadRate     = 9   // the rate at which the lead settles
	shakeDecay   = 2.2 // shakiness lost in a second
	kickDecay    = 16  // the rate at which a kick dies away
)

// Camera follows the player. Call Follow before anything else.
type Camera struct {
	screen geom.Vec
	zoom   float64
	corner geom.Vec // the level pixel at the top left of the screen

	lead, lean, pan, kick geom.Vec
	lift                  float64
	shakiness             float64
	clock                 float64
}

// Target is what the camera is asked to show. Places are in tiles.
type Target struct {
	Screen      image.Point
	Player, Aim geom.Vec
	Boss        geom.Vec // from the player to a boss, which the view leans toward; zero with none
	Pan         bool     // go halfway to the boss, past the clearance: nobody is there to shoot yet
	Level       geom.Vec // its size
	Offset      geom.Vec // screen pixels by which the whole picture is moved
	Shake       float64  // the setting, from 0 to 1
	Centred     bool     // follow the player past the level's edges, where they would walk under a thumb
}

// Follow moves the camera on by dt seconds.
func (c *Camera) Follow(s Target, dt float64) {
	c.screen = geom.V(float64(max(s.Screen.X, 1)), float64(max(s.Screen.Y, 1)))
	c.zoom = zoomFor(c.screen)
	c.clock += dt
	c.shakiness = max(c.shakiness-shakeDecay*dt, 0)
	c.kick = c.kick.Scale(math.Exp(-kickDecay * dt))
	c.lead = c.lead.Lerp(s.Aim.Sub(s.Player).Scale(Tile*leadShare).Limit(maxLead), 1-math.Exp(-leadRate*dt))
	c.lean = c.lean.Lerp(s.Boss.Scale(Tile*bossShare).Limit(maxDrift/2), 1-math.Exp(-leanRate*dt))
	var pan geom.Vec
	if s.Pan {
		pan = s.Boss.Scale(Tile / 2).Limit(maxPan)
	}
	c.pan = c.pan.Lerp(pan, 1-math.Exp(-leanRate*dt))

	player := s.Player.Scale(Tile)
	half := c.screen.Scale(0.5 / c.zoom)
	level := s.Level.Scale(Tile)
	want := player.Add(c.lead).Add(c.lean)
	shake := c.shake().Scale(s.Shake)
	if !s.Centred {
		want = geom.V(keepToLevel(want.X, half.X, level.X), keepToLevel(want.Y, half.Y, level.Y))
	}
	centre := geom.V(keepToPlayer(want.X, half.X, player.X), keepToPlayer(want.Y, half.Y, player.Y))
	c.lift = geom.Lerp(c.lift, liftFor(s, centre.Y+c.pan.Y-half.Y), 1-math.Exp(-leadRate*dt))
	centre.Y -= c.lift
	c.corner = centre.Add(shake).Sub(half).Add(c.pan).Sub(s.Offset.Scale(1 / c.zoom))
	// On whole screen pixels the art's pixels keep their size as it scrolls.
	c.corner = geom.V(math.Round(c.corner.X*c.zoom), math.Round(c.corner.Y*c.zoom)).Scale(1 / c.zoom)
}

// liftFor returns how far a view with some top must rise, past the clearance, to show a boss's crown.
func liftFor(s Target, top float64) float64 {
	if s.Boss.IsZero() {
		return 0
	}
	crown := (s.Player.Y+s.Boss.Y)*Tile - bossCrown
	return min(max(top-max(crown, 0), 0), maxLift)
}

// keepToLevel moves the centre of the view on one axis so that it shows nothing beyond the level.
func keepToLevel(centre, half, level float64) float64 {
	return min(max(centre, min(half, level/2)), max(level-half, level/2))
}

// keepToPlayer moves the centre of the view on one axis so that it shows the clearance round the player.
func keepToPlayer(centre, half, player float64) float64 {
	slack := min(max(half-Clearance-maxShake-1, 0), maxDrift)
	return min(max(centre, player-slack), player+slack)
}

func zoomFor(screen geom.Vec) float64 {
	zoom := max(min(screen.X, screen.Y)/shortSide, max(screen.X, screen.Y)/longSide)
	if whole := math.Floor(zoom); zoom <= whole*maxExtraView {
		return whole
	}
	return zoom
}

func (c *Camera) shake() geom.Vec {
	t := c.clock
	wobble := geom.V(math.Sin(t*83)+0.5*math.Sin(t*131+1), math.Sin(t*97+2)+0.5*math.Sin(t*149))
	return wobble.Scale(maxShake * c.shakiness * c.shakiness).Add(c.kick).Limit(maxShake)
}

// Shake rattles the camera with a force from 0 to 1. Many small shakes don't add up to a great one.
func (c *Camera) Shake(force float64) { c.shakiness = min(max(c.shakiness, force), 1) }

// Kick knocks the camera aside by some level pixels, from where it springs back.
func (c *Camera) Kick(by geom.Vec) { c.kick = c.kick.Add(by).Limit(maxShake) }

// Zoom returns the screen pixels to a level pixel.
func (c *Camera) Zoom() float64 { return c.zoom }

// ToScreen converts from tiles to screen pixels.
func (c *Camera) ToScreen(tiles geom.Vec) geom.Vec {
	return tiles.Scale(Tile).Sub(c.corner).Scale(c.zoom)
}

// ToWorld converts from screen pixels to tiles.
func (c *Camera) ToWorld(px geom.Vec) geom.Vec {
	return px.Scale(1 / c.zoom).Add(c.corner).Scale(1.0 / Tile)
}

// View returns the area on the screen, in tiles.
func (c *Camera) View() geom.Rect {
	return geom.Rect{Min: c.ToWorld(geom.Vec{}), Max: c.ToWorld(c.screen)}
}

// Canvas returns the level pixels that cover the screen. Its size changes only with the screen's.
func (c *Camera) Canvas() image.Rectangle {
	corner := image.Pt(int(math.Floor(c.corner.X))-1, int(math.Floor(c.corner.Y))-1)
	size := image.Pt(int(math.Ceil(c.screen.X/c.zoom))+3, int(math.Ceil(c.screen.Y/c.zoom))+3)
	return image.Rectangle{corner, corner.Add(size)}
}
