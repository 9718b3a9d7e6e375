package btdebug

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/internal/reference"
)

func TestAPastTickHasItsReasonsServicesAndWriters(t *testing.T) {
	h := newHouse(t, 1)
	h.play(30)
	m := h.mind(1, 13)
	if got := m.Nodes[mealNode]; got.Result != "failure" || got.Why != "hunger is only 3" || !m.Nodes[napNode].Active || m.Nodes[napNode].Halted != 3 {
		t.Errorf("the nodes are %+v", m.Nodes)
	}
	if got := m.Services[0]; got.Status != "Sated at 3" || got.StatusName != "Sated at …" || !got.Active {
		t.Errorf("the service is %+v", got)
	}
	want := []boardEntry{
		{Key: "fed", Value: "true", Type: bt.BoolType, Changed: 3, Writer: &writer{By: "node", Index: setNode, Name: "set", Tick: 10}},
		{Key: "hunger", Value: "3", Type: bt.NumberType, Was: "2", Writer: &writer{By: "service", Name: "feel", Tick: 13}},
		{Key: "lives", Value: "9", Type: bt.NumberType, Default: true, Changed: -1},
	}
	if !reflect.DeepEqual(m.Board, want) {
		got, _ := json.Marshal(m.Board)
		t.Errorf("the blackboard is %s", got)
	}
}

func TestTheProgramsWritesAndASharedBlackboardShow(t *testing.T) {
	h := newHouse(t, 1)
	var shared bt.Blackboard
	board := h.cats[0].brain.Board()
	board.SetParent(&shared)
	h.play(2)
	board.Set("name", bt.Text("Tom"))
	shared.Set("door", bt.Bool(true))
	h.play(1)
	board.Set("name", bt.Value{})
	h.play(1)
	entry := func(tick int, key string) boardEntry {
		all := h.mind(1, tick).Board
		return all[slices.IndexFunc(all, func(e boardEntry) bool { return e.Key == key })]
	}
	if got := entry(3, "name"); got.Value != `"Tom"` || got.Writer.By != "program" {
		t.Errorf("name is %+v", got)
	}
	if got := entry(4, "name"); got.Value != "" || got.Was != `"Tom"` {
		t.Errorf("once deleted, name is %+v", got)
	}
	if got := entry(4, "door"); !got.Shared || got.Changed != 1 {
		t.Errorf("door is %+v", got)
	}
}

func TestUtilityScoresShow(t *testing.T) {
	d := New()
	brain := bt.MustCompile(bt.UtilitySelector(0, bt.Script[int]("R").Weighted(2), bt.Script[int]("R").Weighted(3))).NewBrain(1)
	Attach(d, "one", brain)
	d.Frame()
	brain.Tick(0, 1)
	d.Frame()
	nodes := page{t, d.Connect()}.mind(1, 1).Nodes
	if nodes[0].Score != nil || *nodes[1].Score != 2 || *nodes[2].Score != 3 || !nodes[2].Active {
		t.Errorf("the nodes are %+v", nodes)
	}
}

