package play

import (
	"image"
	"image/color"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
)

const (
	plotColumns    = 156
	ticksPerColumn = 2
	plotWidth      = plotColumns + 20
	chartHeight    = 20
	traceHeight    = chartHeight + 20
	plotHeight     = 2*traceHeight + 28
	lowPlotHeight  = 56 // on a small screen, with lower charts and no title
)

// speedPlot shows the speeds of the Lab's first two
// enemies over the last few seconds, with their shots marked. The one that
// attacks from a leaf stops for each shot, and the one with a service doesn't.
type speedPlot struct {
	traces [2]trace
}

type trace struct {
	present bool
	label   string
	tint    color.RGBA
	samples []sample
}

type sample struct {
	speed float64 // as a share of its top speed
	fired bool
}

func (p *speedPlot) observe(w *world.World) {
	placed := w.Level().Enemies
	for i := range min(len(p.traces), len(placed)) {
		t := &p.traces[i]
		e := labEnemy(w, i)
		t.present = e != nil
		if !t.present {
			continue
		}
		t.label, t.tint = howItAttacks(e.Mind.Brain().Tree())
		if w.Tick()%ticksPerColumn == 0 || len(t.samples) == 0 {
			t.samples = append(t.samples[max(len(t.samples)-plotColumns+1, 0):], sample{})
		}
		// A column with a shot in it shows the speed at that shot.
		if last := &t.samples[len(t.samples)-1]; !last.fired {
			*last = sample{e.Pos.Dist(e.Prev) * ticksPerSecond / max(e.Kind.Speed, 1), e.Fired > 0}
		}
	}
}

var attackLeaves = []string{"attack", "charge", "attack_nearest"}

// howItAttacks returns the label and the colour of a tree's chart.
func howItAttacks(tree *ai.Tree) (string, color.RGBA) {
	switch {
	case slices.ContainsFunc(tree.Services(), func(s bt.ServiceInfo) bool { return s.Type == "attack" }):
		return words.PlotService, ui.Ice
	case slices.ContainsFunc(tree.Nodes(), func(n bt.NodeInfo) bool { return slices.Contains(attackLeaves, n.Type) }):
		return words.PlotLeaf, ui.Gold
	}
	return words.PlotNoAttack, ui.Mist
}

func labEnemy(w *world.World, i int) *entities.Enemy { return w.Enemy(w.Level().Enemies[i].ID) }

func (p *speedPlot) draw(c ui.Canvas, area image.Rectangle) {
	if area.Empty() || !slices.ContainsFunc(p.traces[:], func(t trace) bool { return t.present }) {
		return
	}
	c.Panel("ui/panel", area)
	low := area.Dy() < plotHeight
	x, y := area.Min.X+10, area.Min.Y+7
	chart := ui.Box(x, 17, plotColumns, chartHeight) // from the top of its label
	pitch := traceHeight
	if low {
		y -= 4
		chart = ui.Box(x, 12, plotColumns, 11)
		pitch = 24
	}
	for _, t := range p.traces {
		c.Text(t.label, x, y, text.Style{Color: t.tint})
		t.draw(c, chart.Add(image.Pt(0, y)))
		y += pitch
	}
	if !low {
		c.Text(words.PlotTitle, x+plotColumns/2, y+1, text.Style{Color: ui.Mist, Align: text.Centre})
	}
}

func (t trace) draw(c ui.Canvas, chart image.Rectangle) {
	c.Fill(chart, ui.Alpha(ui.Ink, 0.6))
	level := func(s sample) int { return chart.Max.Y - 1 - int(ui.Clamp(s.speed/1.1)*float64(chart.Dy()-1)+0.5) }
	for i, s := range t.samples {
		x := chart.Max.X - len(t.samples) + i
		y := level(s)
		before := level(t.samples[max(i-1, 0)])
		c.Fill(image.Rect(x, y, x+1, chart.Max.Y), ui.Alpha(t.tint, 0.22))
		c.Fill(image.Rect(x, min(y, before), x+1, max(y, before)+1), t.tint)
		if s.fired {
			c.Fill(ui.Box(x, chart.Min.Y, 1, chart.Dy()), ui.Alpha(ui.Paper, 0.4))
		}
		if s.fired && chart.Dy() == chartHeight {
			c.Text("▼", x+1, chart.Min.Y-8, text.Style{Color: ui.Ember, Align: text.Centre})
		}
	}
}
