package game

import (
	"bytes"
	"errors"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/flipbook"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// The film's plan, in ticks from its start.
const (
	filmInsight = 60
	filmHaste   = filmInsight + 36 // Insight is let go
	filmClimax  = 4 * 60
	filmEnd     = filmClimax + 90
)

// take is a stretch of play that leads up to a chain of shatters.
type take struct {
	level  string
	seed   uint64
	start  int
	centre geom.Vec
	score  int
}

// subjectIn returns the nearest enemy with the basic tree that is after the player, or nil.
func subjectIn(w *world.World) (nearest *entities.Enemy) {
	reach := 7.0
	for _, e := range w.Enemies() {
		if far := e.Pos.Sub(w.Player().Pos).Len(); e.Kind.Name == "grunt" && e.Mind.Behavior() == "chase" && far < reach {
			nearest, reach = e, far
		}
	}
	return nearest
}

// moment is what choosing a take needs to know of a tick.
type moment struct {
	mage, shatter geom.Vec
	chain, crowd  int
	subject       *entities.Enemy
	hurt          bool
}

func momentOf(w *world.World) moment {
	m := moment{mage: w.Player().Pos, crowd: crowd(w), subject: subjectIn(w)}
	m.hurt = w.Player().Health <= 2 // the screen then throbs red
	for _, e := range w.Events() {
		if e.Kind == entities.Shattered && int(e.Amount) > m.chain {
			m.chain, m.shatter = int(e.Amount), e.Pos
		}
		m.hurt = m.hurt || e.Kind == entities.Damaged && e.Faction == entities.Mage
	}
	return m
}

// rate returns how good a film some moments make, or 0, and where a camera that never moves should look.
func rate(film []moment) (score int, centre geom.Vec) {
	const legible = 12 // enemies; Insight on more is too much for a first look
	climax, insight := film[filmClimax], film[filmInsight]
	if climax.chain < 2 || insight.crowd > legible || insight.subject == nil || film[filmHaste].subject != insight.subject {
		return 0, centre
	}
	low, high := climax.shatter, climax.shatter
	for _, m := range film {
		if m.hurt {
			return 0, centre
		}
		low, high = geom.V(min(low.X, m.mage.X), min(low.Y, m.mage.Y)), geom.V(max(high.X, m.mage.X), max(high.Y, m.mage.Y))
	}
	if size := high.Sub(low); size.X > 18 || size.Y > 11 {
		return 0, centre
	}
	x, y := low.Lerp(high, 0.5).Tile()
	return 3*climax.chain + film[0].crowd + insight.crowd, geom.V(float64(x), float64(y))
}

// bestTake has the bot play the campaign several times, and picks from that.
func (a *gallery) bestTake() (best take, err error) {
	const seeds = 24
	for _, level := range newCampaign().levels {
		for seed := range uint64(seeds) {
			var run []moment
			if err := a.scout(level, seed, 3*60*60, func(w *world.World) { run = append(run, momentOf(w)) }); err != nil {
				return best, err
			}
			for start := 0; start+filmEnd < len(run); start++ {
				if score, centre := rate(run[start:][:filmEnd]); score > best.score {
					best = take{level, seed, start, centre, score}
				}
			}
		}
	}
	if best.score == 0 {
		return best, errors.New("the bot made no chain of shatters that can be filmed")
	}
	return best, nil
}

// framed nudges a camera from the action towards the middle of its room, so that less of the picture is rock.
func framed(walls *geom.Grid, action geom.Vec) geom.Vec {
	const reach, nudgeX, nudgeY = 24, 8, 3 // tiles
	var sum geom.Vec
	floor := 1.0
	for i := range 4 * reach * reach {
		offset := geom.V(float64(i%(2*reach)-reach)+0.5, float64(i/(2*reach)-reach)+0.5)
		if at := action.Add(offset); walls.Free(at.Tile()) && walls.Sees(action, at) {
			sum, floor = sum.Add(offset), floor+1
		}
	}
	x, y := sum.Scale(1 / floor).Tile()
	return action.Add(geom.V(float64(min(max(x, -nudgeX), nudgeX)), float64(min(max(y, -nudgeY), nudgeY))))
}

func (a *gallery) film() error {
	const hundredths = 4 // of a second, for each frame
	t, err := a.bestTake()
	if err != nil {
		return err
	}
	s, err := a.open(t.level, t.seed)
	if err != nil {
		return err
	}
	defer s.g.shutDown()
	s.centre = new(framed(s.world.Level().Grid, t.centre))
	s.rollTo(t.start)
	var book flipbook.Book
	shoot := func(subject *entities.Enemy) {
		s.roll(hundredths/100.0, subject)
		book.Add(s.picture(), hundredths)
	}
	for s.world.Tick() < t.start+filmInsight {
		shoot(nil)
	}
	subject := subjectIn(s.world)
	for s.world.Tick() < t.start+filmHaste {
		shoot(subject)
	}
	for s.world.Tick() < t.start+filmEnd {
		shoot(nil)
	}
	var file bytes.Buffer
	if err := book.Encode(&file); err != nil {
		return err
	}
	return save.Dir(a.dir).Write("play.gif", file.Bytes())
}
