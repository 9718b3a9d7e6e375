package audio

import (
	"cmp"

	"github.com/rimefall/rimefall/entities"
)

// plainSounds holds the events that always sound the same.
var plainSounds = [entities.EventKinds]string{
	entities.NovaCast:    "nova",
	entities.BellThrown:  "bell_throw",
	entities.BellRang:    "bell_ring",
	entities.Dashed:      "dash",
	entities.NotReady:    "not_ready",
	entities.Upgraded:    "upgrade",
	entities.Froze:       "freeze",
	entities.Thawed:      "thaw",
	entities.Stunned:     "stun",
	entities.Staggered:   "stagger",
	entities.Resisted:    "resist",
	entities.Impact:      "hit_wall",
	entities.Quenched:    "fizzle",
	entities.Noticed:     "notice",
	entities.Searched:    "search",
	entities.GaveUp:      "give_up",
	entities.Sidestepped: "sidestep",
	entities.Crashed:     "crash",
	entities.Mended:      "repair",
	entities.Shouted:     "shout",
	entities.Alarmed:     "alarm",
	entities.Phased:      "boss_phase",
	entities.Marked:      "spawn_mark",
	entities.Spawned:     "spawn",
	entities.WaveStarted: "wave_start",
	entities.DoorOpened:  "door_open",
	entities.DoorShut:    "door_shut",
	entities.DoorLocked:  "locked",
	entities.VentWarned:  "vent_warning",
	entities.VentErupted: "vent_eruption",
	entities.Won:         "exit",

	entities.CogPulled:   "cog_pull",
	entities.CogFitted:   "cog_fit",
	entities.CogWorn:     "cog_wear",
	entities.CogWornOut:  "cog_worn_out",
	entities.CogDropped:  "cog_drop",
	entities.CogBurntOut: "cog_burn_out",
	entities.Refitted:    "refit",
	entities.Countered:   "refit",
	entities.Cracked:     "ice_crack",
	entities.ArmourHit:   "armour_hit",
	entities.ArmourBroke: "armour_break",
	entities.Rebuilt:     "rebuild",
	entities.Taunted:     "taunt",
}

var (
	chillSounds   = []string{"chill_1", "chill_2", "chill_3"}
	shatterSounds = []string{"shatter_1", "shatter_2", "shatter_3", "shatter_4", "shatter_5", "shatter_6", "shatter_7", "shatter_8"}

	// formSounds are for the abilities whose row names no sound.
	formSounds = map[entities.Form]string{entities.Shot: "bolt", entities.Slam: "slam", entities.Rush: "lunge", entities.Summon: "roar"}
)

const (
	mediumWindUp = .5  // seconds
	heavyWindUp  = .75 // seconds
	largeRadius  = .5  // tiles
)

// soundOf names the sound of an event.
func soundOf(e *entities.Event) string {
	mage := e.ID == entities.PlayerID
	switch e.Kind {
	case entities.BoltCast:
		return either(e.Name == "lance", "lance", "frost_bolt")
	case entities.Recharged:
		return e.Name + "_ready"
	case entities.Damaged:
		return either(mage, "hurt", either(e.Name == "ice", "hit_ice", "hit_enemy"))
	case entities.Died:
		return either(mage, "player_death", deathSound(e.Enemy))
	case entities.Healed:
		return either(mage, "heart", "heal")
	case entities.PickedUp:
		return either(mage, either(e.Name == "key", "key", "heart"), "heal")
	case entities.Chilled:
		return nth(chillSounds, e.Amount)
	case entities.Shattered:
		return nth(shatterSounds, e.Amount)
	case entities.WoundUp:
		return windUpSound(e.Ability.Windup)
	case entities.Attacked:
		return cmp.Or(e.Ability.Sound, formSounds[e.Ability.Form])
	case entities.BarrelBurst:
		return either(e.Name == "frost", "barrel_frost", "barrel_fire")
	case entities.CogUsed:
		if e.Ability != nil && e.Ability.Form == entities.Slam {
			return cmp.Or(e.Ability.Sound, formSounds[e.Ability.Form])
		}
		return "cog_use"
	case entities.Infighting:
		return either(e.Name == "kill", "infighting_kill", "infighting")
	default:
		return plainSounds[e.Kind]
	}
}

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

// nth counts from 1, and stays on the last.
func nth(sounds []string, n float64) string { return sounds[max(1, min(int(n), len(sounds)))-1] }

func deathSound(kind *entities.Kind) string {
	switch {
	case kind != nil && kind.Boss():
		return "boss_death"
	case kind != nil && kind.Radius >= largeRadius:
		return "death_large"
	default:
		return "death_small"
	}
}

func windUpSound(seconds float64) string {
	switch {
	case seconds >= heavyWindUp:
		return "windup_heavy"
	case seconds >= mediumWindUp:
		return "windup_medium"
	default:
		return "windup_light"
	}
}
