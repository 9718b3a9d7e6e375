// Command film makes the pictures of play in the README and the manual: play.gif, five stills and the logo.
//
//	go run ./game/internal/tools/film DIR [FILE...]
//
// The bot plays, and the moments are searched for, so that they outlive changes
// to the levels and the rules. With file names it makes only those. It needs a display.
package main

import (
	"image"
	"image/png"
	"log"
	"maps"
	"os"
	"slices"
	"strings"

	"golang.org/x/image/draw"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/internal/tools/staging"
	"github.com/rimefall/rimefall/game/world"
)

const minute = 60 * 60 // ticks

// makers holds what makes each file.
var makers = map[string]func(dir, name string) error{
	"play.gif":    writeFilm,
	"boss.png":    still{level: "furnace-heart", ticks: 10 * minute, score: shotsInTheAir}.write,
	"horde.png":   still{level: "horde", ticks: 4 * minute, score: crowd}.write,
	"lab.png":     still{level: "lab", ticks: minute / 10, score: (*world.World).Tick}.write,
	"rewire.png":  still{level: "glass-lake", ticks: 3 * minute, score: cogsOnShow, pose: openEnemy}.write,
	"insight.png": still{level: "glass-lake", ticks: 3 * minute, score: shotsToCome, pose: holdInsight}.write,
	"logo.png":    writeLogo,
}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: film DIR [FILE...]")
	}
	dir := os.Args[1]
	names := os.Args[2:]
	all := slices.Sorted(maps.Keys(makers))
	if len(names) == 0 {
		names = all
	}
	var jobs []func() error
	for _, name := range names {
		if makers[name] == nil {
			log.Fatalf("%q is none of %s", name, strings.Join(all, ", "))
		}
		jobs = append(jobs, func() error { return makers[name](dir, name) })
	}
	if err := staging.WithGraphics(jobs...); err != nil {
		log.Fatal(err)
	}
}

func writeLogo(dir, name string) error {
	art := assets.Sprites().Animation("ui/logo").Frames[0].Rect
	picture := image.NewRGBA(image.Rectangle{Max: art.Size().Mul(3)})
	draw.NearestNeighbor.Scale(picture, picture.Rect, assets.Sprites().Image, art, draw.Src, nil)
	return staging.WritePNG(dir, name, picture, png.BestCompression)
}
