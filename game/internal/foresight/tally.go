package foresight

import "github.com/rimefall/rimefall/entities"

// Tally sums up a forecast.
type Tally struct {
	PlayerDamage float64 // health that the player loses
	PlayerDies   bool
	EnemyDamage  float64 // health that enemies lose, to anyone
	Kills        int
	Bursts       int // of barrels
	Alarm        bool
}

// Tally sums up its events.
func (f *Forecast) Tally() (t Tally) {
	for _, e := range f.Events {
		player := e.ID == entities.PlayerID
		switch {
		case e.Kind == entities.Damaged && player:
			t.PlayerDamage += e.Amount
		case e.Kind == entities.Died && player:
			t.PlayerDies = true
		case e.Kind == entities.Damaged && e.Enemy != nil:
			t.EnemyDamage += e.Amount
		case e.Kind == entities.Died && e.Enemy != nil:
			t.Kills++
		case e.Kind == entities.BarrelBurst:
			t.Bursts++
		case e.Kind == entities.Alarmed:
			t.Alarm = true
		}
	}
	return t
}
