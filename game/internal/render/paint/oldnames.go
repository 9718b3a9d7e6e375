package paint

// Old names of Clamp01, FrameAt and Red.
var (
	Unit  = Clamp01
	Along = FrameAt
	Enemy = Red
)
