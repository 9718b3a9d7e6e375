package tilemap

import (
	"image"
	"regexp"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/game/internal/testenv"
	"github.com/rimefall/rimefall/levels"
)

// A fuzzer seldom hits on a number that is valid and absurd, so each number in the gallery is made one in turn.
func TestAnyNumberThatLoadsCanBeDrawn(t *testing.T) {
	testenv.Slow(t, "loads hundreds of maps")
	gallery := load(t, "art/gallery.tmx")
	files := gallery.Sources
	drawn := 0
	for _, name := range []string{testdata + "art/gallery.tmx", testdata + "art/collection.tsx"} {
		text := files[name]
		for _, at := range regexp.MustCompile(`="(-?[0-9.]+)"`).FindAllSubmatchIndex(text, -1) {
			for _, number := range []string{"0", "-7", "1", "1e-300", "8192", "1e9"} {
				files[name] = slices.Concat(text[:at[2]], []byte(number), text[at[3]:])
				l, err := levels.Load(files, gallery.Files[0], levels.Known{})
				if err != nil {
					continue
				}
				drawn++
				corner := New(l).Picture(image.Rect(0, 0, chunkSize, chunkSize), 0.2).RGBAAt(0, 0)
				if corner.A != 255 {
					t.Errorf("with %s at byte %d of %s, the ground is %v", number, at[2], name, corner)
				}
			}
		}
		files[name] = text
	}
	if drawn < 100 {
		t.Errorf("only %d maps loaded", drawn)
	}
}
