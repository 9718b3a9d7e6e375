package words

// The title screen.
const (
	Game       = "Rimefall"
	Tagline    = "Freeze a guard. Change its mind."
	Continue   = "Continue"
	NewGame    = "New game"
	Levels     = "Levels"
	Horde      = "Horde"
	Lab        = "Lab"
	Settings   = "Settings"
	Quit       = "Quit"
	Back       = "Back"
	MenuHelp   = "{confirm} Select    {back} Back"
	TitleHelp  = "{confirm} Select"
	ContinueAt = "Level %d: %s"
	NewHelp    = "Put out the Furnace, before it floods your village."
	LevelsHelp = "Play again any level you have reached."
	HordeHelp  = "Endless waves that grow to thousands."
	HordeBest  = "Endless waves. Your best: %d, in wave %d."
	LabHelp    = "Spawn, chill and study any enemy."
)

// A new game, and level select.
const (
	ChooseDifficulty = "How deep is the cold?"
	Replaces         = "This replaces your campaign at level %d."
	LevelNumber      = "Level %d"
	NotReached       = "Not reached"
	NotWon           = "Not yet won"
	BestTime         = "Best %s"
	CampaignStays    = "The campaign under Continue stays as it is."
)

// Difficulties holds the title and the description of each, by its name in the stat table.
var Difficulties = map[string]struct{ Title, About string }{
	"easy":   {"Easy", "Slower guns, and fewer at once."},
	"normal": {"Normal", "The foundry as it was built."},
	"hard":   {"Hard", "Faster guns. Read them or burn."},
}

// Pause, death, results and upgrades.
const (
	Paused        = "Paused"
	PauseHelp     = "Choose a cog or an upgrade to read what it does."
	Resume        = "Resume"
	Restart       = "Restart level"
	ToTitle       = "Quit to title"
	Died          = "Melted"
	Retry         = "Retry"
	Cleared       = "Level cleared"
	Overrun       = "Overrun"
	PlayAgain     = "Play again"
	Time          = "Time"
	Kills         = "Kills"
	Infighting    = "Killed by their own"
	BestChain     = "Longest shatter chain"
	Unseen        = "Unseen"
	Deaths        = "Deaths"
	Difficulty    = "Difficulty"
	Score         = "Score"
	Wave          = "Wave"
	Best          = "Best"
	NewBest       = "New best!"
	Yes           = "Yes"
	No            = "No"
	ChooseUpgrade = "Choose a gift of the ice"
)

// Questions before something is lost.
const (
	Cancel          = "Cancel"
	ReplaceQuestion = "Start again?"
	ReplaceIt       = "Replace it"
	RestartQuestion = "Restart the level?"
	QuitQuestion    = "Quit to the title?"
	AttemptLoss     = "What you have done in this level will be lost."
	ResetQuestion   = "Reset the controls?"
	ResetLoss       = "Every key and button that you chose will be lost."
)

// Builds names the styles of play, by their names in the table of upgrades.
var Builds = map[string]string{
	"blizzard": "Blizzard", "shatter": "Shatter", "bellringer": "Bellringer", "clocksmith": "Clocksmith",
}

// BuildThemes say what each build's upgrades work on.
var BuildThemes = map[string]string{
	"blizzard": "Better frost bolts", "shatter": "Nova and shards", "bellringer": "Bell, dash, health", "clocksmith": "Cogs and Insight",
}

// Tips are shown after a death, in turn.
var Tips = []string{
	"A dash {dash} carries you through shots unharmed.",
	"The nova {nova} wipes out nearby shots, and shatters the frozen.",
	"Insight {insight} shows the next two seconds. It is never wrong.",
	"Under Insight, hold {bell} to see what the bell would do.",
	"Shatters refill Insight. So do enemies that hurt each other.",
	"The bell {bell} stuns those near it, and lures those further off.",
	"Chill slows their guns more than their legs. Spread it around.",
	"Guards have a leash. At its end they turn their backs on you.",
}

// The ending.
const (
	TheEnd = "The shift is over"
	Ending = "You ring your bell, and after a hundred years everyone stops. " +
		"Far above, the ice holds. One ember is enough for the kettle."
	Thanks = "Thank you for playing. Next time, the guards will have other quirks."
)

// Settings.
const (
	Volume             = "Volume"
	Music              = "Music"
	Effects            = "Effects"
	Fullscreen         = "Fullscreen"
	Shake              = "Screen shake"
	Flashes            = "Flashes"
	AimAssist          = "Aim assist"
	Speed              = "Game speed"
	Rebind             = "Controls"
	On                 = "On"
	Off                = "Off"
	Percent            = "%d%%"
	FlashesHelp        = "The strength of bright flashes."
	InsightControl     = "Insight"
	InsightHold        = "Hold"
	InsightToggle      = "Toggle"
	InsightControlHelp = "Hold its control, or press it on and off."
	InsightMeter       = "Insight meter"
	InsightMeterHelp   = "With no meter, Insight never runs out."

	AimAssistHelp = "For gamepad and touch. The mouse is never helped."
	SpeedHelp     = "Changes the pace of everything, and none of the rules."
	RebindHelp    = "Choose your keys and buttons."

	ResetControls = "Reset"
	Unbound       = "–"
	Waiting       = "• • •"
	PressKey      = "Press a key or a mouse button for %s, or wait to cancel."
	PressButton   = "Press a pad button for %s, or wait to cancel."
	Swapped       = "%s gave it up, and now has %s"
	Taken         = "%s gave it up."
	Reserved      = "%s is reserved."
	WrongColumn   = "%s belongs in another column."
	LastControl   = "%s is the only key for %s."
	ControlsReset = "The controls are back to their defaults."
)

// Slots heads the columns of the controls screen.
var Slots = [...]string{"Key", "Second key", "Gamepad"}

// Notices.
const (
	SaveDamaged     = "%s was damaged (%v). It is kept as %s, and a fresh one is in use."
	SaveRepaired    = "%s had %v. It is kept as %s, and all the rest of it is in use."
	LeftBehind      = "Another window has changed the campaign. Continue, on the title, leads to that one."
	DropFolder      = "The map needs %s, which wasn't dropped with it. Drop the folder that holds the map and its files."
	SaveNewer       = "%s is from a newer Rimefall. It is left as it is, so changes to it won't be saved."
	SaveUnavailable = "Progress and settings may not be saved: %v"
	TreesReloaded   = "Trees reloaded."
	LevelReloaded   = "Level reloaded."
	NoWatching      = "Files won't reload when saved: %v"
	UnknownPad      = "The buttons of the gamepad %s are unknown, so it can't be used. Try its XInput mode, if it has one."
	MoreInLog       = "… the rest is in the console."
)
