package bt

import (
	"errors"
	"fmt"
	"slices"
)

// A Service is work that goes on beside the tree's decisions, such as firing
// while chasing. It attaches to any node with Node.With, ticks at an interval
// while that node is active, and cannot change any result.
//
// A node is active on a tick if it was evaluated and neither failed nor was
// halted, and every composite above it is active. Like a Node, a Service is a value.
type Service[A any] struct {
	def      *definition[A]
	name     string
	args     *arguments
	schedule *arguments

	description string
	origin      Origin
	before      bool
}

// schedule holds the parameters that every service has.
type schedule struct {
	Interval     float64 `min:"0" doc:"Seconds of activity between ticks; 0 is every tick."`
	Deviation    float64 `min:"0" doc:"Up to this many seconds more or less, drawn anew for each interval."`
	OnActivation bool    `doc:"Also tick at once whenever its node becomes active."`
}

// NewService returns a service that calls tick every interval seconds, or on
// every tick if that is 0.
func NewService[A any](name string, interval float64, tick func(A, ServiceContext)) Service[A] {
	return DefineService(name, "", interval, None{}, func(a A, c ServiceContext, _ *None) { tick(a, c) }).New()
}

// A ServiceType is a declared type of service. See NodeType for what P may be.
type ServiceType[A, P any] struct{ def *definition[A] }

// DefineService declares a type of service with a description, a default interval
// and parameters. Every service also has interval, deviation and on_activation.
func DefineService[A, P any](name, doc string, interval float64, defaults P, tick func(A, ServiceContext, *P)) ServiceType[A, P] {
	return defineService(name, doc, interval, defaults, func(s *service[A], params params[P]) {
		s.tick = func(a A, c ServiceContext) { tick(a, c, params.of(c.Context)) }
	})
}

// A ServiceTask is a service with a life cycle, parameters P and per-agent state S.
// Any of its functions may be nil. Each Start is followed by exactly one Stop.
//
// S is as for a Task, but all of it lasts for as long as the agent runs the tree.
type ServiceTask[A, P, S any] struct {
	Start func(a A, c ServiceContext, p *P, s *S) // as it becomes active, before any Tick
	Tick  func(a A, c ServiceContext, p *P, s *S) // at its interval
	Stop  func(a A, c ServiceContext, p *P, s *S) // as it becomes inactive, or the Brain is halted
}

// DefineServiceTask is DefineService for a service with state or a life cycle.
func DefineServiceTask[A, P, S any](name, doc string, interval float64, defaults P, task ServiceTask[A, P, S]) ServiceType[A, P] {
	layout := layoutOf[S](name)
	return defineService(name, doc, interval, defaults, func(s *service[A], params params[P]) {
		adapt := func(hook func(A, ServiceContext, *P, *S)) func(A, ServiceContext) {
			return func(a A, c ServiceContext) {
				if hook != nil {
					hook(a, c, params.of(c.Context), stateOf[S](c.Context, &s.part))
				}
			}
		}
		s.layout = layout
		s.start, s.tick, s.stop = adapt(task.Start), adapt(task.Tick), adapt(task.Stop)
	})
}

func defineService[A, P any](name, doc string, interval float64, defaults P, build func(*service[A], params[P])) ServiceType[A, P] {
	def := newDefinition[A](ServiceKind, name, doc, defaults)
	def.schedule = describeParams(name, schedule{Interval: interval})
	def.buildService = func(s *service[A], from source) { build(s, paramsFrom[P](from)) }
	for _, common := range def.schedule.params {
		if def.params.index(common.Name) >= 0 {
			panic(fmt.Sprintf("bt: service %s declares %s, which every service has", name, common.Name))
		}
		def.Params = append(slices.Clip(def.Params), common)
	}
	return ServiceType[A, P]{def}
}

// New returns a service of this type. Its parameters are the defaults, as changed
// by edits.
func (t ServiceType[A, P]) New(edits ...func(*P)) Service[A] {
	return Service[A]{def: t.def, args: edited(t.def.params, edits), schedule: edited[schedule](t.def.schedule, nil)}
}

// Named returns the service with a name of its own. The default is its type.
func (s Service[A]) Named(name string) Service[A] {
	s.name = name
	return s
}

// Every returns the service with another interval, in seconds.
func (s Service[A]) Every(seconds float64) Service[A] {
	return s.rescheduled(func(p *schedule) { p.Interval = seconds })
}

// Deviating returns the service with each interval up to some seconds longer or
// shorter, so that a crowd does not tick in step.
func (s Service[A]) Deviating(seconds float64) Service[A] {
	return s.rescheduled(func(p *schedule) { p.Deviation = seconds })
}

// OnActivation returns the service ticking also whenever its node becomes active.
// Its interval then starts over.
func (s Service[A]) OnActivation() Service[A] {
	return s.rescheduled(func(p *schedule) { p.OnActivation = true })
}

func (s Service[A]) rescheduled(edit func(*schedule)) Service[A] {
	if s.schedule != nil {
		changed := *s.schedule.values.(*schedule)
		edit(&changed)
		s.schedule = s.schedule.withValues(&changed)
	}
	return s
}

// Before returns the service ticking just before its node, and not after the tree. It
// is then active on every tick that reaches the node, whatever the node's result. So it
// can find the target that its node is guarded by.
func (s Service[A]) Before() Service[A] {
	s.before = true
	return s
}

// Bind is Node.Bind for a service, which reads the key on every tick that it is active.
// With no value of the right type and range it doesn't tick, and its status names the key.
func (s Service[A]) Bind(param, key string) Service[A] {
	if s.schedule != nil && s.schedule.index(param) >= 0 {
		s.schedule = s.schedule.bind(param, key)
	} else {
		s.args = s.args.bind(param, key)
	}
	return s
}

// Described returns the service with a description, which tools show.
func (s Service[A]) Described(description string) Service[A] {
	s.description = description
	return s
}

// From returns the service with its origin, as a loader of tree files sets it.
func (s Service[A]) From(origin Origin) Service[A] {
	s.origin = origin
	return s
}

func (t ServiceType[A, P]) definition() *definition[A] { return t.def }
func (s Service[A]) definition() *definition[A]        { return s.def }

// zeroSchedule lets check see a default interval that is out of range, too.
var zeroSchedule = describeParams("every service", schedule{})

func (s Service[A]) check() error {
	timing := &arguments{zeroSchedule, s.schedule.values, s.schedule.keys}
	return errors.Join(s.args.check(), timing.check())
}
