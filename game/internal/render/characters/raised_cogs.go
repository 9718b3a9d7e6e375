package characters

import (
	"math"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	cogsRise       = 12   // ticks of a freeze in which the cogs come out
	raisedCogPitch = 10.5 // pixels from one to the next
	raisedCogSize  = 5    // pixels of radius
)

// drawRaisedCogs raises a frozen enemy's cogs out of its ice, in an arc, unless that would hide another enemy.
func (v *VisibleEnemy) drawRaisedCogs(s *scene.Scene, all []VisibleEnemy) {
	if v.ID == s.Opened || v.cogsWouldHideAnother(all) {
		return
	}
	out := paint.EaseOut((s.Now - v.animator.frozeAt) / (cogsRise * entities.TickSeconds))
	for i, name := range v.Cogs() {
		frame := smallCog(s.World.Rules().Cog(name)).At(s.Now)
		s.Warnings.Sprite(frame, v.raisedCogPlace(i, out), paint.Style{Flip: i%2 == 1}) // neighbours mesh, so they turn opposite ways
	}
}

// raisedCogPlace returns the level pixel of one of its cogs, once that has come some share of the way out.
func (v *VisibleEnemy) raisedCogPlace(i int, out float64) geom.Vec {
	height := float64(v.pose.ice.Frames[0].Pivot.Y)
	radius := height/2 + 6
	radians := (float64(i) - float64(len(v.Cogs())-1)/2) * raisedCogPitch / radius
	return scene.Up(v.pose.feet, height/2).Add(geom.Dir(radians*180/math.Pi - 90).Scale(radius * out))
}

func (v *VisibleEnemy) cogsWouldHideAnother(all []VisibleEnemy) bool {
	for i := range v.Cogs() {
		at := v.raisedCogPlace(i, 1)
		for j := range all {
			if all[j].ID != v.ID && all[j].Bounds().Touches(at, raisedCogSize) {
				return true
			}
		}
	}
	return false
}
