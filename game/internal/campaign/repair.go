package campaign

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/entities"
)

// Known is what progress may name.
type Known struct {
	Order Order
	Rules *entities.Rules
}

// Repair makes progress that was read from a file playable, and keeps all of it that can be kept.
// It returns what it had to give up, if anything. Names in another letter case are no fault.
//
//   - An unknown upgrade is dropped, and the campaign chooses another.
//   - An unknown difficulty becomes the normal one.
//   - A campaign at an unknown level goes on from the level that its upgrades have brought it to.
//
// The records of unknown levels stay as they are, since nothing reads them.
func (p *Progress) Repair(known Known) (faults []string) {
	r := repairer{Known: known}
	records := map[string]Record{}
	for _, name := range slices.Sorted(maps.Keys(p.Levels)) {
		record := p.Levels[name]
		if level, ok := r.level(name); ok {
			name = level
			record.Difficulty = r.difficulty(record.Difficulty)
			record.Upgrades = r.upgrades(record.Upgrades)
		}
		records[name] = record
	}
	p.Levels = records
	if p.Campaign != nil {
		r.repairCampaign(p.Campaign)
		p.reach(p.Campaign)
	}
	return r.faults
}

type repairer struct {
	Known
	faults []string
}

func (r *repairer) unknown(what, name string) {
	fault := fmt.Sprintf("unknown %s %q", what, name)
	if !slices.Contains(r.faults, fault) {
		r.faults = append(r.faults, fault)
	}
}

func (r *repairer) repairCampaign(run *Playthrough) {
	level, ok := r.level(run.Level)
	if !ok {
		r.unknown("level", run.Level)
		won := len(run.Upgrades)
		if run.Choosing {
			won++
		}
		level = r.Order[min(won, len(r.Order)-1)]
	}
	run.Level = level
	run.Difficulty = r.difficulty(run.Difficulty)
	kept := r.upgrades(run.Upgrades)
	if len(kept) < len(run.Upgrades) {
		run.Choosing = true
	}
	run.Upgrades = kept
}

func (r *repairer) level(name string) (string, bool) {
	for _, level := range r.Order {
		if sameName(level, name) {
			return level, true
		}
	}
	return "", false
}

func (r *repairer) difficulty(name string) string {
	for _, d := range r.Rules.Difficulties {
		if sameName(d.Name, name) {
			return d.Name
		}
	}
	if name != "" {
		r.unknown("difficulty", name)
	}
	return ""
}

func (r *repairer) upgrades(ids []string) []string {
	kept := ids[:0:0] // nil stays nil
	for _, id := range ids {
		i := slices.IndexFunc(r.Rules.Upgrades, func(u entities.Upgrade) bool { return sameName(u.ID, id) })
		switch {
		case i < 0:
			r.unknown("upgrade", id)
		case slices.Contains(kept, r.Rules.Upgrades[i].ID):
			r.faults = append(r.faults, fmt.Sprintf("the upgrade %q twice", id))
		default:
			kept = append(kept, r.Rules.Upgrades[i].ID)
		}
	}
	return kept
}

func sameName(known, typed string) bool { return strings.EqualFold(known, strings.TrimSpace(typed)) }
