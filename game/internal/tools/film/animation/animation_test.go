package animation

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"testing"
)

func TestPagesHoldOnlyWhatChangedAndAddUpToTheFrames(t *testing.T) {
	// More colours than a GIF has, a light that slowly rises, and a spark that moves.
	frame := func(n int) *image.RGBA {
		picture := image.NewRGBA(image.Rect(0, 0, 64, 64))
		for i := range 64 * 64 {
			picture.SetRGBA(i%64, i/64, color.RGBA{uint8(i % 64), uint8(i / 64), uint8(2 * n), 0xff})
		}
		picture.SetRGBA(n, 5, color.RGBA{0xff, 0x4f, 0x9a, 0xff})
		return picture
	}
	var film GIF
	moments := []int{0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}
	for _, n := range moments {
		film.Add(frame(n), 4)
	}
	var file bytes.Buffer
	if err := film.Encode(&file); err != nil {
		t.Fatal(err)
	}
	read, err := gif.DecodeAll(&file)
	if err != nil || len(read.Image) != len(moments) {
		t.Fatal(err)
	}
	for patch, want := range []int{64 * 64, 2, 0} {
		if got := 64*64 - bytes.Count(read.Image[patch].Pix, []byte{0}); got != want {
			t.Errorf("patch %d has %d pixels, want %d", patch, got, want)
		}
	}
	screen := image.NewRGBA(image.Rect(0, 0, 64, 64))
	for patch, n := range moments {
		draw.Draw(screen, screen.Rect, read.Image[patch], image.Point{}, draw.Over)
		for i, want := range frame(n).Pix {
			if got := screen.Pix[i]; max(got, want)-min(got, want) > tolerance+1 {
				t.Fatalf("patch %d, byte %d: got %d, want %d", patch, i, got, want)
			}
		}
	}
}
