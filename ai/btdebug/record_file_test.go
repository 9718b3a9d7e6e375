package btdebug

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func readPage(t testing.TB, data []byte) page {
	t.Helper()
	d, err := ReadRecord(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return page{t, d.Connect()}
}

func TestASavedRecordShowsWhatTheProgramDid(t *testing.T) {
	h := newHouse(t, 2)
	h.play(150)
	h.debugger.Detach(2)
	h.play(50)
	path := filepath.Join(t.TempDir(), "cats.btrecord")
	if err := h.debugger.SaveRecord(path); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(path)
	saved := readPage(t, data)
	for tick := 1; tick <= 200; tick += 7 {
		if got, want := saved.look(2, tick).Original, h.look(2, tick).Original; !reflect.DeepEqual(got, want) {
			t.Fatalf("tick %d is %+v, and was %+v", tick, got.Mind, want.Mind)
		}
	}
	if got := saved.try("pause", nil, nil); got != errNotLive.Error() {
		t.Errorf("a pause gives %q", got)
	}
}

func TestARecordOfVersion1Opens(t *testing.T) {
	data, err := os.ReadFile("testdata/cats.v1.btrecord")
	if err != nil {
		t.Fatal(err)
	}
	saved := readPage(t, data)
	m := saved.mind(1, 13)
	var profile profileReport
	saved.ask("profile", fields{"tree": m.Tree}, &profile)
	if m.Nodes[mealNode].Why != "hunger is only 3" || m.Board[0].Writer.Name != "set" || profile.Ticks != 60 {
		t.Errorf("tick 13 is %+v, with %d ticks in the profile", m, profile.Ticks)
	}
}

func TestARecordOfVersion2Opens(t *testing.T) {
	data, err := os.ReadFile("testdata/guards.v2.btrecord")
	if err != nil {
		t.Fatal(err)
	}
	const bob = 2
	readPage(t, data).wantWriter(bob, 8, "alarm", writer{"node", 2, "set it", 3, 1, "Ann"})
}

// packRecord writes any JSON as a record file.
func packRecord(text []byte) []byte {
	out := bytes.NewBufferString(recordMagic + recordVersion + "\n")
	zipped, _ := gzip.NewWriterLevel(out, gzip.BestSpeed)
	_, _ = zipped.Write(text)
	zipped.Close()
	return out.Bytes()
}

func changedRecord(t testing.TB, change func(*recordFile)) []byte {
	h := newHouse(t, 1)
	h.play(20)
	file := h.debugger.recordFile()
	change(&file)
	text, _ := json.Marshal(file)
	return packRecord(text)
}

func TestABadRecordIsRefusedWithItsCause(t *testing.T) {
	whole := changedRecord(t, func(*recordFile) {})
	for want, data := range map[string][]byte{
		"not a record":     []byte("hello"),
		"use a newer one":  []byte(recordMagic + "3\n"),
		"unexpected EOF":   whole[:len(whole)/2],
		"larger than":      packRecord([]byte(`{"trees":[` + strings.Repeat("{},", 5_000_000) + "{}]}")),
		"ticks go from":    changedRecord(t, func(f *recordFile) { f.First = -1 }),
		"make no tree":     changedRecord(t, func(f *recordFile) { f.Trees[0].Nodes[1].Parent = 1 }),
		"a damaged past":   changedRecord(t, func(f *recordFile) { f.Agents[0].Chunks[0].Tree = 7 }),
		"id that is out o": changedRecord(t, func(f *recordFile) { f.Agents[0].ID = 0 }),
	} {
		if _, err := ReadRecord(bytes.NewReader(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestARecordsReasonsNeitherGrowHugeNorReplaceTheProgramsOwn(t *testing.T) {
	saved := readPage(t, changedRecord(t, func(f *recordFile) { f.Reasons[notHungry.ID()] = "%999999f %f %f %f" }))
	if got := saved.mind(1, 3).Nodes[mealNode].Why; len(got) > 100 || notHungry.String() != "hunger is only 0" {
		t.Errorf("the file's reason is %.200q, and the program's %q", got, notHungry)
	}
}

func FuzzARecordsPast(f *testing.F) {
	h := newHouse(f, 1)
	h.play(12)
	data := h.debugger.recordFile().Agents[0].Chunks[0].Data
	for i := 0; i < len(data); i += 13 {
		damaged := bytes.Clone(data)
		damaged[i] ^= byte(1 + i%7*37)
		f.Add(damaged)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file := h.debugger.recordFile()
		file.Agents[0].Chunks[0].Data = data
		d := New()
		if d.load(file) != nil {
			return
		}
		p := page{t, d.Connect()}
		p.look(1, latest)
		p.ask("track", fields{"agent": 1, "until": 12}, nil)
	})
}
