package ai_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

const pillarRoom = `
	################
	#..........~...#
	#...##.....~...#
	#...##.....~...#
	#..........~...#
	#....g...P.~...#
	#..........~...#
	################`

// goesTo returns a plan in which a hunter runs once to the winner of a query.
func goesTo(t *testing.T, query string) *worldtest.Plan {
	t.Helper()
	p := worldtest.Room(t, pillarRoom).WithTree("basic",
		"{type: memory_sequence, children: [{type: move_to_place, place: "+query+"}, idle]}")
	p.Enemy(1).Hunt = true
	return p
}

func TestATreeFileStatesAQuery(t *testing.T) {
	for query, want := range map[string]geom.Vec{
		"{radius: 20, scores: [[distance, 1]]}":                                                 geom.V(1.5, 1.5),
		"{radius: 2, scores: [[distance, -1]]}":                                                 geom.V(7.5, 5.5),
		"{filters: [[cover, at_least, 1]], scores: [[walk, -1]]}":                               geom.V(3.5, 2.5),
		"{query: cover, scores: [[distance, 1]]}":                                               geom.V(1.5, 1.5),
		"{candidates: ring, radius: 1, points: 4, scores: [[gain, 1]]}":                         geom.V(4.5, 5.5),
		"{filters: [{measure: turn, is: at_least, value: 100}], scores: [[distance, 1]]}":       geom.V(10.5, 1.5), // and not past the pit
		"{candidates: ring_round_target, radius: 2, points: 4, scores: [[line_of_fire, 1]]}":    geom.V(9.5, 3.5),
		"{filters: [[distance, at_most, 1], [line_of_fire, at_most, 0]], scores: [[walk, -1]]}": geom.V(8.5, 5.5),
	} {
		at := goesTo(t, query).Watch().Wait(seconds(4)).Enemy(1).Pos
		between(t, "tiles from the best place for "+query, at.Dist(want), 0, 0.1)
	}
}

func TestNoQueryChoosesAHazardOrAPlacePastTheLeash(t *testing.T) {
	p := goesTo(t, "{radius: 2, scores: [[distance, -1]]}")
	p.Level.Vents = []levels.Vent{{Area: geom.TileRect(7, 5), Period: 100}}
	between(t, "tiles from the vent", p.Watch().Wait(seconds(2)).Enemy(1).Pos.Dist(geom.V(7.5, 5.5)), 0.9, 2)

	p = worldtest.Room(t, pillarRoom).WithTree("basic",
		"{type: sequence, children: [has_target, {type: move_to_place, place: {scores: [[distance, 1]]}}]}")
	p.Enemy(1).Leash = new(2.5)
	between(t, "tiles from its post", p.Watch().Wait(seconds(4)).Enemy(1).Pos.Dist(p.Enemy(1).Pos), 1.9, 2.2)
}

func TestABadQueryIsRefused(t *testing.T) {
	for query, want := range map[string]string{
		"{query: covr}":                   `query must be one of cover, firing_position`,
		"{scores: [[wlak, 1]]}":           `measure must be one of walk, distance`,
		"{scores: [{measure: walk}]}":     `scores needs "weight"`,
		"{filters: [[walk, under, 1]]}":   `is must be one of at_least, at_most`,
		"{radius: 21}":                    `radius must be at most 20`,
		"{candidates: ring, points: 999}": `points must be at most 64`,
		"{rings: 2}":                      `not "rings"`,
	} {
		_, err := treefile.ParseIn(ai.Registry(), treefile.Set{"tree": "{type: take_cover, place: " + query + "}"}, "tree")
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", query, err, want)
		}
	}
}

func TestAQueryFromGoSurvivesATreeFile(t *testing.T) {
	query := ai.PlaceQuery{Radius: 3, Scores: []ai.PlaceScore{{Measure: ai.MeasureGain, Weight: 2}}}
	built := bt.MustCompile(bt.Selector(
		ai.MoveToPlace(query), ai.FleeTo(query),
		ai.TakeCover(func(p *ai.TakeCoverParams) { p.Place, p.FiringPosition = query, query }),
		ai.Sidestep(func(p *ai.SidestepParams) { p.Place = query }),
		ai.FallBack(func(p *ai.FallBackParams) { p.Place = query }),
	))
	read, err := treefile.ParseIn(ai.Registry(), treefile.Set{"tree": string(treefile.YAML(built))}, "tree")
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "fingerprint", read.Fingerprint(), built.Fingerprint())
}

