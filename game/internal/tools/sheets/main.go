// Sheets saves pictures of the busiest fight of each level, plain and under Insight. It needs a display.
//
//	go run ./game/internal/tools/sheets DIR
package main

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/render"
	"github.com/rimefall/rimefall/game/internal/render/botrun"
	"github.com/rimefall/rimefall/levels"
)

// command holds the flags. It is also the ebiten.Game that takes the pictures.
type command struct {
	Dir     string   `arg:"" help:"The folder for the pictures."`
	Level   []string `help:"Names or files of levels; by default all the built-in ones."`
	Width   int      `default:"1280"`
	Height  int      `default:"720"`
	Moments int      `default:"1" help:"Fights to picture in each level."`
	Ticks   int      `default:"9000" help:"How long the bot plays at most."`
	Seed    uint64   `default:"1"`
}

func main() {
	var c command
	parser := kong.Parse(&c)
	err := ebiten.RunGameWithOptions(&c, &ebiten.RunGameOptions{InitUnfocused: true})
	parser.FatalIfErrorf(err)
}

// Update does all the work: pixels can be read back only inside a running game.
func (c *command) Update() error {
	if err := os.MkdirAll(c.Dir, 0o755); err != nil {
		return err
	}
	if len(c.Level) == 0 {
		for _, entry := range levels.List() {
			c.Level = append(c.Level, entry.Name)
		}
	}
	for _, level := range c.Level {
		if err := c.saveFights(level); err != nil {
			return err
		}
	}
	return ebiten.Termination
}

func (*command) Draw(*ebiten.Image)         {}
func (*command) Layout(int, int) (int, int) { return 16, 16 }

func (c *command) saveFights(level string) error {
	run, err := botrun.Play(level, c.Seed, c.Ticks)
	if err != nil {
		return err
	}
	playback, err := run.Playback(render.View{
		Size:    image.Pt(c.Width, c.Height),
		Alpha:   1,
		Shake:   1,
		Flashes: 1,
		Prompt:  input.NewReader(input.Hardware{}, input.DefaultBindings()).Fill,
	})
	if err != nil {
		return err
	}
	defer playback.Close()
	for i, tick := range run.Busiest(c.Moments) {
		playback.Advance(tick)
		for _, name := range [...]string{"fight", "insight"} {
			view := playback.View
			if name == "insight" {
				view = playback.UnderInsight()
			}
			playback.Update(1, view)
			file := fmt.Sprintf("%s-%s-%d.png", name, filepath.Base(level), i+1)
			if err := savePNG(playback, filepath.Join(c.Dir, file)); err != nil {
				return err
			}
		}
	}
	return nil
}

func savePNG(playback *botrun.Playback, path string) error {
	screen := ebiten.NewImage(playback.View.Size.X, playback.View.Size.Y)
	defer screen.Deallocate()
	playback.Draw(screen)
	picture := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(picture.Pix)
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return errors.Join(encoder.Encode(file, picture), file.Close())
}
