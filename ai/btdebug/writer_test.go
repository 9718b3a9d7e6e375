package btdebug

import (
	"bytes"
	"fmt"
	"sync"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
)

// A guard's agent is the number of the tick.
func guard(t *testing.T, d *Debugger, name string, shared *bt.Blackboard, text string) *bt.Brain[int] {
	t.Helper()
	type when struct{ Tick int }
	registry := bt.NewRegistry[int]()
	registry.Add(
		bt.DefineCondition("at", "", when{}, func(tick int, _ *bt.Context, p *when) bool { return tick == p.Tick }),
		bt.DefineCondition("peek", "", bt.None{}, func(int, *bt.Context, *bt.None) bool { return hungerKey.Has(shared) }),
		bt.DefineService("radio", "", 0, bt.None{}, func(tick int, c bt.ServiceContext, _ *bt.None) {
			c.Board().Parent().Set("news", bt.Number(float64(tick)))
		}),
	)
	tree, err := treefile.ParseIn(registry, treefile.Set{"guard": text}, "guard")
	if err != nil {
		t.Fatal(err)
	}
	brain := tree.NewBrain(1)
	brain.Board().SetParent(shared)
	Attach(d, name, brain)
	return brain
}

const idle = "{type: wait, seconds: 1000}"

func alarmAt(tick int, op string) string {
	return fmt.Sprintf("{type: sequence, children: [{type: at, tick: %d}, {type: set, name: %s it, key: alarm, op: %s, shared: true}]}", tick, op, op)
}

// wantWriter checks who an agent's panel says wrote a shared key. The zero writer stands for nobody.
func (p page) wantWriter(agent, tick int, key string, want writer) {
	p.Helper()
	var got writer
	for _, e := range p.mind(agent, tick).Board {
		if e.Key == key && e.Shared && e.Writer != nil {
			got = *e.Writer
		}
	}
	if got != want {
		p.Errorf("on tick %d agent %d has %s by %+v, want %+v", tick, agent, key, got, want)
	}
}

// liveAndSaved returns a page on a debugger, and one on its record as a file.
func liveAndSaved(t *testing.T, d *Debugger) []page {
	t.Helper()
	d.endTick()
	var file bytes.Buffer
	if err := d.WriteRecord(&file); err != nil {
		t.Fatal(err)
	}
	return []page{{t, d.Connect()}, readPage(t, file.Bytes())}
}

func TestASharedKeyShowsItsWriterToEveryAgent(t *testing.T) {
	d := New()
	var shared bt.Blackboard
	brains := []*bt.Brain[int]{
		guard(t, d, "early", &shared, idle),
		guard(t, d, "Ann", &shared, alarmAt(3, "set")),
		guard(t, d, "Bob", &shared, alarmAt(5, "set")), // the same value, by the same index
		guard(t, d, "Cy", &shared, alarmAt(9, "delete")),
		guard(t, d, "Di", &shared, "{type: wait, seconds: 1000, services: [radio]}"),
	}
	shared.Set("door", bt.Bool(true))
	for tick := 1; tick <= 300; tick++ {
		d.Frame()
		switch tick {
		case 7:
			shared.Set("alarm", bt.Bool(true))
		case 6:
			d.Detach(3)
			brains = append(brains, guard(t, d, "late", &shared, idle))
		}
		for _, brain := range brains {
			brain.Tick(tick, 1)
		}
	}
	const early, late = 1, 6
	for _, p := range liveAndSaved(t, d) {
		p.wantWriter(early, 3, "alarm", writer{}) // it ticked before Ann
		p.wantWriter(early, 4, "alarm", writer{"node", 2, "set it", 3, 2, "Ann"})
		p.wantWriter(2, 3, "alarm", writer{"node", 2, "set it", 3, 2, "Ann"})
		p.wantWriter(4, 5, "alarm", writer{"node", 2, "set it", 5, 3, "Bob"})
		p.wantWriter(late, 6, "alarm", writer{"node", 2, "set it", 5, 3, "Bob"})
		p.wantWriter(late, 8, "alarm", writer{By: "program", Index: -1, Tick: 7})
		p.wantWriter(late, 9, "alarm", writer{"node", 2, "delete it", 9, 4, "Cy"})
		p.wantWriter(late, latest, "door", writer{By: "program", Index: -1, Tick: 1})
		p.wantWriter(late, latest, "news", writer{"service", 0, "radio", 300, 5, "Di"})
	}
}

