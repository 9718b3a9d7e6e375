package ai

// Mood is an agent's state of mind, as the player is shown it.
type Mood uint8

// The moods.
const (
	Calm      Mood = iota
	Puzzled        // it has a lead, and doesn't see the target
	Returning      // it has given up
	Hostile
)

// Mood returns the agent's state of mind.
func (a *Agent) Mood() Mood {
	switch {
	case !a.senses.alerted:
		return Calm
	case a.senses.tracking && (a.profile.Hunt || !a.remembers(homewardKey)):
		return Hostile
	case a.remembers(leadKey):
		return Puzzled
	}
	return Returning
}
