package replay

import (
	"errors"
	"math"
	"testing"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestSeekingGivesTheRecordedStateWithinItsMemory(t *testing.T) {
	const ticks, budget = 1500, 40
	file, _ := record(t, yard(), fidget(ticks))
	r := read(t, file)
	w := must(r.Start())
	hashes := []uint64{w.Hash()}
	for _, in := range r.Inputs {
		w.Step(in)
		hashes = append(hashes, w.Hash())
	}
	p := r.play(budget)
	<-p.done
	a := p.album.Size()
	if a.Weight > budget || a.Stride == secondTicks || a.Snapshots < 3 {
		t.Errorf("%d snapshots, %d ticks apart, weigh %d of %d", a.Snapshots, a.Stride, a.Weight, budget)
	}
	for _, tick := range []int{700, 699, 0, ticks, 1, 61, 1333} {
		moves := 0
		for p.Toward(tick) != Stayed {
			moves++
		}
		if p.World.Hash() != hashes[tick] || moves > a.Stride+2*secondTicks {
			t.Errorf("%d moves toward tick %d led to another state, or were too many; %v", moves, tick, p.Survey().Err)
		}
	}
}

func TestThePlayerLearnsAheadThatTheRulesDiffer(t *testing.T) {
	file, _ := record(t, yard(), fidget(300))
	r := read(t, file)
	r.hashes[4]++
	p := r.Play()
	<-p.done
	if m := (*Mismatch)(nil); !errors.As(p.Survey().Err, &m) || m.Tick != 240 || p.Toward(10) != Stayed {
		t.Errorf("got %v, want a mismatch at tick 240 and a world that stays", p.Survey().Err)
	}
}

func TestViewsShowWhatWasNearThePlayer(t *testing.T) {
	file, _ := victory()
	r := read(t, file)
	reel, w, enemies, frozen, shots := r.Reel(), must(r.Start()), 0, 0, 0
	for _, in := range r.Inputs {
		if w.Step(in); w.Tick()%ViewTicks != 0 {
			continue
		}
		v, player := reel.At(w.Tick()), w.Player()
		if v.Tick != w.Tick() || !v.Player.Pos.Near(player.Pos, 0.05) || math.Abs(v.Player.Health-player.Health) > 0.07 {
			t.Fatalf("tick %d: the player is %+v", w.Tick(), v.Player)
		}
		for _, e := range w.Enemies() {
			a, seen := v.Enemy(e.ID)
			if !seen && !e.Pos.Near(player.Pos, viewHeight) {
				continue
			}
			_, attacking := e.Mind.Attack()
			if !a.Pos.Near(e.Pos, 0.05) || a.Kind != e.Kind.Name || a.Behavior != e.Mind.Behavior() || math.Abs(a.Health-e.Health) > 0.07 ||
				a.Stacks != e.Effects.Stacks || (a.Is&Frozen != 0) != (e.Effects.Frozen > 0) || !attacking && geom.Dir(a.Facing).Dot(e.Mind.Facing()) < 0.999 {
				t.Fatalf("tick %d: enemy %d is %+v", w.Tick(), e.ID, a)
			}
			enemies, frozen = enemies+1, frozen+int(a.Is&Frozen)
		}
		if all := w.Projectiles(); len(all) == len(v.Shots) {
			for i, s := range v.Shots {
				if shots++; !s.At(float64(v.Tick)).Near(all[i].Pos, 0.2) {
					t.Fatalf("tick %d: a shot at %v is %+v", w.Tick(), all[i].Pos, s)
				}
			}
		}
	}
	if enemies == 0 || frozen == 0 || shots == 0 {
		t.Errorf("the run showed %d enemies, %d frozen, and %d shots", enemies, frozen, shots)
	}
}

func TestACrowdIsHashedByTheScribeAndViewedFromItsMiddle(t *testing.T) {
	c := builtin("horde")
	inputs := fidget(125)
	inputs[0] = muster(c, 3*crowd)
	file, w := record(t, c, inputs)
	r := read(t, file)
	if _, err := r.Verify(); err != nil {
		t.Fatal(err)
	}
	v := r.Reel().At(w.Tick())
	for _, e := range w.Enemies() {
		if _, seen := v.Enemy(e.ID); !seen && e.Pos.Near(w.Player().Pos, 5) {
			t.Errorf("enemy %d is beside the player and not in the view", e.ID)
		}
	}
	if len(v.Enemies) != mostInView {
		t.Errorf("the view holds %d enemies, want %d", len(v.Enemies), mostInView)
	}
}

// The sample was written by the first build with version 1, and must never be written again.
func TestAVersion1ReplayOpensWholeWhateverTheRulesAreNow(t *testing.T) {
	r, err := Open("testdata/v1.replay")
	if err != nil {
		t.Fatal(err)
	}
	if c := r.Config; r.Ticks() != 900 || r.Ending != Finished || c.Seed != 5 || c.Difficulty != "easy" || len(c.Tables) != 5 || c.Trees["basic"] == "" ||
		c.Level.Art == nil || len(c.Level.Enemies) == 0 || len(r.Inputs[199].Commands) != 1 || r.Inputs[199].Commands[0].Do != world.Afflict {
		t.Errorf("%d ticks, ending %d, seed %d, %q, %d tables", r.Ticks(), r.Ending, c.Seed, c.Difficulty, len(c.Tables))
	}
	reel, states, behaviors, shots := r.Reel(), State(0), map[string]bool{}, 0
	for tick := range r.Ticks() + 1 {
		v := reel.At(tick)
		if x, y := v.Player.Pos.Tile(); v.Tick != tick-tick%ViewTicks || !r.Config.Level.Grid.Free(x, y) {
			t.Fatalf("at tick %d the view is of tick %d, with the player at %v", tick, v.Tick, v.Player.Pos)
		}
		for _, e := range v.Enemies {
			states, behaviors[e.Behavior] = states|e.Is, true
		}
		shots += len(v.Shots)
	}
	if states&Chilled == 0 || !behaviors["chase"] || shots == 0 {
		t.Errorf("the views show the states %b, the behaviors %v and %d shots", states, behaviors, shots)
	}
}
