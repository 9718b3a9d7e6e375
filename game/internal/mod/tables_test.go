package mod_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/mod"
)

func TestTheLoaderGivesTheBuiltInTablesAsTheSimulationReadsThem(t *testing.T) {
	direct, err := entities.ParseRules(assets.Tables())
	if err != nil {
		t.Fatal(err)
	}
	want(t, "problems", len(mod.BuiltIn().Problems), 0)
	want(t, "rules", mod.BuiltIn().Rules, direct)
	want(t, "trees", map[string]string(mod.BuiltIn().TreeTexts()), assets.Trees())
	want(t, "the rules of an empty mod", files{}.load(t).Rules, direct)
}

func TestTheSampleOfVersion1Loads(t *testing.T) {
	m := sample(t).load(t)
	want(t, "title", m.Title, "Hive")
	want(t, "id, under which progress is saved", m.ID(), "hive-dc6dbbf8")
	want(t, "campaign", m.Campaign, []string{"first", "second"})
	wasp := m.Rules.Kind("wasp")
	want(t, "the wasp", fmt.Sprint(wasp.Health, " ", wasp.Tree, " ", wasp.Sprite, " ", wasp.Cogs), "6 wasp wasp [sting chase search go_home]")
	want(t, "its volleys", wasp.Abilities[0].Volleys, 3)
	want(t, "its cog's volleys", m.Rules.Cog("sting").Weapon.Volleys, 5)
	want(t, "the upgrade", m.Rules.Upgrade("honey").Add.Speed, 0.5)
	want(t, "frames of its wind-up", len(m.Look.Animation("wasp/body/windup").Frames), 2)
}

func TestRowsAreAddedReplacedAndStartedFromOthers(t *testing.T) {
	base := mod.BuiltIn().Rules
	m := files{
		"tables/enemies.yaml": `
- {name: pup, from: wolf, health: 2, cogs: null}
- {name: wolf, from: hound, speed: 9}
- {name: grunt, from: grunt, health: 1}
- {name: ram, health: 3, radius: 0.5, tree: basic}`,
		"trees/wolf.yaml":    "idle",
		"tables/cogs.yaml":   "rules: {hand: 2}\ncogs: [{name: blast, from: spray, weapon: {count: 2}}]",
		"tables/player.yaml": "speed: 7",
		"tables/world.yaml":  "horde: {first: 3}\ndifficulties: [{name: hard, from: hard, health: -5}]",
	}.load(t)
	r := m.Rules
	pup := r.Kind("pup")
	want(t, "the pup", []any{pup.Health, pup.Speed, pup.Radius, pup.Tree, pup.Sprite, pup.Cogs == nil},
		[]any{2.0, 9.0, base.Kind("hound").Radius, "wolf", "hound", true})
	want(t, "the grunt", []any{r.Kinds[0].Health, r.Kinds[0].Speed, r.Kinds[0].Tree}, []any{1.0, base.Kinds[0].Speed, "basic"})
	want(t, "attacks of the ram, which is replaced whole", len(r.Kind("ram").Abilities), 0)
	want(t, "kinds", len(r.Kinds), len(base.Kinds)+2)

	blast := r.Cog("blast")
	want(t, "the cog", []any{blast.Weapon.Count, blast.Weapon.Spread, blast.Weapon.Tag, blast.Icon},
		[]any{2, base.Cog("spray").Weapon.Spread, ai.Tag("cog.blast"), "spray"})
	services, _ := json.Marshal(blast.Services)
	want(t, "it fires its own weapon", strings.Contains(string(services), `["cog.blast"]`), true)
	want(t, "settings", []any{r.Rewiring.Hand, r.Rewiring.Reach, r.Player.Speed, r.Player.Health, r.Horde.First, r.Horde.Growth},
		[]any{2, base.Rewiring.Reach, 7.0, base.Player.Health, 3.0, base.Horde.Growth})
	want(t, "hard", []float64{r.Difficulty("hard").Health, r.Difficulty("hard").Pace}, []float64{-5, base.Difficulty("hard").Pace})
	want(t, "the built-in content afterwards", files{}.load(t).Tables, mod.BuiltIn().Tables)
}

