package screens

import (
	"fmt"
	"image"
	"math"
	"strconv"

	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// stat is a line of a table of results.
type stat struct {
	label, value string
	note         string // why it is something to be proud of, if it is
}

func countStat[T ~int](label string, n T) stat {
	return stat{label: label, value: strconv.Itoa(int(n))}
}

// formatTime returns ticks as minutes, seconds and tenths.
func formatTime(ticks int) string {
	return fmt.Sprintf("%d:%02d.%d", ticks/(60*ticksPerSecond),
		ticks/ticksPerSecond%60, ticks%ticksPerSecond*10/ticksPerSecond)
}

// statIcons holds the sprite that goes with each label.
var statIcons = map[string]string{
	words.Time: "ability/dash", words.Kills: "ability/bolt", words.Infighting: "cog/turncoat",
	words.BestChain: "ability/nova", words.Unseen: "ability/insight",
	words.Score: "ui/star", words.Best: "ui/crown", words.Wave: "behavior/chase",
	words.Deaths: "ui/heart/empty", words.Difficulty: "ui/heart/full",
}

const (
	ticksPerSecond = 60
	statsWidth     = 230
	statPitch      = 20 // from one line to the next
	tightStatPitch = 16
)

// statsHeight returns the height of a panel with some lines.
func statsHeight(lines, pitch int) int { return (lines + 1) * pitch }

// drawStats brings the lines in one by one as age grows.
func drawStats(c ui.Canvas, panel image.Rectangle, stats []stat, age float64) {
	c.Panel("ui/panel", panel)
	pitch := panel.Dy() / (len(stats) + 1)
	margin := pitch - 4
	for i, line := range stats {
		t := (age - 0.15 - 0.12*float64(i)) / 0.2
		c := c.Faded(t).Moved(-10*(1-ui.Ease(t)), 0)
		left := panel.Min.X + margin
		right := panel.Max.X - margin
		y := panel.Min.Y + (i+1)*pitch - 6
		if i > 0 {
			c.Fill(ui.Box(left, y+5-pitch/2, right-left, 1), ui.Alpha(ui.Steel, 0.3))
		}
		if n, err := strconv.Atoi(line.value); err == nil { // a number counts up
			line.value = strconv.Itoa(int(math.Round(float64(n) * ui.Ease(t/3))))
		}
		c.Icon(statIcons[line.label], image.Pt(left+7, y+5))
		c.Text(line.label, left+21, y, ui.Label(ui.Mist, text.Left))
		if line.note == "" {
			c.Text(line.value, right, y, ui.Label(ui.Paper, text.Right))
		} else {
			c.Text(line.note+"   "+line.value, right, y, ui.Label(ui.Gold, text.Right))
		}
	}
}
