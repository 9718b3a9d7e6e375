// Sheets pictures the busiest fight of each level, plain and under Insight. It needs a display.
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

type sheets struct {
	Dir     string   `arg:"" help:"The folder for the pictures."`
	Level   []string `help:"Names or files of levels; by default all the built-in ones."`
	Width   int      `default:"1280"`
	Height  int      `default:"720"`
	Moments int      `default:"1" help:"Fights to picture in each level."`
	Ticks   int      `default:"9000" help:"How long the bot plays at most."`
	Seed    uint64   `default:"1"`
}

func main() {
	var s sheets
	command := kong.Parse(&s)
	command.FatalIfErrorf(ebiten.RunGameWithOptions(&s, &ebiten.RunGameOptions{InitUnfocused: true}))
}

// Update does all the work: pixels can be read back only inside a running game.
func (s *sheets) Update() error {
	if err := os.MkdirAll(s.Dir, 0o755); err != nil {
		return err
	}
	if len(s.Level) == 0 {
		for _, entry := range levels.List() {
			s.Level = append(s.Level, entry.Name)
		}
	}
	for _, level := range s.Level {
		if err := s.picture(level); err != nil {
			return err
		}
	}
	return ebiten.Termination
}

func (*sheets) Draw(*ebiten.Image)         {}
func (*sheets) Layout(int, int) (int, int) { return 16, 16 }

func (s *sheets) picture(level string) error {
	take, err := botrun.Play(level, s.Seed, s.Ticks)
	if err != nil {
		return err
	}
	stage, err := take.Playback(render.View{Size: image.Pt(s.Width, s.Height), Alpha: 1, Shake: 1, Flashes: 1, Prompt: input.NewReader(input.Hardware{}, input.DefaultBindings()).Fill})
	if err != nil {
		return err
	}
	defer stage.Close()
	for i, tick := range take.Busiest(s.Moments) {
		stage.Advance(tick)
		for _, look := range [...]string{"fight", "insight"} {
			view := stage.View
			view.Insight = look == "insight"
			stage.Update(1, view)
			if err := save(stage, filepath.Join(s.Dir, fmt.Sprintf("%s-%s-%d.png", look, filepath.Base(level), i+1))); err != nil {
				return err
			}
		}
	}
	return nil
}

func save(stage *botrun.Playback, path string) error {
	screen := ebiten.NewImage(stage.View.Size.X, stage.View.Size.Y)
	defer screen.Deallocate()
	stage.Draw(screen)
	picture := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(picture.Pix)
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture), file.Close())
}