func TestTablesAsPeopleSaveThemReadLikeCleanOnes(t *testing.T) {
	const file = "tables/enemies.yaml"
	const clean = "- name: imp\n  from: grunt\n  title: Big Imp\n  health: 4\n  tempered: true\n  abilities: [ability.melee.slam]\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	wanted := files{file: clean}.load(t).Tables
	for name, f := range map[string]files{
		"BOM and CRLF":   {file: "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n")},
		"CR":             {file: strings.ReplaceAll(clean, "\n", "\r")},
		"UTF-16":         {file: utf16},
		"capitals":       {"Tables/Enemies.YML": strings.Replace(strings.ToUpper(clean), "BIG IMP", "Big Imp", 1)},
		"quotes":         {file: strings.NewReplacer("4", `" 4.0"`, "true", "'Yes'").Replace(clean)},
		"no lists":       {file: strings.NewReplacer("- ", "  ", "[", "", "]", "").Replace(clean)},
		"from Notepad":   {file + ".txt": clean},
		"with a backup":  {file: clean, file + "~": "[", "tables/.enemies.yaml.swp": "["},
		"an empty table": {file: clean, "tables/cogs.yaml": "# nothing yet\n", "tables/upgrades.yaml": ""},
	} {
		t.Run(name, func(t *testing.T) { want(t, "tables", f.load(t).Tables, wanted) })
	}
}

func TestEveryProblemIsReportedAtOnceWithItsFileAndLine(t *testing.T) {
	m, _ := files{
		"mod.yaml": manifest + "campaign:\n  - lab\n  - hord\nauthor: me\n",
		"tables/enemies.yaml": `- name: a
  from: grunt
  helth: 3
  speed: 4,5
  radius: 9
  abilities:
    - ability.fire.bolt
    - ability.fire.blot
  sprite: gunnar
- {name: b, from: grnut}
- {name: a}
- {name: c, from: d}
- {name: d, from: c}
- {name: hound, speed: 9}
- {name: e, health: 1, radius: 1}
- {title: Nameless}
`,
		"tables/abilities.yaml": "- tag: x\n  from: ability.fire.bolt\n  form: beam\n  count: 1.5\n",
		"tables/cogs.yaml": `cogs:
  - name: p
    from: chase
    branch:
      type: sequence
      children: [idle,
        chsae]
  - {name: q, from: chase, branch: flea}
`,
		"tables/thoughts.yaml": "- say: Hello\n  is: [sleepy]\n",
		"tables/enemys.yaml":   "",
		"tables/upgrades.yaml": "- id: u\n  about: [\n",
		"tables/player.yaml":   "\nspeed: 1e9\n",
		"trees/spare.yaml":     "type: selector\nchildren: [idel]\n",
		"sprites/a.png":        "GIF89a",
		"cogs.yaml":            "",
	}.open()
	wanted := []string{
		"cogs.yaml:1: warning: it is ignored here",
		`mod.yaml:5: the campaign has the unknown map "hord"; did you mean "horde"?`,
		`mod.yaml:6: unknown column "author"`,
		"sprites/a.png:1: it is no PNG picture",
		"tables/abilities.yaml:3: the form of x must be",
		"tables/abilities.yaml:4: count must be a whole number",
		`tables/cogs.yaml:7: unknown node "chsae"`,
		`tables/cogs.yaml:8: unknown node "flea"`,
		`tables/enemies.yaml:3: unknown column "helth"; did you mean "health"?`,
		`tables/enemies.yaml:4: speed must be a number, not "4,5"; write a decimal point`,
		"tables/enemies.yaml:5: the radius of a must be from",
		`tables/enemies.yaml:8: "ability.fire.blot" is not in the table abilities; did you mean "ability.fire.bolt"?`,
		`tables/enemies.yaml:9: warning: there is no sprites/gunnar.png, so it looks like a grunt; did you mean "gunner"?`,
		`tables/enemies.yaml:10: b starts from the unknown row "grnut"; did you mean "grunt"?`,
		"tables/enemies.yaml:11: a is given twice, first on line 1",
		"tables/enemies.yaml:13: d and c start from each other",
		`tables/enemies.yaml:14: the radius of hound must be from 0.1 to 4; to change only some columns, add "from: hound"`,
		"tables/enemies.yaml:14: hound needs a health above 0",
		"tables/enemies.yaml:15: e needs the file trees/e.yaml",
		"tables/enemies.yaml:16: the row has no name",
		`tables/enemys.yaml:1: unknown table "enemys"; did you mean "enemies"?`,
		"tables/player.yaml:2: speed must be from -10000 to 10000",
		`tables/thoughts.yaml:2: unknown fact "sleepy"`,
		"tables/upgrades.yaml:2: bad YAML",
		`trees/spare.yaml:2: unknown node "idel"`,
	}
	var got []string
	matches := len(m.Problems) == len(wanted)
	for i, p := range m.Problems {
		got = append(got, p.String())
		matches = matches && strings.HasPrefix(p.String(), wanted[i])
	}
	if !matches {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(wanted, "\n"))
	}
	wantError(t, m.Err(), "\nm/tables/enemies.yaml:3: ")
}

