package ai

import "github.com/rimefall/rimefall/ai/bt"

type repairParams struct {
	Reach  float64 `min:"0" max:"50" doc:"Tiles."`
	Health float64 `min:"0" max:"1000" doc:"That each repair gives back."`
}

var (
	repaired   = bt.NewReason("Repaired")
	nobodyHurt = bt.NewReason("Nobody hurt")
)

var repairService = bt.DefineService("repair", "Thaws and repairs the neediest ally in sight, while the enemy keeps moving.",
	1.5, repairParams{Reach: 6, Health: 2}, func(a *Agent, c bt.ServiceContext, p *repairParams) {
		if a.body.Mend(p.Reach, p.Health) {
			c.Report(repaired)
		} else {
			c.Report(nobodyHurt)
		}
	})
