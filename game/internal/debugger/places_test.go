package debugger

import (
	"reflect"
	"testing"

	"github.com/rimefall/rimefall/ai/btdebug"
)

func TestTheMapShowsAQueryWhicheverWayTheTickIsReached(t *testing.T) {
	const tree = `{type: memory_sequence, children: [{type: wait, seconds: 1},
		{type: move_to_place, place: {candidates: ring, radius: 0.2, points: 4, filters: [[gain, at_most, 0.1]], scores: [[gain, -10]]}}, idle]}`
	f := room(t, open, tree)
	f.play(200)
	asked := 0
	for asked < 200 && len(f.mind(1, asked).Queries) == 0 {
		asked++
	}
	queries := f.mind(1, asked).Queries
	if len(queries) != 1 || queries[0].Tick != asked || len(queries[0].Candidates) != 4 {
		t.Fatalf("tick %d shows %+v", asked, queries)
	}
	q := queries[0]
	if q.Candidates[0].Failed != "gain" || q.Winner != 2 || q.Candidates[2].Score != 2 {
		t.Errorf("got %+v, want the far point dropped by gain, and the near one to win with 2", q)
	}
	last := asked + btdebug.LookBack - 1
	for _, tick := range []int{last, last + 1, asked - 1, 190, last + 1, last, asked} {
		want := queries
		if tick < asked || tick > last {
			want = nil
		}
		if got := f.mind(1, tick).Queries; !reflect.DeepEqual(got, want) {
			t.Errorf("tick %d shows %+v, want %+v", tick, got, want)
		}
	}
}
