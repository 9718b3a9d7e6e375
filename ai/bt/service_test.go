package bt_test

import (
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/bt/bttest"
)

// served runs n ticks and spells them: x where a service ticked.
func served(r *bttest.Runner[*agent], n int) string {
	var marks []byte
	for range n {
		marks = append(marks, ".x"[len(r.Tick().Served)])
	}
	return string(marks)
}

func TestWhenAServiceTicks(t *testing.T) {
	busy := script("busy", "R")
	host := func(results string, s bt.Service[*agent]) node { return bt.Sequence(script("a", results)).With(s) }
	every := pulse("p", 0)
	for name, c := range map[string]struct {
		root node
		want string
	}{
		"at its interval":              {host("R", pulse("p", 3)), "..x..x"},
		"keeping the remainder":        {host("R", pulse("p", 1.5)), ".xx.xx"},
		"once in a long tick":          {host("R", pulse("p", 0.1)), "xxx"},
		"unless its composite fails":   {host("RSFR", every), "xx.x"},
		"keeping time while inactive":  {host("RRFFFR", pulse("p", 3)), ".....x"},
		"keeping time over a finish":   {host("S", pulse("p", 3)), "..x..x"},
		"on activation":                {host("RRRRFRRRR", pulse("p", 3).OnActivation()), "x..x.x..x"},
		"not under an inactive branch": {bt.Selector(script("urgent", "FRRF"), host("R", every)), "x..x"},
		"not below a failed composite": {bt.Sequence(host("S", every), script("b", "RF")), "x.x."},
		"under a failed decorator":     {bt.Invert(host("S", every)), "xx"},
		"not when halted in its tick":  {bt.ParallelUntil(1, 1, host("R", every), script("b", "RS")), "x.x."},
		"not below a halted composite": {bt.ParallelUntil(1, 1, bt.Sequence(host("S", every), busy), script("b", "RS")), "x.x."},
		"not when memory skips it":     {bt.MemorySequence(host("S", every), busy), "x.."},
	} {
		t.Run(name, func(t *testing.T) { equal(t, "ticks", served(run(t, c.root), len(c.want)), c.want) })
	}
}

func TestDeeperServicesTickFirst(t *testing.T) {
	inner := bt.Sequence(script("a", "R")).With(pulse("inner", 0))
	run(t, bt.Selector(inner).With(pulse("first", 0), pulse("second", 0))).Expect(t, "running: a; served inner first second")
}

func TestIntervalDoesNotDriftInTenHours(t *testing.T) {
	ticks, off := 0, 0
	check := bt.NewService("check", 0.1, func(_ *agent, c bt.ServiceContext) {
		if ticks%6 != 0 || c.Elapsed() != 0.1 || c.Interval() != 0.1 {
			off++
		}
	})
	brain := bt.MustCompile(bt.Sequence(script("a", "R")).With(check)).NewBrain(1)
	for ticks = 1; ticks <= 10*3600*60; ticks++ {
		brain.Tick(nil, 1.0/60)
	}
	equal(t, "service ticks off the beat", off, 0)
	equal(t, "clock", brain.Now(), 36000)
}

func TestDeviationSpreadsIntervalsAroundTheMean(t *testing.T) {
	r := run(t, bt.Sequence(script("a", "R")).With(pulse("p", 10).Deviating(3)))
	gaps := map[string]bool{}
	for range 10_000 {
		if len(r.Tick().Served) > 0 {
			gaps[r.Why("p")] = true
		}
	}
	if n := r.Counts("p").Ticks; n < 980 || n > 1020 {
		t.Errorf("%d ticks, want about 1000", n)
	}
	equal(t, "short and long gaps", gaps["beat after 7.00s"] && gaps["beat after 13.00s"], true)
	equal(t, "gaps out of range", gaps["beat after 5.00s"] || gaps["beat after 15.00s"], false)
}

func TestStatusStandsUntilTheNextTick(t *testing.T) {
	noTarget, wall, stunned := bt.NewReason("No target"), bt.NewReason("wall in the way"), bt.NewReason("Stunned")
	aim := bt.NewService("aim", 2, func(_ *agent, c bt.ServiceContext) {
		if c.Now() == 2 {
			c.Report(noTarget)
			c.Explain(wall)
			c.Progress(7)
		}
	})
	r := run(t, bt.Sequence(script("a", "R")).With(aim))
	r.Ticks(3)
	equal(t, "status", r.Brain.Service(0), bt.ServiceStatus{Status: noTarget, Why: wall, Progress: 1, Active: true})
	r.Brain.ReportAll(stunned)
	equal(t, "overwritten", r.Brain.Service(0), bt.ServiceStatus{Status: stunned, Progress: 1, Active: true})
	r.Tick()
	equal(t, "after a silent tick", r.Brain.Service(0), bt.ServiceStatus{Active: true})
}

