package words

// Pulling, fitting and wearing cogs. A cog's own verb and sentences are in its row of the table.
const (
	CogPull = "Pull"
	CogFit  = "Fit"

	CogOffer      = "{rewire} Rewire"
	CogFirstOffer = "{rewire} Pull a cog"
	CogFirstFit   = "{rewire} Fit your cog"
	CogNextStep   = "Freeze another enemy, and {rewire} fit the cog to it"
	CogNoSubject  = "Freeze an enemy first"
	CogTooFar     = "Get closer, and in sight of it"
	CogNoneToWear = "You carry no cog that can be worn"

	CogPointMouse = "Point at a cog, and click"
	CogPointPad   = "Point with {aim} or {move}, and press {rewire}"
	CogPointTouch = "Touch a cog to read it, and lift to choose"
	CogPullHelp   = "%s one of its cogs to carry it."
	CogFitHelp    = "%s one of yours, and it hurts its own side."

	CogPullIt   = "Pull its %s cog, to carry"
	CogFitIt    = "Fit your %s cog to it"
	CogDrops    = "Your hand is full: you drop %s."
	CogTurns    = "Its attacks now hurt other enemies."
	CogWearHere = "{wear} Wear it: %s."
	CogUsesLeft = "%s ×%d"
	CogCanWear  = "{wear} Wear"

	CogFittedHelp = "Fitted: %s"
	CogCarried    = "%s, fitted: %s."
	CogWornHelp   = "Worn: %s."
	CogWearing    = "%s, which you wear: %s."
)
