package scaffold

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"strings"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/internal/mod"
)

// addCharacters adds each built-in kind but the bosses as a sheet with its JSON, to be copied and repainted.
func addCharacters(files map[string][]byte) {
	for _, kind := range mod.BuiltIn().Rules.Kinds {
		if !kind.Boss() && assets.Sprites().Animation(kind.Sprite+"/body/idle") != nil {
			name := "reference/sprites/" + kind.Sprite
			files[name+".png"], files[name+".json"] = characterSheet(kind.Sprite)
		}
	}
}

// layer is a frame of the atlas, and where it goes from the character's feet.
type layer struct {
	frame *assets.Frame
	area  image.Rectangle
}

// layersOf returns the legs, the body and the weapons of a character at some time in a state.
func layersOf(sprite, state string, seconds float64) (layers []layer) {
	add := func(part string, at image.Point) *assets.Frame {
		f := assets.Sprites().Animation(sprite + part + state).At(seconds)
		layers = append(layers, layer{f, f.Rect.Sub(f.Rect.Min).Sub(f.Pivot).Add(at)})
		return f
	}
	add("/legs/", image.Point{})
	for _, mount := range add("/body/", image.Point{}).Mounts {
		add("/weapon/", mount)
	}
	return layers
}

// characterSheet returns a PNG with a row for each state, and its JSON.
func characterSheet(sprite string) (picture, description []byte) {
	type cell struct {
		place        image.Point // in frames
		layers       []layer
		milliseconds int
	}
	var cells []cell
	var tags []string
	var bounds image.Rectangle
	var grid image.Point
	for _, state := range []string{"idle", "walk", "windup", "attack", "hurt", "dash", "death"} {
		body := assets.Sprites().Animation(sprite + "/body/" + state)
		if body == nil {
			continue
		}
		tags = append(tags, fmt.Sprintf(`{"name": %q, "from": %d, "to": %d}`, state, len(cells), len(cells)+len(body.Frames)-1))
		for i := range body.Frames {
			layers := layersOf(sprite, state, (float64(i)+0.5)*body.FrameTime)
			cells = append(cells, cell{image.Pt(i, grid.Y), layers, int(body.FrameTime * 1000)})
			for _, l := range layers {
				bounds = bounds.Union(l.area)
			}
		}
		grid = image.Pt(max(grid.X, len(body.Frames)), grid.Y+1)
	}

	size := bounds.Size()
	feet := bounds.Min.Mul(-1)
	sheet := image.NewRGBA(image.Rect(0, 0, grid.X*size.X, grid.Y*size.Y))
	var frames []string
	for _, c := range cells {
		corner := image.Pt(c.place.X*size.X, c.place.Y*size.Y)
		for _, l := range c.layers {
			draw.Draw(sheet, l.area.Add(corner).Add(feet), assets.Sprites().Image, l.frame.Rect.Min, draw.Over)
		}
		frames = append(frames, fmt.Sprintf(frameJSON, corner.X, corner.Y, size.X, size.Y, c.milliseconds))
	}
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, sheet) // it fails only for an empty picture
	return encoded.Bytes(), fmt.Appendf(nil, sheetJSON, strings.Join(frames, ",\n    "), strings.Join(tags, ",\n      "), feet.X, feet.Y)
}

const (
	frameJSON = `{"frame": {"x": %d, "y": %d, "w": %d, "h": %d}, "duration": %d}`
	sheetJSON = `{
  "frames": [
    %s
  ],
  "meta": {
    "frameTags": [
      %s
    ],
    "slices": [
      {"name": "feet", "keys": [{"frame": 0, "bounds": {"x": %d, "y": %d, "w": 1, "h": 1}}]}
    ]
  }
}
`
)
