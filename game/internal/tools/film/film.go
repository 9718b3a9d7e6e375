package main

import (
	"bytes"
	"log"

	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/tools/film/animation"
)

// A clip's plan, in ticks from the fitting of its cog.
const (
	clipStart   = -54
	clipOpen    = -6 // the ring of cogs slows these to more than a second
	clipLongest = 210
	clipRest    = 42 // after the last death
)

func writeFilm(dir, name string) error {
	clips, err := bestClips(3)
	if err != nil {
		return err
	}
	var film animation.GIF
	for _, c := range clips {
		log.Printf("%s, seed %d, tick %d: %s in a %s, and enemies kill %d", c.level, c.seed, c.tick, c.fit.Name, c.kind, c.kills)
		if err := c.addTo(&film); err != nil {
			return err
		}
	}
	var file bytes.Buffer
	if err := film.Encode(&file); err != nil {
		return err
	}
	return save.Dir(dir).Write(name, file.Bytes())
}

func (c clip) addTo(film *animation.GIF) error {
	const hundredths = 5 // of a second, for each frame
	r, err := startBotRun(c.level, c.seed)
	if err != nil {
		return err
	}
	defer r.Close()
	r.pilot.Camera = &c.centre // a GIF of a moving camera is ten times the size
	r.playTo(c.tick + clipStart)
	filmTo := func(tick int) {
		for r.world.Tick() < c.tick+tick {
			r.stage.Autoplay(r.pilot, hundredths/100.0)
			film.Add(r.Picture(), hundredths)
		}
	}
	filmTo(clipOpen - 3) // a frame's ticks early, so that it can stop on the tick
	r.playTo(c.tick + clipOpen)
	r.pilot.Rewiring = &c.fit
	filmTo(0)
	r.pilot.Rewiring = nil
	filmTo(c.length)
	return nil
}
