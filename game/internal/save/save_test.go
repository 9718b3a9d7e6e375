//go:build !js

package save

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/input"
)

func folder(t *testing.T, files map[string]string) Dir {
	t.Helper()
	d := Dir(t.TempDir())
	for name, text := range files {
		if err := d.Write(name, []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	return d
}

func read(t *testing.T, d Dir, name string) string {
	t.Helper()
	data, err := d.Read(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func open(storage Storage) *Store {
	return Open(storage, campaign.Known{Order: campaign.BuiltIn(), Rules: content.Rules()})
}

func TestVersion1IsRead(t *testing.T) {
	s := Open(folder(t, map[string]string{
		settingsFile: read(t, "testdata", "settings-v1.json"),
		progressFile: read(t, "testdata", "progress-v1.json"),
	}), campaign.Known{Order: campaign.Order{"first", "second"}, Rules: content.Rules()})
	settings := Settings{2, 60, 30, 90, true, 50, 0, 100, 80, input.DefaultBindings(), false, true}
	settings.Controls[input.Bell] = [...]input.Control{"F", input.MouseMiddle, "PadY"}
	settings.Controls[input.Dash] = [...]input.Control{"ShiftLeft", "", input.PadA}
	settings.Controls[input.Insight] = [...]input.Control{"Tab", "", "PadLT"}
	settings.Controls[input.Rewire] = [...]input.Control{"C", "", input.PadB}
	settings.Controls[input.Wear] = [...]input.Control{"R", "", "PadX"}
	progress := campaign.Progress{
		Campaign: &campaign.Playthrough{Level: "second", Difficulty: "hard", Seed: 7, Upgrades: []string{"pierce"}, Ticks: 5400, Kills: 9, Deaths: 2},
		Levels: map[string]campaign.Record{
			"first":  {Difficulty: "hard", Upgrades: []string{}, BestTicks: 4100, Unseen: true},
			"second": {Difficulty: "hard", Upgrades: []string{"pierce"}},
		},
		Horde: campaign.HordeRecord{Score: 1250, Wave: 6},
	}
	if !reflect.DeepEqual(s.Settings(), settings) || !reflect.DeepEqual(s.Progress(), progress) {
		t.Errorf("read %+v and %+v; problems %v", s.Settings(), s.Progress(), s.Problems())
	}
}

func TestVersion2OfTheSettingsIsRead(t *testing.T) {
	s := open(folder(t, map[string]string{settingsFile: read(t, "testdata", "settings-v2.json")}))
	want := DefaultSettings()
	want.InsightToggle = true
	want.InsightMeter = false
	want.Controls[input.Rewire] = [...]input.Control{input.MouseMiddle, "", "PadR3"}
	if !reflect.DeepEqual(s.Settings(), want) {
		t.Errorf("read %+v; problems %v", s.Settings(), s.Problems())
	}
}

// Release 1's sample has the bell on F, which is Rewire's default.
func TestRelease1sKeysStayAndAChangeWritesTodaysVersion(t *testing.T) {
	d := folder(t, map[string]string{settingsFile: read(t, "testdata/release1", settingsFile)})
	setMusic(open(d), 10)
	if stored := read(t, d, settingsFile); !strings.Contains(stored, `"version": 2`) {
		t.Errorf("release 1 would take this for damaged: %s", stored)
	}
	controls := open(d).Settings().Controls
	for a, want := range map[input.Action]input.Control{input.Bell: "F", input.Rewire: "C", input.Wear: "R", input.Insight: "Tab"} {
		if got := controls[a][input.KeySlot]; got != want {
			t.Errorf("%s is on %q, want %q", a, got, want)
		}
	}
}

func TestChangesSurviveARestart(t *testing.T) {
	d := Dir(filepath.Join(t.TempDir(), "new", "folder"))
	s := open(d)
	setMusic(s, 10)
	score(s, 99)
	again := open(d)
	if !reflect.DeepEqual(again.Settings(), s.Settings()) || again.Progress().Horde != s.Progress().Horde {
		t.Errorf("read %+v and %+v; problems %v", again.Settings(), again.Progress(), again.Problems())
	}
	if files, _ := filepath.Glob(d.path("*json*")); len(files) != 2 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestAFileAsPeopleSaveIt(t *testing.T) {
	s := open(folder(t, map[string]string{settingsFile: "\ufeff{\"Version\": \"1\",\r\n\"MUSIC\": \"20\", \"shake\": 30.0, \"fullscreen\": \"True\"}"}))
	if got := s.Settings(); got.Music != 20 || got.Shake != 30 || !got.Fullscreen || got.Volume != 80 {
		t.Errorf("read %+v; problems %v", got, s.Problems())
	}
}

func TestADamagedFileIsSetAsideAndReported(t *testing.T) {
	for text, cause := range map[string]string{
		"":                                       "unexpected end",
		"{\"version\": 1,\n\"music\": 5,,}":      "line 2",
		`{"music": 5}`:                           "no valid version",
		`{"version": 1, "musci": 5}`:             `"musci"`,
		`{"version": 1, "music": "loud"}`:        `"loud" is no whole number`,
		`{"version": 1, "music": 5, "speed": 0}`: "speed is 0, but must be from 50 to 150",
	} {
		d := folder(t, map[string]string{settingsFile: text, settingsFile + ".damaged-1": "an earlier one"})
		s := open(d)
		if !reflect.DeepEqual(s.Settings(), DefaultSettings()) {
			t.Errorf("%q: the settings are %+v, want the defaults", text, s.Settings())
		}
		setMusic(s, 40)
		p := s.Problems()
		if len(p) != 1 || p[0].Trouble != Damaged || !strings.Contains(p[0].Cause.Error(), cause) {
			t.Fatalf("%q: got %+v, want one about %q", text, p, cause)
		}
		if read(t, d, p[0].KeptAs) != text || read(t, d, settingsFile+".damaged-1") != "an earlier one" {
			t.Errorf("%q: a damaged file was overwritten", text)
		}
		if got := open(d).Settings().Music; got != 40 {
			t.Errorf("%q: music is %d after a restart, want 40", text, got)
		}
	}
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	const newer = `{"version": 2, "horde": "in a new form"}`
	d := folder(t, map[string]string{progressFile: newer})
	s := open(d)
	score(s, 5)
	setMusic(s, 10)
	if p := s.Problems(); len(p) != 1 || p[0].Trouble != Newer {
		t.Errorf("got %+v", p)
	}
	if read(t, d, progressFile) != newer || open(d).Settings().Music != 10 {
		t.Error("the newer file should stay as it was, and the other one be saved")
	}
}

func TestNoStorageIsReportedOnce(t *testing.T) {
	file := folder(t, map[string]string{"file": ""}).path("file")
	for _, storage := range []Storage{nowhere{os.ErrPermission}, Dir(file)} {
		s := open(storage)
		setMusic(s, 10)
		score(s, 5)
		if p := s.Problems(); len(p) != 1 || p[0].Trouble != Unavailable || s.Settings().Music != 10 {
			t.Errorf("%v: got %+v", storage, p)
		}
	}
}

func setMusic(s *Store, to Percent) { s.ChangeSettings(func(s *Settings) { s.Music = to }) }

func score(s *Store, points int) {
	s.ChangeProgress(func(p *campaign.Progress) { p.RecordHorde(campaign.Attempt{Points: points}) })
}

// The samples were written by release 1, which was closed at the choice of the third upgrade.
func TestWhatRelease1StoredOpensWhole(t *testing.T) {
	settings := read(t, "testdata/release1", settingsFile)
	progress := read(t, "testdata/release1", progressFile)
	d := folder(t, map[string]string{settingsFile: settings, progressFile: progress})
	s := open(d)
	if p := s.Problems(); len(p) > 0 || read(t, d, settingsFile) != settings || read(t, d, progressFile) != progress {
		t.Fatalf("opening changed the files, or met the problems %+v", p)
	}
	// Every value of the file is there. This release may add more, such as the controls of a new action.
	var wantAllOf func(path string, got, want any)
	wantAllOf = func(path string, got, want any) {
		fields, isObject := want.(map[string]any)
		if !isObject && !reflect.DeepEqual(got, want) {
			t.Errorf("%s is %v, want %v", path, got, want)
		}
		gotFields, _ := got.(map[string]any)
		for name := range fields {
			wantAllOf(path+"."+name, gotFields[name], fields[name])
		}
	}
	settings = strings.Replace(settings, `"version": 1`, `"version": 2`, 1)
	wantAllOf(settingsFile, parse(t, encode(s.settings.value)), parse(t, []byte(settings)))
	wantAllOf(progressFile, parse(t, encode(s.progress.value)), parse(t, []byte(progress)))
}

func parse(t *testing.T, data []byte) (value any) {
	t.Helper()
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestAChangeGoesOntoWhatAnotherWindowStored(t *testing.T) {
	d := folder(t, nil)
	one := open(d)
	other := open(d)
	one.ChangeProgress(func(p *campaign.Progress) { p.NewGame(&campaign.Playthrough{Level: "cold-gate"}) })
	setMusic(one, 10)
	score(other, 50)
	other.ChangeSettings(func(s *Settings) { s.Shake = 20 })
	score(one, 40)
	s := open(d)
	if p := s.Progress(); p.Campaign == nil || p.Horde.Score != 50 || s.Settings().Music != 10 || s.Settings().Shake != 20 {
		t.Errorf("stored are %+v and %+v", p, s.Settings())
	}
}

func TestWindowsThatWriteAtOnceLoseNoChange(t *testing.T) {
	const windows, changes = 3, 10
	d := folder(t, nil)
	var all sync.WaitGroup
	for range windows {
		all.Go(func() {
			s := open(d)
			for range changes {
				s.ChangeProgress(func(p *campaign.Progress) { p.Horde.Score++ })
			}
		})
	}
	all.Wait()
	if got := open(d).Progress().Horde.Score; got != windows*changes {
		t.Errorf("%d changes were kept, want %d", got, windows*changes)
	}
}

func TestAFileThatGoesBadWhileTheGameRuns(t *testing.T) {
	for text, trouble := range map[string]Trouble{`{"version": 1, "mus`: Damaged, `{"version": 3}`: Newer} {
		d := folder(t, nil)
		s := open(d)
		setMusic(s, 10)
		if err := d.Write(settingsFile, []byte(text)); err != nil {
			t.Fatal(err)
		}
		s.ChangeSettings(func(s *Settings) { s.Shake = 20 })
		s.Refresh()
		p := s.Problems()
		if len(p) != 1 || p[0].Trouble != trouble || read(t, d, cmp.Or(p[0].KeptAs, settingsFile)) != text {
			t.Errorf("%s: it should be kept and reported once; got %+v", text, p)
		}
		if got := s.Settings(); got.Music != 10 || got.Shake != 20 {
			t.Errorf("%s: the settings in use are %+v", text, got)
		}
	}
}

// fillable is storage that can be full.
type fillable struct {
	Memory
	full bool
}

func (f *fillable) Write(name string, data []byte) error {
	if f.full {
		return errors.New("no space left")
	}
	return f.Memory.Write(name, data)
}

func TestAChangeThatFoundNoRoomIsWrittenLater(t *testing.T) {
	storage := &fillable{Memory: Memory{}}
	s := open(storage)
	score(s, 5)
	storage.full = true
	score(s, 50)
	storage.full = false
	s.Refresh()
	if got := open(storage).Progress().Horde.Score; got != 50 {
		t.Errorf("the record is %d, want 50", got)
	}
}

func TestProgressWithAnUnknownNameIsCopiedOnceAndRepaired(t *testing.T) {
	text := strings.ReplaceAll(read(t, "testdata/release1", progressFile), `"echo"`, `"ecko"`)
	d := folder(t, map[string]string{progressFile: text})
	p := open(d).Problems()
	if len(p) != 1 || p[0].Trouble != Repaired || p[0].Cause.Error() != `unknown upgrade "ecko"` || read(t, d, p[0].KeptAs) != text {
		t.Fatalf("got %+v", p)
	}
	again := open(d)
	if got := again.Progress(); len(again.Problems()) > 0 || got.Campaign.Level != "coolant-canals" || got.Horde.Score != 995 {
		t.Errorf("the second start has %+v", got)
	}
}
