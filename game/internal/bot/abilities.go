package bot

import (
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

var abilities = entities.PlayerAbilities()

// decision is what the bot has settled on by the time that it chooses its buttons.
type decision struct {
	*situation
	target       *seenEnemy    // nil if there is nobody to shoot at
	aboutToBeHit bool          // walking won't avoid a hit
	dodgeByDash  bool          // a dash will
	aimedFor     world.Buttons // the button that the pointer is in place for
}

// tactics says when to use each ability, by its name. One that isn't here is
// used whenever it is ready and the bot is shooting at an enemy.
var tactics = map[string]func(*decision) bool{
	"bolt": func(d *decision) bool { return d.aimedFor == world.Bolt },
	"nova": wantsNova,
	"bell": func(d *decision) bool { return d.aimedFor == world.Bell },
	"dash": func(d *decision) bool { return d.dodgeByDash },
}

// chooseButtons returns the buttons to hold until the next decision.
func chooseButtons(d *decision) world.Buttons {
	var buttons world.Buttons
	for _, a := range abilities {
		if d.wants(a) {
			buttons |= world.Buttons(a.Button)
		}
	}
	return buttons
}

func (d *decision) wants(a entities.PlayerAbility) bool {
	if tactic, ok := tactics[a.Name]; ok {
		return tactic(d)
	}
	return a.Recharge(d.me).Ready() && d.target != nil && d.aimedFor == world.Bolt
}

// wantsNova reports whether a nova would shatter someone, push back a crowd, or stop a hit.
func wantsNova(d *decision) bool {
	stats := &d.me.Stats
	hitsCloseBarrel := slices.ContainsFunc(d.barrels, func(barrel geom.Vec) bool {
		return barrel.Near(d.me.Pos, stats.NovaRadius+safeMargin) && barrelTooClose(d.situation, barrel)
	})
	if !d.me.Nova.Ready() || hitsCloseBarrel {
		return false
	}
	caught := 0
	for i := range d.enemies {
		enemy := &d.enemies[i]
		if !enemy.inSight || enemy.harmless || !enemy.pos.Near(d.me.Pos, stats.NovaRadius+enemy.kind.Radius-safeMargin/2) {
			continue
		}
		if enemy.frozen() {
			return true
		}
		caught++
	}
	cannotDodge := d.aboutToBeHit && !d.dodgeByDash
	return cannotDodge || caught >= 3 || caught >= 2 && stats.NovaStacks > 0
}
