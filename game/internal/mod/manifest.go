package mod

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"maps"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/levels"
)

// version is that of the format, which mod.yaml states. A change needs a new sample in testdata.
const version = 1

const (
	maxTitle    = 40  // letters
	maxSentence = 120 // letters
	maxCampaign = 12  // levels
)

// manifest is mod.yaml.
type manifest struct {
	Version              int
	Title, About, Ending string
	Campaign             []string
}

// readManifest reports whether the rest of the mod is worth reading.
func (m *Mod) readManifest(base *Mod) bool {
	names := slices.Sorted(maps.Keys(m.files.byPath))
	file := names[slices.IndexFunc(names, isManifest)]
	m.Campaign = base.Campaign
	root, ok := m.readYAML(file)
	if !ok {
		return true
	}
	stated := part(root, "version")
	if n, err := strconv.ParseFloat(stated.Text, 64); err == nil && n > version {
		m.fail(file, stated.Line, "the mod has version %.20s, and this Rimefall reads version %d; get a newer release", stated.Text, version)
		return false
	}
	c := conformer{mod: m, file: file}
	fields, _ := c.value(root, reflect.TypeFor[manifest](), "the file").(object)
	if fields["version"] != number(version) && (stated.Line == 0 || fields["version"] != nil) {
		m.fail(file, max(stated.Line, 1), "it needs the line \"version: %d\"", version)
	}
	m.Title, _ = fields["title"].(string)
	m.About, _ = fields["about"].(string)
	if m.Title == "" || len([]rune(m.Title)) > maxTitle {
		m.fail(file, max(part(root, "title").Line, 1), "it needs a title of 1 to %d letters", maxTitle)
	}
	m.Ending, _ = fields["ending"].(string)
	for key, text := range map[string]string{"about": m.About, "ending": m.Ending} {
		if len([]rune(text)) > maxSentence {
			m.fail(file, part(root, key).Line, "%s may have at most %d letters", key, maxSentence)
		}
	}
	m.readCampaign(file, part(root, "campaign"))
	return true
}

func (m *Mod) readCampaign(file string, list treefile.Value) {
	var campaign []string
	for i, item := range items(list) {
		level, ok := m.Level(item.Text)
		switch {
		case i == maxCampaign:
			m.fail(file, item.Line, "the campaign has more than the limit of %d levels", maxCampaign)
			return
		case !item.IsText: // it has been reported
		case !ok:
			m.fail(file, item.Line, "the campaign has the unknown map %.60q%s", item.Text, suggest(levelName(item.Text), m.LevelNames()))
		case slices.Contains(campaign, level.Name):
			m.fail(file, item.Line, "the campaign has %s twice", level.Name)
		default:
			campaign = append(campaign, level.Name)
		}
	}
	if len(campaign) > 0 {
		m.Campaign = campaign
		m.Ending = cmp.Or(m.Ending, m.Title)
	}
	place := func(l Level) int { return slices.Index(append(campaign, l.Name), l.Name) }
	slices.SortStableFunc(m.Levels, func(a, b Level) int { return place(a) - place(b) })
}

// findMaps lists the maps in and below the folder maps, and then those of the base that they don't replace.
func (m *Mod) findMaps(base *Mod) {
	for _, file := range m.files.below("maps") {
		if !levels.IsMap(m.files, file) {
			continue
		}
		if other, ok := m.Level(file); ok {
			m.fail(file, 1, "%s is also named %s; rename one", other.Path, other.Name)
			continue
		}
		m.Levels = append(m.Levels, Level{Name: levelName(file), Path: file, Files: m.files})
	}
	for _, level := range base.Levels {
		if _, replaced := m.Level(level.Name); !replaced {
			m.Levels = append(m.Levels, level)
		}
	}
}

var numberOrExtension = regexp.MustCompile(`^\d\d-|\.(tmx|tmj|json|xml)$`)

// levelName returns the name of a map's file: maps/01-Cellar.tmx is cellar.
func levelName(file string) string {
	name := path.Base(strings.ReplaceAll(strings.TrimSpace(file), `\`, "/"))
	return numberOrExtension.ReplaceAllString(strings.ToLower(name), "")
}

// Level finds a level by its name, or by that of its file.
func (m *Mod) Level(name string) (Level, bool) {
	name = levelName(name)
	if i := slices.IndexFunc(m.Levels, func(l Level) bool { return l.Name == name }); i >= 0 {
		return m.Levels[i], true
	}
	return Level{}, false
}

// LevelNames lists the names of Levels.
func (m *Mod) LevelNames() (names []string) {
	for _, l := range m.Levels {
		names = append(names, l.Name)
	}
	return names
}

var notInFileName = regexp.MustCompile(`[^a-z0-9]+`)

// ID tells mods apart, and is fit for a file's name. It comes from the title, so that
// a mod keeps its progress when it is moved, zipped or improved. The built-in content's is empty.
func (m *Mod) ID() string {
	if m.IsBuiltIn() {
		return ""
	}
	title := strings.ToLower(m.Title)
	sum := crc32.ChecksumIEEE([]byte(title))
	return strings.TrimPrefix(fmt.Sprintf("%s%08x", notInFileName.ReplaceAllString(title+" ", "-"), sum), "-")
}
