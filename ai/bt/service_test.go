package bt_test

import (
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

func TestReasonText(t *testing.T) {
	far := bt.NewReason("%.1f tiles, range %.0f")
	equal(t, "two numbers", far.With(9.24, 7).String(), "9.2 tiles, range 7")
	equal(t, "percent sign", bt.NewReason("%.0f%% health").With(30).String(), "30% health")
	equal(t, "no reason", bt.Reason{}.String(), "")
	equal(t, "same code", far.With(1, 2).Is(far), true)
	equal(t, "other code", far.Is(beat), false)
}
