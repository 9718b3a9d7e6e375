package ai

import (
	"slices"

	"github.com/rimefall/rimefall/ai/bt"
)

// TakeCover hides from a shooter whom the agent can't soon get at.
func TakeCover(edits ...func(*TakeCoverParams)) Node {
	return takeCover.New(append(slices.Clip(edits), func(p *TakeCoverParams) {
		p.Place = p.Place.startingFrom("cover")
		p.FiringPosition = p.FiringPosition.startingFrom("firing_position")
	})...)
}

// TakeCoverParams are the parameters of the node take_cover.
type TakeCoverParams struct {
	Patience       float64    `min:"0" max:"60" doc:"Seconds that it will run into fire to attack, at full health, even with cover nearer. Wounds and ice shorten them."`
	Place          PlaceQuery `doc:"Changes to the place query cover, such as {radius: 8}."`
	FiringPosition PlaceQuery `doc:"Changes to the place query firing_position."`
}

// usualCover is also what an agent goes by when its tree has no take_cover.
var usualCover = TakeCoverParams{
	Patience:       1.7,
	Place:          PlaceQuery{Query: "cover"},
	FiringPosition: PlaceQuery{Query: "firing_position"},
}

var takeCover = bt.DefineAction("take_cover",
	"Runs out of the sight or the range of a shooter whom it can't soon get at, and stays there until the shooter moves off. Fails when it isn't under fire, or would rather fight.",
	usualCover, func(a *Agent, c *bt.Context, p *TakeCoverParams) bt.Status {
		switch {
		case !a.UnderFire():
			return c.Fail(notShotAt)
		case a.weapon.busy && !a.Hiding(): // a service may attack from cover, which is no reason to leave it
			return c.Fail(attacking)
		}
		a.updatePlan(c, p)
		if !a.Hiding() {
			return c.Fail(ratherFight)
		}
		a.hide(c)
		return bt.Running
	})
