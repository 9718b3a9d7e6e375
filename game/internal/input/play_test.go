package input_test

import (
	"testing"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/input/inputtest"
	"github.com/rimefall/rimefall/game/world"
)

func TestAToggledInsightOutlastsItsPress(t *testing.T) {
	d := inputtest.New()
	r := input.NewReader(d, input.DefaultBindings())
	r.ToggleInsight = true
	tap := func() {
		d.Press("ShiftLeft")
		r.Update(0.02)
		r.Update(0.02)
		d.Release("ShiftLeft")
		r.Update(0.02)
	}
	for name, end := range map[string]func(){"a second press": tap, "an empty meter": r.EndInsight, "a menu": r.Resume} {
		tap()
		want(t, "after a press", r.Held(input.Insight), true)
		end()
		want(t, "after "+name, r.Held(input.Insight), false)
	}
	want(t, "a hint", r.Fill("Hold {insight}"), "Press "+r.Prompt(input.Insight))
}

func TestChoosingACogPausesFireAndItsClickFiresNothing(t *testing.T) {
	d := inputtest.New()
	r := input.NewReader(d, input.DefaultBindings())
	buttons := func() world.Buttons {
		r.Update(0.02)
		return r.Buttons()
	}
	d.Press(input.MouseLeft)
	want(t, "before", buttons(), world.Bolt)
	r.SetChoosing(true)
	want(t, "held while choosing", buttons(), 0)
	r.SetChoosing(false)
	want(t, "held throughout", buttons(), world.Bolt)
	r.SetChoosing(true)
	d.Release(input.MouseLeft)
	buttons()
	d.Press(input.MouseLeft)
	want(t, "pressed while choosing", buttons(), 0)
	want(t, "the press is reported", r.Pressed(input.Bolt), true)
	r.SetChoosing(false)
	want(t, "still held afterwards", buttons(), 0)
	d.Release(input.MouseLeft)
	buttons()
	d.Press(input.MouseLeft)
	want(t, "pressed anew", buttons(), world.Bolt)
}
