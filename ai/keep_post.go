package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/nav"
)

// KeepPost stands its ground while the agent is alert.
func KeepPost(edits ...func(*KeepPostParams)) Node { return keepPost.New(edits...) }

// KeepPostParams are the parameters of the node keep_post.
type KeepPostParams struct {
	UntilNear bool `doc:"It succeeds once the target is in sight and in range, as move_to_target would."`
	WalkBack  bool `doc:"It first walks back to its aggro position, and never fails."`
}

var keepPost = bt.DefineAction("keep_post", "Stands its ground for as long as it is alert. Fails once it is calm.",
	KeepPostParams{}, func(a *Agent, c *bt.Context, p *KeepPostParams) bt.Status {
		const home = 0.5 // tiles
		post, hasPost := a.Aggro()
		switch {
		case p.WalkBack && hasPost && !a.Pos.Near(post, home):
			if a.Walk(c, post, Run) == nav.Walking {
				a.StayAlert()
				a.Look(a.legs.velocity.Unit())
			}
		case p.UntilNear && a.canUseOwnWeapon():
			return bt.Success
		case !p.WalkBack && !a.senses.alerted:
			return c.Fail(notAlerted)
		}
		return bt.Running
	})
