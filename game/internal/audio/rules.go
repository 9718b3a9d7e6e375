package audio

import "time"

// rule says how a sound shares the mixer with the others.
type rule struct {
	priority   priority
	copies     int           // of it that may sound at once
	gap        time.Duration // from one start to the next
	fixedPitch bool          // its pitch means something, so it isn't varied
	duck       time.Duration // for which the music is turned down
}

// priority decides who gets a voice when there are too few.
type priority uint8

const (
	background priority = iota // nobody would miss it
	action
	warning // the player has to react, or has just acted
	vital
)

const ms = time.Millisecond

var usualRule = rule{priority: action, copies: 3, gap: 50 * ms}

// rules lists the sounds that don't follow usualRule.
var rules = map[string]rule{
	"step_left":  {priority: background, copies: 1},
	"step_right": {priority: background, copies: 1},
	"hit_wall":   {priority: background, copies: 2, gap: 60 * ms},
	"fizzle":     {priority: background, copies: 2, gap: 90 * ms},
	"thaw":       {priority: background, copies: 2, gap: 150 * ms},
	"sidestep":   {priority: background, copies: 2, gap: 200 * ms},
	"give_up":    {priority: background, copies: 2, gap: 400 * ms},
	"spawn":      {priority: background, copies: 2, gap: 150 * ms},
	"spawn_mark": {priority: background, copies: 2, gap: 400 * ms},

	"chill_1":       {priority: action, copies: 2, gap: 70 * ms, fixedPitch: true},
	"chill_2":       {priority: action, copies: 2, gap: 70 * ms, fixedPitch: true},
	"chill_3":       {priority: action, copies: 2, gap: 70 * ms, fixedPitch: true},
	"freeze":        {priority: action, copies: 2, gap: 90 * ms, fixedPitch: true},
	"search":        {priority: action, copies: 2, gap: 400 * ms},
	"shout":         {priority: action, copies: 1, gap: 900 * ms},
	"stun":          {priority: action, copies: 2, gap: 200 * ms},
	"stagger":       {priority: action, copies: 2, gap: 120 * ms},
	"resist":        {priority: action, copies: 2, gap: 200 * ms},
	"repair":        {priority: action, copies: 2, gap: 300 * ms},
	"heal":          {priority: action, copies: 1, gap: 400 * ms},
	"locked":        {priority: action, copies: 1, gap: 700 * ms},
	"vent_eruption": {priority: action, copies: 2, gap: 250 * ms},

	"frost_bolt":    {priority: warning, copies: 3, gap: 30 * ms},
	"lance":         {priority: warning, copies: 2, gap: 30 * ms},
	"nova":          {priority: warning, copies: 2, gap: 50 * ms},
	"dash":          {priority: warning, copies: 1},
	"bell_throw":    {priority: warning, copies: 1},
	"bell_ring":     {priority: warning, copies: 2, gap: 50 * ms},
	"dash_ready":    {priority: background, copies: 1, fixedPitch: true},
	"bell_ready":    {priority: warning, copies: 1, fixedPitch: true},
	"nova_ready":    {priority: warning, copies: 1, fixedPitch: true},
	"notice":        {priority: warning, copies: 2, gap: 250 * ms},
	"alarm":         {priority: warning, copies: 1, gap: 1100 * ms},
	"windup_light":  {priority: warning, copies: 3, gap: 80 * ms},
	"windup_medium": {priority: warning, copies: 2, gap: 80 * ms},
	"windup_heavy":  {priority: warning, copies: 2, gap: 80 * ms},
	"vent_warning":  {priority: warning, copies: 2, gap: 250 * ms},
	"shatter_1":     shatterRule, "shatter_2": shatterRule, "shatter_3": shatterRule, "shatter_4": shatterRule,
	"shatter_5": shatterRule, "shatter_6": shatterRule, "shatter_7": shatterRule, "shatter_8": shatterRule,

	"hurt":          {priority: vital, copies: 1, duck: 250 * ms},
	"low_health":    {priority: vital, copies: 1, fixedPitch: true},
	"player_death":  {priority: vital, copies: 1, duck: 1500 * ms},
	"roar":          {priority: vital, copies: 1, gap: 1000 * ms},
	"boss_phase":    {priority: vital, copies: 1, duck: 1200 * ms},
	"boss_death":    {priority: vital, copies: 1, duck: 3500 * ms},
	"wave_start":    jingleRule,
	"key":           jingleRule,
	"heart":         jingleRule,
	"exit":          jingleRule,
	"upgrade":       {priority: vital, copies: 1, gap: 500 * ms, fixedPitch: true, duck: 900 * ms},
	"win":           {priority: vital, copies: 1, fixedPitch: true, duck: 2400 * ms},
	"lose":          {priority: vital, copies: 1, fixedPitch: true, duck: 2000 * ms},
	"not_ready":     {priority: vital, copies: 1, gap: 200 * ms, fixedPitch: true},
	"insight_low":   jingleRule,
	"insight_ready": jingleRule,
	"insight_gain":  {priority: warning, copies: 1, gap: 200 * ms, fixedPitch: true},
	"insight_in":    jingleRule,
	"insight_out":   jingleRule,
	"menu_move":     jingleRule,
	"menu_confirm":  jingleRule,
	"menu_back":     jingleRule,

	"insight_empty":   jingleRule,
	"cogs_open":       jingleRule,
	"cogs_close":      jingleRule,
	"cog_point":       jingleRule,
	"cog_stow":        jingleRule,
	"cog_wear":        jingleRule,
	"cog_worn_out":    jingleRule,
	"cog_pull":        {priority: vital, copies: 2, fixedPitch: true, duck: 350 * ms},
	"cog_fit":         {priority: vital, copies: 2, fixedPitch: true, duck: 350 * ms},
	"cog_use":         {priority: background, copies: 1, gap: 150 * ms},
	"infighting":      {priority: action, copies: 2, gap: 120 * ms},
	"infighting_kill": {priority: warning, copies: 1, gap: 500 * ms, fixedPitch: true},
	"taunt":           {priority: action, copies: 1, gap: 1500 * ms, fixedPitch: true},
}

var (
	shatterRule = rule{priority: action, copies: 2, gap: 70 * ms, fixedPitch: true}
	jingleRule  = rule{priority: vital, copies: 2, gap: 30 * ms, fixedPitch: true}
)

func ruleFor(name string) rule {
	if r, ok := rules[name]; ok {
		return r
	}
	return usualRule
}
