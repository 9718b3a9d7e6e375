package bt_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
)

type (
	tag        string
	fireParams struct {
		Abilities []tag   `doc:"What to fire."`
		MaxRange  float64 `min:"0" max:"20"`
	}
)

func noop[P any](*agent, bt.ServiceContext, *P) {}

var fire = bt.DefineService("fire", "Fires.", 0.1, fireParams{[]tag{"any"}, 7}, noop[fireParams])

func TestOneDeclarationServesGoAndFiles(t *testing.T) {
	registry := bt.NewRegistry[*agent](fire, jobType, bt.Action("fire", func(*agent, *bt.Context) bt.Status { return bt.Success }))
	service, err := registry.Service("fire", map[string]any{"abilities": "bolt", "max_range": "9", "interval": 2})
	equal(t, "error", err, nil)
	leaf, err := registry.Node("job", map[string]any{"ticks": 3.0})
	equal(t, "error", err, nil)

	inGo := bt.Sequence(jobType.New(func(p *jobParams) { p.Ticks = 3 })).
		With(fire.New(func(p *fireParams) { p.Abilities[0], p.MaxRange = "bolt", 9 }).Every(2))
	tree := bt.MustCompile(bt.Sequence(leaf).With(service))
	equal(t, "fingerprint", tree.Fingerprint(), bt.MustCompile(inGo).Fingerprint())
	equal(t, "args", fmt.Sprint(tree.Services()[0].Args),
		"[{abilities [bolt] false} {max_range 9 false} {interval 2 false} {deviation 0 true} {on_activation false true}]")
	equal(t, "defaults survive an edit", fmt.Sprint(bt.MustCompile(bt.Sequence(leaf).With(fire.New())).Services()[0].Args[0]), "{abilities [any] true}")
}

func TestEveryBuiltInTypeIsDocumented(t *testing.T) {
	for _, typ := range bt.NewRegistry[*agent]().Types() {
		equal(t, typ.Name+" has a doc", typ.Doc != "", true)
		for _, p := range typ.Params {
			equal(t, typ.Name+"."+p.Name+" has a doc", p.Doc != "", true)
		}
	}
}

func declare[P any]() {
	var defaults P
	bt.DefineService("s", "", 0, defaults, noop[P])
}

func TestMistakesInDeclarationsPanicWithTheirCause(t *testing.T) {
	for want, mistake := range map[string]func(){
		"must be a struct":            declare[int],
		"cannot hold a *int":          declare[struct{ X []*int }],
		"reserve that name":           declare[struct{ Name string }],
		"which every service has":     declare[struct{ Interval float64 }],
		"already registered":          func() { bt.NewRegistry[*agent](fire, fire) },
		"only bools and numbers":      func() { bt.DefineTask("t", "", bt.None{}, bt.Task[*agent, bt.None, struct{ P *int }]{}) },
		"has no Tick":                 func() { bt.DefineTask("t", "", bt.None{}, bt.Task[*agent, bt.None, vec]{}) },
		"more than two numbers":       func() { bt.NewReason("%f %f %f") },
		"field id would not be saved": func() { bt.NewKey[struct{ id, generation, world int }]("k") },
		"hold an id or a handle":      func() { bt.NewKey[*agent]("k") },
		"its own ancestor": func() {
			var b bt.Blackboard
			b.SetParent(&b)
		},
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("panicked with %q", got)
				}
			}()
			mistake()
		})
	}
}
