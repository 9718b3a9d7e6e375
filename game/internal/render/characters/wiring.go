package characters

import (
	"image"
	"math"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	badgeRadius = 8.5 // of the disc under a fitted cog's sign
	largeBody   = 0.5 // tiles of radius
)

// smallCog returns a cog too small for its sign, turning.
func smallCog(cog *entities.Cog) *assets.Animation {
	if cog.Rare {
		return paint.Animation("wheel/small/rare")
	}
	return paint.Animation("wheel/small")
}

// SideColor is ice for a rewired enemy that has turned to the mage's side, and gold for one that hasn't.
func SideColor(turned bool) paint.Color {
	if turned {
		return paint.Chill
	}
	return paint.Gold
}

func (v *VisibleEnemy) sideColor() paint.Color { return SideColor(v.Side == entities.Mage) }

// DrawFloorCog adds the toothed ring that turns under a rewired enemy of some radius, in tiles.
func DrawFloorCog(b *paint.Batch, feet geom.Vec, radius, seconds float64, c paint.Color) {
	name := "wheel/floor/small"
	if radius >= largeBody {
		name = "wheel/floor/large"
	}
	size := max(1, math.Round(radius))
	b.Sprite(paint.Animation(name).At(seconds), feet, paint.Style{Tint: c, Scale: geom.V(size, size)})
}

// drawFittedCogs shows the signs of the cogs that were fitted, in a row over the head, and a pennant
// over those for an enemy on the mage's side. It returns the point above them, for the next mark.
func (v *VisibleEnemy) drawFittedCogs(s *scene.Scene, head geom.Vec) geom.Vec {
	fitted := 0
	for _, name := range v.Cogs() {
		if v.IsFitted(name) {
			fitted++
		}
	}
	at := paint.Snap(head.Add(geom.V(-badgeRadius*float64(fitted-1), -badgeRadius-2)))
	for _, name := range v.Cogs() {
		if !v.IsFitted(name) {
			continue
		}
		s.Warnings.Circle(at, badgeRadius+1, badgeRadius+1, paint.Ink.Fade(0.85))
		s.Warnings.Arc(at, badgeRadius-1, badgeRadius, -90, 360*v.CogLife(name), v.sideColor(), v.sideColor())
		s.Warnings.Sprite(paint.Animation(paint.CogSign(s.World.Rules().Cog(name).Icon)).At(0), at, paint.Style{})
		at.X += 2 * badgeRadius
	}
	if fitted > 0 {
		head.Y -= 2*badgeRadius + 1
	}
	if v.Side == entities.Mage {
		s.Warnings.Sprite(paint.Animation("mark/ally").At(s.Now), head, paint.Style{})
		head.Y -= 10
	}
	return head
}

// drawQuirk shows a loose spring on the enemy's head, and under Insight the quirk's own sign.
// It returns the point above that, for the next mark.
func (v *VisibleEnemy) drawQuirk(s *scene.Scene, head geom.Vec) geom.Vec {
	if !s.Reading {
		sway := math.Round(math.Sin(9*s.Now + float64(v.ID)))
		s.Warnings.Sprite(paint.Animation("badge/quirk").At(0), paint.Snap(head.Add(geom.V(sway, -4))), paint.Style{})
		return scene.Up(head, 8)
	}
	at := paint.Snap(scene.Up(head, badgeRadius+2))
	s.Warnings.Circle(at, badgeRadius+1, badgeRadius+1, paint.Ink.Fade(0.85))
	s.Warnings.Sprite(paint.Animation(paint.CogSign(s.World.Rules().Cog(v.Quirk()).Icon)).At(0), at, paint.Style{})
	return scene.Up(head, 2*badgeRadius+1)
}

// drawGrudge lays arrowheads on the floor, which march toward the enemy that this one has turned on.
func (v *VisibleEnemy) drawGrudge(s *scene.Scene) {
	const pitch, count = 7, 3
	id, ok := v.Mind.Grudge()
	foe := s.World.Enemy(id)
	if !ok || foe == nil || v.pose.frozen {
		return
	}
	toward := v.Pos.To(foe.Pos)
	march := math.Mod(2*s.Now, 1)
	for i := range count {
		along := float64(i) + march
		tip := v.pose.feet.Add(scene.Px(toward.Scale(v.Radius + 0.7))).Add(toward.Scale(pitch * along))
		s.Floor.Chevron(tip, toward, 4, 2, paint.Red.Fade(min(along, count-along)))
	}
}

// drawCracks splits the ice of an enemy that will shatter unless it is opened.
func (v *VisibleEnemy) drawCracks(s *scene.Scene) {
	p := &v.pose
	centre := scene.Up(p.feet, p.height/2)
	for i := range 5 {
		out := geom.Dir(72*float64(i) + 40*paint.Noise(v.ID, i)).Scale(p.height / 2)
		bend := centre.Add(out.Rotate(25).Scale(0.5))
		for _, line := range [...][2]geom.Vec{{centre, bend}, {bend, centre.Add(out)}} {
			s.Standing.Line(line[0], line[1], 3, paint.White, paint.Rime)
			s.Standing.Line(line[0], line[1], 1.5, paint.Ink, paint.Ink)
		}
	}
}

// rankOutline returns the colour of the line round an enemy that is more than its kind, or paint.Clear.
func (v *VisibleEnemy) rankOutline() paint.Color {
	if v.Elite {
		return paint.Gold
	}
	return paint.Clear
}

// drawBadges pins a shield on an armoured enemy's shoulder, and an ember on a tempered one's.
func (v *VisibleEnemy) drawBadges(s *scene.Scene) {
	p := &v.pose
	at := geom.V(v.Bounds().Min.X+1, p.feet.Y-p.height+3)
	for _, badge := range [...]struct {
		shown  bool
		sprite string
	}{{v.Armour > 0, "badge/armour"}, {v.Tempered, "badge/tempered"}} {
		if badge.shown {
			s.Standing.Sprite(paint.Animation(badge.sprite).At(0), at, paint.Style{})
			at.Y += 10
		}
	}
}

// drawArmour draws what is left of the armour as a steel bar, in the place of the health that it covers.
func drawArmour(b *paint.Batch, centre image.Point, share float64) {
	bar := image.Rect(-10, 0, 10, 2).Add(centre)
	b.Rect(bar.Inset(-1), paint.Ink.Fade(0.85))
	b.Bar(bar, share, paint.Paper, paint.Slate)
}

// drawWornCog adds the cog that circles the mage who wears it, if it is in front of the mage or behind, as asked.
func drawWornCog(s *scene.Scene, b *paint.Batch, mage *pose, inFront bool) {
	cog := s.World.Rules().Cog(s.World.Player().Worn.Cog)
	orbit := geom.Dir(200 * s.Now)
	if cog != nil && orbit.Y > 0 == inFront {
		b.Sprite(smallCog(cog).At(s.Now), mage.feet.Add(geom.V(14*orbit.X, 4*orbit.Y-9)), paint.Style{})
	}
}
