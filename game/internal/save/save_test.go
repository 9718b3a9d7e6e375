//go:build !js

package save

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/input"
)

func folder(t *testing.T, files map[string]string) Dir {
	t.Helper()
	d := Dir(t.TempDir())
	for name, content := range files {
		if err := d.Write(name, []byte(content)); err != nil {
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

func TestVersion1IsRead(t *testing.T) {
	s := Open(folder(t, map[string]string{
		settingsFile: read(t, "testdata", "settings-v1.json"),
		progressFile: read(t, "testdata", "progress-v1.json"),
	}))
	settings := Settings{1, 60, 30, 90, true, 50, 0, 100, 80, input.DefaultBindings()}
	settings.Controls[input.Bell] = [...]input.Control{"F", input.MouseMiddle, "PadY"}
	settings.Controls[input.Dash] = [...]input.Control{"ShiftLeft", "", input.PadA}
	progress := campaign.Progress{
		Campaign: &campaign.Playthrough{Level: "second", Difficulty: "hard", Seed: 7, Upgrades: []string{"pierce"}, Ticks: 5400, Kills: 9, Deaths: 2},
		Levels:   map[string]campaign.Record{"first": {Difficulty: "hard", Upgrades: []string{}, BestTicks: 4100, Unseen: true}},
		Horde:    campaign.HordeRecord{Score: 1250, Wave: 6},
	}
	if !reflect.DeepEqual(s.Settings(), settings) || !reflect.DeepEqual(s.Progress(), progress) {
		t.Errorf("read %+v and %+v; problems %v", s.Settings(), s.Progress(), s.Problems())
	}
}

func TestChangesSurviveARestart(t *testing.T) {
	d := Dir(filepath.Join(t.TempDir(), "new", "folder"))
	s := Open(d)
	setMusic(s, 10)
	score(s, 99)
	again := Open(d)
	if !reflect.DeepEqual(again.Settings(), s.Settings()) || again.Progress().Horde != s.Progress().Horde {
		t.Errorf("read %+v and %+v; problems %v", again.Settings(), again.Progress(), again.Problems())
	}
	if files, _ := os.ReadDir(string(d)); len(files) != 2 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestAFileAsPeopleSaveIt(t *testing.T) {
	s := Open(folder(t, map[string]string{settingsFile: "\ufeff{\"Version\": \"1\",\r\n\"MUSIC\": \"20\", \"shake\": 30.0, \"fullscreen\": \"True\"}"}))
	if got := s.Settings(); got.Music != 20 || got.Shake != 30 || !got.Fullscreen || got.Volume != 80 {
		t.Errorf("read %+v; problems %v", got, s.Problems())
	}
}

func TestADamagedFileIsSetAsideAndReported(t *testing.T) {
	for content, cause := range map[string]string{
		"":                                       "unexpected end",
		"{\"version\": 1,\n\"music\": 5,,}":      "line 2",
		`{"music": 5}`:                           "no valid version",
		`{"version": 1, "musci": 5}`:             `"musci"`,
		`{"version": 1, "music": "loud"}`:        `"loud" is no whole number`,
		`{"version": 1, "music": 5, "speed": 0}`: "speed is 0, but must be from 50 to 150",
	} {
		d := folder(t, map[string]string{settingsFile: content, settingsFile + ".damaged-1": "an earlier one"})
		s := Open(d)
		if !reflect.DeepEqual(s.Settings(), DefaultSettings()) {
			t.Errorf("%q: the settings are %+v, want the defaults", content, s.Settings())
		}
		setMusic(s, 40)
		p := s.Problems()
		if len(p) != 1 || p[0].Trouble != Damaged || !strings.Contains(p[0].Cause.Error(), cause) {
			t.Fatalf("%q: got %+v, want one about %q", content, p, cause)
		}
		if read(t, d, p[0].KeptAs) != content || read(t, d, settingsFile+".damaged-1") != "an earlier one" {
			t.Errorf("%q: a damaged file was overwritten", content)
		}
		if got := Open(d).Settings().Music; got != 40 {
			t.Errorf("%q: music is %d after a restart, want 40", content, got)
		}
	}
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	const newer = `{"version": 2, "horde": "in a new form"}`
	d := folder(t, map[string]string{progressFile: newer})
	s := Open(d)
	score(s, 5)
	setMusic(s, 10)
	if p := s.Problems(); len(p) != 1 || p[0].Trouble != Newer {
		t.Errorf("got %+v", p)
	}
	if read(t, d, progressFile) != newer || Open(d).Settings().Music != 10 {
		t.Error("the newer file should stay as it was, and the other one be saved")
	}
}

func TestNoStorageIsReportedOnce(t *testing.T) {
	file := folder(t, map[string]string{"file": ""}).path("file")
	for _, storage := range []Storage{nowhere{os.ErrPermission}, Dir(file)} {
		s := Open(storage)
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
