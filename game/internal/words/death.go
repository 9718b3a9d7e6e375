package words

// What killed the player.
const (
	KilledByKind   = "Killed by the %s."
	KilledByGuard  = "Killed by %s."
	KilledByBarrel = "Killed by a barrel. It thought nothing of it."
	KilledByVent   = "Killed by a vent. It was right on time."
	ItThought      = `It was thinking: "%s"`
	ItsOrder       = `Its last order: "%s"`
)
