package bt_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/rimefall/rimefall/ai/bt"
)

// A plan describes a random node in a form that a test can edit. Its id goes into the
// node's description, by which the test, but not the engine, finds it again.
type plan struct {
	id, name string
	number   int // stands for whichever parameter the node has
	build    func(number int, children []node) node
	children []*plan
	services []bt.Service[*agent]

	takesAny  bool // number of children
	haltFirst bool
	scored    bool // its children are
}

func (p *plan) node() node {
	children := make([]node, len(p.children))
	for i, child := range p.children {
		children[i] = child.node()
		if p.scored && child.number%2 == 0 {
			children[i] = children[i].Scored(liking.New().Bind("ticks", "k"))
		}
	}
	n := p.build(p.number, children).With(p.services...).Described(p.id).Named(p.name)
	if p.haltFirst {
		n = n.HaltFirst()
	}
	return n
}

func (p *plan) root() node {
	return p.node().Declare(bt.KeyInfo{Name: "k", Default: bt.Number(1)}, bt.KeyInfo{Name: "ks", Default: bt.List(bt.Number(2), bt.Number(0))})
}

// all lists the plan and its descendants.
func (p *plan) all() []*plan {
	plans := []*plan{p}
	for _, child := range p.children {
		plans = append(plans, child.all()...)
	}
	return plans
}

var (
	liking = bt.DefineScorerWith("liking", "", jobParams{Ticks: 1}, func(_ *agent, _ *bt.Context, p *jobParams) float64 { return float64(p.Ticks) })

	// think's work ends at once, and brood's only when it is halted.
	think = bt.DefineAwait("think", "", bt.None{}, bt.Await[*agent, bt.None, int]{
		Start: func(*agent, *bt.Context, *bt.None) func(context.Context) (int, error) {
			return func(context.Context) (int, error) { return 1, nil }
		},
	}).New()
	brood = bt.DefineAwait("brood", "", bt.None{}, bt.Await[*agent, bt.None, int]{
		Start: func(*agent, *bt.Context, *bt.None) func(context.Context) (int, error) {
			return func(ctx context.Context) (int, error) {
				<-ctx.Done()
				return 0, ctx.Err()
			}
		},
	}).New()

	// tally takes longer each time that it runs.
	tally = bt.DefineTask("tally", "", jobParams{Ticks: 1}, bt.Task[*agent, jobParams, countingState]{
		Tick: func(a *agent, _ *bt.Context, p *jobParams, s *countingState) bt.Status {
			a.note("serve", p.Label, fmt.Sprint(*s))
			s.Left++
			if int(s.Left) <= s.Total%3 {
				return bt.Running
			}
			s.Total++
			return bt.Success
		},
	})
)

// grower makes random trees of every kind of node and option. Each task and service logs a label of its own.
type grower struct {
	*rand.Rand
	awaits bool
	labels int
}

func (g *grower) label() string {
	g.labels++
	return fmt.Sprint("n", g.labels)
}

func (g *grower) plan(build func(number int, children []node) node, children ...*plan) *plan {
	p := &plan{id: g.label(), number: g.IntN(4), build: build, children: children}
	if g.IntN(3) == 0 {
		p.name = p.id
	}
	if g.IntN(8) == 0 {
		options := []bt.Service[*agent]{
			pulse(g.label(), 0), pulse(g.label(), 2).Deviating(1).OnActivation(), pulse(g.label(), 2).Before(),
			shift(g.label()), shift(g.label()).Before(), shift(g.label()).Bind("interval", "k"),
		}
		for _, i := range g.Perm(len(options))[:2] {
			p.services = append(p.services, options[i].Described(g.label()))
		}
	}
	return p
}

func (g *grower) leaf() *plan {
	label, fails, odds := g.label(), g.IntN(2) == 0, g.Float64()
	letters := make([]byte, 1+g.IntN(7))
	for i := range letters {
		letters[i] = "RSF"[g.IntN(3)]
	}
	kind := g.IntN(12)
	if kind == 0 && g.awaits {
		p := g.plan(func(int, []node) node { return think })
		p.name = ""
		return p
	}
	return g.plan(func(n int, _ []node) node {
		job := jobType.New(func(p *jobParams) { *p = jobParams{label, 1 + n, fails} })
		options := []func() node{
			func() node {
				return bt.Condition("coin", func(_ *agent, c *bt.Context) bool { return c.Rand().Float64() < odds })
			},
			func() node { return bt.WaitAbout[*agent](float64(n)+odds, 2) },
			func() node { return bt.Add[*agent]("k", float64(n-2)) },
			func() node { return bt.Compare[*agent]("k", bt.Less, bt.Number(float64(n)+odds)) },
			func() node { return job },
			func() node { return job },
			func() node { return job.Bind("ticks", "k") },
			func() node { return tally.New(func(p *jobParams) { p.Label, p.Ticks = label, 1+n }) },
		}
		if kind < len(options) {
			return options[kind]()
		}
		return bt.Script[*agent](string(letters) + "RSF"[:n])
	})
}

