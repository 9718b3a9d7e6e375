package ai

import "github.com/rimefall/rimefall/ai/bt"

// ShoutService tells the allies nearby where the target was last seen.
func ShoutService(edits ...func(*ShoutParams)) Service { return shoutService.New(edits...) }

// ShoutParams are the parameters of the service shout.
type ShoutParams struct {
	Reach float64 `min:"0" max:"50" doc:"Tiles that the shout carries."`
}

var shoutService = bt.DefineService("shout", "Tells the allies nearby where the target was last seen.",
	0.5, ShoutParams{Reach: 6}, func(a *Agent, c bt.ServiceContext, p *ShoutParams) {
		target, ok := a.LastKnown()
		if !ok {
			c.Report(noTarget)
			return
		}
		a.body.Shout(target, p.Reach)
		c.Report(shouted)
	})
