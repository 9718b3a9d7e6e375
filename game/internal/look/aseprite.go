package look

import (
	"image"
	"image/draw"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/rimefall/rimefall/ai/treefile"
)

// readSheet cuts up a picture, and reports whether that went without an error.
func (r *reader) readSheet(stem string, picture image.Image) (*sheet, bool) {
	s := &sheet{file: stem + ".json", tags: map[string]tag{}, points: map[string][]keyedPoint{}, cuts: map[[3]int]*image.RGBA{}}
	p := &sheetParser{reader: r, sheet: s, picture: picture}
	data, hasJSON := r.files[s.file]
	if !hasJSON {
		s.file = stem + ".png"
		p.addFrame(1, picture.Bounds(), image.Point{}, picture.Bounds().Size(), usualSeconds)
		return s, !p.failed
	}
	root, problem := parseJSON(data)
	if problem != nil {
		r.fail(s.file, problem.Line, "%s", problem.Cause)
		return nil, false
	}
	p.readFrames(get(root, "frames"))
	if !p.failed {
		p.readTags(get(get(root, "meta"), "frameTags"))
		p.readSlices(get(get(root, "meta"), "slices"))
	}
	return s, !p.failed
}

// get returns what stands under a key, in any letter case, or the zero Value.
func get(v treefile.Value, key string) treefile.Value {
	if i := slices.IndexFunc(v.Parts, func(p treefile.Value) bool { return strings.EqualFold(p.Key, key) }); i >= 0 {
		return v.Parts[i]
	}
	return treefile.Value{}
}

func word(in treefile.Value, key string) string {
	return strings.ToLower(strings.TrimSpace(get(in, key).Text))
}

// sheetParser reads what Aseprite's "Export Sprite Sheet" writes, with the frames as a hash or as an array.
type sheetParser struct {
	*reader
	*sheet
	picture image.Image
	failed  bool
}

func (p *sheetParser) refuse(line int, format string, args ...any) {
	p.fail(p.file, max(line, 1), format, args...)
	p.failed = true
}

func (p *sheetParser) integer(in treefile.Value, key string) int {
	const largest = 1 << 20
	n, err := strconv.ParseFloat(word(in, key), 64)
	if err != nil || n != math.Trunc(n) || math.Abs(n) > largest {
		p.refuse(max(get(in, key).Line, in.Line), "%q must be a whole number", key)
		return 0
	}
	return int(n)
}

func (p *sheetParser) point(in treefile.Value, x, y string) image.Point {
	return image.Pt(p.integer(in, x), p.integer(in, y))
}

func (p *sheetParser) readFrames(list treefile.Value) {
	if len(list.Parts) == 0 || len(list.Parts) > maxFrames {
		p.refuse(list.Line, "it needs \"frames\", from 1 to %d of them, as Aseprite's Export Sprite Sheet writes", maxFrames)
		return
	}
	for _, v := range list.Parts {
		place := get(v, "frame")
		if !place.IsMapping {
			p.refuse(v.Line, "the frame needs \"frame\", with its x, y, w and h in the sheet")
			return
		}
		corner := p.point(place, "x", "y")
		area := image.Rectangle{Min: corner, Max: corner.Add(p.point(place, "w", "h"))}
		size := area.Size()
		var offset image.Point
		if within := get(v, "spriteSourceSize"); within.IsMapping {
			offset = p.point(within, "x", "y")
		}
		if source := get(v, "sourceSize"); source.IsMapping {
			size = p.point(source, "w", "h")
		}
		seconds := usualSeconds
		if get(v, "duration").IsText {
			seconds = float64(max(p.integer(v, "duration"), 10)) / 1000
		}
		if word(v, "rotated") == "true" {
			p.refuse(v.Line, "the frame is rotated; export the sheet without that")
		}
		if !p.failed {
			p.addFrame(place.Line, area, offset, size, seconds)
		}
	}
}

// addFrame adds an area of the picture, which lies at an offset in a sprite of some size.
func (p *sheetParser) addFrame(line int, area image.Rectangle, offset, size image.Point, seconds float64) {
	inSprite := image.Rectangle{Min: offset, Max: offset.Add(area.Size())}
	extent := inSprite.Union(image.Rectangle{Max: size}).Size()
	switch bounds := p.picture.Bounds(); {
	case area.Empty() || !area.In(bounds):
		p.refuse(line, "the frame %v is not within the picture, which is %d by %d pixels", area, bounds.Dx(), bounds.Dy())
		return
	case max(extent.X, extent.Y, offset.X, offset.Y, -offset.X, -offset.Y) > maxFrameSide:
		p.refuse(line, "a frame is %d by %d pixels, and the limit is %d each way; a tile has 16, and a sheet of several frames needs its JSON",
			extent.X, extent.Y, maxFrameSide)
		return
	}
	p.framePixels += area.Dx() * area.Dy()
	if p.framePixels > maxFramePixels {
		p.refuse(line, "with this one the frames are past the limit of %d pixels in all", maxFramePixels)
		return
	}
	frame := image.NewRGBA(inSprite)
	draw.Draw(frame, inSprite, p.picture, area.Min, draw.Src)
	p.frames = append(p.frames, sheetFrame{trimmed(frame), seconds})
	p.size = extent
}

func (p *sheetParser) readTags(list treefile.Value) {
	const maxTags = 64
	if len(list.Parts) > maxTags {
		p.refuse(list.Line, "it has more than the limit of %d tags", maxTags)
		return
	}
	for _, v := range list.Parts {
		name := word(v, "name")
		from := p.integer(v, "from")
		to := p.integer(v, "to")
		if from < 0 || to < from || to >= len(p.frames) {
			p.refuse(v.Line, "the tag %.60q runs from frame %d to %d, and the frames are 0 to %d", name, from, to, len(p.frames)-1)
			continue
		}
		frames := p.allFrames().frames[from : to+1]
		direction := word(v, "direction")
		if strings.HasSuffix(direction, "reverse") {
			slices.Reverse(frames)
		}
		for i := len(frames) - 2; i > 0 && strings.HasPrefix(direction, "pingpong"); i-- {
			frames = append(frames, frames[i])
		}
		p.tags[name] = tag{frames, v.Line}
	}
}

// readSlices takes a point from each slice: its pivot, or else its middle.
func (p *sheetParser) readSlices(list treefile.Value) {
	for _, v := range list.Parts {
		name := word(v, "name")
		for _, key := range get(v, "keys").Parts {
			bounds := get(key, "bounds")
			bounds.Line = max(bounds.Line, key.Line)
			within := p.point(bounds, "w", "h").Div(2)
			if pivot := get(key, "pivot"); pivot.IsMapping {
				within = p.point(pivot, "x", "y")
			}
			at := p.point(bounds, "x", "y").Add(within)
			if !at.In(image.Rectangle{Max: p.size}.Inset(-maxFrameSide)) {
				p.refuse(key.Line, "the slice %.60q lies far outside the sprite", name)
			}
			p.points[name] = append(p.points[name], keyedPoint{p.integer(key, "frame"), at})
		}
	}
}
