package main

import (
	"io"
	"testing"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/testenv"
	"github.com/rimefall/rimefall/game/world"
)

const (
	firstLevel = "cold-gate"
	lastLevel  = "furnace-heart"
)

func laterLevels() []string { return campaignLevels()[2:] }

// playAll plays the seeds from 1 to seeds on some levels, and fails the test if any run is stuck.
func playAll(t *testing.T, way setup, seeds int, levels ...string) results {
	t.Helper()
	s := newStudy(seeds, levels, io.Discard)
	all := s.play(way, levels...)
	if s.err != nil {
		t.Fatal(s.err)
	}
	for i, r := range all {
		if r.Outcome == world.Running {
			t.Errorf("%+v is stuck in %s with seed %d, at %.0f", way, levels[i/seeds], i%seeds+1, r.End)
		}
	}
	return all
}

func TestTheReaderWinsTheFirstLevel(t *testing.T) {
	wins := len(playAll(t, reader, 10, firstLevel).won())
	if wins < 9 {
		t.Errorf("%d wins of 10, want 9 or more", wins)
	}
}

// The bounds are looser than the aims, since so few runs are noisy.
func TestReadingPaysAndTheTreesMatter(t *testing.T) {
	testenv.Slow(t, "many runs")
	read := playAll(t, reader, 3, laterLevels()...)
	shot := playAll(t, shooter, 3, laterLevels()...)
	if read.winRate() < 0.75 || read.winRate() < 1.4*shot.winRate() {
		t.Errorf("the reader wins %.2f of its runs and the shooter %.2f, want 0.75 or more, and 1.4 times as many", read.winRate(), shot.winRate())
	}
	if read.meanInfighting() < 2 {
		t.Errorf("enemies kill %.1f enemies in a run of the reader, want 2 or more", read.meanInfighting())
	}
	rewired := read.rewired()
	if rewired.share(rewired.top()) > 0.4 {
		t.Errorf("one cog is more than 40%% of %v", rewired)
	}
	plain := playAll(t, plainShooter, 3, without(laterLevels(), lastLevel)...)
	usual := shot[:len(plain)]
	if usual.damageRate() < 1.25*plain.damageRate() {
		t.Errorf("the shooter loses %.1f health a minute, and %.1f to plain trees; want 1.25 times as much", usual.damageRate(), plain.damageRate())
	}
}

func TestOnEasyNobodyIsShutOut(t *testing.T) {
	testenv.Slow(t, "many runs")
	rate := playAll(t, easyShooter, 2, laterLevels()...).winRate()
	if rate < 0.75 {
		t.Errorf("the shooter wins %.2f of its runs, want 0.75 or more", rate)
	}
}

func TestTheReaderWinsTheLastLevelWithEachBuild(t *testing.T) {
	testenv.Slow(t, "many runs")
	for _, build := range bot.Reader.Builds(content.Rules()) {
		if len(playAll(t, setup{Bot: bot.Reader, Build: build}, 3, lastLevel).won()) == 0 {
			t.Errorf("%s wins none of 3 runs", build)
		}
	}
}
