package replay

import (
	"errors"
	"math"
	"testing"

	"github.com/rimefall/rimefall/ai"
)

func TestSeekingGivesTheRecordedStateWithinItsMemory(t *testing.T) {
	const ticks, budget = 1500, 40
	file, _ := record(t, yard(), restlessInputs(ticks))
	r := read(t, file)
	w := must(r.Start())
	hashes := []uint64{w.Hash()}
	for _, in := range r.Inputs {
		w.Step(in)
		hashes = append(hashes, w.Hash())
	}
	p := r.play(budget)
	<-p.done
	a := p.snapshots.Size()
	if a.Cost > budget || a.Interval == ticksPerSecond || a.Snapshots < 3 {
		t.Errorf("%d snapshots, %d ticks apart, weigh %d of %d", a.Snapshots, a.Interval, a.Cost, budget)
	}
	for _, tick := range []int{700, 699, 0, ticks, 1, 61, 1333} {
		moves := 0
		for p.Toward(tick) != Stayed {
			moves++
		}
		if p.World.Hash() != hashes[tick] || moves > a.Interval+2*ticksPerSecond {
			t.Errorf("%d moves toward tick %d led to another state, or were too many; %v", moves, tick, p.Progress().Err)
		}
	}
}

func TestThePlayerLearnsAheadThatTheRulesDiffer(t *testing.T) {
	file, _ := record(t, yard(), restlessInputs(300))
	r := read(t, file)
	r.hashes[4]++
	p := r.Play()
	<-p.done
	if m := (*Mismatch)(nil); !errors.As(p.Progress().Err, &m) || m.Tick != 240 || p.Toward(10) != Stayed {
		t.Errorf("got %v, want a mismatch at tick 240 and a world that stays", p.Progress().Err)
	}
}

func TestViewsShowWhatWasNearThePlayer(t *testing.T) {
	file, _ := victory()
	r := read(t, file)
	views, w, enemies, frozen, shots := r.Views(), must(r.Start()), 0, 0, 0
	for _, in := range r.Inputs {
		w.Step(in)
		if w.Tick()%ViewInterval != 0 {
			continue
		}
		v, player := views.At(w.Tick()), w.Player()
		if v.Tick != w.Tick() || !v.Player.Pos.Near(player.Pos, 0.05) || math.Abs(v.Player.Health-player.Health) > 0.07 {
			t.Fatalf("tick %d: the player is %+v", w.Tick(), v.Player)
		}
		for _, e := range w.Enemies() {
			a, seen := v.Enemy(e.ID)
			if !seen && !e.Pos.Near(player.Pos, viewReachY) {
				continue
			}
			_, attacking := e.Mind.Attack()
			if !a.Pos.Near(e.Pos, 0.05) || a.Kind != e.Kind.Name || a.Behavior != e.Mind.Behavior() || math.Abs(a.Health-e.Health) > 0.07 ||
				a.Stacks != e.Effects.Stacks || a.Effects.Has(ai.Frozen) != (e.Effects.Frozen > 0) || !attacking && a.Aim.Dot(e.Mind.Facing()) < 0.999 {
				t.Fatalf("tick %d: enemy %d is %+v", w.Tick(), e.ID, a)
			}
			enemies++
			if a.Effect == ai.Frozen {
				frozen++
			}
		}
		if all := w.Projectiles(); len(all) == len(v.Shots) {
			for i, s := range v.Shots {
				shots++
				if !s.At(float64(v.Tick)).Near(all[i].Pos, 0.2) {
					t.Fatalf("tick %d: a shot at %v is %+v", w.Tick(), all[i].Pos, s)
				}
			}
		}
	}
	if enemies == 0 || frozen == 0 || shots == 0 {
		t.Errorf("the run showed %d enemies, %d frozen, and %d shots", enemies, frozen, shots)
	}
}

func TestACrowdIsHashedAsynchronouslyAndViewedFromItsMiddle(t *testing.T) {
	c := builtin("horde")
	inputs := restlessInputs(125)
	inputs[0] = spawnCrowd(c, 3*asyncHashEnemies)
	file, w := record(t, c, inputs)
	r := read(t, file)
	if _, err := r.Verify(); err != nil {
		t.Fatal(err)
	}
	v := r.Views().At(w.Tick())
	for _, e := range w.Enemies() {
		if _, seen := v.Enemy(e.ID); !seen && e.Pos.Near(w.Player().Pos, 5) {
			t.Errorf("enemy %d is beside the player and not in the view", e.ID)
		}
	}
	if len(v.Enemies) != maxViewItems {
		t.Errorf("the view holds %d enemies, want %d", len(v.Enemies), maxViewItems)
	}
}
