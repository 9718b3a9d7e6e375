package bt

import (
	"errors"
	"fmt"
	"slices"
)

// A Service is work that goes on beside the tree's decisions, such as firing
// while chasing. It attaches to a composite with Node.With, ticks at an interval
// while that composite is active, and cannot change any result.
//
// A composite is active on a tick if it was evaluated and neither failed nor was
// halted, and every composite above it is active. Like a Node, a Service is a value.
type Service[A any] struct {
	def      *definition[A]
	name     string
	params   any
	schedule schedule
}

// schedule holds the parameters that every service has.
type schedule struct {
	Interval     float64 `min:"0" doc:"Seconds of activity between ticks; 0 is every tick."`
	Deviation    float64 `min:"0" doc:"Up to this many seconds more or less, drawn anew for each interval."`
	OnActivation bool    `doc:"Also tick at once whenever the composite becomes active."`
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
	def := newDefinition[A](ServiceKind, name, doc, defaults)
	def.schedule = schedule{Interval: interval}
	def.serve = func(a A, c ServiceContext, params any) { tick(a, c, params.(*P)) }
	for _, common := range def.scheduleParams().params {
		if slices.ContainsFunc(def.Params, func(p Param) bool { return p.Name == common.Name }) {
			panic(fmt.Sprintf("bt: service %s declares %s, which every service has", name, common.Name))
		}
		def.Params = append(slices.Clip(def.Params), common)
	}
	return ServiceType[A, P]{def}
}

// New returns a service of this type. Its parameters are the defaults, as changed
// by edits.
func (t ServiceType[A, P]) New(edits ...func(*P)) Service[A] {
	return Service[A]{def: t.def, params: edited(t.def.params, edits), schedule: t.def.schedule}
}

// Named returns the service with a name of its own. The default is its type.
func (s Service[A]) Named(name string) Service[A] {
	s.name = name
	return s
}

// Every returns the service with another interval, in seconds.
func (s Service[A]) Every(seconds float64) Service[A] {
	s.schedule.Interval = seconds
	return s
}

// Deviating returns the service with each interval up to some seconds longer or
// shorter, so that a crowd does not tick in step.
func (s Service[A]) Deviating(seconds float64) Service[A] {
	s.schedule.Deviation = seconds
	return s
}

// OnActivation returns the service ticking also whenever its composite becomes
// active. Its interval then starts over.
func (s Service[A]) OnActivation() Service[A] {
	s.schedule.OnActivation = true
	return s
}

func (t ServiceType[A, P]) definition() *definition[A] { return t.def }
func (s Service[A]) definition() *definition[A]        { return s.def }

func (d *definition[A]) scheduleParams() paramStruct { return describeParams(d.Name, d.schedule) }

func (s Service[A]) check() error {
	return errors.Join(s.def.params.check(s.params), describeParams(s.def.Name, schedule{}).check(&s.schedule))
}

func (s Service[A]) args() []Arg {
	return append(s.def.params.args(s.params), s.def.scheduleParams().args(&s.schedule)...)
}
