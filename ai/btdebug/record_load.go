package btdebug

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"github.com/rimefall/rimefall/ai/bt"
)

// readRecordFile refuses a file that would take far more memory than a record of a limit does.
func readRecordFile(r io.Reader, recordLimit int) (file recordFile, err error) {
	const bytesPerByte, bytesPerItem = 4, 16
	recordLimit = max(recordLimit, DefaultRecordLimit)
	unzipped, err := gzip.NewReader(r)
	if err != nil {
		return file, err
	}
	maxBytes := bytesPerByte * int64(recordLimit)
	text, err := io.ReadAll(io.LimitReader(unzipped, maxBytes+1))
	if err != nil {
		return file, err
	}
	// A few bytes of JSON can stand for a large struct, so the items count too.
	if int64(len(text)) > maxBytes || bytes.Count(text, []byte(",")) > recordLimit/bytesPerItem {
		return file, fmt.Errorf("it is larger than a record of %d MB can be", recordLimit/1_000_000)
	}
	return file, json.Unmarshal(text, &file)
}

// hugeWidth matches a verb that would fill the memory with spaces or digits.
var hugeWidth = regexp.MustCompile(`%[-+# .\[\]\d]*[1-9]\d\d`)

func (d *Debugger) load(file recordFile) error {
	if file.First < 0 || file.First > file.Last || file.Last > maxNumber {
		return fmt.Errorf("its ticks go from %d to %d", file.First, file.Last)
	}
	d.title = file.Title
	WithFrameRate(file.TicksPerSecond)(&d.options)
	r := d.record
	r.fromFile = true
	r.first = file.First
	r.tick.Store(int64(file.Last))
	r.ended.Store(int64(file.Last))
	r.formats = map[uint64]string{}
	for id, format := range file.Reasons {
		const maxFormat = 1000
		r.formats[id] = hugeWidth.ReplaceAllString(format[:min(len(format), maxFormat)], "%%")
	}

	var shapes []*shape
	d.shapes.all = map[shapeKey]*shape{}
	for i, saved := range file.Trees {
		s, err := loadTree(saved)
		if err != nil {
			return fmt.Errorf("the tree %.40q %w", saved.ID, err)
		}
		shapes = append(shapes, s)
		d.shapes.all[shapeKey{fingerprint: uint64(i)}] = s
	}
	for _, saved := range file.Agents {
		if err := d.loadAgent(saved, shapes); err != nil {
			return fmt.Errorf("the agent %.40q %w", saved.Name, err)
		}
	}
	slices.SortStableFunc(r.gone, func(a, b Gone) int { return a.Tick - b.Tick })
	r.gone = r.gone[max(len(r.gone)-maxGone, 0):]
	d.startRun(nil)
	return nil
}

var errNoTree = errors.New("has nodes that make no tree")

// loadTree works out each node's children and services anew, so that they agree with the parents.
func loadTree(saved savedTree) (*shape, error) {
	s := &shape{id: saved.ID, label: saved.Label, services: saved.Services, keys: saved.Keys, defaults: saved.Defaults}
	if len(saved.Nodes) == 0 || len(saved.Nodes) > bt.MaxNodes || len(saved.Profile) != len(saved.Nodes)+len(saved.Services) {
		return nil, errNoTree
	}
	depths := make([]int, len(saved.Nodes))
	for i, n := range saved.Nodes {
		isRoot := i == 0
		if n.Parent < -1 || n.Parent >= i || (n.Parent < 0) != isRoot {
			return nil, errNoTree
		}
		info := n
		info.Index = i
		info.Children, info.Services = nil, nil
		s.nodes = append(s.nodes, info)
		if !isRoot {
			s.nodes[n.Parent].Children = append(s.nodes[n.Parent].Children, i)
			depths[i] = depths[n.Parent] + 1
		}
		if depths[i] > bt.MaxDepth {
			return nil, errNoTree
		}
	}
	for i := range s.services {
		service := &s.services[i]
		if service.Node < 0 || service.Node >= len(s.nodes) {
			return nil, errNoTree
		}
		service.Index = i
		s.nodes[service.Node].Services = append(s.nodes[service.Node].Services, i)
	}
	s.profile = &profile{shape: s, parts: saved.Profile}
	return s, nil
}

var errDamagedPast = errors.New("has a damaged past")

func (d *Debugger) loadAgent(saved savedAgent, shapes []*shape) error {
	r := d.record
	if saved.ID <= r.lastID || saved.ID > maxNumber {
		return errors.New("has an id that is out of order")
	}
	r.lastID = saved.ID
	agent := &recorder{debugger: d, id: saved.ID, name: saved.Name, goneAt: saved.GoneAt}
	tick := 0
	for _, c := range saved.Chunks {
		if c.Tree < 0 || c.Tree >= len(shapes) || c.Start < tick {
			return errDamagedPast
		}
		tick = c.Start
		reader := entryReader{rest: c.Data}
		for e := (entry{}); reader.next(&e); tick = e.tick {
			if e.tick < tick {
				return errDamagedPast
			}
		}
		if reader.damaged {
			return errDamagedPast
		}
		agent.shape = shapes[c.Tree]
		agent.chunks = append(agent.chunks, &chunk{shape: agent.shape, start: c.Start, data: c.Data, shown: c.Values})
	}
	r.agents = append(r.agents, agent)
	if saved.GoneAt > 0 {
		r.gone = append(r.gone, Gone{saved.ID, saved.Name, saved.GoneAt})
	}
	return nil
}
