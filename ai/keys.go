package ai

import "github.com/rimefall/rimefall/ai/bt"

// declaredKeys describes the blackboard keys that tree files may read.
func declaredKeys() []bt.KeyInfo {
	return []bt.KeyInfo{
		visibleKey.Info("Whether the enemy sees the target."),
		lastKnownKey.Info("Where it last saw or heard the target."),
		leadKey.Info("Set while last_known is yet to be searched."),
		aggroKey.Info("Where it stood when it stopped being calm. Its leash is tied there."),
		homewardKey.Info("Set while it goes back from the end of its leash."),
		waryKey.Info("Set once its leash has ended, so that it ignores what is beyond reach."),
		gaveUpKey.Info("A place that looked within reach of its leash, and wasn't."),
		shotFromKey.Info("While it is under fire: where the shooter was."),
		placeKey.Info("While it is under fire: the firing position or the cover that it last chose."),
		kitsUsedKey.Info("How many kits heal has used."),
		corneredKey.Info("Until when, on its own clock, flee counts it as cornered."),
		bearingKey.Info("The side from which flank comes at the target, in degrees."),
		repairDueKey.Info("When, on its own clock, repair may next mend an ally."),
		callDueKey.Info("When, on its own clock, call_allies may next call."),
		sightingKey.Info("On the squad's blackboard: where a member last saw the target."),
		sightingsKey.Info("On the squad's blackboard: how many sightings its members have reported."),
		frontKey.Info("On the squad's blackboard: the bearing from which the first flanker came."),
		claimKey.Info("On the squad's blackboard: the id of the last member to claim a bearing."),
		flankersKey.Info("On the squad's blackboard: how many members have taken a bearing."),
	}
}
