package world_test

import (
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
)

// These tests aren't parallel, since another test's world would become the last one.

func TestANewWorldSharesTheLastOnesFilesOnlyIfTheyAreTheSame(t *testing.T) {
	start := func(edit func(*worldtest.Plan)) (*worldtest.Run, *ai.Tree) {
		p := worldtest.Room(t, worldtest.Hall)
		edit(p)
		r := p.Play()
		return r, r.Enemies()[0].Mind.Brain().Tree()
	}
	plain := func(*worldtest.Plan) {}

	first, firstTree := start(plain)
	second, secondTree := start(plain)
	equal(t, "the tables are shared", second.Rules(), first.Rules())
	equal(t, "the tree is shared", secondTree, firstTree)

	_, tree := start(func(p *worldtest.Plan) { p.Trees = map[string]string{"basic": "type: idle"} })
	equal(t, "the root of another tree", tree.Nodes()[0].Type, "idle")

	_, tree = start(plain)
	equal(t, "the root of the built-in tree again", tree.Nodes()[0].Type, "selector")

	renamed, _ := start(func(p *worldtest.Plan) {
		p.Tables = map[string]string{"enemies": strings.Replace(assets.Tables()["enemies"], "title: Grunt", "title: Drudge", 1)}
	})
	equal(t, "a title from another table", renamed.Enemies()[0].Kind.Title, "Drudge")

	start(plain)
	registry := ai.Registry()
	own, _ := start(func(p *worldtest.Plan) { p.Registry = registry })
	equal(t, "its own registry", own.Registry(), registry)
	after, _ := start(plain)
	equal(t, "the next world has that registry", after.Registry() == registry, false)
}

func TestALevelsOwnTreeStaysOutOfTheNextWorld(t *testing.T) {
	before := worldtest.Room(t, worldtest.Hall).Play().Hash()
	p := worldtest.Room(t, worldtest.Hall)
	p.Level.Enemies[0].Tree = "classic"
	equal(t, "the level's tree", p.Play().Enemies()[0].Tree, "classic")
	equal(t, "the hash of the plain level", worldtest.Room(t, worldtest.Hall).Play().Hash(), before)
}

func TestAReloadStaysInItsOwnWorld(t *testing.T) {
	start := func() *worldtest.Run { return worldtest.Room(t, worldtest.Hall).Play() }
	rootOf := func(r *worldtest.Run) string { return r.Enemies()[0].Mind.Brain().Tree().Nodes()[0].Type }
	reloaded, beside := start(), start()
	reloaded.Do(world.Command{Do: world.Trees, Files: map[string]string{"basic": "type: idle"}})
	equal(t, "the root in the world that reloaded", rootOf(reloaded), "idle")
	equal(t, "the root in a world beside it", rootOf(beside), "selector")
	equal(t, "the file in a world beside it", beside.TreeFiles()["basic"], assets.Trees()["basic"])
	equal(t, "the root in the next world", rootOf(start()), "selector")
}
