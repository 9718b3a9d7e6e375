package screens

import (
	"fmt"
	"slices"

	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/thoughts"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// ResultsActions are the ways out of the results. Where there is a Continue, it is the only one offered.
// Watch and SaveReplay come with any of them, if both are set.
type ResultsActions struct {
	Continue, Retry, ToTitle func()
	Watch, SaveReplay        func()
}

// Results is the page that shows how a level or a game of Horde went.
type Results struct {
	basePage
	heading, subheading string
	stats               []stat
	tip                 string
	choices             []ui.Item
	replayChoices       []ui.Item
	killer              *thoughts.Killer // nil unless it is known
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
	if actions.Watch != nil && actions.SaveReplay != nil {
		p.replayChoices = []ui.Item{{Label: words.Watch, Do: actions.Watch}, {Label: words.SaveReplay, Do: actions.SaveReplay}}
	}
	return p
}

func (p *Results) items() []ui.Item { return slices.Concat(p.choices, p.replayChoices) }

// Blaming has the results say what killed the player, if that isn't nil, and returns them.
func (p *Results) Blaming(killer *thoughts.Killer) *Results {
	p.killer = killer
	return p
}

// cause returns what killed the player and what it was thinking, in sentences, the weightiest first.
func (p *Results) cause() []string {
	k := p.killer
	switch {
	case k == nil:
		return nil
	case k.Barrel:
		return []string{words.KilledByBarrel}
	case k.Kind == nil:
		return []string{words.KilledByVent}
	}
	sentences := []string{fmt.Sprintf(words.KilledByKind, text.Em(thoughts.NameOf(k.Kind)))}
	if k.Title != "" {
		sentences[0] = fmt.Sprintf(words.KilledByGuard, text.Em(k.Title))
	}
	if k.Text != "" {
		sentences = append(sentences, fmt.Sprintf(words.ItThought, text.Em(k.Text)))
	}
	if k.Order != "" {
		sentences = append(sentences, fmt.Sprintf(words.ItsOrder, text.Em(k.Order)))
	}
	return sentences
}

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
	p.stats = []stat{
		duration, countStat(words.Kills, win.Kills), countStat(words.Infighting, win.Infighting),
		countStat(words.BestChain, win.BestChain), unseen,
	}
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
