package main

import (
	"cmp"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
)

// grunt is the kind whose shots are counted: it should live long enough to show its mind.
const grunt = "grunt"

// runLog gathers a result while a run is played.
type runLog struct {
	result
	kinds    map[int]string // of those who have attacked, by id
	shots    map[int]int    // by id
	branches *branchLog     // nil if they aren't watched
}

func newRunLog(watchBranches bool) *runLog {
	l := &runLog{result: result{HurtBy: counts{}}, kinds: map[int]string{}, shots: map[int]int{}}
	if watchBranches {
		l.branches = &branchLog{latest: map[int]*treeLog{}}
	}
	return l
}

func (l *runLog) before(w *world.World) {
	if l.branches != nil {
		l.branches.watch(w)
	}
}

func (l *runLog) after(w *world.World) {
	l.MostAlive = max(l.MostAlive, len(w.Enemies()))
	for _, e := range w.Events() {
		switch {
		case e.Kind == entities.Attacked && e.Enemy != nil:
			l.kinds[e.ID] = e.Enemy.Name
			if e.Ability.Form == entities.Shot {
				l.shots[e.ID]++
			}
		case e.Kind == entities.Died && e.Enemy != nil && e.Enemy.Name == grunt:
			l.GruntsDied++
			if l.shots[e.ID] >= 2 {
				l.GruntsFiredTwice++
			}
		case e.Kind == entities.Damaged && e.ID == entities.PlayerID:
			l.HurtBy[cmp.Or(l.kinds[e.Source], "hazards")] += int(e.Amount)
		}
	}
}

func (l *runLog) finish(w *world.World) result {
	r := l.result
	r.Score = w.Score()
	r.Outcome = w.Outcome()
	r.Seconds = float64(w.Tick()) / entities.TicksPerSecond
	r.End = w.Player().Pos
	r.Rewired = w.Rewired()
	if l.branches != nil {
		r.Ran = l.branches.ran()
	}
	return r
}
