// Package animation turns frames of the game into a small GIF, for the README.
package animation

import (
	"image"
	"image/color"
	"image/gif"
	"io"
)

// tolerance is how far a channel may drift before its pixel is drawn again. The
// game's lights flicker a little everywhere, and would leave no pixel unchanged.
const tolerance = 9

// GIF is an animation. Each frame holds only the pixels that changed, in colours of its own.
type GIF struct {
	frames gif.GIF
	shown  *image.RGBA // what each pixel was when it was last drawn
}

// Add appends an opaque frame, to be shown for some hundredths of a second.
func (a *GIF) Add(frame *image.RGBA, hundredths int) {
	if a.shown == nil {
		a.shown = image.NewRGBA(frame.Rect)
	}
	var changed []image.Point
	counts := map[color.RGBA]int{}
	for y := frame.Rect.Min.Y; y < frame.Rect.Max.Y; y++ {
		for x := frame.Rect.Min.X; x < frame.Rect.Max.X; x++ {
			if now := frame.RGBAAt(x, y); differ(now, a.shown.RGBAAt(x, y)) {
				a.shown.SetRGBA(x, y, now)
				changed = append(changed, image.Pt(x, y))
				counts[now]++
			}
		}
	}
	colours, nearest := reduce(counts, 255)
	patch := image.NewPaletted(frame.Rect, append(color.Palette{color.Transparent}, colours...))
	for _, at := range changed {
		patch.SetColorIndex(at.X, at.Y, 1+nearest[frame.RGBAAt(at.X, at.Y)])
	}
	a.frames.Image = append(a.frames.Image, patch)
	a.frames.Delay = append(a.frames.Delay, hundredths)
	a.frames.Disposal = append(a.frames.Disposal, gif.DisposalNone)
}

func differ(a, b color.RGBA) bool {
	gap := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B), gap(a.A, b.A)) > tolerance
}

// Encode writes a GIF that loops.
func (a *GIF) Encode(w io.Writer) error { return gif.EncodeAll(w, &a.frames) }

// Paletted returns an opaque picture in 255 colours of its own.
func Paletted(picture *image.RGBA) *image.Paletted {
	var a GIF
	a.Add(picture, 0)
	return a.frames.Image[0]
}
