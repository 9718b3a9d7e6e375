package bt_test

import (
	"fmt"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
)

type vec struct{ X, Y float64 }

var (
	alert = bt.NewBoolKey("alert")
	ammo  = bt.NewIntKey("ammo")
	home  = bt.NewPointKey[vec]("home")
	mood  = bt.NewStringKey("mood")
	speed = bt.NewFloatKey("speed")
)

func listing(b *bt.Blackboard) (text string) {
	for name, value := range b.All() {
		text += fmt.Sprintf("%s=%v ", name, value)
	}
	return text
}

func TestKeysKeepTheirTypesAndListByName(t *testing.T) {
	var b bt.Blackboard
	speed.Set(&b, 2.5)
	home.Set(&b, vec{1, 2})
	mood.Set(&b, "calm")
	ammo.Set(&b, -3)
	alert.Set(&b, false)
	equal(t, "list", listing(&b), "alert=false ammo=-3 home=(1, 2) mood=calm speed=2.5 ")
	equal(t, "bool", fmt.Sprint(alert.Get(&b)), "false true")
	equal(t, "int", fmt.Sprint(ammo.Get(&b)), "-3 true")
	equal(t, "point", fmt.Sprint(home.Get(&b)), "{1 2} true")
	equal(t, "string", fmt.Sprintln(mood.Get(&b)), "calm true\n")
	equal(t, "float", fmt.Sprint(speed.Get(&b)), "2.5 true")

	clone := b.Clone()
	home.Delete(&b)
	b.Set("mood", bt.Value{})
	b.Set("speed", bt.Text("fast"))
	equal(t, "after", listing(&b), "alert=false ammo=-3 speed=fast ")
	equal(t, "a value of another type", speed.Has(&b), false)
	equal(t, "clone", listing(clone), "alert=false ammo=-3 home=(1, 2) mood=calm speed=2.5 ")
}

func TestSquadSharesAParent(t *testing.T) {
	var squad bt.Blackboard
	scout := run(t, bt.SetShared[*agent]("alert", bt.Bool(true)))
	guard := run(t, bt.Guard("alert", bt.Equal, bt.Bool(true), script("hunt", "R")))
	scout.Brain.Board().SetParent(&squad)
	guard.Brain.Board().SetParent(&squad)

	guard.Expect(t, "failure:")
	equal(t, "why", guard.Why("guard"), "the key has no value")
	scout.Tick()
	guard.Expect(t, "running: hunt")
	alert.Set(guard.Brain.Board(), false)
	guard.Expect(t, "failure:; halted hunt")
	equal(t, "the squad's", listing(&squad), "alert=true ")
	alert.Delete(guard.Brain.Board())
	guard.Expect(t, "running: hunt")
}

func TestComparisons(t *testing.T) {
	// The key is unset, then 1, 2, 3 and "2"; it is compared with 2.
	for op, want := range map[bt.Comparison]string{
		bt.Equal: "FFSFF", bt.NotEqual: "SSFSS", bt.Less: "FSFFF", bt.LessOrEqual: "FSSFF",
		bt.Greater: "FFFSF", bt.GreaterOrEqual: "FFSSF", bt.IsSet: "FSSSS", bt.IsUnset: "SFFFF",
	} {
		for _, root := range []node{bt.Compare[*agent]("k", op, bt.Number(2)), bt.CompareKeys[*agent]("k", op, "two")} {
			r, got := run(t, root), ""
			r.Brain.Board().Set("two", bt.Number(2))
			for _, v := range []bt.Value{{}, bt.Number(1), bt.Number(2), bt.Number(3), bt.Text("2")} {
				r.Brain.Board().Set("k", v)
				got += results(r, 1)
			}
			equal(t, string(op), got, want)
		}
	}
}

func TestTreeAndGoCodeReachTheSameValues(t *testing.T) {
	r := run(t, bt.Sequence(bt.Add[*agent]("ammo", 2), bt.Delete[*agent]("mood")))
	mood.Set(r.Brain.Board(), "calm")
	r.Ticks(3)
	equal(t, "ammo", fmt.Sprint(ammo.Get(r.Brain.Board())), "6 true")
	equal(t, "mood", mood.Has(r.Brain.Board()), false)
}

// BenchmarkBlackboard sets and gets the last of five keys.
func BenchmarkBlackboard(b *testing.B) {
	var board bt.Blackboard
	alert.Set(&board, true)
	ammo.Set(&board, 1)
	home.Set(&board, vec{})
	mood.Set(&board, "calm")
	b.ReportAllocs()
	for b.Loop() {
		x, _ := speed.Get(&board)
		speed.Set(&board, x+1)
	}
}