func TestSharedWritersAreRightWhenAgentsTickOnSeveralGoroutines(t *testing.T) {
	const agents, ticks = 4, 100
	d := New()
	var shared bt.Blackboard
	var drafts [agents]bt.Draft
	var brains []*bt.Brain[int]
	for i := range agents {
		brains = append(brains, guard(t, d, fmt.Sprint("guard ", i+1), &shared, alarmAt(10*(i/2+1), "set")))
	}
	for tick := 1; tick <= ticks; tick++ {
		d.Frame()
		var all sync.WaitGroup
		for i, brain := range brains {
			all.Add(1)
			go func() {
				defer all.Done()
				drafts[i].Begin(brain.Board())
				brain.Tick(tick, 1)
				drafts[i].End(brain.Board())
			}()
		}
		page{t, d.Connect()}.look(1, latest)
		all.Wait()
		for i := range drafts {
			drafts[i].Commit()
		}
	}
	for _, p := range liveAndSaved(t, d) {
		p.wantWriter(1, 10, "alarm", writer{"node", 2, "set it", 10, 1, "guard 1"})
		p.wantWriter(3, 10, "alarm", writer{})
		for agent := 1; agent <= agents; agent++ {
			p.wantWriter(agent, 11, "alarm", writer{"node", 2, "set it", 10, 2, "guard 2"})
			p.wantWriter(agent, latest, "alarm", writer{"node", 2, "set it", 20, 4, "guard 4"})
		}
	}
}

// Agents that only read need no Draft, and may be attached while others tick.
func TestReadersOfASharedBlackboardDoNotRace(t *testing.T) {
	d := New()
	var shared bt.Blackboard
	d.Frame()
	brains := []*bt.Brain[int]{guard(t, nil, "", &shared, "peek"), guard(t, nil, "", &shared, "peek"), guard(t, nil, "", &shared, "peek")}
	together := func(work func(i int, brain *bt.Brain[int])) {
		var all sync.WaitGroup
		for i, brain := range brains {
			all.Add(1)
			go func() {
				defer all.Done()
				work(i, brain)
			}()
		}
		all.Wait()
	}
	together(func(i int, brain *bt.Brain[int]) {
		if i > 0 {
			Attach(d, "reader", brain)
		}
		brain.Tick(1, 1)
	})
	d.Frame()
	shared.Set("door", bt.Bool(true))
	together(func(_ int, brain *bt.Brain[int]) { brain.Tick(2, 1) })
	for _, p := range liveAndSaved(t, d) {
		p.wantWriter(1, 2, "door", writer{By: "program", Index: -1, Tick: 2})
		p.wantWriter(2, 2, "door", writer{By: "program", Index: -1, Tick: 2})
	}
}

func TestSharedWritersKeepTheRecordWithinItsLimit(t *testing.T) {
	const limit = 2_000_000
	d := New(WithRecordLimit(limit))
	var shared bt.Blackboard
	var brains []*bt.Brain[int]
	for range 50 {
		brains = append(brains, guard(t, d, "guard", &shared, "{type: wait, seconds: 1e6, services: [radio]}"))
	}
	before := heapBytes()
	for tick := 1; tick <= 2000; tick++ {
		d.Frame()
		for _, brain := range brains {
			brain.Tick(tick, 1)
		}
	}
	grown := heapBytes() - before
	first := d.record.span().First
	if grown > limit || first == 0 {
		t.Errorf("the record takes %d bytes, and starts at tick %d", grown, first)
	}
	page{t, d.Connect()}.wantWriter(7, first, "news", writer{"service", 0, "radio", first, 7, "guard"})
}
