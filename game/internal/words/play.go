package words

// The HUD.
const (
	WaveNumber = "Wave %d"
	Alive      = "%d alive"
	KeyCount   = "×%d"
	Held       = "Paused by the debugger"
	Meter      = "%.0f ticks and %.0f frames a second\n" +
		"%d enemies, %d on screen\n" +
		"%d shots, %d particles\n" +
		"AI %.2f, collisions %.2f, rest %.2f ms a tick\n" +
		"Drawing %.2f ms, %d sprites, %d batches"
)

// The Lab.
const (
	LabTools     = "Tools"
	LabKind      = "Enemy"
	LabSpawn     = "Spawn"
	LabEffect    = "Effect"
	LabApply     = "Apply to all"
	LabInvisible = "Invisible"
	LabPause     = "Pause"
	LabStep      = "Step a tick"
	LabClear     = "Remove all"
	LabCog       = "Cog"
	LabTake      = "Take it"
	LabTick      = "Paused at tick %d"
	PlotTitle    = "Speed, and ▼ each shot"
	PlotLeaf     = "Attack is a leaf: stops to shoot"
	PlotNoAttack = "Its tree has no attack"
	PlotService  = "Attack is a service: never stops"
)

// LabEffects names the effects, by the world's names for them.
var LabEffects = map[string]string{"chill": "Chill", "freeze": "Freeze", "stun": "Stun", "stagger": "Stagger"}
