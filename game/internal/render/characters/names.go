package characters

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/levels/geom"
)

// burntOutTime is the seconds for which an enemy is captioned with the loss of its cog.
const burntOutTime = 2.5

// NameStyle is how the enemies' captions are written.
type NameStyle struct {
	Scale   int
	Width   int               // of the screen, within which they stay
	Covered []image.Rectangle // parts of the screen that they keep out of
}

// name is a caption and its place on the screen.
type name struct {
	text  string
	style text.Style
	area  image.Rectangle
}

// DrawNames writes the enemies' captions straight on the screen, and returns where they are.
func (c *Characters) DrawNames(screen *ebiten.Image, s *scene.Scene, style NameStyle) (areas []image.Rectangle) {
	for i := range c.visible {
		v := &c.visible[i]
		n, ok := v.placeName(s, style, areas)
		if !ok {
			continue
		}
		areas = append(areas, n.area)
		middle := n.area.Min.Add(n.area.Max).Div(2)
		if v.Side != entities.Mage && c.standsAt(scene.Px(s.Camera.ToWorld(paint.Vec(middle)))) {
			continue // it would name the wrong body
		}
		at := image.Pt(middle.X, n.area.Min.Y).Add(screen.Bounds().Min)
		text.Draw(screen, n.text, at.X, at.Y, n.style)
	}
	return areas
}

// NameAreas returns where the enemies' captions go on the screen, without drawing anything.
func (c *Characters) NameAreas(s *scene.Scene, style NameStyle) (areas []image.Rectangle) {
	for _, e := range s.World.Enemies() {
		v := VisibleEnemy{Enemy: e, animator: c.animator(e.ID), pose: pose{
			spriteSet: c.spritesOf(e.Kind, e.Phase()), feet: scene.Feet(s.Position(&e.Body), e.Radius), stacks: e.Effects.Stacks,
		}}
		if n, ok := v.placeName(s, style, areas); ok {
			areas = append(areas, n.area)
		}
	}
	return areas
}

// placeName puts the enemy's caption under its feet or, where that is covered or taken by another, beside it or over it.
// It reports false if there is no caption, or no room for it.
func (v *VisibleEnemy) placeName(s *scene.Scene, style NameStyle, others []image.Rectangle) (name, bool) {
	caption, color := v.caption(s)
	if caption == "" || s.Opened != 0 || !s.Shows(v.Pos, v.Radius) {
		return name{}, false
	}
	n := name{text: caption, style: text.Style{Scale: style.Scale, Color: color, Align: text.Centre, Edge: text.Outline}}
	size := text.Measure(caption, n.style)
	box := image.Rect(-size.X/2, 0, size.X/2, size.Y)
	below := 8.0 // level pixels, which clears the health
	if v.pose.stacks > 0 {
		below += 6
	}
	body := v.Bounds()
	waist := body.Centre().Y
	onScreen := func(x, y float64) image.Point { return paint.Point(s.OnScreen(geom.V(x, y))) }
	own := image.Rectangle{Min: onScreen(body.Min.X, body.Min.Y), Max: onScreen(body.Max.X, body.Max.Y)}
	for _, at := range [...]image.Point{
		onScreen(v.pose.feet.X, v.pose.feet.Y+below),
		onScreen(body.Min.X-2, waist).Sub(size.Div(2)),
		onScreen(body.Max.X+2, waist).Add(image.Pt(size.X/2, -size.Y/2)),
		onScreen(v.pose.feet.X, body.Min.Y-2).Sub(image.Pt(0, size.Y)),
	} {
		at.X = min(max(at.X, size.X/2), style.Width-size.X/2)
		n.area = box.Add(at)
		covered := slices.ContainsFunc(style.Covered, n.area.Overlaps) || slices.ContainsFunc(others, n.area.Overlaps)
		if !covered && !n.area.Overlaps(own) {
			return n, true
		}
	}
	return name{}, false
}

// standsAt reports whether an enemy's picture covers a level pixel.
func (c *Characters) standsAt(at geom.Vec) bool {
	for i := range c.visible {
		if c.visible[i].Bounds().Contains(at) {
			return true
		}
	}
	return false
}

// caption returns a turncoat's countdown, or that a cog has just burnt out, or else a named guard's name.
func (v *VisibleEnemy) caption(s *scene.Scene) (string, paint.Color) {
	if v.Side == entities.Mage && !v.Kind.Boss() {
		for _, name := range v.Cogs() {
			if cog := s.World.Rules().Cog(name); cog.Turns && cog.Seconds > 0 {
				return fmt.Sprintf(words.CogYoursFor, math.Ceil(cog.Seconds*v.CogLife(name))), paint.Chill
			}
		}
	}
	if s.Now-v.animator.burntOutAt < burntOutTime {
		return words.CogBurntOut, paint.Flare
	}
	return s.World.Title(v.Enemy), paint.Gold
}
