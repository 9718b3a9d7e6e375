package debugger

import (
	"cmp"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/entities"
)

// verdict answers "why didn't it shoot?" for one tick.
type verdict struct {
	State   string `json:"state"`            // the key of an ai.AttackState, or one of the two below
	Status  string `json:"status,omitempty"` // as the service or the leaf put it
	Why     string `json:"why,omitempty"`
	Node    int    `json:"node"`    // where in the tree to look, or -1
	Service int    `json:"service"` // or -1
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
	state         ai.AttackState
	status        string
	why           string
	node, service int // as in a verdict
	visitOrder    int // of the node that blocked it, if any
}

// verdictOf takes its answer from whichever of the enemy's attacks came nearest to firing.
// Attacked is whether an attack went off on this tick.
func verdictOf(e *entities.Enemy, t treeTick, attacked bool) verdict {
	if e.Mind.Control.Hard() && !attacked {
		return verdict{State: stateKey(ai.AttackHeld), Status: e.Mind.Control.String(), Node: -1, Service: -1}
	}
	reports := attackReports(e, t)
	if len(reports) == 0 {
		return verdict{State: unarmed, Node: -1, Service: -1}
	}
	// Among equals, the branch that the tree tried last says most.
	best := slices.MinFunc(reports, func(a, b attackReport) int {
		return cmp.Or(a.state.Rank()-b.state.Rank(), b.visitOrder-a.visitOrder)
	})
	attack, busy := e.Mind.Attack()
	if best.state != ai.AttackFired && (attacked || busy && attack.Released) {
		// The later volleys of a burst go off while its service already reports the cooldown.
		best.state = ai.AttackFired
		best.status = ai.AttackFired.Status().String()
		best.why = "its attack is still going off"
	}
	return verdict{stateKey(best.state), best.status, best.why, best.node, best.service}
}

// attackReports returns a report for each attack service of a tree, and then for each attack leaf.
func attackReports(e *entities.Enemy, t treeTick) (reports []attackReport) {
	for i, info := range t.tree.Services() {
		if info.Type != attackType {
			continue
		}
		service := e.Mind.Brain().Service(i)
		if !service.Active {
			reports = append(reports, t.blockedAttack(info.Node))
			continue
		}
		reports = append(reports, attackReport{
			state: ai.AttackStateOf(service.Status), status: ai.StatusText(service), why: whyOfAttackService(service),
			node: info.Node, service: i,
		})
	}
	for i, info := range t.tree.Nodes() {
		if info.Type == attackType {
			reports = append(reports, t.attackLeaf(i))
		}
	}
	return reports
}

// whyOfAttackService returns why an attack service has its status. The status may
// be left over: from the start, or from an effect that ended since the last poll.
func whyOfAttackService(service bt.ServiceStatus) string {
	state := ai.AttackStateOf(service.Status)
	if service.Why.IsZero() && (state == ai.AttackHeld || state == ai.AttackNoTarget) {
		return "the service has yet to poll"
	}
	return service.Why.String()
}

func (t treeTick) attackLeaf(node int) attackReport {
	var status bt.Reason
	switch t.nodes[node].result {
	case success:
		status = ai.AttackFired.Status()
	case running:
		status = t.nodes[node].reason
	default:
		return t.blockedAttack(node)
	}
	return attackReport{state: ai.AttackStateOf(status), status: status.String(), node: node, service: -1}
}

// blockedAttack explains an attack that the tree didn't let run.
func (t treeTick) blockedAttack(node int) attackReport {
	b := t.blocker(node)
	r := attackReport{state: ai.AttackStateOf(b.reason), node: b.node, service: -1, visitOrder: t.nodes[b.node].visitOrder}
	if r.state == ai.NoAttackState {
		r.why = b.why
	} else { // a condition that asks the weapon has passed on its status
		r.status = b.why
	}
	return r
}
