package levels_test

import (
	"slices"
	"testing"

	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// The rules of level design that the built-in levels keep.

// campaign holds the levels by name, so that each is loaded once for all tests.
var campaign = map[string]*levels.Level{}

func eachCampaignLevel(t *testing.T, test func(*testing.T, *levels.Level)) {
	t.Helper()
	for _, entry := range levels.List() {
		if !entry.Campaign {
			continue
		}
		if campaign[entry.Name] == nil {
			l, err := levels.Load(levels.Builtin(), entry.Path, levels.Known{Kinds: kitKinds(t), Trees: []string{"basic"}})
			if err != nil {
				t.Fatal(err)
			}
			campaign[entry.Name] = l
		}
		t.Run(entry.Name, func(t *testing.T) { test(t, campaign[entry.Name]) })
	}
}

func TestPlayerStartsOutOfSight(t *testing.T) {
	const longestSight = 12
	eachCampaignLevel(t, func(t *testing.T, l *levels.Level) {
		for _, e := range l.Enemies {
			for _, post := range append([]geom.Vec{e.Pos}, e.Patrol.Points...) {
				if post.Near(l.Player.Pos, longestSight) && l.Grid.Sees(post, l.Player.Pos) {
					t.Errorf("%s %d sees the start from %v", e.Kind, e.ID, post)
				}
			}
		}
	})
}

// An enemy that could follow the player out before the door shuts would leave it shut for ever.
func TestSealedDoorsWaitOnlyForThoseInside(t *testing.T) {
	eachCampaignLevel(t, func(t *testing.T, l *levels.Level) {
		for _, door := range l.Doors {
			if door.Trigger == nil {
				continue
			}
			for _, e := range l.Enemies {
				if door.Squad == "" || e.Squad == door.Squad {
					t.Errorf("the door at %v waits for %s %d, which can be lured out", door.Area, e.Kind, e.ID)
				}
			}
			for _, s := range l.Spawners {
				if s.Squad == door.Squad && !door.Trigger.Contains(s.Area.Centre()) {
					t.Errorf("the door at %v waits for a spawner outside, at %v", door.Area, s.Area)
				}
			}
		}
	})
}

func TestEnemiesHaveRoomToStandAndPatrol(t *testing.T) {
	eachCampaignLevel(t, func(t *testing.T, l *levels.Level) {
		for _, e := range l.Enemies {
			radius := 0.4
			if slices.Contains([]string{"stomper", "ram"}, e.Kind) {
				radius = 0.65
			}
			for _, post := range append([]geom.Vec{e.Pos}, e.Patrol.Points...) {
				if !l.Grid.Fits(post, radius) {
					t.Errorf("%s %d does not fit at %v", e.Kind, e.ID, post)
				}
			}
		}
	})
}
