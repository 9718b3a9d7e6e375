package words

// Mods.
const (
	Mods          = "Mods"
	ModsHelp      = "Play what others have made."
	NoModHelp     = "Back to the game with no mod."
	ModOnTitle    = "Mod: %s"
	DropMod       = "Drop a mod's zip or folder on this page to play it."
	DropOrKeepMod = "Drop a mod's zip or folder on this window, or keep it in %s"
	ModEnd        = "The end"
	ModReloaded   = "Mod reloaded"
)
