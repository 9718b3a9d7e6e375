package btdebug

import (
	"context"
	"encoding/json"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
)

// A cat gets hungrier by one on each tick, and a meal takes that to 0.
type cat struct {
	brain  *bt.Brain[*cat]
	hunger float64
}

var (
	hungerKey = bt.NewFloatKey("hunger")
	notHungry = bt.NewReason("hunger is only %.0f")
	peckish   = bt.NewReason("Peckish")
	sated     = bt.NewReason("Sated at %.0f")
)

func catRegistry() *bt.Registry[*cat] {
	type limit struct{ Above float64 }
	hungry := bt.DefineCondition("hungry", "", limit{}, func(a *cat, c *bt.Context, p *limit) bool {
		return c.Check(a.hunger > p.Above, notHungry.With(a.hunger))
	})
	eat := bt.DefineAction("eat", "", bt.None{}, func(a *cat, _ *bt.Context, _ *bt.None) bt.Status {
		a.hunger = 0
		return bt.Success
	})
	feel := bt.DefineService("feel", "", 0, bt.None{}, func(a *cat, c bt.ServiceContext, _ *bt.None) {
		hungerKey.Set(c.Board(), a.hunger)
		c.Report(sated.With(a.hunger))
		if a.hunger >= 5 {
			c.Report(peckish)
		}
	})
	registry := bt.NewRegistry[*cat]()
	registry.Add(hungry, eat, feel)
	return registry
}

// The cat's tree. It eats on every tenth tick.
const catTree = `
type: selector
keys: {lives: {type: number, default: 9}}
services: [feel]
children:
  - {type: sequence, name: meal, children: [{type: hungry, above: 9}, eat, {type: set, key: fed, value: true}]}
  - {type: wait, name: nap, seconds: 1000}
  - {type: wait, name: hunt, seconds: 1}
`

const mealNode, hungryNode, setNode, napNode, huntNode = 1, 2, 4, 5, 6

// A house is a program with a debugger, and a page on it.
type house struct {
	page
	debugger *Debugger
	tree     *bt.Tree[*cat]
	cats     []*cat
}

func newHouse(t testing.TB, cats int, options ...Option) *house {
	t.Helper()
	files := treefile.Set{"cat": catTree}
	registry := catRegistry()
	tree, err := treefile.ParseIn(registry, files, "cat")
	if err != nil {
		t.Fatal(err)
	}
	h := &house{debugger: New(options...), tree: tree}
	h.page = page{t, h.debugger.Connect()}
	UseTrees(h.debugger, registry, files.Library("cat"))
	for range cats {
		h.addCat("cat")
	}
	return h
}

func (h *house) addCat(name string) int {
	c := &cat{brain: h.tree.NewBrain(1)}
	h.cats = append(h.cats, c)
	return Attach(h.debugger, name, c.brain)
}

func (c *cat) tick() {
	c.hunger++
	c.brain.Tick(c, 1.0/60)
}

// play takes up to some ticks, as the debugger lets it.
func (h *house) play(ticks int) {
	for ; ticks > 0 && h.debugger.Frame(); ticks-- {
		for _, c := range h.cats {
			c.tick()
		}
	}
	h.debugger.endTick()
}

type page struct {
	testing.TB
	session *Session
}

type fields = map[string]any

// try puts a request to the session as JSON, decodes its result, and returns its error.
func (p page) try(do string, request fields, result any) (problem string) {
	p.Helper()
	all := fields{"do": do, "run": 1}
	for name, value := range request {
		all[name] = value
	}
	message, _ := json.Marshal(all)
	answer := reply{Result: result}
	if err := json.Unmarshal(p.session.Answer(context.Background(), message), &answer); err != nil {
		p.Fatal(err)
	}
	return answer.Error
}

func (p page) ask(do string, request fields, result any) {
	p.Helper()
	if problem := p.try(do, request, result); problem != "" {
		p.Fatalf("%s: %s", do, problem)
	}
}

type shownFrame struct {
	Status   status
	Tick     int
	Hit      *breakpointHit
	Fallen   []listedGone
	Shapes   map[string]shapeInfo
	Original struct {
		Agents          []listedAgent
		Count, Matching int
		Mind            *shownMind
		Bowl            int // a host's
	}
}

type shownMind struct {
	Tree     string
	Nodes    []nodeState
	Services []serviceState
	Steps    []struct {
		Kind, Result, Why string
		Node              int
	}
	Board []boardEntry
}

const latest = -1

func (p page) look(agent, tick int) (shown shownFrame) {
	p.Helper()
	p.ask("frame", fields{"agent": agent, "tick": tick}, &shown)
	return shown
}

func (p page) mind(agent, tick int) *shownMind {
	p.Helper()
	return p.look(agent, tick).Original.Mind
}
