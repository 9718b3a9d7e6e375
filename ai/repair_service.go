package ai

import "github.com/rimefall/rimefall/ai/bt"

type repairParams struct {
	Reach    float64 `min:"0" max:"50" doc:"Tiles."`
	Health   float64 `min:"0" max:"1000" doc:"That each repair gives back."`
	Cooldown float64 `min:"0" max:"600" doc:"Seconds from one repair to the next."`
}

var repairDueKey = bt.NewFloatKey("repair_due") // on the agent's clock

var (
	repaired   = bt.NewReason("Repaired")
	nobodyHurt = bt.NewReason("Nobody hurt")
)

var repairService = bt.DefineService("repair", "Thaws and repairs the neediest ally in sight, while the enemy keeps moving.",
	0.25, repairParams{Reach: 6, Health: 2, Cooldown: 1.5}, func(a *Agent, c bt.ServiceContext, p *repairParams) {
		due, _ := repairDueKey.Get(c.Board())
		switch left := due - c.Now(); {
		case left > epsilon:
			c.Report(cooldown.With(left))
			c.Progress(1 - left/p.Cooldown)
		case a.body.Mend(p.Reach, p.Health):
			repairDueKey.Set(c.Board(), c.Now()+p.Cooldown)
			c.Report(repaired)
		default:
			c.Report(nobodyHurt)
			c.Progress(1)
		}
	})
