package debugger

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/entities"
)

// verdict answers "why didn't it shoot?" for one tick.
type verdict struct {
	State   string `json:"state"`
	Status  string `json:"status,omitempty"` // as the service or the leaf put it
	Why     string `json:"why,omitempty"`
	Node    int    `json:"node"`    // where in the tree to look, or -1
	Service int    `json:"service"` // or -1

	order int // among equals, the branch that the tree tried last says most
}

// Some of a verdict's states.
const (
	target  = "target"  // it has none
	held    = "held"    // by a stun, a freeze or a stagger
	branch  = "branch"  // the tree didn't reach an attack
	unarmed = "unarmed" // the tree has none
)

type attackState struct{ state, status string }

// attackStates are an attack's statuses, from the nearest to firing to the furthest.
var attackStates = []attackState{
	{"fired", "Fired"},
	{"windup", "Winding up"},
	{"turn", "Waiting turn"},
	{"chilled", "Chilled"},
	{"cooldown", "Cooldown"},
	{"range", "Out of range"},
	{target, "No target"},
	{held, "Frozen"}, // these stand from the end of the effect to the service's next poll
	{held, "Stunned"},
	{held, "Staggered"},
	{branch, ""},
}

func stateOf(status string) string {
	i := slices.IndexFunc(attackStates, func(s attackState) bool { return strings.HasPrefix(status, s.status) })
	return attackStates[i].state
}

// detail returns why an attack service has its status, also if that is only left over.
func detail(report bt.ServiceStatus) string {
	if state := stateOf(report.Status.String()); report.Why.IsZero() && (state == held || state == target) {
		return "the service has yet to poll"
	}
	return report.Why.String()
}

func (v verdict) rank() int {
	return slices.IndexFunc(attackStates, func(s attackState) bool { return s.state == v.State })
}

// attackType is the type of both the service and the leaf that fire.
const attackType = "attack"

// judge gives the word to whichever of the enemy's attacks came nearest to firing.
func judge(e *entities.Enemy, t thought, struck bool) verdict {
	if e.Mind.Control != ai.Free && !struck {
		return verdict{State: held, Status: e.Mind.Control.String(), Node: -1, Service: -1}
	}
	var all []verdict
	for i, s := range t.tree.Services() {
		if s.Type != attackType {
			continue
		}
		if report := e.Mind.Brain().Service(i); report.Active {
			status := report.Status.String()
			all = append(all, verdict{State: stateOf(status), Status: status, Why: detail(report), Node: s.Node, Service: i})
		} else {
			all = append(all, t.kept(s.Node))
		}
	}
	for i, n := range t.tree.Nodes() {
		if n.Type == attackType {
			all = append(all, t.leaf(i))
		}
	}
	if len(all) == 0 {
		return verdict{State: unarmed, Node: -1, Service: -1}
	}
	best := slices.MinFunc(all, func(a, b verdict) int { return cmp.Or(a.rank()-b.rank(), b.order-a.order) })
	if attack, busy := e.Mind.Attack(); best.rank() > 0 && (struck || busy && attack.Released) {
		// The later volleys of a burst go off while its service already reports the cooldown.
		best.State, best.Status, best.Why = attackStates[0].state, attackStates[0].status, "its attack is still going off"
	}
	return best
}

func (t thought) leaf(node int) verdict {
	status := t.nodes[node].reason.String()
	switch t.nodes[node].result {
	case success:
		status = attackStates[0].status
	case running:
	default:
		return t.kept(node)
	}
	return verdict{State: stateOf(status), Status: status, Node: node, Service: -1}
}

// kept explains an attack that the tree didn't let run.
func (t thought) kept(node int) verdict {
	culprit, why := t.obstacle(node)
	v := verdict{State: stateOf(why), Why: why, Node: culprit, Service: -1, order: t.nodes[culprit].visited}
	if v.State != branch { // a condition that asks the weapon has passed on its status
		v.Status, v.Why = why, ""
	}
	return v
}
