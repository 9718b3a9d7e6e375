package characters

import (
	"math"
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	disarmedMark   = "mark/disarmed"
	disarmedRadius = 11 // pixels
)

// LostAttackSign returns the sign of the last of some pulled cogs that held an attack.
func LostAttackSign(rules *entities.Rules, pulled []string) string {
	attacks := func(part entities.CogPart) bool { return part.Form != "" }
	for _, name := range slices.Backward(pulled) {
		if cog := rules.Cog(name); cog != nil && (cog.Weapon != nil || slices.ContainsFunc(cog.Finds, attacks)) {
			return paint.CogSign(cog.Icon)
		}
	}
	return paint.CogSign("unknown")
}

// DrawDisarmed adds a cog's sign in a barred ring, which bobs over a head.
func DrawDisarmed(b *paint.Batch, head geom.Vec, sign string, seconds float64) {
	at := paint.Snap(head.Sub(geom.V(0, disarmedRadius+3+math.Sin(8*seconds))))
	b.Circle(at, disarmedRadius, disarmedRadius, paint.Ink)
	b.Sprite(paint.Animation(sign).At(0), at, paint.Style{})
	b.Sprite(paint.Animation(disarmedMark).At(seconds), at, paint.Style{})
}
