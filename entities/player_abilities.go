package entities

import "slices"

// PlayerAbility is a row of the table of the player's abilities. The simulation,
// the bindings, the HUD, the touch controls, the prompts and the bot all read it.
type PlayerAbility struct {
	Name  string // in the settings file, in events, in a hint's {name}, and in the icon "ability/name"
	Title string // as the player reads it

	// The default controls, by their names in the settings file.
	Key, SpareKey, PadButton string

	// Primary marks the attack that is held down. Its cooldown is too short to show or
	// announce, a dash interrupts it, and on a touch screen the aiming thumb fires it.
	Primary bool
	// Movement marks an ability that moves the player. Within a tick it acts before
	// the others, and its touch button is the nearest to the thumb.
	Movement bool

	// Button is its bit in Controls.Buttons and in world.Buttons.
	Button uint8

	recharge func(*Player) *Recharge
	cooldown func(*Stats) float64 // in seconds
	use      func(*Player, Controls)
	update   func(*Player) // optional: runs every tick, for what a use leaves behind
}

// playerAbilities is the table. Replays store the buttons, so a row's Button never changes.
var playerAbilities = []PlayerAbility{
	{
		Name: "bolt", Title: "Frost bolt", Button: 1 << 0, Primary: true,
		Key: "MouseLeft", PadButton: "PadRT",
		recharge: func(p *Player) *Recharge { return &p.Bolt },
		cooldown: func(s *Stats) float64 { return s.BoltCooldown },
		use:      (*Player).castBolt,
	},
	{
		Name: "nova", Title: "Nova", Button: 1 << 1,
		Key: "MouseRight", SpareKey: "E", PadButton: "PadRB",
		recharge: func(p *Player) *Recharge { return &p.Nova },
		cooldown: func(s *Stats) float64 { return s.NovaCooldown },
		use:      (*Player).castNova,
	},
	{
		Name: "bell", Title: "Bell", Button: 1 << 2,
		Key: "Q", PadButton: "PadX",
		recharge: func(p *Player) *Recharge { return &p.Bell },
		cooldown: func(s *Stats) float64 { return s.BellCooldown },
		use:      (*Player).throwBell,
		update:   (*Player).updateBells,
	},
	{
		Name: "dash", Title: "Dash", Button: 1 << 3, Movement: true,
		Key: "Space", PadButton: "PadLB",
		recharge: func(p *Player) *Recharge { return &p.Dash },
		cooldown: func(s *Stats) float64 { return s.DashCooldown },
		use:      (*Player).startDash,
		update:   (*Player).updateTrail,
	},
}

// PlayerAbilities returns the player's abilities, in the order of the HUD.
func PlayerAbilities() []PlayerAbility { return slices.Clone(playerAbilities) }

// Recharge returns the state of a player's cooldown for this ability.
func (a PlayerAbility) Recharge(p *Player) Recharge { return *a.recharge(p) }
