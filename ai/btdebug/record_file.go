package btdebug

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
)

// A record file is a line with its version, and then a recordFile as gzipped JSON.
const (
	recordMagic   = "btdebug record "
	recordVersion = "2" // which only adds to version 1
)

type recordFile struct {
	Title          string            `json:"title"`
	TicksPerSecond float64           `json:"ticksPerSecond"`
	First          int               `json:"first"`
	Last           int               `json:"last"`
	Reasons        map[uint64]string `json:"reasons"` // their formats, by id
	Trees          []savedTree       `json:"trees"`
	Agents         []savedAgent      `json:"agents"`
}

type savedTree struct {
	ID       string           `json:"id"`
	Label    string           `json:"label"`
	Nodes    []bt.NodeInfo    `json:"nodes"`
	Services []bt.ServiceInfo `json:"services"`
	Keys     []bt.KeyInfo     `json:"keys"`
	Defaults []keyDefault     `json:"defaults"`
	Profile  []partProfile    `json:"profile"`
}

type savedAgent struct {
	ID     int          `json:"id"`
	Name   string       `json:"name"`
	GoneAt int          `json:"goneAt,omitempty"`
	Chunks []savedChunk `json:"chunks"`
}

type savedChunk struct {
	Tree   int          `json:"tree"` // its position in Trees
	Start  int          `json:"start"`
	Data   []byte       `json:"data"`
	Values []shownValue `json:"values,omitempty"`
}

// SaveRecord writes the record to a file, which it replaces only once the new one is whole.
func (d *Debugger) SaveRecord(path string) error {
	if d == nil {
		return nil
	}
	var data bytes.Buffer
	if err := d.WriteRecord(&data); err != nil {
		return err
	}
	return writeWhole(path, data.Bytes())
}

func writeWhole(path string, data []byte) error {
	temporary, err := os.CreateTemp(filepath.Dir(path), ".btrecord-*")
	if err != nil {
		return fmt.Errorf("can't save the record as %s: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(temporary.Name())
	_, err = temporary.Write(data)
	if err := errors.Join(err, temporary.Close()); err != nil {
		return err
	}
	return os.Rename(temporary.Name(), path)
}

// WriteRecord writes the record of the past and the profile, for [ReadRecord]. The program
// may go on meanwhile. What a host supplies is left out.
func (d *Debugger) WriteRecord(w io.Writer) error {
	if d == nil {
		return nil
	}
	if _, current := d.status(); current != nil && current.simulation != nil {
		return errors.New("a program that simulates its past again keeps no record")
	}
	file := d.recordFile()
	if _, err := io.WriteString(w, recordMagic+recordVersion+"\n"); err != nil {
		return err
	}
	zipped, _ := gzip.NewWriterLevel(w, gzip.BestSpeed) // fails only for a bad level
	if err := json.NewEncoder(zipped).Encode(file); err != nil {
		return err
	}
	return zipped.Close()
}

func (d *Debugger) recordFile() recordFile {
	d.updateProfiles()
	last := int(d.record.tick.Load())
	file := recordFile{Title: d.title, TicksPerSecond: d.ticksPerSecond, Last: last, Reasons: map[uint64]string{}}
	positions := map[*shape]int{}
	for _, r := range d.record.allAgents() {
		h := r.history(0, last)
		agent := savedAgent{ID: h.id, Name: h.name, GoneAt: h.goneAt}
		for _, c := range h.chunks {
			if _, ok := positions[c.shape]; !ok {
				positions[c.shape] = len(file.Trees)
				file.Trees = append(file.Trees, saveTree(c.shape))
			}
			saved := savedChunk{Tree: positions[c.shape], Start: c.start, Data: c.data, Values: slices.Clone(c.shown)}
			for _, value := range c.values {
				saved.Values = append(saved.Values, show(value))
			}
			agent.Chunks = append(agent.Chunks, saved)
			file.addReasons(c, &Moment{formats: h.formats})
		}
		file.Agents = append(file.Agents, agent)
	}
	file.First = min(d.record.span().First, last) // last of all, since the record may have forgotten more
	return file
}

func (f *recordFile) addReasons(c *chunk, formats *Moment) {
	var e entry
	for r := (entryReader{rest: c.data}); r.next(&e); {
		if e.kind != runEntry && e.kind != stepsEntry {
			continue
		}
		for step := range e.steps.All() {
			for _, reason := range []bt.Reason{step.Reason, step.Why} {
				if !reason.IsZero() && f.Reasons[reason.ID()] == "" {
					f.Reasons[reason.ID()] = formats.format(reason)
				}
			}
		}
	}
}

func saveTree(s *shape) savedTree {
	report := s.profile.report()
	return savedTree{
		ID: s.id, Label: s.label, Nodes: s.nodes, Services: s.services, Keys: s.keys, Defaults: s.defaults,
		Profile: slices.Concat(report.Nodes, report.Services),
	}
}

// ErrNotRecord is ReadRecord's error for a file of some other kind.
var ErrNotRecord = errors.New("it is not a record of the behavior tree debugger")

// ReadRecord returns a debugger that shows a saved record, for [Listen] to serve. It needs
// nothing of the program that made it, and trusts nothing in the file.
func ReadRecord(r io.Reader, options ...Option) (*Debugger, error) {
	buffered := bufio.NewReader(r)
	line, err := buffered.ReadSlice('\n')
	version, isRecord := strings.CutPrefix(strings.TrimSpace(string(line)), recordMagic)
	switch {
	case err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull):
		return nil, err
	case !isRecord:
		return nil, ErrNotRecord
	case version != recordVersion && version != "1":
		return nil, fmt.Errorf("the record has version %.20q, and this debugger reads up to version %s: use a newer one", version, recordVersion)
	}
	d := New(options...)
	file, err := readRecordFile(buffered, d.recordLimit)
	if err == nil {
		err = d.load(file)
	}
	if err != nil {
		return nil, fmt.Errorf("the record can't be read: %w", err)
	}
	return d, nil
}
