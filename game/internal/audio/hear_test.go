package audio

import (
	"slices"
	"testing"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// field is an open room with the player in its middle.
func field(t testing.TB, enemies ...levels.Enemy) *world.World {
	t.Helper()
	w, err := world.New(world.Config{Seed: 1, Level: &levels.Level{
		Grid: geom.NewGrid(80, 80), Player: levels.Player{Pos: middle}, Enemies: enemies, NextID: 100,
	}})
	if err != nil {
		t.Fatal(err)
	}
	return w
}

var middle = geom.V(40, 40)

// facing returns an enemy to the west of the player that looks at them.
func facing(kind string, distance float64) levels.Enemy {
	return levels.Enemy{ID: 1, Kind: kind, Pos: middle.Sub(geom.V(distance, 0))}
}

// run steps w, and counts the sounds that s hears in it.
func (s *Speaker) run(w *world.World, ticks int, in world.Input) map[string]int {
	counts := map[string]int{}
	for range ticks {
		w.Step(in)
		in.Commands = nil
		s.Hear(w)
		for _, h := range s.listener.heard {
			counts[h.name]++
		}
	}
	return counts
}

func (s *Speaker) music() (Theme, int) {
	last := s.mixer.themes[len(s.mixer.themes)-1]
	return last.name, last.intensity
}

func TestEveryEventAndAbilityHasASound(t *testing.T) {
	rules := field(t).Rules()
	for kind := range entities.EventKinds {
		for _, id := range []int{entities.PlayerID, 1} {
			e := entities.Event{Kind: kind, ID: id, Name: "nova", Ability: rules.Abilities[0]}
			if name := soundOf(&e); assets.NewSound(name) == nil {
				t.Errorf("event %d has the sound %q, which doesn't exist", kind, name)
			}
		}
	}
	for _, ability := range rules.Abilities {
		unnamed := *ability
		unnamed.Sound = ""
		for _, a := range []*entities.Ability{ability, &unnamed} {
			if name := soundOf(&entities.Event{Kind: entities.Attacked, Ability: a}); assets.NewSound(name) == nil {
				t.Errorf("%s has the sound %q, which doesn't exist", a.Tag, name)
			}
		}
	}
}

func TestAnEventsDetailsChooseItsSound(t *testing.T) {
	windUp := func(seconds float64) entities.Event {
		a := new(entities.Ability)
		a.Windup = seconds
		return entities.Event{Kind: entities.WoundUp, Ability: a}
	}
	kind := field(t).Rules().Kind
	for want, e := range map[string]entities.Event{
		"lance":         {Kind: entities.BoltCast, Name: "lance"},
		"bell_ready":    {Kind: entities.Recharged, Name: "bell"},
		"dash_ready":    {Kind: entities.Recharged, Name: "dash"},
		"hurt":          {Kind: entities.Damaged, ID: entities.PlayerID},
		"hit_ice":       {Kind: entities.Damaged, ID: 1, Name: "ice"},
		"death_small":   {Kind: entities.Died, Enemy: kind("hound")},
		"death_large":   {Kind: entities.Died, Enemy: kind("stomper")},
		"boss_death":    {Kind: entities.Died, Enemy: kind("furnace")},
		"key":           {Kind: entities.PickedUp, ID: entities.PlayerID, Name: string(levels.KeyItem)},
		"chill_2":       {Kind: entities.Chilled, Amount: 2},
		"chill_3":       {Kind: entities.Chilled, Amount: 3},
		"shatter_1":     {Kind: entities.Shattered, Amount: 1},
		"shatter_8":     {Kind: entities.Shattered, Amount: 40},
		"barrel_frost":  {Kind: entities.BarrelBurst, Name: "frost"},
		"windup_light":  windUp(.4),
		"windup_medium": windUp(.6),
		"windup_heavy":  windUp(.9),
	} {
		if got := soundOf(&e); got != want || assets.NewSound(got) == nil {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSoundsComeFromWhereTheyHappen(t *testing.T) {
	hear := func(kind entities.EventKind, x float64) (left, right float64) {
		s := offline()
		e := entities.Event{Kind: kind, Pos: geom.V(x, 0)}
		s.mixer.play(soundOf(&e), place(&e, geom.Vec{}))
		l, r := s.record(200 * ms)
		return decibels(l), decibels(r)
	}
	near, same := hear(entities.Froze, 0)
	if left, right := hear(entities.Froze, -9); near != same || left < right+8 || left > near {
		t.Errorf("%.0f and %.0f dB in the middle, %.0f and %.0f from the west", near, same, left, right)
	}
	if left, right := hear(entities.Froze, 18); right < left+8 || right > near-10 || right < near-25 {
		t.Errorf("%.0f dB nearby, %.0f and %.0f from far to the east", near, left, right)
	}
	if _, right := hear(entities.Froze, 30); right > -150 {
		t.Errorf("%.0f dB from beyond hearingRange", right)
	}
	if _, right := hear(entities.Alarmed, 60); right < -30 {
		t.Errorf("a distant alarm is only %.0f dB", right)
	}
}

func crowd(n int) (events []entities.Event) {
	for i := range n {
		events = append(events, entities.Event{Kind: entities.Died, Pos: geom.V(float64(i%37)-30, 3)})
	}
	return events
}

func TestAThousandDeathsAreOneSoundFromTheNearest(t *testing.T) {
	var e listener
	e.hearEvents(crowd(1000), geom.Vec{})
	if len(e.heard) != 1 || e.heard[0].gain != 1 {
		t.Errorf("heard %v", e.heard)
	}
}

func TestAFightIsHeardAndNotChanged(t *testing.T) {
	s, heard, unheard := offline(), field(t, facing("grunt", 7)), field(t, facing("grunt", 7))
	sounds := map[string]int{}
	for range 400 {
		var in world.Input
		if enemies := heard.Enemies(); heard.Tick() > 120 && len(enemies) > 0 {
			in = world.NewInput(geom.Vec{}, enemies[0].Pos.Sub(heard.Player().Pos), world.Bolt)
			// Held still, it can be hit without leading it.
			in.Commands = []world.Command{{Do: world.Afflict, Name: "stagger", Seconds: 1}}
		}
		unheard.Step(in)
		for name := range s.run(heard, 1, in) {
			sounds[name]++
		}
	}
	for _, name := range []string{"notice", "windup_light", "bolt", "frost_bolt", "hit_enemy", "chill_1", "chill_3", "freeze", "hit_ice", "death_small"} {
		if sounds[name] == 0 {
			t.Errorf("no %s among %v", name, sounds)
		}
	}
	if heard.Hash() != unheard.Hash() {
		t.Error("listening changed the world")
	}
}

func TestAWindUpFallsSilentWhenItsEnemyIsStopped(t *testing.T) {
	for effect, want := range map[string]bool{"chill": true, "stun": false, "stagger": false, "freeze": false} {
		s, w := offline(), field(t, facing("grunt", 7))
		for s.run(w, 1, world.Input{})["windup_light"] == 0 && w.Tick() < 600 {
			s.record(blockTime)
		}
		s.record(20 * ms)
		s.run(w, 1, world.Input{Commands: []world.Command{{Do: world.Afflict, Name: effect, Seconds: 1, Amount: 0.5}}})
		s.record(20 * ms)
		if got := slices.ContainsFunc(s.mixer.voices.playing, func(v voice) bool { return v.windUpOf == 1 }); got != want {
			t.Errorf("after %s: the wind-up sounds is %v, want %v", effect, got, want)
		}
	}
}

func TestFootstepsAndHeartbeat(t *testing.T) {
	s, w := offline(), field(t)
	if got := s.run(w, 120, world.Input{}); len(got) != 0 {
		t.Errorf("standing in good health sounds like %v", got)
	}
	if got := s.run(w, 120, world.NewInput(geom.V(1, 0), geom.V(1, 0), 0)); got["step_left"] < 3 || got["step_right"] < 3 || got["step_left"] > 4 {
		t.Errorf("two seconds' walk sounds like %v", got)
	}
	w.Player().Health = lowHealth
	if got := s.run(w, 4*heartbeat, world.Input{}); got["low_health"] != 4 {
		t.Errorf("low health sounds like %v", got)
	}
	w.Player().Health = 0
	if got := s.run(w, 4*heartbeat, world.Input{}); len(got) != 0 {
		t.Errorf("the dead sound like %v", got)
	}
}

func TestTheMusicFollowsTheEnemies(t *testing.T) {
	s, w := offline(), field(t, facing("grunt", 8))
	s.SetTheme(Works)
	var story []int
	for tick := range 1500 {
		var in world.Input
		if tick == 60 {
			in.Commands = []world.Command{{Do: world.Invisible, Amount: 1}}
		}
		s.run(w, 1, in)
		_, intensity := s.music()
		story = append(story, intensity)
	}
	story = slices.Compact(story)
	if want := []int{calm, combat, searchedFor, calm}; !slices.Equal(story, want) {
		t.Errorf("the intensities were %v, want %v", story, want)
	}
}

func TestTheBossBringsItsThemeAndBuildsIt(t *testing.T) {
	s, w := offline(), field(t, facing("furnace", 15))
	w.Player().Ghost = true
	boss := w.Enemies()[0]
	for phase, share := range []float64{1, .5, .1} {
		boss.Health = share * boss.MaxHealth
		s.run(w, 60, world.Input{})
		s.SetTheme(Furnace) // as a scene may on every frame
		s.run(w, 1, world.Input{})
		if theme, intensity := s.music(); theme != Boss || intensity != phase {
			t.Errorf("phase %d has %s at %d", phase, theme, intensity)
		}
	}
	s.run(field(t), 1, world.Input{})
	if theme, intensity := s.music(); theme != Furnace || intensity != calm {
		t.Errorf("a retry starts with %s at %d", theme, intensity)
	}
}

func TestANilSpeakerIsSilent(t *testing.T) {
	defer func() {
		if err := recover(); err != nil {
			t.Error(err)
		}
	}()
	var s *Speaker
	s.SetVolumes(1, 1, 1)
	s.SetTheme(Title)
	s.SetInsight(true)
	s.SetPaused(true)
	s.Play(Win)
	s.Hear(field(t))
}

func BenchmarkHearAThousandEvents(b *testing.B) {
	var e listener
	events := crowd(1000)
	for b.Loop() {
		e.heard = e.heard[:0]
		e.hearEvents(events, geom.Vec{})
	}
}
