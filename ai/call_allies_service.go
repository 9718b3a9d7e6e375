package ai

import "github.com/rimefall/rimefall/ai/bt"

// CallAlliesService brings the allies that the agent can see into its fight.
func CallAlliesService(edits ...func(*CallAlliesParams)) Service {
	return callAlliesService.New(edits...)
}

// CallAlliesParams are the parameters of the service call_allies.
type CallAlliesParams struct {
	Reach    float64 `min:"0" max:"50" doc:"Tiles that the call carries."`
	Cooldown float64 `min:"0" max:"600" doc:"Seconds from one call to the next."`
}

var callDueKey = bt.NewFloatKey("call_due") // on the agent's clock

var callAlliesService = bt.DefineService("call_allies",
	"While the enemy sees the target, it tells the allies in its sight, of any squad. Unlike shout, it shows only when it rouses one. An enemy that hunts never calls.",
	0.5, CallAlliesParams{Reach: 18, Cooldown: 3}, func(a *Agent, c bt.ServiceContext, p *CallAlliesParams) {
		// Hunters come in hordes, in which everybody knows already.
		if a.profile.Hunt {
			c.Report(huntsAlone)
			return
		}
		if !a.senses.sees {
			c.Report(noTarget)
			return
		}
		due, _ := callDueKey.Get(c.Board())
		left := due - c.Now()
		if left > epsilon {
			c.Report(cooldown.With(left))
			c.Progress(1 - left/p.Cooldown)
			return
		}
		callDueKey.Set(c.Board(), c.Now()+p.Cooldown)
		if body, ok := a.body.(AllyCaller); ok {
			body.CallAllies(a.target.Pos, p.Reach)
		} else {
			a.body.Shout(a.target.Pos, p.Reach)
		}
		c.Report(shouted)
	})