func TestEveryMeasureCanFilterAndScore(t *testing.T) {
	filter, _ := reflect.TypeFor[ai.PlaceFilter]().FieldByName("Measure")
	score, _ := reflect.TypeFor[ai.PlaceScore]().FieldByName("Measure")
	equal(t, "the measures of a score", score.Tag.Get("enum"), filter.Tag.Get("enum"))
	for measure := range strings.SplitSeq(filter.Tag.Get("enum"), ",") {
		r := goesTo(t, "{scores: [["+measure+", 1]]}").Watch()
		watch := &ai.PlaceWatch{ID: 1}
		r.WatchPlaces(watch)
		r.Wait(1)
		equal(t, measure+" found a winner", watch.Records[0].Winner >= 0, true)
	}
}

func TestALeafOfYourOwnAddsATest(t *testing.T) {
	p := worldtest.Room(t, pillarRoom).WithTree("basic", "lurk")
	var got ai.Place
	p.Registry = ai.Registry()
	p.Registry.Add(bt.Action("lurk", func(a *ai.Agent, c *bt.Context) bt.Status {
		query := ai.PlaceQuery{Scores: []ai.PlaceScore{{Measure: ai.MeasureWalk, Weight: -1}}}
		got, _ = a.FindPlaceWith(c, query, func(at geom.Vec) (float64, bool) { return 10 * at.Y, at.X < 3 })
		return bt.Running
	}))
	p.Watch().Wait(1)
	equal(t, "place", got, ai.Place{At: geom.V(2.5, 6.5), Walk: 3.5, Score: 61.5})
}

func TestWatchingQueriesChangesNothing(t *testing.T) {
	room := strings.Replace(pillarRoom, "g...P.~...", "h...P.~.s.", 1)
	plain, watched := worldtest.Room(t, room).Play(), worldtest.Room(t, room).Play()
	watch := &ai.PlaceWatch{ID: 1}
	watched.WatchPlaces(watch)
	for range seconds(3) {
		shootAt(plain, 2, 1)
		shootAt(watched, 2, 1)
		equal(t, "hash", watched.Hash(), plain.Hash())
	}
	recorded := len(watch.Records)
	fork := watched.Fork(nil)
	for range seconds(3) {
		fork.Step(world.Input{})
	}
	equal(t, "records after a fork has run", len(watch.Records), recorded)
	record := watch.Records[0]
	equal(t, "the hound's query", record.Query, "flank")
	for _, c := range record.Candidates {
		if c.Failed == "" && c.Score > record.Candidates[record.Winner].Score {
			t.Errorf("%v beats the winner", c)
		}
	}
}

func TestQueriesGiveTheSameRunOnSeveralWorkers(t *testing.T) {
	const room = `
		####################
		#....~~...h..h..t..#
		#....~~.u.##..s....#
		#..P.~~.s.##..u....#
		#....~~.h.....r....#
		#..................#
		####################`
	start := func(workers int) *worldtest.Run {
		p := worldtest.Room(t, room)
		p.Workers = workers
		return withoutFrost(p.Play())
	}
	one, several := start(1), start(4)
	for tick := range seconds(12) {
		if len(one.Enemies()) > 0 {
			id := one.Enemies()[tick/40%len(one.Enemies())].ID
			shootAt(one, id, 1)
			shootAt(several, id, 1)
		}
	}
	equal(t, "hash", several.Hash(), one.Hash())
	stories := ""
	for _, track := range one.Tracks {
		stories += track.Story() + " "
	}
	for _, behavior := range []string{"take_cover", "sidestep", "flank"} {
		equal(t, "somebody ran "+behavior, strings.Contains(stories, behavior), true)
	}
}
