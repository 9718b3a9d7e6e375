package ai

// ChangeProfile gives the agent other traits and abilities. An ability that keeps its
// place in the list keeps its cooldown, and goes on if it is under way.
func (a *Agent) ChangeProfile(p *Profile) {
	old, w := a.profile, &a.weapon
	for i := range w.due {
		stays := i < len(old.Abilities) && i < len(p.Abilities) && old.Abilities[i].Tag == p.Abilities[i].Tag
		if stays {
			continue
		}
		w.due[i] = 0
		if int(w.attack.ability) == i {
			w.cancel()
			w.attack = compactAttack{}
		}
	}
	if p.Leash > old.Leash {
		homewardKey.Delete(a.board())
		waryKey.Delete(a.board())
	}
	if old.Speed == 0 && p.Speed > 0 {
		a.legs.jam = jam{} // or it would set out on a detour from when it couldn't walk
	}
	a.settling.left = 0 // so that it acts on what is new at once
	a.profile = p
	w.takeStock(p)
	a.senses.cone = newSenses(p).cone
}
