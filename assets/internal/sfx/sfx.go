// Package sfx holds the recipe of every sound effect. Most have three parts: a
// transient that says when, a body that says what, and a tail that says how big.
package sfx

import "github.com/rimefall/rimefall/assets/internal/synth"

// Effect is one sound.
type Effect struct {
	Name     string
	recipe   func() patch
	Loudness Loudness
	trim     float64 // the decibels that bring the recipe to its Loudness; soundcheck prints the gap
	room     synth.Room
}

// Loudness is how loud an effect is meant to be, in decibels, as meter.Loudness
// measures it over Window.
type Loudness float64

// The more often a sound is heard, the quieter it is.
const (
	Faint    Loudness = -35
	Soft     Loudness = -26
	Frequent Loudness = -22
	Plain    Loudness = -19
	Big      Loudness = -15
)

// Window is about the time in seconds over which the ear sums a short sound.
const Window = .1

var (
	dry   = synth.Room{}
	small = synth.Room{Wet: .16, Decay: .6}
	hall  = synth.Room{Wet: .2, Decay: 1.4}
)

// Clip returns a new clip of the effect.
func (e Effect) Clip() *synth.Clip {
	return synth.NewClip(e.recipe().Gain(synth.Amplitude(e.trim)), e.room)
}

// Effects lists them all.
var Effects = []Effect{
	// The player.
	{"frost_bolt", frostBolt, Frequent, -11.5, dry},
	{"lance", lance, Plain, -13, small},
	{"nova", nova, Big, -10.5, hall},
	{"bell_throw", bellThrow, Frequent, -12, small},
	{"bell_ring", bellRing, Big, -12.5, hall},
	{"dash", dash, Frequent, -13, dry},
	{"step_left", step(150), Faint, -17, dry},
	{"step_right", step(178), Faint, -17.5, dry},
	{"bell_ready", bellReady, Soft, -18.5, small},
	{"dash_ready", dashReady, Faint, -23.5, dry},
	{"nova_ready", novaReady, Soft, -19.5, small},
	{"not_ready", notReady, Soft, -19.5, dry},
	{"hurt", hurt, Big, -11.5, small},
	{"low_health", lowHealth, Frequent, -9, dry},
	{"player_death", playerDeath, Big, -12, hall},

	// Hits, and what ice does.
	{"hit_enemy", hitEnemy, Plain, -11, dry},
	{"hit_wall", hitWall, Soft, -11.5, dry},
	{"hit_ice", hitIce, Plain, -8.5, small},
	{"fizzle", fizzle, Faint, -25.5, dry},
	{"chill_1", chill(1), Soft, -17.5, small},
	{"chill_2", chill(2), Frequent, -14.5, small},
	{"chill_3", chill(3), Frequent, -14.5, small},
	{"freeze", freeze, Plain, -12, small},
	{"thaw", thaw, Soft, -13, small},
	{"shatter_1", shatter(1), Big, -10, hall},
	{"shatter_2", shatter(2), Big, -10.5, hall},
	{"shatter_3", shatter(3), Big, -10.5, hall},
	{"shatter_4", shatter(4), Big, -10.5, hall},
	{"shatter_5", shatter(5), Big, -10.5, hall},
	{"shatter_6", shatter(6), Big, -11, hall},
	{"shatter_7", shatter(7), Big, -10.5, hall},
	{"shatter_8", shatter(8), Big, -10.5, hall},
	{"stun", stun, Frequent, -17.5, small},
	{"stagger", stagger, Frequent, -14, dry},
	{"resist", resist, Frequent, -14.5, dry},

	// Enemies.
	{"notice", notice, Plain, -17.5, small},
	{"shout", shout, Frequent, -22.5, hall},
	{"search", search, Frequent, -20.5, small},
	{"give_up", giveUp, Soft, -22.5, small},
	{"sidestep", sidestep, Soft, -16.5, dry},
	{"windup_light", windUp(.4, 330, 5), Soft, -15.5, dry},
	{"windup_medium", windUp(.6, 185, 8), Frequent, -11.5, dry},
	{"windup_heavy", windUp(.9, 92, 13), Plain, -7.5, small},
	{"bolt", enemyBolt, Frequent, -19.5, small},
	{"bullet", bullet, Frequent, -11.5, dry},
	{"orb", orb, Plain, -11.5, small},
	{"slam", slam, Big, -10.5, hall},
	{"lunge", lunge, Plain, -13.5, dry},
	{"charge", charge, Plain, -10.5, small},
	{"crash", crash, Big, -10.5, hall},
	{"heal", heal, Frequent, -13.5, small},
	{"repair", repair, Frequent, -8.5, small},
	{"alarm", alarm, Plain, -19.5, hall},
	{"death_small", deathSmall, Plain, -13.5, small},
	{"death_large", deathLarge, Big, -11, hall},
	{"spawn_mark", spawnMark, Soft, -18.5, small},
	{"spawn", spawn, Frequent, -11.5, small},
	{"roar", roar, Big, -9, hall},
	{"boss_phase", bossPhase, Big, -10.5, hall},
	{"boss_death", bossDeath, Big, -14.5, hall},

	// Cogs, and what comes of them.
	{"cogs_open", cogsOpen, Frequent, -12, small},
	{"cogs_close", cogsClose, Soft, -14, dry},
	{"cog_point", cogPoint, Soft, -6.5, dry},
	{"cog_pull", cogPull, Big, -7.5, hall},
	{"cog_stow", cogStow, Frequent, -12, small},
	{"cog_fit", cogFit, Plain, -9, small},
	{"cog_wear", cogWear, Plain, -14, small},
	{"cog_use", cogUse, Faint, -21, dry},
	{"cog_worn_out", cogWornOut, Plain, -7.5, small},
	{"cog_drop", cogDrop, Frequent, -9, small},
	{"cog_burn_out", cogBurnOut, Plain, -7, small},
	{"refit", refit, Plain, -6.5, small},
	{"ice_crack", iceCrack, Plain, -5.5, small},
	{"armour_hit", armourHit, Frequent, -11, dry},
	{"armour_break", armourBreak, Big, -8, hall},
	{"infighting", infighting, Frequent, -12, small},
	{"infighting_kill", infightingKill, Plain, -14, hall},
	{"rebuild", rebuild, Plain, -9, small},
	{"taunt", taunt, Frequent, -19, small},
	{"frost_pulse", frostPulse, Plain, -13.5, small},
	{"magnet", magnet, Plain, -8.5, small},

	// Rooms.
	{"door_open", doorOpen, Frequent, -11, small},
	{"door_shut", doorShut, Plain, -11, hall},
	{"locked", locked, Frequent, -8.5, small},
	{"key", key, Plain, -13.5, small},
	{"heart", heart, Plain, -14, small},
	{"barrel_fire", barrelFire, Big, -13.5, hall},
	{"barrel_frost", barrelFrost, Big, -10.5, hall},
	{"vent_warning", ventWarning, Soft, -19, dry},
	{"vent_eruption", ventEruption, Frequent, -14.5, small},
	{"exit", exit, Plain, -13, hall},
	{"wave_start", waveStart, Big, -11, hall},

	// The interface.
	{"insight_in", insightIn, Frequent, -14.5, hall},
	{"insight_out", insightOut, Frequent, -13, small},
	{"insight_empty", insightEmpty, Frequent, -11, small},
	{"insight_low", insightLow, Frequent, -9, small},
	{"insight_gain", insightGain, Soft, -15, small},
	{"insight_ready", insightReady, Soft, -20, small},
	{"menu_move", menuMove, Soft, -12.5, dry},
	{"menu_confirm", menuConfirm, Frequent, -15.5, small},
	{"menu_back", menuBack, Soft, -16, small},
	{"upgrade", upgrade, Plain, -13, hall},
	{"win", win, Big, -10.5, hall},
	{"lose", lose, Plain, -15.5, hall},
}
