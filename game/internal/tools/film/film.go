package main

import (
	"bytes"
	"errors"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/tools/film/animation"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// The film's plan, in ticks from its start.
const (
	filmInsight    = 60
	filmInsightEnd = filmInsight + 36
	filmClimax     = 4 * 60
	filmEnd        = filmClimax + 90
)

// clip is a stretch of play that leads up to a chain of shatters.
type clip struct {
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
			nearest = e
			reach = far
		}
	}
	return nearest
}

// moment is what choosing a clip needs to know of a tick.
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
			m.chain = int(e.Amount)
			m.shatter = e.Pos
		}
		m.hurt = m.hurt || e.Kind == entities.Damaged && e.Faction == entities.Mage
	}
	return m
}

// rate returns how good a film some moments make, or 0, and where a camera that never moves should look.
func rate(film []moment) (score int, centre geom.Vec) {
	const legible = 12 // enemies; Insight on more is too much for a first look
	climax := film[filmClimax]
	insight := film[filmInsight]
	if climax.chain < 2 || insight.crowd > legible || insight.subject == nil || film[filmInsightEnd].subject != insight.subject {
		return 0, centre
	}
	low := climax.shatter
	high := climax.shatter
	for _, m := range film {
		if m.hurt {
			return 0, centre
		}
		low = geom.V(min(low.X, m.mage.X), min(low.Y, m.mage.Y))
		high = geom.V(max(high.X, m.mage.X), max(high.Y, m.mage.Y))
	}
	if size := high.Sub(low); size.X > 18 || size.Y > 11 {
		return 0, centre
	}
	x, y := low.Lerp(high, 0.5).Tile()
	return 3*climax.chain + film[0].crowd + insight.crowd, geom.V(float64(x), float64(y))
}

// bestClip has the bot play the campaign several times, and picks from that.
func bestClip() (best clip, err error) {
	const seeds = 24
	for _, level := range campaign.BuiltIn() {
		for seed := range uint64(seeds) {
			var run []moment
			if err := simulate(level, seed, 3*minute, func(w *world.World) { run = append(run, momentOf(w)) }); err != nil {
				return best, err
			}
			for start := 0; start+filmEnd < len(run); start++ {
				if score, centre := rate(run[start:][:filmEnd]); score > best.score {
					best = clip{level, seed, start, centre, score}
				}
			}
		}
	}
	if best.score == 0 {
		return best, errors.New("the bot made no chain of shatters that can be filmed")
	}
	return best, nil
}

// towardsRoom nudges a camera from the action towards the middle of its room, so that less of the picture is rock.
func towardsRoom(walls *geom.Grid, action geom.Vec) geom.Vec {
	const reach, nudgeX, nudgeY = 24, 8, 3 // tiles
	var sum geom.Vec
	floor := 1.0
	for i := range 4 * reach * reach {
		offset := geom.V(float64(i%(2*reach)-reach)+0.5, float64(i/(2*reach)-reach)+0.5)
		if at := action.Add(offset); walls.Free(at.Tile()) && walls.Sees(action, at) {
			sum = sum.Add(offset)
			floor = floor + 1
		}
	}
	x, y := sum.Scale(1 / floor).Tile()
	return action.Add(geom.V(float64(min(max(x, -nudgeX), nudgeX)), float64(min(max(y, -nudgeY), nudgeY))))
}

func writeFilm(dir, name string) error {
	const hundredths = 4 // of a second, for each frame
	best, err := bestClip()
	if err != nil {
		return err
	}
	r, err := startBotRun(best.level, best.seed)
	if err != nil {
		return err
	}
	defer r.Close()
	// A GIF of a moving camera is ten times the size.
	r.pilot.Camera = new(towardsRoom(r.world.Level().Grid, best.centre))
	r.playTo(best.start)

	var film animation.GIF
	filmTo := func(tick int, subject *entities.Enemy) {
		r.pilot.Subject = subject
		for r.world.Tick() < best.start+tick {
			r.stage.Autoplay(r.pilot, hundredths/100.0)
			film.Add(r.Picture(), hundredths)
		}
	}
	filmTo(filmInsight, nil)
	filmTo(filmInsightEnd, subjectIn(r.world))
	filmTo(filmEnd, nil)

	var file bytes.Buffer
	if err := film.Encode(&file); err != nil {
		return err
	}
	return save.Dir(dir).Write(name, file.Bytes())
}
