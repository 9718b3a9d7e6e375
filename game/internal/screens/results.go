package screens

import (
	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// ResultsActions are the ways out of the results. Where there is a Continue, it is the only one offered.
type ResultsActions struct {
	Continue, Retry, ToTitle func()
}

// Results is the page that shows how a level or a game of Horde went.
type Results struct {
	basePage
	heading, subheading string
	stats               []stat
	tip                 string
	choices             []ui.Item
	lost                bool
	level, levelCount   int // the one that was won, counted from 1, of how many; 0 outside the campaign
}

func newResults(heading, levelTitle, retryLabel string, actions ResultsActions) *Results {
	p := &Results{basePage: basePage{noBack: true, inputDelay: 0.4}, heading: heading, subheading: levelTitle}
	if actions.Continue != nil {
		p.choices = []ui.Item{{Label: words.Continue, Do: actions.Continue}}
	} else {
		p.choices = []ui.Item{{Label: retryLabel, Do: actions.Retry}, {Label: words.ToTitle, Do: actions.ToTitle}}
	}
	return p
}

func (p *Results) items() []ui.Item { return p.choices }

// Win is a level that was won.
type Win struct {
	campaign.Attempt
	Title         string
	NewBest       bool // its time beat the record
	Number, OutOf int  // its place in the campaign, or 0
}

// NewWinResults returns the results of a level that was won.
func NewWinResults(win Win, actions ResultsActions) *Results {
	duration := stat{label: words.Time, value: formatTime(win.Ticks)}
	if win.NewBest {
		duration.note = words.NewBest
	}
	unseen := stat{label: words.Unseen, value: words.No}
	if win.Unseen {
		unseen = stat{label: words.Unseen, value: words.Yes, note: "★"}
	}
	p := newResults(words.Cleared, win.Title, words.PlayAgain, actions)
	p.stats = []stat{duration, countStat(words.Kills, win.Kills), countStat(words.BestChain, win.BestChain), unseen}
	p.level = win.Number
	p.levelCount = win.OutOf
	return p
}

// NewDeathResults returns how far an attempt got, with another tip for each of a playthrough's deaths.
func NewDeathResults(levelTitle string, a campaign.Attempt, deaths int, actions ResultsActions) *Results {
	p := newResults(words.Died, levelTitle, words.Retry, actions)
	p.lost = true
	p.inputDelay = 0.15
	p.tip = words.Tips[uint(deaths-1)%uint(len(words.Tips))]
	p.stats = []stat{
		{label: words.Time, value: formatTime(a.Ticks)},
		countStat(words.Kills, a.Kills),
		countStat(words.BestChain, a.BestChain),
		countStat(words.Deaths, deaths),
	}
	return p
}

// NewHordeResults returns the results of a game of Horde. best is the record as it now stands, and newBest says that this game set it.
func NewHordeResults(levelTitle string, a campaign.Attempt, best int, newBest bool, actions ResultsActions) *Results {
	points := countStat(words.Score, a.Points)
	if newBest {
		points.note = words.NewBest
	}
	p := newResults(words.Overrun, levelTitle, words.PlayAgain, actions)
	p.lost = true
	p.stats = []stat{
		points,
		countStat(words.Best, best),
		countStat(words.Wave, a.Wave),
		countStat(words.Kills, a.Kills),
		countStat(words.BestChain, a.BestChain),
		{label: words.Time, value: formatTime(a.Ticks)},
	}
	return p
}
