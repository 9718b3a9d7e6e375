package bot

import (
	"cmp"
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
)

// option is one thing that the reader could do to an open enemy.
type option struct {
	command world.Command
	worth   float64 // against leaving the enemy frozen: by the cog's row, and after a preview also by that
	hope    float64 // what a preview may add; with 0 the row says all, and there is no need for one
}

// promise is the worth that an option may turn out to have.
func (o option) promise() float64 { return o.worth + o.hope }

// optionsFor returns the few options that are worth a preview, the most promising first.
func optionsFor(m *situation, e *entities.Enemy) []option {
	rules := m.world.Rules()
	var options []option
	for _, name := range e.Cogs() {
		cog := rules.Cog(name)
		pull := option{command: world.Command{Do: world.Pull, Enemy: e.ID, Name: name}, worth: worthPulled(m, e, cog)}
		pull.hope = hopeKeptAway(m, e, cog)
		kept := worthCarried(m, cog)
		if worn := worthWorn(m, cog); worn > kept {
			pull.command.Do = world.Wear
			kept = worn
		}
		pull.worth += kept
		options = append(options, pull)
	}
	hand := m.me.Hand()
	for i, name := range hand {
		if slices.Index(hand, name) == i && !e.IsFitted(name) {
			cog := rules.Cog(name)
			fit := world.Command{Do: world.Fit, Enemy: e.ID, Name: name}
			options = append(options, option{fit, worthFitted(m, e, cog), hopeFitted(m, e, cog)})
		}
	}
	options = slices.DeleteFunc(options, func(o option) bool { return o.promise() <= 0 || m.world.Allowed(o.command) != nil })
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.promise(), a.promise()) })
	return options[:min(len(options), maxPreviews)]
}
