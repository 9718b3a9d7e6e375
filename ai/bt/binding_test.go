package bt_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/rimefall/rimefall/ai/bt"
)

type plainParams struct {
	On     bool
	Count  uint8
	Share  float32 `max:"1"`
	Pause  time.Duration
	Gait   string `enum:"stroll,sprint"`
	Goal   vec
	Stops  []vec
	Sizes  []int `min:"1"`
	Friend handle
	Into   bt.Key[int]
}

var showType = bt.DefineAction("show", "", plainParams{Gait: "stroll"}, func(a *agent, _ *bt.Context, p *plainParams) bt.Status {
	a.note(fmt.Sprint(p.On, p.Count, p.Share, p.Pause, " ", p.Gait, " ", p.Goal, p.Stops, p.Sizes, p.Friend, " ", p.Into.Name()))
	return bt.Success
})

func TestParametersTakePlainGoTypesFromFilesAndFromKeys(t *testing.T) {
	const want = "true 200 0.1 1.5s sprint {1 2} [{3 4}] [5 6] {7 8} logs"
	written := map[string]any{
		"on": "yes", "count": "200", "share": 0.1, "pause": "1500 ms", "gait": "Sprint", "goal": []any{1, "2"},
		"stops": map[string]any{"x": 3, "y": 4}, "sizes": []any{5, "6"}, "friend": map[string]any{"id": 7, "generation": 8}, "into": "logs",
	}
	fromFile, err := bt.NewRegistry[*agent](showType).Node("show", written)
	equal(t, "error", err, nil)
	r := run(t, fromFile)
	r.Tick()
	equal(t, "from a file", r.Agent.log[0], want)

	bound := showType.New()
	for name := range written {
		bound = bound.Bind(name, name)
	}
	r = run(t, bound)
	for name, value := range map[string]bt.Value{
		"on": bt.Bool(true), "count": bt.Number(200), "share": bt.Number(0.1), "pause": bt.Number(1.5), "gait": bt.Text("SPRINT"),
		"goal": bt.ValueOf(vec{1, 2}), "stops": bt.ValueOf([]vec{{3, 4}}), "sizes": bt.ValueOf([]int{5, 6}),
		"friend": bt.ValueOf(handle{7, 8}), "into": bt.Text("logs"),
	} {
		r.Brain.Board().Set(name, value)
	}
	r.Tick()
	equal(t, "from keys", strings.Join(r.Agent.log, ""), want)
	friend.Set(r.Brain.Board(), handle{math.MaxUint64, 8})
	r.Tick()
	equal(t, "a handle of 64 bits", strings.HasSuffix(strings.Join(r.Agent.log, ""), "{18446744073709551615 8} logs"), true)
}

func TestANodeFailsWithNoValueOfTheRightTypeAndRange(t *testing.T) {
	for param, values := range map[string][]bt.Value{
		"on":    {bt.Number(1)},
		"count": {bt.Number(256), bt.Number(-1), bt.Number(1.5), bt.Text("2")},
		"share": {bt.Number(1.1), bt.Number(math.NaN()), bt.Number(math.Inf(-1))},
		"gait":  {bt.Text("hop"), bt.Bool(true)},
		"sizes": {bt.ValueOf([]int{1, 0}), bt.ValueOf([]string{"1"}), bt.Number(1)},
		"goal":  {bt.ValueOf(handle{})},
		"into":  {bt.Number(1)},
	} {
		r := run(t, showType.New().Bind(param, "k"))
		equal(t, param+" with no value", results(r, 1)+r.Why("show"), `Fthe key "k" has no value`)
		for _, v := range values {
			r.Brain.Board().Set("k", v)
			equal(t, fmt.Sprint(param, " = ", v), results(r, 1)+r.Why("show"), `Fthe key "k" has a value of the wrong type or range`)
		}
		equal(t, "calls", len(r.Agent.log), 0)
	}
	r := run(t, bt.Script[*agent]("S").Bind("results", "k"))
	r.Brain.Board().Set("k", bt.Text("X"))
	equal(t, "Validate is asked", results(r, 1)+r.Why("script"), `Fthe key "k" has a value of the wrong type or range`)
}

func TestANodeKeepsWhatItReadAsItWasEntered(t *testing.T) {
	tree := bt.MustCompile(job("work", 1).Bind("ticks", "ammo"))
	slow, quick := tree.NewBrain(1), tree.NewBrain(1)
	ammo.Set(slow.Board(), 3)
	ammo.Set(quick.Board(), 1)
	got := ""
	for range 4 {
		got += fmt.Sprint(slow.Tick(&agent{}, 1), "/", quick.Tick(&agent{}, 1), " ")
		ammo.Set(slow.Board(), 1)
		slow = slow.Clone()
	}
	equal(t, "results", got, "running/success running/success success/success success/success ")
}

func TestAServiceReadsItsKeysAsItTicks(t *testing.T) {
	r := run(t, script("a", "R").With(shift("s").Bind("label", "mood").Bind("interval", "speed")))
	r.Tick()
	equal(t, "status", r.Brain.Service(0).Status.String(), `the key "mood" has no value`)
	mood.Set(r.Brain.Board(), "calm")
	speed.Set(r.Brain.Board(), 2)
	equal(t, "ticks", served(r, 2), ".x")
	mood.Set(r.Brain.Board(), "cross")
	speed.Set(r.Brain.Board(), 1)
	equal(t, "ticks", served(r, 1), "x")
	equal(t, "calls", strings.Join(r.Agent.log, ", "), "start calm, serve calm 1, serve cross 2")
}

func TestScorersTakeParameters(t *testing.T) {
	likes := func(n int) bt.Scorer[*agent] { return liking.New(func(p *jobParams) { p.Ticks = n }) }
	r := run(t, bt.UtilitySelector(0, script("a", "S").Scored(likes(2)), script("b", "S").Scored(likes(1).Bind("ticks", "ammo"))))
	r.Expect(t, "success: a")
	ammo.Set(r.Brain.Board(), 3)
	r.Expect(t, "success: b")
}

func TestNoKeyStandsForATreesShape(t *testing.T) {
	a := script("a", "S")
	for param, n := range map[string]node{
		"tree": bt.Subtree("s", a), "cases": bt.Switch("k", []bt.Value{bt.Number(1)}, a), "successes": bt.Parallel(a), "failures": bt.Parallel(a),
	} {
		_, err := bt.Compile(n.Named("n").Bind(param, "k"))
		equal(t, param, fmt.Sprint(err), "bt: n: "+param+" gives the tree its shape, so no key can stand for it")
	}
	_, err := bt.Compile(a.Bind("secnods", "k"))
	equal(t, "a misspelling", fmt.Sprint(err), `bt: a: unknown parameter "secnods"`)
}