// The agent skips ticks, ticks twice, is halted and is restored, and the record's chunks are small.
func TestEveryPastTickHasWhatTheProgramsOwnListenerHeard(t *testing.T) {
	d := New(WithRecordLimit(100_000))
	p := page{t, d.Connect()}
	random := rand.New(rand.NewPCG(1, 2))
	worker := &reference.NewWorkers(1)[0]
	brain := reference.Tree().NewBrain(1)
	Attach(d, "worker", brain)
	var heard []string
	brain.Watch(func(e bt.Event) { heard = append(heard, fmt.Sprint(e.Kind, " ", e.Node, " ", e.Reason)) })

	const ticks = 3000
	want := map[int]string{}
	for tick := 1; tick <= ticks; tick++ {
		d.Frame()
		heard = nil
		if random.IntN(200) == 0 {
			brain.CopyFrom(brain.Clone())
		}
		for range []int{0, 1, 1, 1, 1, 1, 1, 2}[random.IntN(8)] {
			worker.Advance()
			brain.Tick(worker, 1.0/60)
		}
		if random.IntN(50) == 0 {
			brain.Halt(worker)
		}
		var running, active []bool
		for i := range brain.Tree().Nodes() {
			running = append(running, brain.IsRunning(i))
		}
		for i := range brain.Tree().Services() {
			active = append(active, brain.Service(i).Active)
		}
		stock, _ := brain.Board().Get("stock")
		want[tick] = fmt.Sprint(heard, running, active, stock)
	}
	d.Frame()
	first := p.look(1, latest).Status.First
	if first == 0 || first > ticks-200 {
		t.Fatalf("the record starts at tick %d", first)
	}
	for tick := first + 1; tick <= ticks; tick += 1 + random.IntN(3) {
		m := p.mind(1, tick)
		var steps []string
		var running, active []bool
		for _, s := range m.Steps {
			steps = append(steps, fmt.Sprint(s.Kind, " ", s.Node, " ", s.Why))
		}
		for _, n := range m.Nodes {
			running = append(running, n.Active)
		}
		for _, s := range m.Services {
			active = append(active, s.Active)
		}
		if got := fmt.Sprint(steps, running, active, " ", m.Board[len(m.Board)-1].Value); got != want[tick] {
			t.Fatalf("tick %d is\n%s\nand was\n%s", tick, got, want[tick])
		}
	}
}

func heapBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestTheRecordStaysWithinItsLimitAsAgentsComeAndGo(t *testing.T) {
	const limit = 2_000_000
	h := newHouse(t, 50, WithRecordLimit(limit))
	before := heapBytes()
	for id := 1; id <= 300; id++ {
		h.play(10)
		h.debugger.Detach(id)
		h.cats = h.cats[1:]
		h.addCat("kitten")
	}
	grown := heapBytes() - before
	shown := h.look(0, latest)
	if grown > limit || grown < limit/2 || shown.Status.First == 0 || len(h.debugger.record.agents) > 100 {
		t.Errorf("the record takes %d bytes, starts at tick %d and has %d agents", grown, shown.Status.First, len(h.debugger.record.agents))
	}
	gone := shown.Fallen[len(shown.Fallen)-1]
	if h.mind(gone.ID, gone.Tick) != nil || h.mind(gone.ID, gone.Tick-1) == nil {
		t.Errorf("%+v should have a mind up to that tick, and none on it", gone)
	}
	if oldest := h.look(0, 0); oldest.Original.Count < 50 {
		t.Errorf("the first tick has only %d agents", oldest.Original.Count)
	}
}

func TestPagesReadWhileAgentsTickOnTheirOwnGoroutines(t *testing.T) {
	h := newHouse(t, 0, WithRecordLimit(50_000))
	const agents, ticks = 4, 2000
	var all sync.WaitGroup
	for range agents {
		all.Add(1)
		go func() {
			defer all.Done()
			c := &cat{brain: h.tree.NewBrain(1)}
			defer h.debugger.Detach(Attach(h.debugger, "stray", c.brain))
			for range ticks {
				c.tick()
				runtime.Gosched()
			}
		}()
	}
	for range 100 {
		h.play(1)
		h.look(1, latest)
		if err := h.debugger.WriteRecord(&bytes.Buffer{}); err != nil {
			t.Fatal(err)
		}
	}
	all.Wait()
	var got profileReport
	h.ask("profile", fields{"tree": h.debugger.shapes.list()[0].id}, &got)
	if got.Ticks != agents*ticks {
		t.Errorf("the profile has %d ticks", got.Ticks)
	}
}

