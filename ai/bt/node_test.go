package bt_test

import (
	"math"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
)

func TestResults(t *testing.T) {
	a := func(results string) node { return script("a", results) }
	resets := bt.CooldownOptions{ResetOnLeave: true}
	for name, c := range map[string]struct {
		root node
		want string
	}{
		"until_success":           {bt.UntilSuccess(a("FRFS")), "RRRS"},
		"repeat no times":         {bt.Repeat(0, a("F")), "SS"},
		"wait":                    {bt.Wait[*agent](2), "RRSRRS"},
		"wait no time":            {bt.Wait[*agent](0), "SS"},
		"delay":                   {bt.Delay(2, job("j", 2)), "RRRSRRRS"},
		"timeout":                 {bt.Timeout(2, a("R")), "RRFRRF"},
		"timeout in time":         {bt.Timeout(2, job("j", 2)), "RSRS"},
		"limit":                   {bt.Limit(2, a("SFRS")), "SFRSFFFF"},
		"chance never":            {bt.Chance(0, a("S")), "FFFF"},
		"chance always":           {bt.Chance(1, a("S")), "SSSS"},
		"cooldown":                {bt.Cooldown(3, a("S")), "SFFSFFS"},
		"cooldown spares failure": {bt.Cooldown(3, a("FSSS")), "FSFF"},
		"cooldown after failure":  {bt.CooldownWith(3, bt.CooldownOptions{AfterFailure: true}, a("FSSS")), "FFFS"},
		"cooldown after halt": {
			bt.Sequence(script("go", "SFSSS"), bt.CooldownWith(3, bt.CooldownOptions{AfterHalt: true}, a("R"))), "RFFFR",
		},
		"cooldown runs on elsewhere":     {bt.Sequence(script("go", "SFFS"), bt.Cooldown(3, a("S"))), "SFFS"},
		"cooldown survives leaving":      {bt.Sequence(script("go", "SFSS"), bt.Cooldown(3, a("S"))), "SFFS"},
		"cooldown resets on leaving":     {bt.Sequence(script("go", "SFSS"), bt.CooldownWith(3, resets, a("S"))), "SFSF"},
		"cooldown stays while visited":   {bt.CooldownWith(3, resets, a("S")), "SFFS"},
		"timeout starts over after halt": {bt.Sequence(script("go", "SSFSSSS"), bt.Timeout(3, a("R"))), "RRFRRRF"},
		"delay starts over after halt":   {bt.Sequence(script("go", "SFSSS"), bt.Delay(2, a("S"))), "RFRRS"},
		"subtree":                        {bt.Subtree("other", a("RSF")), "RSF"},
		"parallel out of reach":          {bt.ParallelUntil(bt.All, bt.All, a("RF"), script("b", "R")), "RF"},
		"leaf with no valid status":      {bt.Sequence(bt.Action("odd", func(*agent, *bt.Context) bt.Status { return 0 })), "F"},
	} {
		t.Run(name, func(t *testing.T) { equal(t, "results", results(run(t, c.root), len(c.want)), c.want) })
	}
}

func TestPreemptedBranchIsHaltedOnceThroughAnyDecorator(t *testing.T) {
	work := job("work", 99)
	for _, decorated := range []node{
		bt.Invert(work), bt.ForceSuccess(work), bt.ForceFailure(work), bt.Repeat(3, work), bt.Retry(3, work),
		bt.UntilFailure(work), bt.UntilSuccess(work), bt.Cooldown(5, work), bt.Timeout(5, work), bt.Delay(0, work),
		bt.Limit(1, work), bt.Chance(1, work), bt.Guard("k", bt.IsUnset, bt.Value{}, work), bt.Subtree("s", work),
	} {
		r := run(t, bt.Selector(script("urgent", "FRRR"), decorated))
		r.Ticks(4)
		equal(t, r.Brain.Tree().Nodes()[2].Type, strings.Join(r.Agent.log, ", "), "enter work, tick work, halt work")
	}
}

func TestWinnerTicksBeforeLoserHalts(t *testing.T) {
	r := run(t, bt.Selector(bt.Sequence(script("seen", "FS"), job("chase", 9)), job("patrol", 9)))
	r.Ticks(2)
	equal(t, "log", strings.Join(r.Agent.log, ", "), "enter patrol, tick patrol, enter chase, tick chase, halt patrol")
}

func TestEndlessLoopsRunTheirChildOnceATick(t *testing.T) {
	run(t, bt.Repeat(bt.Forever, script("a", "S"))).Expect(t, "running: a", "running: a")
	run(t, bt.Retry(bt.Forever, script("a", "F"))).Expect(t, "running: a", "running: a")
}

func TestTaskStateStartsAtZeroEachTime(t *testing.T) {
	r := run(t, bt.Sequence(script("go", "SSFSSSSSS"), job("work", 3)))
	equal(t, "results", results(r, 9), "RRFRRSRRS")
}

