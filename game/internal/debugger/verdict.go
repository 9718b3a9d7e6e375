package debugger

import (
	"cmp"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/btdebug"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
)

// verdict answers "why didn't it shoot?" for one tick.
type verdict struct {
	State   string  `json:"state"`            // the key of an ai.AttackState, or one of the two below
	Status  string  `json:"status,omitempty"` // as the service or the leaf put it
	Why     string  `json:"why,omitempty"`
	Node    int     `json:"node"`              // where in the tree to look, or -1
	Service int     `json:"service"`           // or -1
	Cause   string  `json:"cause,omitempty"`   // "unseen" if a wall, the distance or its cone hides the player
	Seconds float64 `json:"seconds,omitempty"` // that are left of a cooldown

	brief string // Why with no numbers
}

// The states of a verdict that no attack has reported.
const (
	notReached = "branch"  // the tree didn't reach an attack
	unarmed    = "unarmed" // the tree has none
)

func stateKey(state ai.AttackState) string {
	if state == ai.NoAttackState {
		return notReached
	}
	return state.String()
}

// attackType is the type of both the service and the leaf that fire.
const attackType = "attack"

// attackReport is how one of a tree's attacks stands.
type attackReport struct {
	status, reason bt.Reason
	statusText     string
	why            string
	node, service  int  // as in a verdict
	order          int  // of the visit to the node that blocked it, if any
	summons        bool // and does nothing else
}

func (r attackReport) state() ai.AttackState { return ai.AttackStateOf(r.status) }

// verdictOf takes its answer from whichever of the enemy's attacks came nearest to firing.
// A summon is no shot, so it counts only in a tree with no other attack.
func verdictOf(e *entities.Enemy, m *btdebug.Moment, shot bool) verdict {
	if e.Mind.Control.Hard() && !shot {
		return verdict{State: stateKey(ai.AttackHeld), Status: e.Mind.Control.String(), Node: -1, Service: -1}
	}
	reports := attackReports(e, m)
	if len(reports) == 0 {
		return verdict{State: unarmed, Node: -1, Service: -1}
	}
	if slices.ContainsFunc(reports, func(r attackReport) bool { return !r.summons }) {
		reports = slices.DeleteFunc(reports, func(r attackReport) bool { return r.summons })
	}
	// Among equals, the branch that the tree tried last says most.
	best := slices.MinFunc(reports, func(a, b attackReport) int {
		return cmp.Or(a.state().Rank()-b.state().Rank(), b.order-a.order)
	})
	attack, busy := e.Mind.Attack()
	goingOff := busy && attack.Released && e.Abilities()[attack.Ability].Form != entities.Summon
	if best.state() != ai.AttackFired && (shot || goingOff) {
		// The later volleys of a burst go off while its service already reports the cooldown.
		best.status = ai.AttackFired.Status()
		best.statusText = best.status.String()
		best.reason = bt.Reason{}
		best.why = "its attack is still going off"
	}
	return best.verdict()
}

func (r attackReport) verdict() verdict {
	v := verdict{
		State: stateKey(r.state()), Status: r.statusText, Why: r.why, Node: r.node, Service: r.service,
		brief: cmp.Or(ai.BriefText(r.reason), r.why),
	}
	if ai.IsUnseen(r.reason) {
		v.Cause = "unseen"
	}
	if r.state() == ai.AttackCooldown {
		seconds, _ := r.status.Numbers()
		v.Seconds = round(seconds)
	}
	return v
}

// attackReports returns a report for each attack service of a tree, and then for each attack leaf.
func attackReports(e *entities.Enemy, m *btdebug.Moment) (reports []attackReport) {
	add := func(r attackReport, args []bt.Arg) {
		r.summons = onlySummons(e.Kind, args)
		reports = append(reports, r)
	}
	for i, info := range m.Services() {
		if info.Type == attackType {
			add(attackService(m, i), info.Args)
		}
	}
	for i, info := range m.Nodes() {
		if info.Type == attackType {
			add(attackLeaf(m, i), info.Args)
		}
	}
	return reports
}

// onlySummons reports whether an attack's tags match some of a kind's abilities, and all of those are summons.
func onlySummons(kind *entities.Kind, args []bt.Arg) (only bool) {
	var tags []string
	for _, arg := range args {
		if arg.Name == "abilities" {
			tags, _ = arg.Value.([]string)
		}
	}
	for _, ability := range kind.Abilities {
		matches := func(tag string) bool { return ai.Tag(tag).Matches(ability.Tag) }
		if len(tags) > 0 && !slices.ContainsFunc(tags, matches) {
			continue
		}
		if ability.Form != entities.Summon {
			return false
		}
		only = true
	}
	return only
}

func attackService(m *btdebug.Moment, index int) attackReport {
	node := m.Services()[index].Node
	service := m.Service(index)
	if !service.Active {
		return blockedAttack(m, node)
	}
	return attackReport{
		status: service.Status, statusText: ai.StatusText(service), reason: service.Why, why: whyOfAttackService(service),
		node: node, service: index,
	}
}

const yetToPoll = "the service has yet to poll"

// whyOfAttackService returns why an attack service has its status. The status may
// be left over: from the start, or from an effect that ended since the last poll.
func whyOfAttackService(service bt.ServiceStatus) string {
	state := ai.AttackStateOf(service.Status)
	if service.Why.IsZero() && (state == ai.AttackHeld || state == ai.AttackNoTarget) {
		return yetToPoll
	}
	return service.Why.String()
}

func attackLeaf(m *btdebug.Moment, node int) attackReport {
	outcome := m.Outcome(node)
	status := outcome.Reason
	switch outcome.Status {
	case bt.Success:
		status = ai.AttackFired.Status()
	case bt.Running:
	default:
		return blockedAttack(m, node)
	}
	return attackReport{status: status, statusText: status.String(), node: node, service: -1}
}

// blockedAttack explains an attack that the tree didn't let run.
func blockedAttack(m *btdebug.Moment, node int) attackReport {
	b := m.Blocker(node)
	r := attackReport{node: b.Node, service: -1, order: m.Outcome(b.Node).Order}
	if ai.AttackStateOf(b.Reason) == ai.NoAttackState {
		r.reason = b.Reason
		r.why = b.Why
	} else { // a condition that asks the weapon has passed on its status
		r.status = b.Reason
		r.statusText = b.Why
	}
	return r
}

// shot reports whether an enemy's attack went off on the latest tick, and was no summon.
func shot(w *world.World, id int) bool {
	return slices.ContainsFunc(w.Events(), func(e entities.Event) bool {
		return e.Kind == entities.Attacked && e.ID == id && e.Ability.Form != entities.Summon
	})
}
