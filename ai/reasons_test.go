package ai_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/game/world/worldtest"
)

// declaredReasons returns the text of each reason in the package's source, by id.
func declaredReasons(t *testing.T) map[uint64]string {
	declaration := regexp.MustCompile(`bt\.NewReasonWithID\((\w+), "(.*)"\)`)
	texts := map[uint64]string{}
	files, _ := filepath.Glob("*.go")
	for _, file := range files {
		source, err := os.ReadFile(file)
		equal(t, "error", err, nil)
		if strings.HasSuffix(file, "_test.go") {
			continue
		}
		equal(t, file+" has a reason whose id is its text", strings.Contains(string(source), "bt.NewReason("), false)
		for _, match := range declaration.FindAllStringSubmatch(string(source), -1) {
			id, err := strconv.ParseUint(match[1], 0, 64)
			equal(t, "error", err, nil)
			equal(t, "other reason with the id of "+match[2], texts[id], "")
			texts[id] = match[2]
		}
	}
	between(t, "reasons", len(texts), 35, 1000)
	return texts
}

// It changes the texts for the whole process, so it must not run in parallel.
func TestRewordingAStatusChangesNoHash(t *testing.T) {
	play := func() (hashes [300]uint64, first worldtest.Moment) {
		r := worldtest.Room(t, worldtest.Hall).Watch()
		for i := range hashes {
			hashes[i] = r.Wait(1).Hash()
		}
		return hashes, r.Tracks[1][0]
	}
	before, first := play()
	for id, text := range declaredReasons(t) {
		bt.NewReasonWithID(id, "Reworded: "+text)
		t.Cleanup(func() { bt.NewReasonWithID(id, text) })
	}
	after, reworded := play()
	equal(t, "status", reworded.Status, "Reworded: "+first.Status)
	equal(t, "same hashes", after == before, true)
	equal(t, "state of the reworded status", ai.AttackStateOf(ai.AttackNoTarget.Status()), ai.AttackNoTarget)
}

func TestAnAttackGoesThroughItsStates(t *testing.T) {
	p := worldtest.Room(t, worldtest.Hall)
	p.Enemy(1).Range = new(4.0)
	r := p.Watch()
	var states []string
	follow := func(ticks int) {
		for range ticks {
			state := ai.AttackStateOf(r.Wait(1).Enemy(1).Mind.Brain().Service(0).Status).String()
			if len(states) == 0 || states[len(states)-1] != state {
				states = append(states, state)
			}
		}
	}
	follow(seconds(2))
	r.Afflict("chill", 5, 0.5)
	follow(12)
	r.Afflict("stun", 5, 0)
	follow(1)
	equal(t, "states", strings.Join(states, " "), "target range windup fired cooldown chilled held")
	equal(t, "state of no status", ai.AttackStateOf(bt.Reason{}), ai.NoAttackState)
	equal(t, "state of a look-alike", ai.AttackStateOf(bt.NewReason("Fired up")), ai.NoAttackState)
	equal(t, "rank of firing", ai.AttackFired.Rank(), 0)
	equal(t, "a cooldown is nearer to firing than no target", ai.AttackCooldown.Rank() < ai.AttackNoTarget.Rank(), true)
}

func TestAnAttackWithNoMatchingAbilitySaysSo(t *testing.T) {
	for tag, want := range map[string]string{"ability.melee": "No such ability", "ability.fire": "No target"} {
		p := worldtest.Room(t, "####### #g.#.P# #######")
		r := p.WithTree("basic", "{type: selector, services: [{type: attack, abilities: ["+tag+"]}], children: [idle]}").Watch()
		equal(t, "status with "+tag, ai.StatusText(r.Wait(30).Enemy(1).Mind.Brain().Service(0)), want)
	}
}

func TestEffectsHaveNamesAndAPrecedence(t *testing.T) {
	var set ai.EffectSet
	equal(t, "strongest of none", set.Strongest(), ai.Free)
	for _, c := range []struct {
		name, state string
		bits        ai.EffectSet // of the set so far, as replays store it
	}{{"chill", "chilled", 1}, {"stagger", "staggered", 9}, {"stun", "stunned", 13}, {"freeze", "frozen", 15}} {
		effect, err := ai.ParseEffect(c.name)
		equal(t, "error", err, nil)
		set = set.With(effect)
		equal(t, "bits", set, c.bits)
		equal(t, "strongest", set.Strongest().String(), c.state)
		equal(t, c.name+" is hard", effect.Hard(), c.name != "chill")
	}
	_, err := ai.ParseEffect("")
	equal(t, "the empty name is refused", err != nil, true)
}
