package campaign

import "github.com/rimefall/rimefall/game/internal/lenient"

// HordeLevel is the one level in which the Horde record can be set.
const HordeLevel = "horde"

// Record is what is known of a level that was reached.
type Record struct {
	// Difficulty and Upgrades are those of the latest arrival, which level select starts from.
	Difficulty string       `json:"difficulty"`
	Upgrades   []string     `json:"upgrades"`
	BestTicks  lenient.Int  `json:"best_ticks"` // 0 until it is won
	Unseen     lenient.Bool `json:"unseen"`     // it was once won without being seen
}

// HordeRecord is the best game of Horde.
type HordeRecord struct {
	Score lenient.Int `json:"score"`
	Wave  lenient.Int `json:"wave"`
}

// RecordWin enters a win in the record of a level that was reached, and reports whether it beat an earlier time.
func (p *Progress) RecordWin(level string, a Attempt) (newBest bool) {
	record, reached := p.Levels[level]
	if !reached {
		return false
	}
	newBest = a.Ticks < int(record.BestTicks)
	if newBest || record.BestTicks == 0 {
		record.BestTicks = lenient.Int(a.Ticks)
	}
	if a.Unseen {
		record.Unseen = true
	}
	p.Levels[level] = record
	return newBest
}

// RecordHorde makes a game of Horde the record, if it beats that.
func (p *Progress) RecordHorde(a Attempt) {
	if a.Points > int(p.Horde.Score) {
		p.Horde = HordeRecord{Score: lenient.Int(a.Points), Wave: lenient.Int(a.Wave)}
	}
}
