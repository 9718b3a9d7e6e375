package game

import (
	"fmt"
	"image/color"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// notices are messages over whatever is going on. They never stop play.
type notices struct {
	shown []notice
	log   io.Writer // gets warnings and errors in full, since the screen has room for a few lines
}

// notice is the latest message on a topic.
type notice struct {
	topic, text string
	tint        color.RGBA
	age, life   float64
}

// The topics, besides the names of the save files.
const (
	aboutLevel = "level"
	aboutTrees = "trees"
	aboutFiles = "files"
)

func (n *notices) post(topic, s string, tint color.RGBA, life float64) {
	n.drop(topic)
	n.shown = append(n.shown, notice{topic: topic, text: s, tint: tint, life: life})
}

func (n *notices) drop(topic string) {
	n.shown = slices.DeleteFunc(n.shown, func(m notice) bool { return m.topic == topic })
}

func (n *notices) tell(topic, s string) { n.post(topic, s, ui.Ice, 2) }

func (n *notices) warn(topic, s string) {
	fmt.Fprintln(n.log, s)
	n.post(topic, s, ui.Gold, 10)
}

// fail shows an error until its topic is dropped or has better news.
func (n *notices) fail(topic string, err error) {
	fmt.Fprintln(n.log, err)
	n.post(topic, err.Error(), ui.Ember, math.Inf(1))
}

func (n *notices) saveProblem(p save.Problem) {
	switch p.Trouble {
	case save.Damaged:
		n.warn(p.File, fmt.Sprintf(words.SaveDamaged, p.File, p.Cause, p.KeptAs))
	case save.Newer:
		n.warn(p.File, fmt.Sprintf(words.SaveNewer, p.File))
	case save.Unavailable:
		n.warn(p.File, fmt.Sprintf(words.SaveUnavailable, p.Cause))
	}
}

func (n *notices) update(dt float64) {
	for i := range n.shown {
		n.shown[i].age += dt
	}
	n.shown = slices.DeleteFunc(n.shown, func(m notice) bool { return m.age > m.life })
}

// noticeTop returns where notices begin: below whatever the stage has across the top of the screen.
func (g *game) noticeTop() int {
	p, playing := g.stage.(*play)
	switch {
	case playing && p.lab != nil:
		return p.lab.plotArea(g).Max.Y + 4
	case !g.screen.Upright():
		return 6
	case playing && p.hud.boss.shown > 0:
		return bossFrame(g.screen).Max.Y + 4
	}
	return 36 // below the hearts
}

func (n *notices) draw(c ui.Canvas, y int) {
	const mostLines, mostBytes = 5, 1000
	style := text.Style{Color: ui.Paper, Width: min(c.W-36, 380)}
	for _, m := range n.shown {
		lines := text.Wrap(m.text[:min(len(m.text), mostBytes)], style)
		if len(lines) > mostLines {
			lines = append(lines[:mostLines], words.MoreInLog)
		}
		s := strings.Join(lines, "\n")
		size := text.Measure(s, style)
		box := ui.Box((c.W-size.X)/2-10, y, size.X+20, size.Y+10)
		c := c.Entering(min(m.age, m.life-m.age) / 0.2)
		c.Fill(box.Inset(1), ui.Alpha(ui.Ink, 0.92))
		c.Frame(box, m.tint)
		c.Text(s, box.Min.X+10, y+5, style)
		y = box.Max.Y + 3
	}
}