func TestWhatWouldSilentlyDoNothingGetsAWarning(t *testing.T) {
	f := sample(t)
	f["tables/cogs.yaml"] += "  - name: barb\n    from: sting\n    services: [{type: attack, abilities: [cog.sting]}]\n"
	f["tables/enemies.yaml"] += "- name: drone\n  from: gunner\n  abilities: [ability.melee.slam]\n  cogs: [chase, lunge]\n"
	m, err := f.open()
	want(t, "error", err, nil)
	all := fmt.Sprint(content.CheckMod(m))
	for _, warning := range []string{
		"warning: cog.sting is not this cog's weapon, so it never fires; write cog.barb",
		"warning: lunge can't be pulled from a drone",
		`warning: the tree gunner attacks with "ability.fire", which a drone lacks`,
	} {
		want(t, warning, strings.Count(all, warning), 1)
	}
	want(t, "warnings", strings.Count(all, "warning:"), 3)
}

func TestTheManifestNeedsAVersionThatThisBuildReads(t *testing.T) {
	for text, cause := range map[string]string{
		"title: T\n":                      `mod.yaml:1: it needs the line "version: 1"`,
		"title: T\nversion: 0\n":          `mod.yaml:2: it needs the line "version: 1"`,
		"version: 1\n":                    "mod.yaml:1: it needs a title",
		"":                                "it needs a title",
		"version: 2\nweather: [snow]\n":   "mod.yaml:1: the mod has version 2, and this Rimefall reads version 1; get a newer release",
		manifest + "campaign: [lab, Lab]": "the campaign has lab twice",
	} {
		_, err := files{"mod.yaml": text}.open()
		wantError(t, err, cause)
	}
}

func TestATableCantGrowPastWhatAReplayHolds(t *testing.T) {
	var rows strings.Builder
	for i := range 400 {
		fmt.Fprintf(&rows, "- {name: kind%d, from: grunt}\n", i)
	}
	_, err := files{"tables/enemies.yaml": rows.String()}.open()
	wantError(t, err, "with the built-in rows, the table is larger than the limit of 64 KiB")

	bomb := "- &a0 [x, x, x, x]\n"
	for i := range 20 {
		bomb += fmt.Sprintf("- &a%d [*a%d, *a%[2]d, *a%[2]d, *a%[2]d]\n", i+1, i)
	}
	_, err = files{"tables/enemies.yaml": bomb}.open()
	wantError(t, err, "with its aliases expanded, the file is past the limit")
}
