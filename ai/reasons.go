package ai

import "github.com/rimefall/rimefall/ai/bt"

// A world's state, and so its hash, holds a reason's id and never its text. Reword
// a text freely, but never change an id or use one again. A new reason takes any
// number that is not here yet.

// The statuses of an attack. [AttackStateOf] tells which is which.
var (
	fired         = bt.NewReasonWithID(0x9c79e0e1206f01e7, "Fired")
	noTarget      = bt.NewReasonWithID(0x88b4f03b7af48b9f, "No target")
	outOfRange    = bt.NewReasonWithID(0x9c6337f8f562fe75, "Out of range")
	windingUp     = bt.NewReasonWithID(0x6881e31f5dca32d6, "Winding up")
	waitingTurn   = bt.NewReasonWithID(0x1ea20d64f364a357, "Waiting turn")
	chilled       = bt.NewReasonWithID(0x66905a72807c93ec, "Chilled")
	cooldown      = bt.NewReasonWithID(0xaf632a5ecaf04631, "Cooldown %.1fs")
	heldByStagger = bt.NewReasonWithID(0x8e5c817c66ec584d, "Staggered")
	heldByStun    = bt.NewReasonWithID(0xf4bd33955f5ef284, "Stunned")
	heldByFreeze  = bt.NewReasonWithID(0x2aea659650e99803, "Frozen")
)

// The details that go with the status of an attack.
var (
	noAbility  = bt.NewReasonWithID(0xbec89aecfee35150, "no ability matches its tags")
	tooFar     = bt.NewReasonWithID(0x71b40ae906bfbd77, "%.1f tiles, range %g")
	noRunUp    = bt.NewReasonWithID(0x4540936ddfe5c472, "no clear run")
	turnsTaken = bt.NewReasonWithID(0x7684b880a63dcb14, "others hold the attack turns")
	slowed     = bt.NewReasonWithID(0x266811250465fe46, "weapon at ×%.2g, %.1fs left")
)

// Why an agent has no target.
var (
	nobodyThere = bt.NewReasonWithID(0x0e0b4a3d3233d798, "nobody to see")
	outOfSight  = bt.NewReasonWithID(0x9c814b023adff54b, "%.1f tiles, sight %g")
	outOfCone   = bt.NewReasonWithID(0x369e331b1e4d1141, "outside its cone")
	wallInWay   = bt.NewReasonWithID(0xbfe65e73f7cad15c, "wall in the way")
	beyondLeash = bt.NewReasonWithID(0x4864bfeb985f7a59, "beyond its leash")
	notYet      = bt.NewReasonWithID(0xb265b765b6630f46, "hasn't noticed yet")
)

// Why a leaf failed.
var (
	pastLeash   = bt.NewReasonWithID(0x5e2dfc1fbc3c999c, "its leash has ended")
	unsettled   = bt.NewReasonWithID(0x589bafd153d6fb40, "it has only just changed its behavior")
	noLead      = bt.NewReasonWithID(0xacafcd204bf3a8fd, "nothing to look for")
	foundNobody = bt.NewReasonWithID(0x54da4a8abb707c26, "found nobody")
	noAggro     = bt.NewReasonWithID(0x8163ba918fae7927, "no aggro position")
	noRoute     = bt.NewReasonWithID(0xe872111442faf707, "no route")
	cornered    = bt.NewReasonWithID(0xf6314a84b2cb0691, "cornered")
	gotAway     = bt.NewReasonWithID(0x733d2864ae314dd0, "it got away")
	healthy     = bt.NewReasonWithID(0xa311eb12ec62de45, "health %.0f%%, not below %.0f%%")
	noKits      = bt.NewReasonWithID(0x507702055edd8714, "no kits left")
	unhurt      = bt.NewReasonWithID(0xc28b4764689403a3, "not hurt")

	notShotAt      = bt.NewReasonWithID(0x3b1f6c0d52e7a941, "not under fire")
	ratherFight    = bt.NewReasonWithID(0x7d42e9b8106cf35a, "it would rather fight")
	attacking      = bt.NewReasonWithID(0x19c5a7f4e3b08d26, "in the middle of an attack")
	resting        = bt.NewReasonWithID(0xe6083d91c74a52bf, "not again for %.1fs")
	tooHurt        = bt.NewReasonWithID(0x7b3e91c4d05a62f8, "too hurt to stop")
	noShotComing   = bt.NewReasonWithID(0x52ab90e6d8317c4d, "sees no shot coming")
	slippery       = bt.NewReasonWithID(0x64d1b7a3908ec25f, "no footing on ice")
	makingForCover = bt.NewReasonWithID(0x2cf8460be51a97d3, "it is making for cover")
	shotUp         = bt.NewReasonWithID(0xa7e35c1f4062b98d, "shot up on the way")
	noPlace        = bt.NewReasonWithID(0x8f74c21a6b9de053, "no place passes the query")
	nobodyRepairs  = bt.NewReasonWithID(0xc09e5837f12d4ab6, "no ally to repair it")
)

// The statuses of the services repair, shout and call_allies.
var (
	repaired   = bt.NewReasonWithID(0xcb01bcb15c2bc825, "Repaired")
	nobodyHurt = bt.NewReasonWithID(0x3cf4cbd1b741c9bf, "Nobody hurt")
	shouted    = bt.NewReasonWithID(0x6c2f2a10d9ec7d53, "Shouted")
	huntsAlone = bt.NewReasonWithID(0x4e9d02c7b5f1386a, "Hunters don't call")
)

// Why the nodes and services that cogs bring do nothing.
var (
	noneNear   = bt.NewReasonWithID(0x5d1c0c6a31e7b0a1, "none within %g tiles")
	noWayTo    = bt.NewReasonWithID(0x5d1c0c6a31e7b0a2, "no way there")
	notAlerted = bt.NewReasonWithID(0x5d1c0c6a31e7b0a3, "Not alerted")
	notAimedAt = bt.NewReasonWithID(0x5d1c0c6a31e7b0a5, "nobody aims at it")
	notRushing = bt.NewReasonWithID(0x5d1c0c6a31e7b0a4, "Not rushing")
)

// StatusText returns what to show as a service's status. That is the status's own
// text, but for an attack whose tags match none of the enemy's abilities: its status
// is the one for no target, which would send a designer looking in the wrong place.
func StatusText(s bt.ServiceStatus) string {
	if s.Why.Is(noAbility) {
		return "No such ability"
	}
	return s.Status.String()
}
