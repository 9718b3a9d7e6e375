package bt_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math"
	"reflect"
	"strings"
	"testing"
	"time"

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

type handle struct {
	ID         uint64
	Generation uint8
}

type inventory struct{ Items map[string]int }

var (
	bag    = bt.NewKey[inventory]("bag")
	friend = bt.NewKey[handle]("friend")
)

// survives checks that a value comes back from a blackboard, and from its save.
func survives[T any](t *testing.T, value T) {
	t.Helper()
	var board, restored bt.Blackboard
	key := bt.NewKey[T]("k")
	key.Set(&board, value)
	data, err := board.MarshalBinary()
	equal(t, "error", errors.Join(err, restored.UnmarshalBinary(data)), nil)
	for _, b := range []*bt.Blackboard{&board, &restored} {
		stored, _ := b.Get("k")
		if got, ok := key.Get(b); !ok || !reflect.DeepEqual(got, value) || stored != bt.ValueOf(value) {
			t.Errorf("got %#v, want %#v", got, value)
		}
	}
}

func TestTheBlackboardHoldsListsAndAProgramsOwnTypes(t *testing.T) {
	survives(t, handle{math.MaxUint64, 3})
	survives(t, struct{ X, Y, Z float32 }{0.1, 2, 3})
	survives(t, struct{ X, Y float32 }{0.1, 2})
	survives(t, image.Pt(3, -4))
	survives(t, inventory{map[string]int{"wood": 2, "ore": 1}})
	survives(t, map[string]bool{"a": true})
	survives(t, []handle{{1, 2}, {3, 4}})
	survives(t, [][]string{{"a", "12"}, {}})
	survives(t, 1500*time.Millisecond)
	survives(t, time.Date(2020, 1, 2, 3, 4, 5, 0, time.UTC))
	survives(t, uint64(math.MaxUint64))
	survives(t, int64(math.MinInt64+1))
	survives(t, tag("fire"))
}

func TestAValueNeverChangesOnceItIsStored(t *testing.T) {
	var board bt.Blackboard
	mine := inventory{map[string]int{"wood": 2}}
	bag.Set(&board, mine)
	mine.Items["wood"] = 3
	theirs, _ := bag.Get(&board)
	theirs.Items["wood"] = 4
	equal(t, "stored", listing(&board), "bag={Items:map[wood:2]} ")
	equal(t, "a key of another type", bt.NewKey[handle]("bag").Has(&board), false)
}

func TestASavedValueOutlivesAChangeToItsType(t *testing.T) {
	var board bt.Blackboard
	friend.Set(&board, handle{7, 2})
	data, _ := board.MarshalBinary()
	equal(t, "error", board.UnmarshalBinary(bytes.ReplaceAll(data, []byte("handle"), []byte("hondle"))), nil)
	type renamed struct{ World, Generation, ID int }
	got, _ := bt.NewKey[renamed]("friend").Get(&board)
	equal(t, "value", got, renamed{ID: 7, Generation: 2})
}

func TestSavingNamesAKeyThatJSONCannotHold(t *testing.T) {
	var board bt.Blackboard
	board.Set("up", bt.ValueOf([3]float64{math.NaN()}))
	_, err := board.MarshalBinary()
	equal(t, "error", strings.Contains(fmt.Sprint(err), `the key "up" can't be saved`), true)
}

func TestAnIntKeyHoldsAnyIntExactly(t *testing.T) {
	var board bt.Blackboard
	for _, n := range []int{math.MaxInt, math.MaxInt - 1, math.MaxInt>>10 + 2, math.MinInt, -(math.MaxInt>>10 + 2)} {
		ammo.Set(&board, n)
		equal(t, "value", fmt.Sprint(ammo.Get(&board)), fmt.Sprint(n, true))
	}
	r := run(t, bt.Compare[*agent]("ammo", bt.Greater, bt.Number(0)).Bind("value", "limit"))
	ammo.Set(r.Brain.Board(), math.MaxInt)
	r.Brain.Board().Set("limit", bt.ValueOf(math.MaxInt-1))
	equal(t, "order", results(r, 1), "S")
}

func TestReadingPlainDataAllocatesNothing(t *testing.T) {
	var board bt.Blackboard
	friend.Set(&board, handle{7, 2})
	count := bt.NewKey[int32]("count")
	equal(t, "allocations", testing.AllocsPerRun(10, func() {
		h, _ := friend.Get(&board)
		count.Set(&board, int32(h.ID))
	}), 0)
}

func TestADefaultComesAfterTheParent(t *testing.T) {
	var squad bt.Blackboard
	r := run(t, bt.Add[*agent]("ammo", 1).Declare(ammo.Info("").WithDefault(bt.Number(5)), alert.Info("").WithDefault(bt.Bool(false))))
	board := r.Brain.Board()
	board.SetParent(&squad)
	equal(t, "by default", fmt.Sprint(alert.Get(board)), "false true")
	alert.Set(&squad, true)
	equal(t, "the squad's", fmt.Sprint(alert.Get(board)), "true true")
	r.Tick()
	equal(t, "added to", listing(board), "ammo=6 ")
	ammo.Delete(board)
	equal(t, "deleted", fmt.Sprint(ammo.Get(r.Brain.Clone().Board())), "5 true")
}

func TestEachUseOfASubtreeHasItsOwnLocalKeys(t *testing.T) {
	local := bt.KeyInfo{Name: "n", Local: true}
	inner := bt.Subtree("inner", bt.Sequence(bt.Add[*agent]("n", 100), bt.Add[*agent](bt.CallerKey("n"), 10)))
	outer := bt.Subtree("jobs/outer", bt.Sequence(bt.Add[*agent]("n", 1), inner).Declare(local))
	r := run(t, bt.Sequence(outer, bt.Limit(1, outer.Named("once"))))
	r.Ticks(2)
	equal(t, "keys", listing(r.Brain.Board()), "n=300 n@once=11 n@outer=22 ")
}
