package ai

import (
	"math"

	"github.com/rimefall/rimefall/ai/bt"
)

// IsNear succeeds while a thing of a sort is near.
func IsNear(edits ...func(*IsNearParams)) Node { return isNear.New(edits...) }

// IsNearParams are the parameters of the node is_near.
type IsNearParams struct {
	Nearest string  `enum:"ally,anyone,barrel,mage,mechanic,ringing,wreck" doc:"What it looks for, as for go_to."`
	Within  float64 `min:"0" max:"50" doc:"Tiles."`
}

var isNear = bt.DefineCondition("is_near", "Succeeds while a thing of a sort is within some tiles, walls or not.",
	IsNearParams{Nearest: "ally", Within: 6}, func(a *Agent, c *bt.Context, p *IsNearParams) bool {
		_, found := a.findNearest(p.Nearest, p.Within, func(Other) bool { return true })
		return c.Check(found, noneNear.With(p.Within))
	})

// AimedAt succeeds while the agent sees its target aim at it.
func AimedAt() Node { return aimedAt.New() }

var aimedAt = bt.DefineCondition("aimed_at", "Succeeds while the enemy sees the player, who aims at it, unless it is standing to attack.",
	bt.None{}, func(a *Agent, c *bt.Context, _ *bt.None) bool {
		if a.weapon.busy && a.weapon.byLeaf {
			return c.Check(false, attacking) // or keeping it in one's sights would call off every blow
		}
		if a.restless() {
			return c.Check(false, unsettled)
		}
		const slack = 0.5 // tiles beside its body
		if !a.senses.sees || a.surroundings.Scene == nil {
			return c.Check(false, notAimedAt)
		}
		target, _ := a.surroundings.Scene.Body(a.target.ID)
		offset := a.Pos.Sub(target.Pos)
		return c.Check(target.Aim.Dot(offset) > 0 && math.Abs(target.Aim.Cross(offset)) < a.profile.Radius+slack, notAimedAt)
	})
