package tiled

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"strings"

	// The formats that tilesets come in.
	_ "image/gif"
	_ "image/jpeg"
	_ "image/png"

	// And two that the standard library lacks.
	_ "golang.org/x/image/bmp"
	_ "golang.org/x/image/webp"
)

// Image is an image file, not yet decoded: a simulation has no use for its pixels.
type Image struct {
	Place                   // where it was first referred to
	Name        string      // its path
	Data        []byte      // nil if it is missing
	Size        image.Point // of a missing one, as its tileset remembers it
	Transparent color.NRGBA // the colour to leave out, unless it is zero
}

// image reads an <image>. It returns nil if there is none.
func (r *Reader) image(e *element) *Image {
	if e == nil || e.get("source") == "" && e.child("data") == nil {
		return nil
	}
	img := &Image{Place: e.Place, Name: "in the file", Transparent: r.Color(e.attribute("trans"), color.NRGBA{})}
	var data []byte
	var err error
	isFile := false
	switch source := e.get("source"); {
	case source == "":
		data, err = decodeBase64(e.child("data").text)
	case strings.HasPrefix(source, "data:"):
		_, encoded, _ := strings.Cut(source, ",")
		data, err = decodeBase64([]byte(encoded))
	default:
		img.Name = Resolve(e.File, source)
		key := img.Name + "\x00" + e.get("trans")
		if known, ok := r.images[key]; ok {
			return known
		}
		r.images[key] = img
		data, err = r.ReadFile(img.Name)
		isFile = true
	}

	var config image.Config
	if err == nil {
		config, _, err = image.DecodeConfig(bytes.NewReader(data))
		if err != nil {
			err = errors.New("it is not a PNG, JPEG, GIF, BMP or WebP image")
		}
	}
	switch {
	case errors.Is(err, errTooLarge):
		r.Errorf(e.Place, "image %s: %v", img.Name, err)
	case err != nil:
		r.Warnf(e.Place, "image %s: %v; plain floor and walls are drawn instead", img.Name, err)
	case config.Width > MaxImageSide || config.Height > MaxImageSide:
		r.Errorf(e.Place, "image %s is %d × %d px, and the limit is 8,192 px a side", img.Name, config.Width, config.Height)
	default:
		img.Data, img.Size = data, image.Pt(config.Width, config.Height)
		r.Images = append(r.Images, img)
		if isFile {
			r.Sources[img.Name] = data
		}
		return img
	}
	img.Size = image.Pt(r.integer(e, "width", 0, -1, maxID), r.integer(e, "height", 0, -1, maxID))
	return img
}
