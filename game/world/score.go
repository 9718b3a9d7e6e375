package world

import "github.com/rimefall/rimefall/entities"

// Score is the tally of a run.
type Score struct {
	Points    int
	Kills     int
	BestChain int // the most links in one chain of shatters
	Spotted   int // times that an enemy noticed the player
	Damage    int // health that the player lost
	Shots     int // projectiles that enemies launched
	Wave      int // in Horde

	Infighting int // enemies that enemies killed, also by setting off a barrel
}

// chainBonus is the points for a shatter, for each link of its chain so far.
const chainBonus = 5

func (s *Score) count(events []entities.Event) {
	for i := range events {
		e := &events[i]
		switch {
		case e.Kind == entities.Died && e.Enemy != nil:
			s.Kills++
			s.Points += e.Enemy.Score
		case e.Kind == entities.Infighting && e.Name == "kill":
			s.Infighting++
		case e.Kind == entities.Shattered:
			s.BestChain = max(s.BestChain, int(e.Amount))
			s.Points += chainBonus * int(e.Amount)
		case e.Kind == entities.Noticed && e.Name == "":
			s.Spotted++
		case e.Kind == entities.Damaged && e.Faction == entities.Mage:
			s.Damage += int(e.Amount)
		}
	}
}
