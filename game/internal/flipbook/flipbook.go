// Package flipbook turns frames of the game into a small GIF, for the README.
package flipbook

import (
	"image"
	"image/color"
	"image/gif"
	"io"
)

// tolerance is how far a channel may drift before its pixel is drawn again. The
// game's lights flicker a little everywhere, and would leave no pixel unchanged.
const tolerance = 9

// Book is an animation. Each page holds only the pixels that changed, in colours of its own.
type Book struct {
	pages gif.GIF
	shown *image.RGBA // what each pixel was when it was last drawn
}

// Add appends an opaque frame, to be shown for some hundredths of a second.
func (b *Book) Add(frame *image.RGBA, hundredths int) {
	if b.shown == nil {
		b.shown = image.NewRGBA(frame.Rect)
	}
	var changed []image.Point
	counts := map[color.RGBA]int{}
	for y := frame.Rect.Min.Y; y < frame.Rect.Max.Y; y++ {
		for x := frame.Rect.Min.X; x < frame.Rect.Max.X; x++ {
			if now := frame.RGBAAt(x, y); differ(now, b.shown.RGBAAt(x, y)) {
				b.shown.SetRGBA(x, y, now)
				changed = append(changed, image.Pt(x, y))
				counts[now]++
			}
		}
	}
	colours, nearest := reduce(counts, 255)
	page := image.NewPaletted(frame.Rect, append(color.Palette{color.Transparent}, colours...))
	for _, at := range changed {
		page.SetColorIndex(at.X, at.Y, 1+nearest[frame.RGBAAt(at.X, at.Y)])
	}
	b.pages.Image, b.pages.Delay = append(b.pages.Image, page), append(b.pages.Delay, hundredths)
	b.pages.Disposal = append(b.pages.Disposal, gif.DisposalNone)
}

func differ(a, b color.RGBA) bool {
	gap := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B), gap(a.A, b.A)) > tolerance
}

// Encode writes a GIF that loops.
func (b *Book) Encode(w io.Writer) error { return gif.EncodeAll(w, &b.pages) }