func TestAServiceSitsOnAnyNode(t *testing.T) {
	every := pulse("p", 0)
	for name, host := range map[string]node{
		"condition": bt.Condition("a", func(_ *agent, c *bt.Context) bool { return c.Now() != 2 }).With(every),
		"leaf":      script("a", "RFS").With(every),
		"decorator": bt.Invert(script("a", "RSF")).With(every),
		"subtree":   bt.Subtree("s", script("a", "RFS")).With(every),
	} {
		// Unwatched, so that the shortcut is tried too.
		brain, a := bt.MustCompile(bt.Selector(host, script("b", "R"))).NewBrain(1), &agent{}
		for range 3 {
			brain.Tick(a, 1)
			a.note("|")
		}
		equal(t, name, strings.Join(a.log, " "), "serve p | | serve p |")
	}
}

func TestAServiceBeforeItsNodeFindsWhatGuardsThatNode(t *testing.T) {
	find := bt.NewService("find", 2, func(_ *agent, c bt.ServiceContext) { alert.Set(c.Board(), true) })
	guarded := bt.Guard("alert", bt.IsSet, bt.Value{}, script("hunt", "R"))
	run(t, bt.Selector(guarded.With(find), script("idle", "R"))).Expect(t, "running: idle", "running: idle", "running: idle")
	run(t, bt.Selector(guarded.With(find.Before()), script("idle", "R"))).Expect(t, "running: idle", "running: hunt; halted idle; served find")
}

func TestAServiceBeforeALoopedNodeCountsEachTickOnce(t *testing.T) {
	r := run(t, bt.Repeat(bt.Forever, job("a", 2).With(pulse("p", 2).Before())))
	equal(t, "ticks", served(r, 6), ".x.x.x")
}

func TestAServiceKeepsStateAndHearsWhenItStops(t *testing.T) {
	r := run(t, bt.Selector(script("a", "FRRFF").With(shift("day")), script("b", "R").With(shift("night"))))
	r.Ticks(4)
	r.Halt()
	equal(t, "calls", strings.Join(r.Agent.log, ", "),
		"start night, serve night 1, stop night, start day, serve day 1, serve day 2, stop day, start night, serve night 2, stop night")
}

func TestAServiceMaySwapTheTreeAsItStops(t *testing.T) {
	var r *bttest.Runner[*agent]
	leave := bt.DefineServiceTask("leave", "", 0, bt.None{}, bt.ServiceTask[*agent, bt.None, bt.None]{
		Stop: func(a *agent, _ bt.ServiceContext, _, _ *bt.None) {
			r.Brain.Swap(a, bt.MustCompile(script("next", "R")))
		},
	})
	r = run(t, script("a", "R").With(leave.New(), shift("day")))
	r.Tick()
	r.Halt()
	equal(t, "calls", strings.Join(r.Agent.log, ", "), "start day, serve day 1, stop day")
	r.Expect(t, "running: next")
}

func TestAStatusKeepsItsName(t *testing.T) {
	sees := bt.NewReason("sees %s")
	r := run(t, script("a", "R").With(bt.NewService("look", 0, func(_ *agent, c bt.ServiceContext) { c.Report(sees.Named("Ada")) })))
	r.Tick()
	restored := r.Brain.Tree().NewBrain(0)
	equal(t, "error", restored.UnmarshalBinary(saved(r.Brain)), nil)
	equal(t, "status", restored.Service(0).Status.String(), "sees Ada")
}

func TestRewordingAReasonChangesNoSavedState(t *testing.T) {
	after := func(text string) (string, string) {
		status := bt.NewReasonWithID(77, text)
		r := run(t, script("a", "R").With(bt.NewService("s", 0, func(_ *agent, c bt.ServiceContext) { c.Report(status) })))
		r.Tick()
		return string(saved(r.Brain)), r.Why("s")
	}
	first, _ := after("No target")
	second, text := after("No target.")
	equal(t, "state", first == second, true)
	equal(t, "text", text, "No target.")
}

func TestReasonText(t *testing.T) {
	far := bt.NewReason("%.1f tiles, range %.0f")
	equal(t, "two numbers", far.With(9.24, 7).String(), "9.2 tiles, range 7")
	equal(t, "percent sign", bt.NewReason("%.0f%% health").With(30).String(), "30% health")
	equal(t, "whole number", bt.NewReason("site %d").With(3).String(), "site 3")
	equal(t, "name", bt.NewReason("%.0f tiles to %s, %d left").Named("the well").With(4, 2).String(), "4 tiles to the well, 2 left")
	equal(t, "lone percent sign", bt.NewReason("100% sure, or 99%").String(), "100% sure, or 99%")
	equal(t, "no reason", bt.Reason{}.String(), "")
	equal(t, "same code", far.With(1, 2).Is(far), true)
	equal(t, "other code", far.Is(beat), false)
}
