package game

import (
	"fmt"
	"image"
	"math"
	"strconv"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// hud is what is drawn over the world in play. It remembers events, to react to them for a moment.
type hud struct {
	hurt, healed afterglow
	abilities    abilityBar
	boss         bossBar
	banner       banner
}

// afterglow is 1 when something has just happened, and falls to 0.
type afterglow float64

func (a *afterglow) fade(by float64) { *a = max(*a-afterglow(by), 0) }

func (h *hud) observe(w *world.World) {
	for _, m := range w.Marks() {
		if m.Kind.Boss() && w.Level().Mode == levels.Campaign && h.banner.heading != m.Kind.Title {
			h.banner = banner{heading: m.Kind.Title, below: m.Kind.About, grand: true}
		}
	}
	for _, e := range w.Events() {
		h.boss.observe(e)
		switch {
		case e.Kind == entities.Damaged && e.Faction == entities.Mage:
			h.hurt = 1
		case e.Kind == entities.Healed && e.Faction == entities.Mage:
			h.healed = 1
		case e.Kind == entities.WaveStarted:
			h.banner = banner{heading: fmt.Sprintf(words.WaveNumber, int(e.Amount)), sheer: true}
		case e.Kind == entities.Upgraded:
			u := w.Rules().Upgrade(e.Name)
			h.banner.below = text.Em(u.Title) + ": " + u.About
		case e.Kind == entities.Recharged || e.Kind == entities.NotReady:
			h.abilities.observe(e)
		}
	}
}

func (h *hud) update(w *world.World, dt float64) {
	h.hurt.fade(dt / 0.4)
	h.healed.fade(dt / 0.4)
	h.abilities.update(dt)
	h.boss.update(w, dt)
	h.banner.age += dt
}

func (h *hud) draw(g *game, c ui.Canvas, w *world.World) {
	if w.Level().Mode == levels.Horde {
		drawHordeScore(g, c, w)
	}
	h.drawBelongings(g, c, w.Player())
	if g.input.Device == input.Touchscreen {
		h.abilities.drawTouch(g, c, w.Player())
	} else {
		h.abilities.draw(g, c, w.Player())
	}
	h.boss.draw(c)
	h.banner.draw(c)
}

const (
	heartPitch  = 14
	heartHealth = 2
)

func heartCount(health float64) int { return int(math.Ceil(health / heartHealth)) }

func drawHearts(c ui.Canvas, first image.Point, health, most float64) {
	for i := range heartCount(most) {
		name := "ui/heart/empty"
		switch left := health - float64(i*heartHealth); {
		case left > 1:
			name = "ui/heart/full"
		case left > 0:
			name = "ui/heart/half"
		}
		c.Icon(name, first.Add(image.Pt(i*heartPitch, 0)))
	}
}

func (h *hud) drawBelongings(g *game, c ui.Canvas, p *entities.Player) {
	c.Shade(ui.Box(0, 0, heartCount(p.MaxHealth)*heartPitch, 14))
	bounce := 3 * math.Sin(math.Pi*float64(h.healed))
	if p.Health <= heartHealth {
		bounce += 2 * math.Pow(max(math.Sin(7*g.clock), 0), 4) // a heartbeat
	}
	shake := 3 * float64(h.hurt) * math.Sin(70*g.clock) * g.store.Settings.Shake.Share()
	drawHearts(c.Moved(shake, -bounce), image.Pt(14, 14), p.Health, p.MaxHealth)
	if x := 22 + heartCount(p.MaxHealth)*heartPitch; p.Keys > 0 {
		c.Icon("ui/key", image.Pt(x, 13))
		c.Text(fmt.Sprintf(words.KeyCount, p.Keys), x+10, 8, ui.Label(ui.Gold, text.Left))
	}
	// The icons are made for cards. Here they are drawn finer, to keep out of the way.
	small := c.Moved(8, 25).Faded(0.9)
	small.Unit = (c.Unit + 1) / 2
	const pitch, perRow = 25, 6
	for i, id := range p.Upgrades {
		small.Icon("upgrade/"+id, image.Pt(12+i%perRow*pitch, 12+i/perRow*pitch))
	}
}

func drawHordeScore(g *game, c ui.Canvas, w *world.World) {
	x, score, best := c.W-9, w.Score(), int(g.store.Progress.Horde.Score)
	if g.input.Device == input.Touchscreen {
		x -= 30 // clear of the pause button
	}
	c.Shade(image.Rect(x-66, 0, c.W+1, 38))
	style := ui.Heading(ui.Paper)
	if style.Align = text.Right; best > 0 && score.Points > best {
		style.Color = ui.Gold
	}
	c.Text(strconv.Itoa(score.Points), x, 3, style)
	if score.Wave > 0 {
		c.Text(text.Em(fmt.Sprintf(words.WaveNumber, score.Wave))+"  "+fmt.Sprintf(words.Alive, len(w.Enemies())), x, 26, ui.Label(ui.Mist, text.Right))
	}
	if best > 0 {
		c.Text(words.Best+" "+strconv.Itoa(best), x, 38, ui.Label(ui.Mist, text.Right))
	}
}
