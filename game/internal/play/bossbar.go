package play

import (
	"image"
	"image/color"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/world"
)

// bossBar shows a boss's health from the moment that it notices the player or is hurt.
type bossBar struct {
	id            int
	kind          *entities.Kind
	health, trail float64 // shares; the trail follows, to show what a blow took
	shown         float64 // from 0 to 1
	frozen        bool
	newPhase      flash         // it has gone into another phase
	counter       *entities.Cog // that it has fitted itself
}

func (b *bossBar) observe(e entities.Event) {
	if e.Kind == entities.Phased {
		b.newPhase = 1
	}
	if (e.Kind == entities.Noticed || e.Kind == entities.Damaged || e.Kind == entities.WoundUp) &&
		e.Enemy != nil && e.Enemy.Boss() {
		b.id = e.ID
		b.kind = e.Enemy
	}
}

func (b *bossBar) update(w *world.World, dt float64) {
	if boss := w.Enemy(b.id); boss != nil && b.kind != nil {
		b.health = boss.Health / boss.MaxHealth
		b.shown = min(b.shown+dt/0.8, 1)
		b.counter = w.Rules().Cog(boss.Quirk())
		b.frozen = boss.Effects.Frozen > 0
	} else {
		b.health = 0
		b.shown = max(b.shown-dt/0.8, 0)
	}
	b.newPhase.fade(dt / 0.8)
	b.trail = max(b.trail-0.15*dt, b.health)
}

const bossNameHeight = 12

// bossFrame is at the foot of a wide screen, between the controls, where it can't hide the face of a
// boss that stands to the north. On an upright screen it is under the inventory and the pause button.
func bossFrame(s ui.Screen, in *input.Reader) image.Rectangle {
	const height, widest, narrowest, margin = 16, 300, 150, 6
	if s.Upright() {
		top := max(inventoryArea(s, healthArea(0, 1), 2*upgradesPerRow).Max.Y+2, s.Pressable(0)*5/4, 64)
		return ui.Box(16, top, s.W-32, height)
	}
	top := s.H - 24
	left, right := freeSpan(s, in, top-bossNameHeight, s.H)
	if in.Device != input.Touchscreen {
		left = abilitiesWidth
	}
	middle := s.W / 2
	if 2*(min(middle-left, right-middle)-margin) < narrowest {
		middle = (left + right) / 2
	}
	half := min(middle-left-margin, right-middle-margin, widest/2)
	return ui.Box(middle-half, top, 2*half, height)
}

// caption names the boss, or says what its counter does, in as many words as fit a width.
func (b *bossBar) caption(width int) string {
	if b.counter == nil {
		return b.kind.Title
	}
	long := b.counter.Verb + ": " + b.counter.Fitted
	if text.Measure(long, ui.Paragraph(ui.Gold, 0)).X <= width {
		return long
	}
	return b.kind.Title + ": " + b.counter.Verb
}

func (b *bossBar) draw(c ui.Canvas, frame image.Rectangle) {
	if b.shown == 0 {
		return
	}
	c = c.Faded(3 * b.shown)
	width := frame.Dx()
	top := frame.Min.Y
	c.Shade(ui.Box(frame.Min.X+8, top-10, width-16, 18))
	c.Panel("ui/bossbar", frame)
	c.Text(b.caption(width), ui.Middle(frame).X, top-bossNameHeight, ui.Paragraph(ui.Gold, 0))
	inside := frame.Inset(4)
	upTo := func(share float64) int { return int(float64(inside.Dx()) * min(share, ui.Ease(b.shown))) }
	light := color.RGBA{0xff, 0xa0, 0x4a, 0xff}
	dark := color.RGBA{0xc2, 0x36, 0x2a, 0xff}
	if b.frozen {
		light = ui.Paper
		dark = ui.Ice
	}
	c.Fill(ui.Box(inside.Min.X, inside.Min.Y, upTo(b.trail), inside.Dy()), ui.Paper)
	c.Down(ui.Box(inside.Min.X, inside.Min.Y, upTo(b.health), inside.Dy()), light, dark)
	c.Fill(inside, ui.Alpha(ui.Gold, 0.8*float64(b.newPhase)))
	for _, phase := range b.kind.Phases {
		c.Fill(ui.Box(inside.Min.X+upTo(phase), inside.Min.Y, 1, inside.Dy()), ui.Ink)
	}
}