func TestTheProfileCountsAllAgentsAndKnowsWhatNeverRan(t *testing.T) {
	h := newHouse(t, 3)
	h.play(100)
	tree := fields{"tree": h.mind(1, latest).Tree}
	var got profileReport
	h.ask("profile", tree, &got)
	hungry, nap := got.Nodes[hungryNode], got.Nodes[napNode]
	if got.Agents != 3 || got.Ticks != 300 || hungry.Successes != 30 || hungry.Failures != 270 || nap.Halts != 30 || got.Services[0].Ticks != 300 {
		t.Errorf("the profile is %+v", got)
	}
	if got.Nodes[0].TimedTicks == 0 || got.Nodes[0].Nanos < got.Nodes[mealNode].Nanos || len(got.Services[0].Statuses) != 2 {
		t.Errorf("the root is %+v, and the service %+v", got.Nodes[0], got.Services[0])
	}
	h.ask("resetProfile", nil, nil)
	h.ask("profile", tree, &got)
	if got.Ticks != 0 || !got.Nodes[napNode].EverRan || got.Nodes[huntNode].EverRan {
		t.Errorf("after a reset the profile is %+v", got)
	}
}

func TestBreakpointsStopLiveAndInThePastOnTheSameTicks(t *testing.T) {
	h := newHouse(t, 2)
	h.cats[1].hunger = 2
	h.play(3)
	tree := h.mind(1, latest).Tree
	h.ask("breakpoints", fields{"breakpoints": []breakpoint{
		{Agent: 1, Tree: tree, Index: napNode, On: "running"}, // it holds already
		{Agent: 1, Tree: tree, Service: true, StatusID: statusID(peckish)},
		{Tree: tree, Index: setNode, On: "success"},
	}}, nil)
	want := []string{"5 by 1", "8 by 2", "10 by 1", "11 by 1", "15 by 1"}
	var live, past []string
	for range want {
		h.play(100)
		hit := h.look(1, latest).Status.Hit
		live = append(live, fmt.Sprint(hit.Tick, " by ", hit.Agent))
		h.ask("resume", nil, nil)
	}
	since := 3
	for range want {
		var shown shownFrame
		h.ask("frame", fields{"tick": latest, "since": since}, &shown)
		since = shown.Tick
		past = append(past, fmt.Sprint(shown.Hit.Tick, " by ", shown.Hit.Agent))
	}
	if !slices.Equal(live, want) || !slices.Equal(past, want) {
		t.Errorf("live it stops at %q, and in the past at %q, want %q", live, past, want)
	}
}

func TestPauseStepAndTheLastPageClosing(t *testing.T) {
	h := newHouse(t, 1)
	for _, c := range []struct {
		do   string
		tick int
	}{{"resume", 10}, {"pause", 10}, {"step", 11}, {"step", 12}} {
		h.ask(c.do, nil, nil)
		h.play(10)
		if got := h.look(1, latest).Tick; got != c.tick {
			t.Fatalf("after %s the program is at tick %d, want %d", c.do, got, c.tick)
		}
	}
	h.session.Close()
	if !h.debugger.Frame() {
		t.Error("it stays paused with no page")
	}
}

func TestAnEditReachesEveryAgentAndKeepsItsState(t *testing.T) {
	h := newHouse(t, 2)
	apply := func(text string) string {
		return h.try("command", fields{"commands": []fields{{"do": "reload", "files": fields{"cat": text}}}}, nil)
	}
	h.play(3)
	if got := apply("eatt"); !strings.Contains(got, `did you mean "eat"`) {
		t.Errorf("a bad edit gives %q", got)
	}
	if got := apply(strings.Replace(catTree, "above: 9", "above: 4", 1)); got != "" {
		t.Fatal(got)
	}
	h.addCat("late")
	h.play(5)
	if a, b, late := h.cats[0].hunger, h.cats[1].hunger, h.cats[2].hunger; a != 3 || b != 3 || late != 0 {
		t.Errorf("the hungers are %v, %v and %v", a, b, late)
	}
	before, after := h.mind(1, 3), h.look(1, 4)
	m := after.Original.Mind
	napResumed := m.Steps[len(m.Steps)-4]
	if before.Tree == m.Tree || napResumed.Kind != "resumed" || after.Shapes[m.Tree].File != "cat" {
		t.Errorf("the tree went from %s to %s, with the steps %+v", before.Tree, m.Tree, m.Steps)
	}
}

