package ai

import "github.com/rimefall/rimefall/ai/bt"

type shoutParams struct {
	Reach float64 `min:"0" max:"50" doc:"Tiles that the shout carries."`
}

var shouted = bt.NewReason("Shouted")

var shoutService = bt.DefineService("shout", "Tells the allies nearby where the target was last seen.",
	0.5, shoutParams{Reach: 6}, func(a *Agent, c bt.ServiceContext, p *shoutParams) {
		prey, ok := a.LastKnown()
		if !ok {
			c.Report(noTarget)
			return
		}
		a.body.Shout(prey, p.Reach)
		c.Report(shouted)
	})
