package debugger

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/btdebug"
	"github.com/rimefall/rimefall/entities"
)

// mind is what Rimefall adds to the watched enemy at one tick.
type mind struct {
	Verdict verdict      `json:"verdict"`
	Held    *hardEffect  `json:"held,omitempty"`
	Chill   float64      `json:"chill"`
	Senses  senses       `json:"senses"`
	Queries []placeQuery `json:"queries,omitempty"`
}

// hardEffect is a stun, a freeze or a stagger, with the time that is left of it.
type hardEffect struct {
	Effect  string  `json:"effect"`
	Seconds float64 `json:"seconds"`
}

func (c *cursor) Mind(m *btdebug.Moment) any {
	e := c.world.Enemy(m.Agent)
	added := mind{Verdict: verdictOf(e, m, shot(c.world, e.ID)), Chill: e.Mind.Chill, Senses: sensesOf(c.world, e)}
	added.Queries = c.places.recent(c.Tick())
	if e.Mind.Control.Hard() {
		ticksLeft := max(e.Effects.Frozen, e.Effects.Stunned, e.Effects.Staggered)
		added.Held = &hardEffect{e.Mind.Control.String(), round(float64(ticksLeft) * entities.TickSeconds)}
	}
	return added
}

// serviceState is what Rimefall adds to a service. Status and Why replace the debugger's own.
type serviceState struct {
	State  string  `json:"state"`
	Status *string `json:"status,omitempty"`
	Why    string  `json:"why,omitempty"`
}

func (c *cursor) Service(m *btdebug.Moment, index int) any {
	report := m.Service(index)
	state := ai.AttackStateOf(report.Status)
	var s serviceState
	switch {
	case c.world.Enemy(m.Agent).Mind.Control.Hard():
		return serviceState{State: stateKey(ai.AttackHeld), Status: new(report.Status.String())}
	case !report.Active:
		return serviceState{State: notReached, Why: m.Blocker(m.Services()[index].Node).Why}
	case state == ai.AttackHeld: // the effect has ended since
		return serviceState{Status: new(""), Why: yetToPoll}
	case m.Services()[index].Type == attackType:
		s = serviceState{stateKey(state), new(ai.StatusText(report)), whyOfAttackService(report)}
	}
	return s
}

// Statuses names an attack's states for breakpoints. The names stay as they are if a status is reworded.
func (c *cursor) Statuses() map[string][]btdebug.NamedStatus {
	named := func(name string, status bt.Reason) btdebug.NamedStatus {
		return btdebug.NamedStatus{Name: name, Status: status}
	}
	return map[string][]btdebug.NamedStatus{attackType: {
		named("Fired", ai.AttackFired.Status()),
		named("Winding up", ai.AttackWindingUp.Status()),
		named("Waiting turn", ai.AttackWaitingTurn.Status()),
		named("Chilled", ai.AttackChilled.Status()),
		named("Cooldown", ai.AttackCooldown.Status()),
		named("Out of range", ai.AttackOutOfRange.Status()),
		named("No target", ai.AttackNoTarget.Status()),
	}}
}
