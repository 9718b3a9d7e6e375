package characters

import (
	"math"

	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/levels/geom"
)

// Pixels and ticks.
const (
	scarfKnots = 9
	knotGap    = 2.4
	scarfDrag  = 0.72 // the share of its speed that a knot keeps
)

// scarf is a chain of knots that hangs from the mage's neck and streams in the draught.
type scarf struct {
	knots, before [scarfKnots]geom.Vec
}

// step moves the chain on by one tick. behind is -1 or 1, the side that the mage's back is on.
func (c *scarf) step(neck geom.Vec, behind, now float64) {
	if !c.knots[0].Near(neck, 2*scarfKnots*knotGap) { // the first tick, or a jump in a replay
		for i := range c.knots {
			c.knots[i] = neck.Add(geom.V(behind*knotGap*float64(i), 0))
		}
		c.before = c.knots
	}
	was := c.knots
	c.knots[0] = neck
	for i := 1; i < scarfKnots; i++ {
		speed := was[i].Sub(c.before[i]).Scale(scarfDrag)
		draught := geom.V(behind*0.3, 0.05+0.4*math.Sin(now*10-float64(i)*1.1))
		free := was[i].Add(speed).Add(draught)
		c.knots[i] = c.knots[i-1].Add(free.Sub(c.knots[i-1]).Limit(knotGap))
	}
	c.before = was
}

// draw adds the scarf as it hangs between two ticks, tied at neck.
func (c *scarf) draw(b *paint.Batch, neck geom.Vec, alpha float64) {
	var at [scarfKnots]geom.Vec
	for i := range at {
		at[i] = neck.Add(c.before[i].Sub(c.before[0]).Lerp(c.knots[i].Sub(c.knots[0]), alpha))
	}
	for _, pass := range [...]struct {
		width  int
		shades [2]paint.Color
	}{{5, [2]paint.Color{paint.Ink, paint.Ink}}, {3, [2]paint.Color{paint.Azure, paint.Chill}}} {
		for i := scarfKnots - 1; i > 0; i-- {
			width := pass.width - i/6
			shade := pass.shades[i/2%2]
			b.Dot(at[i], width, shade)
			b.Dot(at[i].Lerp(at[i-1], 0.5), width, shade)
		}
	}
}
