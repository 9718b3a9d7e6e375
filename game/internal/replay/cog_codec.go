package replay

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/worldview"
)

// What a second's views show of cogs comes last in its frame, and only if there is any.

const maxCogsInList = entities.MaxCogRows

func showsCogs(v worldview.View) bool {
	return len(v.Hand) > 0 || v.Worn != "" || len(withChangedCogs(v)) > 0
}

// withChangedCogs returns the indexes of a view's enemies that have had cogs pulled or fitted.
func withChangedCogs(v worldview.View) (indexes []int) {
	for i, e := range v.Enemies {
		if len(e.Pulled)+len(e.Fitted) > 0 {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func encodeCogs(e *encoder, views []worldview.View) {
	for _, v := range views {
		e.texts(v.Hand)
		e.text(v.Worn)
		changed := withChangedCogs(v)
		e.int(len(changed))
		for _, i := range changed {
			e.int(i)
			e.texts(v.Enemies[i].Pulled)
			e.texts(v.Enemies[i].Fitted)
		}
	}
}

func decodeCogs(d *decoder, views []worldview.View) {
	name := func() string { return string(d.bytes("the length of a cog's name", maxViewNameLength)) }
	names := func() (list []string) {
		for range d.count("the number of cogs in a list", maxCogsInList) {
			list = append(list, name())
		}
		return list
	}
	for i := range views {
		v := &views[i]
		v.Hand = names()
		v.Worn = name()
		for range d.count("the number of rewired enemies in a view", len(v.Enemies)) {
			e := &v.Enemies[d.count("the index of a rewired enemy", len(v.Enemies)-1)]
			e.Pulled = names()
			e.Fitted = names()
		}
	}
}