func TestChanceRollsOnlyWhenEntered(t *testing.T) {
	r := run(t, bt.Chance(0.25, job("work", 5)))
	r.Ticks(8000)
	work, rolls := r.Counts("work"), r.Counts("chance").Enters
	equal(t, "halts", work.Halts, 0)
	if share := float64(work.Enters) / float64(rolls); math.Abs(share-0.25) > 0.03 {
		t.Errorf("ran on %.3f of the rolls, want 0.25", share)
	}
}

func TestWaitDeviatesWithinItsBounds(t *testing.T) {
	lengths := map[int]bool{}
	for wait := range strings.SplitSeq(strings.TrimRight(results(run(t, bt.WaitAbout[*agent](5, 2)), 2000), "R"), "S") {
		lengths[len(wait)] = true
	}
	delete(lengths, 0)
	equal(t, "lengths from 4 to 7 ticks only", len(lengths) == 4 && lengths[4] && lengths[7], true)
}

func TestRandomSelectorDrawsByWeight(t *testing.T) {
	r := run(t, bt.RandomSelector(script("a", "S").Weighted(3), script("b", "S"), script("never", "S").Weighted(0)))
	r.Ticks(4000)
	equal(t, "never", r.Counts("never").Ticks, 0)
	equal(t, "one a tick", r.Counts("a").Ticks+r.Counts("b").Ticks, 4000)
	if a := r.Counts("a").Ticks; a < 2900 || a > 3100 {
		t.Errorf("a was drawn %d times of 4000, want about 3000", a)
	}
}

func TestRandomSequenceRunsEachChildOnceInEveryOrder(t *testing.T) {
	r := run(t, bt.RandomSequence(job("a", 2), job("b", 2), job("c", 2)))
	orders := map[string]bool{}
	for range 100 {
		r.Agent.log = nil
		equal(t, "results", results(r, 4), "RRRS")
		orders[strings.Join(r.Agent.log, ",")] = true
	}
	equal(t, "orders", len(orders), 6)
	equal(t, "runs of a", r.Counts("a").Exits, 100)
}

func TestRandomSelectorTriesEachOfManyChildrenOnce(t *testing.T) {
	children := make([]node, 150)
	for i := range children {
		children[i] = script("a", "F")
	}
	equal(t, "ticked", len(run(t, bt.RandomSelector(children...)).Tick().Ticked), 150)
}

func TestUtilitySelectorSwitchesOnlyPastItsHysteresis(t *testing.T) {
	fear := bt.NewFloatKey("fear")
	half := bt.DefineScorer("half", "", func(*agent, *bt.Context) float64 { return 0.5 })
	r := run(t, bt.UtilitySelector(0.2, script("fight", "R").Scored(half), script("flee", "R").ScoredByKey("fear")))
	r.Expect(t, "running: fight")
	for _, step := range []struct {
		fear float64
		want string
	}{
		{0.65, "running: fight"}, {0.75, "running: flee; halted fight"}, {0.35, "running: flee"},
		{0.25, "running: fight; halted flee"}, {math.NaN(), "running: fight"},
	} {
		fear.Set(r.Brain.Board(), step.fear)
		r.Expect(t, step.want)
	}
}

func TestUtilitySelectorFallsBackByScore(t *testing.T) {
	r := run(t, bt.UtilitySelector(0,
		script("low", "F"), script("high", "F").Weighted(3), script("never", "S").Weighted(0), script("tie", "F")))
	r.Expect(t, "failure: high low tie")
}

func TestCompileNamesWhatIsWrong(t *testing.T) {
	a := script("a", "S")
	deep, bomb := a, a
	for range bt.MaxDepth {
		deep = bt.Invert(deep)
	}
	for range 40 {
		bomb = bt.Sequence(bomb, bomb)
	}
	for want, root := range map[string]node{
		"zero value":                   bt.Sequence(node{}),
		"Root: needs at least one":     bt.Selector[*agent]().Named("Root"),
		"service p: interval must be":  bt.Sequence(a).With(pulse("p", -1)),
		"seconds must be a number":     bt.Wait[*agent](math.NaN()),
		"probability must be at most":  bt.Chance(2, a),
		"successes must be from 1 to":  bt.ParallelUntil(2, 1, a),
		"ticks must be at least 1":     job("j", 0),
		"only the letters R, S and F":  script("a", "SXS"),
		"needs a number":               bt.Compare[*agent]("k", bt.Less, bt.Text("x")),
		`must be spelled "eq"`:         bt.Compare[*agent]("k", "EQ", bt.Bool(true)),
		"weight must be from 0":        bt.RandomSelector(a.Weighted(-1)),
		"utility selector has a weigh": bt.Selector(a.Weighted(2)),
		"has a score":                  bt.RandomSelector(a.ScoredByKey("k")),
		"more than 64 nodes deep":      deep,
		"more than 10000 nodes":        bomb,
	} {
		if _, err := bt.Compile(root); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
