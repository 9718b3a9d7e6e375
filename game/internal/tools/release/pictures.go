package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"github.com/rimefall/rimefall/assets"
)

func sprite(name string) image.Image {
	return assets.Sprites().Image.SubImage(assets.Sprites().Animation(name).Frames[0].Rect)
}

func encodePNG(picture image.Image) []byte {
	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	_ = encoder.Encode(&out, picture) // fails only for an empty picture
	return out.Bytes()
}

// icon returns the game's icon as a square PNG, with a clear margin within its size.
func icon(size, margin int) []byte {
	art := sprite("ui/appicon")
	picture := image.NewRGBA(image.Rect(0, 0, size, size))
	area := picture.Rect.Inset(margin)
	var scaler draw.Scaler = draw.NearestNeighbor
	if area.Dx()%art.Bounds().Dx() != 0 { // its pixels would come out uneven
		scaler = draw.CatmullRom
	}
	scaler.Scale(picture, area, art, art.Bounds(), draw.Src, nil)
	return encodePNG(picture)
}

// textPicture returns a line in the game's font, which browsers don't have.
func textPicture(line string, ink color.Color) image.Image {
	face := assets.TextFont()
	picture := image.NewRGBA(image.Rect(0, 0, font.MeasureString(face, line).Ceil(), face.Metrics().Height.Ceil()))
	drawer := font.Drawer{Dst: picture, Src: image.NewUniform(ink), Face: face, Dot: fixed.Point26_6{Y: face.Metrics().Ascent}}
	drawer.DrawString(line)
	return picture
}

// walkStrip returns a character's walk cycle as a strip of square frames. site.css repeats their size and number.
func walkStrip(kind string) image.Image {
	const side, frames = 40, 8
	atlas := assets.Sprites()
	strip := image.NewRGBA(image.Rect(0, 0, side*frames, side))
	for i := range frames {
		stamp := func(layer string, at image.Point) assets.Frame {
			walk := atlas.Animation(kind + "/" + layer + "/walk")
			frame := walk.Frames[i*len(walk.Frames)/frames]
			draw.Draw(strip, frame.Rect.Sub(frame.Rect.Min).Add(at.Sub(frame.Pivot)), atlas.Image, frame.Rect.Min, draw.Over)
			return frame
		}
		feet := image.Pt(side*i+side/2, side-2)
		stamp("legs", feet)
		for _, mount := range stamp("body", feet).Mounts {
			stamp("weapon", feet.Add(mount))
		}
	}
	return strip
}
