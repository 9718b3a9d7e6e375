package words

// Recording.
const (
	RecordingTo = "Recording to %s"
	NotRecorded = "This run is no longer being recorded: %v"
	CrashKept   = "Rimefall crashed. Please attach the replay of the last run to a report:\n%s"
)

// The replay viewer.
const (
	ReplayTag        = "Replay"
	ReplayOtherRules = "Recorded under rules %d, not %d: shown from its saved views"
	ReplayDiffers    = "This build plays it differently: shown from its saved views"
	ReplaySeeking    = "Seeking…"
	ReplayTick       = "Tick %d"
	ReplayEnd        = "The end"
	ReplayCut        = "The recording stops here"
	ReplayCrash      = "The game crashed here"

	ReplayPlay  = "Play"
	ReplayPause = "Pause"
	ReplaySeek  = "Seek"
	ReplaySpeed = "Speed"
	ReplayStep  = "Step"
	ReplayMinds = "Insight"
	ReplayQuit  = "Quit"
)

// The replay of a run that has just ended.
const (
	Watch          = "Watch"
	SaveReplay     = "Save replay"
	ReplaySaved    = "Saved as %s"
	ReplayNotSaved = "The replay was not saved: %v"
)
