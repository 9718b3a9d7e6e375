package words

// Pulling, fitting and wearing cogs. A cog's own verb and sentences are in its row of the table.
const (
	CogPull = "Pull"
	CogFit  = "Fit"

	CogOffer      = "{rewire} Rewire"
	CogFirstOffer = "{rewire} Pull a cog"
	CogFirstFit   = "{rewire} Fit your cog"
	CogNextStep   = "You carry a cog. Freeze another enemy, and fit it with {rewire}"
	CogCrossfire  = "A rewired enemy hurts you and its own alike, and they hit back. Lead it into them"
	CogRefitted   = "A disarmed enemy runs to one that repairs, and gets its weapon back"
	CogArmour     = "Armour shrugs off your ice. The attacks of a rewired enemy break it"
	CogTempered   = "This one is tempered: it can't be shattered, but it can be rewired"
	CogCracked    = "Cracked! Open it with {rewire} before it shatters"
	CogKinDoor    = "This door opens only for an enemy. Lead one here, or force it with bolts"
	CogTurnedBack = "Your turncoat's cog has burnt out. It is against you again"
	CogNoSubject  = "Freeze an enemy first"
	CogTooFar     = "Get closer, and in sight of it"
	CogNoneToWear = "You carry no cog that can be worn"

	CogPointMouse = "Point at a cog, and click"
	CogPointPad   = "Point with {aim} or {move}, and press {rewire}"
	CogPointTouch = "Touch a cog to read it, and lift to choose"
	CogPullHelp   = "Pull one of its cogs, to carry it."
	CogFitHelp    = "Fit one of yours, and it hurts its own side."

	CogPullIt   = "Pull its %s cog, to carry"
	CogFitIt    = "Fit your %s cog to it"
	CogDrops    = "Your hand is full: you drop %s."
	CogTurns    = "Its attacks now hurt other enemies too."
	CogTakeBack = "You take it back"
	CogOnBoss   = "A boss burns it out in %g seconds."
	CogWearHere = "{wear} Or wear the cog. %s."
	CogYoursFor = "Yours for %.0f s"
	CogBurntOut = "Burnt out!"
	CogUsesLeft = "%s ×%d"
	CogCanWear  = "{wear} Wear"

	CogFittedHelp = "Fitted: %s"
	CogCarried    = "%s, fitted: %s."
	CogWornHelp   = "Worn: %s."
	CogWearing    = "%s, which you wear: %s."
)
