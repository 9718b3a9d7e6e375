package play

import (
	"fmt"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// HUD is what is drawn over the world in play. It remembers events, to react to them for a moment.
type HUD struct {
	hurt, healed  flash
	healthChanged flash
	abilities     abilityBar
	hand          handDisplay
	boss          bossBar
	banner        banner
}

// HUDContext is what the HUD shows besides the world.
type HUDContext struct {
	Input       *input.Reader
	Settings    save.Settings
	Clock       float64 // seconds, for idle animations
	HordeRecord int     // the score to beat
	NoPrompts   bool    // the abilities go without their keys, as in a replay
	ToScreen    func(tiles geom.Vec) geom.Vec
	CanOpen     bool         // Rewire has an enemy to open
	Choosing    bool         // an enemy is open, and has the touches
	Marked      input.Action // whose button a lesson draws the eye to, or ""

	gauge gauge // of Insight
}

// flash is 1 when something has just happened, and falls to 0.
type flash float64

func (a *flash) fade(by float64) { *a = max(*a-flash(by), 0) }

// Observe takes in the events of a tick.
func (h *HUD) Observe(w *world.World) {
	for _, m := range w.Marks() {
		if m.Kind.Boss() && w.Level().Mode == levels.Campaign && h.banner.heading != m.Kind.Title {
			h.banner = banner{heading: m.Kind.Title, below: m.Kind.About, boss: true}
		}
	}
	for _, e := range w.Events() {
		h.boss.observe(e)
		h.hand.observe(e, w.Rules())
		switch {
		case e.Kind == entities.Damaged && e.Faction == entities.Mage:
			h.hurt = 1
			h.healthChanged = 1
		case e.Kind == entities.Healed && e.Faction == entities.Mage:
			h.healed = 1
			h.healthChanged = 1
		case e.Kind == entities.WaveStarted:
			h.banner = banner{heading: fmt.Sprintf(words.WaveNumber, int(e.Amount)), noBand: true}
		case e.Kind == entities.Upgraded:
			u := w.Rules().Upgrade(e.Name)
			h.banner.below = text.Em(u.Title) + ": " + u.About
		case e.Kind == entities.Recharged || e.Kind == entities.NotReady:
			h.abilities.observe(e)
		}
	}
}

// Update lets dt seconds pass.
func (h *HUD) Update(w *world.World, dt float64) {
	h.hurt.fade(dt / 0.4)
	h.healed.fade(dt / 0.4)
	h.healthChanged.fade(dt / healthShownFor)
	h.abilities.update(dt)
	h.hand.update(dt)
	h.boss.update(w, dt)
	h.banner.age += dt
}
