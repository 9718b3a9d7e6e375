package main

import (
	"context"
	"image"
	"time"

	"github.com/rimefall/rimefall/ai/bt"
)

// bag counts a villager's items. It is a type of the program's own, kept on the blackboard.
type bag map[string]int

var (
	bagKey    = bt.NewKey[bag]("bag")
	hungerKey = bt.NewFloatKey("hunger")
)

// registry is all that the tree files can name, besides the engine's nodes.
var registry = func() *bt.Registry[*villager] {
	r := bt.NewRegistry[*villager](reserve, release, plan, walk, take, eat, feel)
	r.Declare(
		bagKey.Info("The items that the villager carries."),
		hungerKey.Info("0 after a meal, and 1 when it is starving.").WithDefault(bt.Number(0)),
	)
	return r
}()

type reserveParams struct {
	Item string              `required:"true" enum:"wood,stone,berries" doc:"What the site must give."`
	Site bt.Key[image.Point] `required:"true" writes:"true" doc:"Gets the place of the site."`
}

var allTaken = bt.NewReason("every site with %s is taken")

var reserve = bt.DefineAction("reserve", "Reserves the nearest free site.", reserveParams{},
	func(v *villager, c *bt.Context, p *reserveParams) bt.Status {
		site := v.village.reserve(v, p.Item)
		if site == nil {
			return c.Fail(allTaken.Named(p.Item))
		}
		p.Site.Set(c.Board(), site.at)
		return bt.Success
	})

var release = bt.DefineAction("release", "Gives up the site that the villager holds.", bt.None{},
	func(v *villager, _ *bt.Context, _ *bt.None) bt.Status {
		v.village.release(v)
		return bt.Success
	})

type planParams struct {
	To   image.Point           `required:"true" doc:"Where to go."`
	Path bt.Key[[]image.Point] `required:"true" writes:"true" doc:"Gets the cells on the way."`
}

var plan = bt.DefineAwait("plan", "Waits for a path, which is found on another goroutine.", planParams{},
	bt.Await[*villager, planParams, []image.Point]{
		Start: func(v *villager, _ *bt.Context, p *planParams) func(context.Context) ([]image.Point, error) {
			from, to := v.at, p.To
			return func(ctx context.Context) ([]image.Point, error) { return findPath(ctx, from, to) }
		},
		Done: func(_ *villager, c *bt.Context, p *planParams, path []image.Point) bool {
			p.Path.Set(c.Board(), path)
			return true
		},
	})

type walkParams struct {
	To   image.Point   `required:"true" doc:"The next cell."`
	Pace time.Duration `min:"0" doc:"How long a cell takes."`
}

type walkState struct{ Walked time.Duration }

var walk = bt.DefineTask("walk", "Walks to the next cell.", walkParams{Pace: 300 * time.Millisecond},
	bt.Task[*villager, walkParams, walkState]{
		Tick: func(v *villager, c *bt.Context, p *walkParams, s *walkState) bt.Status {
			s.Walked += time.Duration(c.Dt() * float64(time.Second))
			if s.Walked < p.Pace {
				return bt.Running
			}
			v.at = p.To
			return bt.Success
		},
	})

type itemParams struct {
	Item string `required:"true" enum:"wood,stone,berries" doc:"Which item."`
}

var take = bt.DefineAction("take", "Puts one item in the bag.", itemParams{},
	func(_ *villager, c *bt.Context, p *itemParams) bt.Status {
		items, ok := bagKey.Get(c.Board())
		if !ok {
			items = bag{}
		}
		items[p.Item]++
		bagKey.Set(c.Board(), items)
		return bt.Success
	})

var noFood = bt.NewReason("the bag holds no berries")

var eat = bt.DefineAction("eat", "Eats berries from the bag.", bt.None{},
	func(v *villager, c *bt.Context, _ *bt.None) bt.Status {
		items, _ := bagKey.Get(c.Board())
		if items["berries"] == 0 {
			return c.Fail(noFood)
		}
		items["berries"]--
		bagKey.Set(c.Board(), items)
		v.hunger = 0
		hungerKey.Set(c.Board(), 0)
		return bt.Success
	})

var hungerIs = bt.NewReason("hunger %.2f")

var feel = bt.DefineService("feel", "Writes the villager's hunger to the blackboard.", 1, bt.None{},
	func(v *villager, c bt.ServiceContext, _ *bt.None) {
		hungerKey.Set(c.Board(), v.hunger)
		c.Report(hungerIs.With(v.hunger))
		c.Progress(v.hunger)
	})
