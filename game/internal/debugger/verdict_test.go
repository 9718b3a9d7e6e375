package debugger

import (
	"slices"
	"testing"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
)

const (
	armed = `{type: selector, services: [attack], children: [chase, idle]}`
	open  = `
		##########
		#g....P..#
		##########`
	walled = `
		##########
		#g..#.P..#
		##########`
)

func TestTheVerdictSaysWhyItDidNotShoot(t *testing.T) {
	for name, c := range map[string]struct {
		room, tree string
		want       verdict
	}{
		"a wall": {walled, armed, verdict{State: "target", Status: "No target", Why: "wall in the way", Cause: "unseen"}},
		"too far to see": {"############### #g..........P.# ###############", armed,
			verdict{State: "target", Status: "No target", Why: "11.0 tiles, sight 9", Cause: "unseen"}},
		"too far to hit": {"############ #g.......P.# ############", armed,
			verdict{State: "range", Status: "Out of range", Why: "8.0 tiles, range 7"}},
		"the wrong tag": {open, `{type: selector, services: [{type: attack, abilities: [ability.nope]}], children: [chase, idle]}`,
			verdict{State: "target", Status: "No such ability", Why: "no ability matches its tags"}},
		"no attack": {open, `{type: selector, children: [chase, idle]}`, verdict{State: unarmed, Node: -1, Service: -1}},
		"a condition before the leaf": {walled, `{type: selector, children: [{type: sequence, children: [has_target, attack]}, idle]}`,
			verdict{State: notReached, Why: "wall in the way", Cause: "unseen", Node: 2, Service: -1}},
		"a service on a branch that failed": {walled, `{type: selector, children: [{type: sequence, services: [attack], children: [chase]}, idle]}`,
			verdict{State: notReached, Why: "wall in the way", Cause: "unseen", Node: 2, Service: -1}},
		"a branch that comes first": {open, `{type: selector, children: [idle, {type: sequence, services: [attack], children: [chase]}]}`,
			verdict{State: notReached, Why: "idle runs instead", Node: 1, Service: -1}},
		"of two branches, the later": {walled, `{type: selector, children: [
			{type: sequence, children: [{type: health_below, share: 0.5}, attack]}, {type: sequence, children: [has_target, attack]}, idle]}`,
			verdict{State: notReached, Why: "wall in the way", Cause: "unseen", Node: 5, Service: -1}},
	} {
		t.Run(name, func(t *testing.T) {
			f := room(t, c.room, c.tree)
			f.play(42)
			got := f.mind(1, latest).Verdict
			if got != c.want {
				t.Errorf("got %+v, want %+v", got, c.want)
			}
		})
	}
}

func TestBeforeItsFirstTickNoBranchIsBlamed(t *testing.T) {
	if got := room(t, open, armed).mind(1, 0).Verdict.Why; got != "its tree has yet to tick" {
		t.Errorf("got %q", got)
	}
}

func (f *fight) states(from, to int) (states []string) {
	for _, s := range f.track(1, from, to, false) {
		states = append(states, s.State)
	}
	return slices.Compact(states)
}

func TestALeafAndAServiceTellTheSameStory(t *testing.T) {
	for _, tree := range []string{armed, `{type: selector, children: [attack, idle]}`} {
		f := room(t, open, tree)
		f.play(150)
		got, want := f.states(1, 150), []string{"windup", "fired", "cooldown", "windup"}
		if i := slices.Index(got, "windup"); i < 0 || len(got) < i+len(want) || !slices.Equal(got[i:i+len(want)], want) {
			t.Errorf("%s: the weapon went through %v", tree, got)
		}
	}
}

func TestHardControlHoldsTheTreeUntilTheServicePollsAgain(t *testing.T) {
	f := room(t, open, armed)
	f.play(60)
	f.ask(request{Do: "command", Commands: effect("stun", 1)}, nil)
	f.play(150)

	m := f.mind(1, 61)
	if *m.Held != (hardEffect{"stunned", round(119.0 / 60)}) || m.Services[0].Status != "Stunned" || m.Nodes[1].Result != halted {
		t.Errorf("as the stun lands: %+v, service %+v, chase %+v", m.Held, m.Services[0], m.Nodes[1])
	}
	if last, next := f.mind(1, 180), f.mind(1, 181); last.Held == nil || next.Held != nil {
		t.Errorf("the banner on the stun's last tick is %+v, and on the next %+v", last.Held, next.Held)
	}
	if ends := f.track(1, 180, 181, false); ends[0].Effect != "stunned" || ends[1].Effect != "" {
		t.Errorf("the timeline ends the stun with %+v and %+v", ends[0], ends[1])
	}
	if later := f.mind(1, 71).Nodes[1]; later.Result != "" || later.Halted != 10 {
		t.Errorf("ten ticks on, chase is %+v", later)
	}
	if got := f.states(61, 210); got[0] != "held" || slices.Contains(got, notReached) {
		t.Errorf("the weapon went through %v", got)
	}
}

func TestAFailedBranchAndItsSilentServiceGiveTheReason(t *testing.T) {
	f := room(t, walled, `{type: selector, children: [{type: sequence, services: [attack], children: [has_target, chase]}, idle]}`)
	f.play(10)
	m := f.mind(1, latest)
	var results []string
	for _, n := range m.Nodes {
		results = append(results, n.Result+" "+n.Why)
	}
	if want := []string{"running ", "failure wall in the way", "failure wall in the way", " ", "running "}; !slices.Equal(results, want) {
		t.Errorf("the nodes are %q, want %q", results, want)
	}
	if s := m.Services[0]; s.Active || s.Why != "wall in the way" {
		t.Errorf("the service is %+v", s)
	}
	if len(m.Steps) != 8 || m.Steps[3].Node != 2 || m.Steps[3].Result != failure {
		t.Errorf("the steps are %+v", m.Steps)
	}
	if *m.Senses.Wall != (point{4, 1.5}) {
		t.Errorf("the line to the player meets the wall at %v", *m.Senses.Wall)
	}
}

func TestTheBlackboardMarksAChangeForAWhile(t *testing.T) {
	f := room(t, walled, `{type: memory_sequence, children: [
		{type: set, key: n, value: 1}, {type: wait, seconds: 1}, {type: set, key: n, value: 2}, idle]}`)
	f.play(200)
	set := 1
	for f.mind(1, set).Board[0].Value != "2" {
		set++
	}
	for tick, want := range map[int]boardEntry{
		set:                 {Key: "n", Value: "2", Was: "1"},
		set + 5:             {Key: "n", Value: "2", Was: "1", Changed: 5},
		set + lookBackTicks: {Key: "n", Value: "2", Changed: -1},
	} {
		if got := f.mind(1, tick).Board; !slices.Equal(got, []boardEntry{want}) {
			t.Errorf("tick %d: %+v, want %+v", tick, got, want)
		}
	}
}

func TestAnAttacksStateIsKnownByItsIdentityAndNotItsWords(t *testing.T) {
	fired := ai.AttackFired.Status()
	defer bt.NewReasonWithID(fired.ID(), fired.String())
	bt.NewReasonWithID(fired.ID(), "Bang")
	f := room(t, open, armed)
	f.breakOn(1, breakpoint{Service: true, On: "Fired"})
	f.play(200)
	if got := f.mind(1, latest).Verdict; !f.debugger.Holds() || got.State != "fired" || got.Status != "Bang" {
		t.Errorf("with the status reworded, tick %d has %+v", f.world.Tick(), got)
	}
}