func TestACrowdIsFilteredAndCapped(t *testing.T) {
	h := newHouse(t, 500)
	tom := h.addCat("Tom")
	h.play(1)
	if got := h.look(tom, latest).Original; len(got.Agents) != maxListed+1 || got.Count != 501 || got.Agents[0].Behavior != "nap" {
		t.Errorf("the list has %d of %d", len(got.Agents), got.Count)
	}
	var shown shownFrame
	h.ask("frame", fields{"tick": latest, "filter": "TOM"}, &shown)
	if got := shown.Original; got.Matching != 1 || got.Agents[0].ID != tom {
		t.Errorf("the filter gives %+v", got.Agents)
	}
}

// A kitchen is a host with a map, a lane and an action.
type kitchen struct{ bowl int }

func (k *kitchen) Map(int) any { return fields{"bowl": k.bowl} }

func (k *kitchen) Lanes(m *Moment) any {
	if m.Tick == 4 {
		panic("boom")
	}
	return fields{"appetite": m.Value("hunger")}
}

func (k *kitchen) Command(_ context.Context, commands []json.RawMessage) error {
	k.bowl += len(commands)
	if k.bowl > 1 {
		return errors.New("it spills")
	}
	return nil
}

func TestAHostAddsAMapLanesAndActions(t *testing.T) {
	h := newHouse(t, 1, WithHost(&kitchen{}))
	fill := fields{"commands": []fields{{"do": "fill"}}}
	h.play(2)
	h.ask("command", fill, nil)
	h.play(2)
	if before, after := h.look(1, 2).Original.Bowl, h.look(1, 3).Original.Bowl; before != 0 || after != 1 {
		t.Errorf("the bowl went from %d to %d", before, after)
	}
	if got := h.try("track", fields{"agent": 1, "tick": 4, "until": 4}, nil); !strings.Contains(got, "boom") {
		t.Errorf("a host's panic gives %q", got)
	}
	var samples []struct{ Appetite, Leaf, NodeWhy, Value string }
	h.ask("track", fields{"agent": 1, "tick": 2, "until": 3, "node": hungryNode, "key": "hunger"}, &samples)
	if got := fmt.Sprint(samples); got != "[{2 nap hunger is only 2 2} {3 nap hunger is only 3 3}]" {
		t.Errorf("the samples are %s", got)
	}
	h.ask("command", fill, nil)
	h.play(1)
	if note := h.look(1, latest).Status.Note; !strings.Contains(note, "it spills") {
		t.Errorf("the note is %q", note)
	}
}

func TestTheLoggerTellsOfEachChange(t *testing.T) {
	var out strings.Builder
	logger := slog.New(slog.NewTextHandler(&out, &slog.HandlerOptions{Level: slog.LevelDebug}))
	newHouse(t, 1, WithLogger(logger)).play(12)
	for text, want := range map[string]int{
		"msg=behavior": 3,
		"msg=behavior agent=cat tick=10 from=nap to=meal":              1,
		`tick=11 node=hungry result=failure reason="hunger is only 1"`: 1,
		"tick=12": 0,
	} {
		if got := strings.Count(out.String(), text); got != want {
			t.Errorf("%q occurs %d times, want %d, in\n%s", text, got, want, &out)
		}
	}
}

func TestANilDebuggerDoesNothing(t *testing.T) {
	var d *Debugger
	d.Detach(Attach(d, "nobody", reference.Tree().NewBrain(1)))
	if !d.Frame() || d.Paused() || d.URL() != "" || d.Close() != nil {
		t.Error("it does something")
	}
}
