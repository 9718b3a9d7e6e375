//go:build !js

package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

type tickLine struct {
	Tick    int
	Player  struct{ X, Y float64 }
	Enemies []struct {
		ID, Fired int
		X, Y      float64
		Behavior  string
		Services  map[string]string
	}
}

// duel writes a map in which grunt 7 sees the player, whose route leads one tile east.
func duel(t *testing.T, enemyProperties string) string {
	t.Helper()
	return writeFile(t, t.TempDir(), "duel.tmx", fmt.Sprintf(`<map orientation="orthogonal" width="20" height="20" tilewidth="10" tileheight="10">
		<objectgroup>
			<object id="1" type="player" x="105" y="105"><properties>
				<property name="patrol" type="object" value="2"/><property name="speed" value="2"/></properties></object>
			<object id="2" x="105" y="105"><polyline points="0,0 10,0"/></object>
			<object id="7" type="enemy" x="45" y="105"><properties>%s</properties></object>
		</objectgroup></map>`, enemyProperties))
}

func simulate(t *testing.T, args ...string) (ticks []tickLine, summary string) {
	t.Helper()
	status, out, problems := run(append([]string{"sim", "--trace"}, args...)...)
	if status != 0 || problems != "" && !strings.Contains(problems, "no walls") {
		t.Fatalf("status %d: %s", status, problems)
	}
	lines := strings.Split(strings.TrimSpace(out), "\n")
	ticks = make([]tickLine, len(lines)-1)
	for i := range ticks {
		if err := json.Unmarshal([]byte(lines[i]), &ticks[i]); err != nil || ticks[i].Tick != i+1 {
			t.Fatalf("line %d: %v\n%s", i+1, err, lines[i])
		}
	}
	return ticks, lines[len(ticks)]
}

func TestSimTracesAndSumsUp(t *testing.T) {
	ticks, summary := simulate(t, "--level", duel(t, `<property name="cooldown" value="1"/>`), "--player", "still")
	shots := 0
	for _, line := range ticks {
		e := line.Enemies[0]
		if shots += e.Fired; e.ID != 7 || line.Player.X != 10.5 || e.Fired > 0 && e.Services["attack"] != "Fired" {
			t.Fatalf("%+v", line)
		}
	}
	want := fmt.Sprintf(`^\{"ticks":3600,"outcome":"running","hash":"[0-9a-f]{16}","enemies_alive":1,"shots":%d\b`, shots)
	if shots < 59 || shots > 61 || !regexp.MustCompile(want).MatchString(summary) {
		t.Errorf("%d shots in the trace, and the summary %s", shots, summary)
	}
}

func TestSimEffectsStartOnTheirTickAndLastTheirTime(t *testing.T) {
	ticks, _ := simulate(t, "--level", duel(t, ""), "--player", "route", "--ticks", "400",
		"--effect", "100:stun:0.5", "--effect", "200:Freeze:1", "--effect", "300:chill:9:0")
	for tick, want := range map[int]string{99: "chase", 100: "stunned", 129: "stunned", 130: "chase", 200: "frozen", 259: "frozen", 260: "chase", 400: "chase"} {
		if got := ticks[tick-1].Enemies[0].Behavior; got != want {
			t.Errorf("tick %d: %s, want %s", tick, got, want)
		}
	}
	a, b := ticks[398].Enemies[0], ticks[399].Enemies[0]
	if step := (b.X-a.X)*(b.X-a.X) + (b.Y-a.Y)*(b.Y-a.Y); step < 0.0015 || step > 0.0017 {
		t.Errorf("at the strongest chill its squared step is %v, want that of 0.6 × 4 tiles a second", step)
	}
	if got := ticks[399].Player.X; got != 11.5 {
		t.Errorf("the route ends at x = %v, want 11.5", got)
	}
}

func TestSimIsDecidedByItsSeed(t *testing.T) {
	level := duel(t, "")
	run := func(seed string) string {
		_, summary := simulate(t, "--level", level, "--player", "still", "--ticks", "200", "--seed="+seed)
		return summary
	}
	if first := run("5"); run("5") != first || run("-5") == first {
		t.Error("the same seed gave another run, or another seed the same")
	}
}

func TestSimTakesTreesFromAFolderAndFromBesideTheMap(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, dir, "Basic.YML", "{type: selector, children: [{type: subtree, tree: part, name: replaced}]}")
	writeFile(t, dir, "part.yaml", "{type: idle, name: from_folder}")
	writeFile(t, dir, "added.json", `{"type": "selector", "children": [{"type": "idle", "name": "added"}]}`)
	writeFile(t, dir, "notes.yaml", "not: a tree")
	beside := duel(t, `<property name="tree" type="file" value="ai/own.yaml"/>`)
	own := filepath.Join(filepath.Dir(beside), "ai")
	if err := os.Mkdir(own, 0o755); err != nil {
		t.Fatal(err)
	}
	writeFile(t, own, "own.yaml", "{type: selector, children: [{type: subtree, tree: part, name: whole}]}")
	writeFile(t, own, "part.yaml", "{type: selector, services: [{type: attack, name: beside}], children: [idle]}")

	for want, level := range map[string]string{
		"replaced map[]":              duel(t, ""),
		"added map[]":                 duel(t, `<property name="tree" value="added"/>`),
		"whole map[beside:No target]": beside,
	} {
		ticks, _ := simulate(t, "--level", level, "--trees", dir, "--player", "still", "--ticks", "1")
		if e := ticks[0].Enemies[0]; fmt.Sprint(e.Behavior, " ", e.Services) != want {
			t.Errorf("got %s %v, want %s", e.Behavior, e.Services, want)
		}
	}
}

func TestSimNamesWhatIsWrong(t *testing.T) {
	broken := t.TempDir()
	writeFile(t, broken, "basic.yaml", "type: selector\nchildren: [chace]")
	for want, args := range map[string][]string{
		"TICK:KIND:SECONDS":           {"--effect", "60:stun"},
		`unknown effect "burn"`:       {"--effect", "60:burn:1"},
		`the tick "soon"`:             {"--effect", "soon:stun:1"},
		`the seconds "NaN"`:           {"--effect", "1:stun:NaN"},
		`the multiplier "2"`:          {"--effect", "1:chill:1:2"},
		"only chill has a multiplier": {"--effect", "1:stun:1:0.5"},
		"--ticks must be 0 or more":   {"--ticks=-1"},
		`"ghost"`:                     {"--player", "ghost"},
		`did you mean "horde"`:        {"--level", "hord"},
		"nowhere.tmx":                 {"--level", "nowhere.tmx"},
		"nowhere":                     {"--trees", "nowhere"},
		"basic.yaml:2":                {"--trees", broken},
	} {
		if status, out, problems := run(append([]string{"sim"}, args...)...); status == 0 || out != "" || !strings.Contains(problems, want) {
			t.Errorf("%v: status %d, output %q, and %q, want %s", args, status, out, problems, want)
		}
	}
}

func TestLevelsListsTheCampaignAndThenTheModes(t *testing.T) {
	status, out, _ := run("levels")
	if !regexp.MustCompile(`^([a-z-]+ .*\n){8}lab .*\nhorde .*\n$`).MatchString(out) || status != 0 {
		t.Errorf("status %d\n%s", status, out)
	}
}