func (g *grower) decorator(child *plan) *plan {
	label, kind := g.label(), g.IntN(19)
	return g.plan(func(n int, children []node) node {
		child, seconds := children[0], float64(n)
		return []func() node{
			func() node { return bt.Invert(child) },
			func() node { return bt.ForceSuccess(child) },
			func() node { return bt.ForceFailure(child) },
			func() node { return bt.UntilFailure(child) },
			func() node { return bt.UntilSuccess(child) },
			func() node { return bt.Repeat(n-1, child) },
			func() node { return bt.Retry(n-1, child) },
			func() node { return bt.Timeout(seconds, child) },
			func() node { return bt.Delay(seconds, child) },
			func() node { return bt.Limit(n*3, child) },
			func() node { return bt.Chance(0.7, child) },
			func() node { return bt.Guard("k", bt.NotEqual, bt.Number(seconds), child) },
			func() node {
				return bt.CooldownWith(2, bt.CooldownOptions{AfterFailure: n == 1, AfterHalt: n == 2, ResetOnLeave: n == 3}, child)
			},
			func() node { return sparse(label, 1+n, child) },
			func() node { return bt.Throttle(seconds, child) },
			func() node { return bt.ForEach("ks", "k", child) },
			func() node { return bt.Timeout(0, child).Bind("seconds", "k") },
			func() node { return bt.Subtree(label, child) },
			func() node { return bt.Subtree("shared", child.Declare(bt.KeyInfo{Name: "k", Local: true})) },
		}[kind]()
	}, child)
}

func (g *grower) composite(children []*plan) *plan {
	const parallel, recheck, switches = 9, 10, 11
	kind := g.IntN(2)
	if g.IntN(2) == 0 {
		kind = g.IntN(12)
	}
	p := g.plan(func(n int, children []node) node {
		needed := 1 + n%len(children)
		cases := []bt.Value{bt.Number(1)}
		for len(cases) < len(children)-n%2 {
			cases = append(cases, bt.Number(float64(-len(cases))))
		}
		return []func() node{
			func() node { return bt.Sequence(children...) },
			func() node { return bt.Selector(children...) },
			func() node { return bt.MemorySequence(children...) },
			func() node { return bt.MemorySelector(children...) },
			func() node { return bt.RandomSequence(children...) },
			func() node { return bt.RandomSelector(children...) },
			func() node { return bt.UtilitySelector(float64(n), children...) },
			func() node { return bt.ResumeSequence(children...) },
			func() node { return bt.RoundRobin(children...) },
			func() node { return bt.ParallelUntil(needed, 1+n/2%len(children), children...) },
			func() node { return bt.ParallelRecheck(needed, bt.All, children...) },
			func() node { return bt.Switch("k", cases, children...) },
		}[kind]()
	}, children...)
	p.takesAny, p.scored = true, kind == 6
	p.haltFirst = kind != parallel && kind != recheck && kind != switches && g.IntN(3) == 0
	return p
}

func (g *grower) tree(depth int) *plan {
	if depth == 0 || depth < 4 && g.IntN(4) == 0 {
		return g.leaf()
	}
	if g.IntN(4) == 0 {
		return g.decorator(g.tree(depth - 1))
	}
	children := make([]*plan, 1+g.IntN(4))
	for i := range children {
		children[i] = g.tree(depth - 1)
	}
	switch g.IntN(12) {
	case 0:
		return g.plan(func(n int, children []node) node { return shifts(1+n, children...) }, children...)
	case 1:
		return g.plan(func(_ int, children []node) node { return bt.Finally(children[0], children[1]) }, children[0], g.tree(depth/2))
	case 2:
		off := g.leaf().node().Disabled()
		return g.plan(func(_ int, children []node) node { return bt.Selector(slices.Insert(children, 0, off)...) }, children...)
	}
	return g.composite(children)
}
