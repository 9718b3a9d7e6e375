package save

import "errors"

// Progress is progress.json. Levels, upgrades and difficulties go by name, so
// that it outlives changes to their order.
type Progress struct {
	Version  Number            `json:"version"`
	Campaign *Campaign         `json:"campaign,omitempty"` // the one to continue
	Levels   map[string]Record `json:"levels"`             // each one that was reached
	Horde    Score             `json:"horde"`              // the best
}

// Campaign is a journey as it stood at the start of a level.
type Campaign struct {
	Level      string   `json:"level"`
	Difficulty string   `json:"difficulty"`
	Seed       uint64   `json:"seed"`
	Upgrades   []string `json:"upgrades"`
	Choosing   Switch   `json:"choosing"` // an upgrade is still to be chosen first
	Ticks      Number   `json:"ticks"`    // these three add up the whole journey
	Kills      Number   `json:"kills"`
	Deaths     Number   `json:"deaths"`
}

// Record is what is known of one level.
type Record struct {
	// Difficulty and Upgrades are those of the latest arrival, which level select starts from.
	Difficulty string   `json:"difficulty"`
	Upgrades   []string `json:"upgrades"`
	BestTicks  Number   `json:"best_ticks"` // 0 until it is won
	Unseen     Switch   `json:"unseen"`     // it was once won without being seen
}

// Score is the outcome of a game of Horde.
type Score struct {
	Score Number `json:"score"`
	Wave  Number `json:"wave"`
}

func newProgress() Progress { return Progress{Version: version, Levels: map[string]Record{}} }

func (p *Progress) check() error {
	if p.Levels == nil {
		p.Levels = map[string]Record{}
	}
	if p.Campaign != nil && p.Campaign.Level == "" {
		return errors.New("the campaign has no level")
	}
	return nil
}
