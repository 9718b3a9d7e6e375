package staging

import (
	"bytes"
	"image"
	"image/png"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/save"
)

// WithGraphics runs some jobs where pixels can be read back, each in a frame of its own so that its images
// are freed. It needs a display and the main goroutine, and works once in a process.
func WithGraphics(jobs ...func() error) error {
	ebiten.SetWindowSize(64, 64)
	return ebiten.RunGame(&jobRunner{jobs})
}

type jobRunner struct{ jobs []func() error }

func (*jobRunner) Draw(*ebiten.Image)         {}
func (*jobRunner) Layout(w, h int) (int, int) { return w, h }

func (r *jobRunner) Update() error {
	if len(r.jobs) == 0 {
		return ebiten.Termination
	}
	job := r.jobs[0]
	r.jobs = r.jobs[1:]
	return job()
}

// WritePNG writes a picture into a folder, which it makes if need be.
func WritePNG(dir, name string, picture image.Image, level png.CompressionLevel) error {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: level}
	if err := encoder.Encode(&file, picture); err != nil {
		return err
	}
	return save.Dir(dir).Write(name, file.Bytes())
}
