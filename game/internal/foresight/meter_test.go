package foresight_test

import (
	"math"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
)

func wantMeter(t *testing.T, when string, m *foresight.Meter, w *world.World, left float64, state foresight.MeterState) {
	t.Helper()
	if math.Abs(m.Left(w)-left) > 1e-9 || m.State(w) != state {
		t.Errorf("%s: %.2f s in state %d, want %.2f s in state %d", when, m.Left(w), m.State(w), left, state)
	}
}

func TestTheMeterDrainsAndRefillsOnlyOutOfAFight(t *testing.T) {
	r := worldtest.Room(t, worldtest.Hall).Watch().Wait(60)
	w := r.World
	var m foresight.Meter
	wantMeter(t, "at first", &m, w, 6, foresight.Full)
	if !m.Update(w, true, 5) {
		t.Error("Insight is off with a second left")
	}
	wantMeter(t, "after 5 s", &m, w, 1, foresight.Low)
	if m.Update(w, true, 5) {
		t.Error("Insight is on with none left")
	}
	m.Update(w, false, 60)
	wantMeter(t, "after a minute's fight", &m, w, 0, foresight.Dry)

	r.Do(world.Command{Do: world.Remove})
	m.Update(w, false, 1)
	if m.Update(w, true, 0) {
		t.Error("a dry meter works again at its first drop")
	}
	m.Update(w, false, 3)
	wantMeter(t, "after 4 s of calm", &m, w, 2, foresight.Usable)
	m.Update(w, false, 60)
	wantMeter(t, "after a minute of calm", &m, w, 6, foresight.Full)
}

func TestShattersAndInfightingRefillIt(t *testing.T) {
	r := worldtest.Room(t, "####### #.P.g.# #######").Play()
	var m foresight.Meter
	m.Update(r.World, true, 6)
	r.Use(world.Bolt, r.Enemy(1).Pos)
	for range 20 {
		m.Observe(r.Wait(1).World)
	}
	wantMeter(t, "after a bolt", &m, r.World, 0, foresight.Dry)
	r.Afflict("freeze", 2, 0)
	r.Use(world.Nova, r.Enemy(1).Pos)
	m.Observe(r.World)
	wantMeter(t, "after a shatter", &m, r.World, 1.5, foresight.Usable)

	r = worldtest.Room(t, powderRoom).Play()
	m = foresight.Meter{}
	m.Update(r.World, true, 6)
	r.Do(fitCharge.Commands...)
	for range twoSeconds {
		m.Observe(r.Wait(1).World)
	}
	blows := r.Count(entities.Infighting)
	if blows < 4 {
		t.Fatalf("only %d blows between enemies", blows)
	}
	wantMeter(t, "after infighting", &m, r.World, 0.75*float64(blows), foresight.Usable)
}

func TestTablesWithoutItsStatsGiveTwoSecondsForFree(t *testing.T) {
	w := worldtest.Room(t, worldtest.Hall).Play().World
	w.Player().Stats.InsightStats = entities.InsightStats{}
	var m foresight.Meter
	if !m.Update(w, true, 100) || m.Share(w) != 1 || foresight.Reach(w) != twoSeconds {
		t.Errorf("the meter is at %v, and the forecast reaches %d ticks", m.Share(w), foresight.Reach(w))
	}
}
