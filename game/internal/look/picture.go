package look

import (
	"image"
	"image/color"
)

var clearPixel = image.NewRGBA(image.Rect(0, 0, 1, 1))

// paint returns the picture that has a function's colours.
func paint(area image.Rectangle, colorAt func(x, y int) color.RGBA) *image.RGBA {
	picture := image.NewRGBA(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			picture.SetRGBA(x, y, colorAt(x, y))
		}
	}
	return picture
}

// moved returns the same pixels, with their origin at a point.
func moved(picture *image.RGBA, origin image.Point) *image.RGBA {
	return &image.RGBA{Pix: picture.Pix, Stride: picture.Stride, Rect: picture.Rect.Sub(origin)}
}

// trimmed returns a picture without its clear edges. Of one that is all clear, a pixel stays.
func trimmed(picture *image.RGBA) *image.RGBA {
	var used image.Rectangle
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if picture.RGBAAt(x, y).A > 0 {
				used = used.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if used.Empty() {
		used = clearPixel.Rect.Add(picture.Rect.Min)
	}
	return picture.SubImage(used).(*image.RGBA)
}
