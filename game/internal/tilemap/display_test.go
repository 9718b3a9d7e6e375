package tilemap

import (
	"fmt"
	"image"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/testenv"
)

// Pixels can be read back only while a game runs, on the main thread.
// So the tests run inside one, where there is a display.
type testGame struct {
	tests  *testing.M
	status int
}

func (g *testGame) Update() error {
	g.status = g.tests.Run()
	return ebiten.Termination
}
func (*testGame) Draw(*ebiten.Image)         {}
func (*testGame) Layout(int, int) (int, int) { return 16, 16 }

var errDisplay error

func TestMain(m *testing.M) {
	game := &testGame{tests: m}
	errDisplay = ebiten.RunGameWithOptions(game, &ebiten.RunGameOptions{InitUnfocused: true})
	if errDisplay != nil {
		game.status = m.Run()
	}
	os.Exit(game.status)
}

func needDisplay(t *testing.T) {
	t.Helper()
	testenv.Need(t, "a display", errDisplay)
}

func shoot(m *Map, size image.Point, camera ebiten.GeoM, seconds float64) *image.RGBA {
	screen := ebiten.NewImage(size.X, size.Y)
	defer screen.Deallocate()
	m.DrawGround(screen, camera, seconds)
	m.DrawOverhead(screen, camera, seconds)
	picture := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(picture.Pix)
	return picture
}

func TestScreenShowsThePicture(t *testing.T) {
	needDisplay(t)
	m := New(load(t, "art/gallery.tmx"))
	defer m.Close()
	view := image.Rect(10, 20, 340, 280)
	var camera ebiten.GeoM
	camera.Translate(-10.3, -19.8)
	for _, seconds := range []float64{0, 0.2, 0.45} {
		got := shoot(m, view.Size(), camera, seconds)
		got.Rect = view
		compare(t, fmt.Sprintf("at %v s", seconds), got, m.Picture(view, seconds))
	}
}

func TestNoSeamsAtAnyPositionOrScale(t *testing.T) {
	needDisplay(t)
	m := New(load(t, "art/gallery.tmx"))
	defer m.Close()
	for _, scale := range []float64{1, 1.25, 2, 2.7, 3} {
		for shift := 0.0; shift < 1; shift += 0.125 {
			var camera ebiten.GeoM
			camera.Translate(-248-shift, -248.5+shift) // four chunks meet in view
			camera.Scale(scale, scale)
			pix := shoot(m, image.Pt(36, 36), camera, 0).Pix
			for i := 3; i < len(pix); i += 4 {
				if pix[i] != 255 {
					t.Fatalf("scale %v, shift %v: a gap at (%d, %d)", scale, shift, i/4%36, i/4/36)
				}
			}
		}
	}
}
