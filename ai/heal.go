package ai

import "github.com/rimefall/rimefall/ai/bt"

// HealthBelow succeeds while the agent has less than a share of its health.
func HealthBelow(share float64) Node {
	return healthBelow.New(func(p *healthParams) { p.Share = share })
}

type healthParams struct {
	Share float64 `min:"0" max:"1" doc:"Of its full health."`
}

var healthBelow = bt.DefineCondition("health_below", "Succeeds while the enemy has less than a share of its health.",
	healthParams{Share: 0.5}, func(a *Agent, c *bt.Context, p *healthParams) bool {
		return c.Check(a.Health < p.Share, healthy.With(100*a.Health, 100*p.Share))
	})

// Heal stands and uses a repair kit.
func Heal(edits ...func(*HealParams)) Node { return heal.New(edits...) }

// HealParams are the parameters of the node heal.
type HealParams struct {
	Share   float64 `min:"0" max:"1" doc:"Of its full health, that one kit gives back."`
	Seconds float64 `min:"0" max:"60" doc:"How long it takes. Chill slows it."`
	Kits    int     `min:"0" doc:"How often an enemy can heal in its life."`
}

type healState struct {
	Done float64 // seconds
}

var kitsUsedKey = bt.NewIntKey("kits_used")

var heal = bt.DefineTask("heal", "Stands and uses a repair kit. Fails when it isn't hurt or has no kits left.",
	HealParams{Share: 0.6, Seconds: 0.7, Kits: 2}, bt.Task[*Agent, HealParams, healState]{Tick: tickHeal})

func tickHeal(a *Agent, c *bt.Context, p *HealParams, s *healState) bt.Status {
	used, _ := kitsUsedKey.Get(c.Board())
	switch {
	case used >= p.Kits:
		return c.Fail(noKits)
	case a.Health >= 1:
		return c.Fail(unhurt)
	}
	s.Done += float64(c.Dt() * a.Chill)
	if s.Done < p.Seconds {
		return bt.Running
	}
	kitsUsedKey.Set(c.Board(), used+1)
	a.Heal(p.Share)
	return bt.Success
}
