package render_test

import (
	"image"
	"image/color"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/render"
	"github.com/rimefall/rimefall/game/internal/testenv"
)

// Pixels can be read back only while a game runs. So the tests run inside one, where there is a display.
type harness struct {
	tests  *testing.M
	status int
}

func (h *harness) Update() error {
	h.status = h.tests.Run()
	return ebiten.Termination
}
func (*harness) Draw(*ebiten.Image)         {}
func (*harness) Layout(int, int) (int, int) { return 16, 16 }

var errDisplay error

func TestMain(m *testing.M) {
	h := &harness{tests: m}
	errDisplay = ebiten.RunGameWithOptions(h, &ebiten.RunGameOptions{InitUnfocused: true})
	if errDisplay != nil {
		h.status = m.Run()
	}
	os.Exit(h.status)
}

func needDisplay(t testing.TB) {
	t.Helper()
	testenv.Need(t, "a display", errDisplay)
}

// unpainted is a colour that the game never uses.
var unpainted = color.RGBA{R: 0xff, B: 0xff, A: 0xff}

func shoot(r *render.Renderer, v render.View) *image.RGBA {
	screen := ebiten.NewImage(v.Size.X, v.Size.Y)
	defer screen.Deallocate()
	screen.Fill(unpainted)
	r.Update(1, v)
	r.Draw(screen)
	picture := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(picture.Pix)
	return picture
}
