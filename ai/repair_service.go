package ai

import "github.com/rimefall/rimefall/ai/bt"

// RepairService thaws and repairs the neediest ally in sight.
func RepairService(edits ...func(*RepairParams)) Service { return repairService.New(edits...) }

// RepairParams are the parameters of the service repair.
type RepairParams struct {
	Reach    float64 `min:"0" max:"50" doc:"Tiles."`
	Health   float64 `min:"0" max:"1000" doc:"That each repair gives back."`
	Cooldown float64 `min:"0" max:"600" doc:"Seconds from one repair to the next."`
}

var repairDueKey = bt.NewFloatKey("repair_due") // on the agent's clock

const repairType = "repair"

var repairService = bt.DefineService(repairType, "Thaws and repairs the neediest ally in sight, while the enemy keeps moving.",
	0.25, RepairParams{Reach: 6, Health: 2, Cooldown: 1.5}, func(a *Agent, c bt.ServiceContext, p *RepairParams) {
		due, _ := repairDueKey.Get(c.Board())
		left := due - c.Now()
		if left > epsilon {
			c.Report(cooldown.With(left))
			c.Progress(1 - left/p.Cooldown)
			return
		}
		mended := a.body.Mend(p.Reach, p.Health)
		if !mended {
			c.Report(nobodyHurt)
			c.Progress(1)
			return
		}
		repairDueKey.Set(c.Board(), c.Now()+p.Cooldown)
		c.Report(repaired)
	})
