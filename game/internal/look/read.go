package look

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/levels"
)

// The limits on sprites.
const (
	maxSheetSide   = 4096     // pixels
	maxSheetPixels = 32 << 20 // of all sheets
	maxFrameSide   = 256
	maxFrames      = 256     // of a sheet
	maxFramePixels = 8 << 20 // of all frames
	maxPlayed      = 100_000 // frames of all animations
	maxAtlasSide   = 4096    // which every graphics card takes
	maxJSONSize    = 256 << 10
)

// groups are the folders in sprites. A file outside them is a character.
var groups = []string{"ability", "badge", "behavior", "cog", "decal", "door", "mark", "object", "quirk", "shot", "upgrade"}

// clip is an animation that is not in the atlas yet.
type clip struct {
	assets.Animation // with no Frames
	cels             []cel
}

// cel is a frame that is not in the atlas yet. The picture's origin is its pivot.
type cel struct {
	assets.Frame // with only the attachment points
	picture      *image.RGBA
}

// reader reads the files of the folder sprites.
type reader struct {
	files    map[string][]byte
	clips    map[string]clip
	problems []levels.Problem

	sheetPixels, framePixels, played int // so far
}

// Read makes a look of PNG sheets and Aseprite's JSON, by their paths in lower case. It leaves out those with an error.
func Read(files map[string][]byte) (*Look, []levels.Problem) {
	r := &reader{files: files, clips: map[string]clip{}}
	l := &Look{files: map[string][]byte{}}
	for _, file := range slices.Sorted(maps.Keys(files)) {
		stem := strings.TrimSuffix(file, path.Ext(file))
		switch path.Ext(file) {
		case ".png":
			l.files[file] = files[file]
			r.addSheet(stem)
		case ".json":
			l.files[file] = files[file]
			if _, hasSheet := files[stem+".png"]; !hasSheet {
				r.fail(file, 1, "there is no %s beside it", path.Base(stem)+".png")
			}
		case ".gif", ".jpg", ".jpeg", ".bmp", ".webp":
			r.warn(file, 1, "it is ignored; save it as PNG")
		}
		if r.played > maxPlayed {
			r.fail(file, 1, "with it the animations are past the limit of %d frames in all", maxPlayed)
			return l, r.problems
		}
	}
	if len(r.clips) > 0 {
		l.image, l.animations = pack(r.clips)
		if l.image == nil {
			r.fail("sprites", 0, "with the built-in ones, the frames don't fit the limit of %d by %[1]d pixels", maxAtlasSide)
		}
	}
	return l, r.problems
}

func (r *reader) fail(file string, line int, format string, args ...any) {
	r.problems = append(r.problems, levels.Problem{File: file, Line: line, Message: fmt.Sprintf(format, args...)})
}

func (r *reader) warn(file string, line int, format string, args ...any) {
	r.problems = append(r.problems, levels.Place{File: file, Line: line}.Warning(format, args...))
}

func (r *reader) add(name string, c clip) {
	r.clips[name] = c
	r.played += len(c.cels)
}

func (r *reader) addSheet(stem string) {
	name := strings.TrimPrefix(stem, "sprites/")
	group, _, isInFolder := strings.Cut(name, "/")
	if isInFolder && !slices.Contains(groups, group) {
		r.warn(stem+".png", 1, "it is ignored: a character's sheet lies in sprites itself, and the folders there are %s",
			strings.Join(groups, ", "))
		return
	}
	picture, err := r.decode(r.files[stem+".png"])
	if err != nil {
		r.fail(stem+".png", 1, "%v", err)
		return
	}
	s, ok := r.readSheet(stem, picture)
	switch {
	case !ok:
	case isInFolder:
		r.addThing(name, s)
	default:
		r.addCharacter(name, s)
	}
}

func (r *reader) decode(data []byte) (image.Image, error) {
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("it is no PNG picture: %w", err)
	}
	if max(size.Width, size.Height) > maxSheetSide {
		return nil, fmt.Errorf("it is %d by %d pixels, and the limit is %d each way", size.Width, size.Height, maxSheetSide)
	}
	r.sheetPixels += size.Width * size.Height
	if r.sheetPixels > maxSheetPixels {
		return nil, fmt.Errorf("with it the sheets are past the limit of %d pixels in all", maxSheetPixels)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged: %w", err)
	}
	return picture, nil
}

// addThing adds what is no character, such as an icon or a shot: the whole sheet, and each tag under its name.
func (r *reader) addThing(name string, s *sheet) {
	for tagName, t := range s.tags {
		r.add(name+"/"+tagName, thing(name+"/"+tagName, s, t))
	}
	r.add(name, thing(name, s, s.allFrames()))
}

func thing(name string, s *sheet, t tag) clip {
	pivot := s.size.Div(2)
	old := assets.Sprites().Animation(name)
	if old != nil { // what stood on its pivot still does
		f := old.Frames[0]
		pivot = pivot.Add(f.Pivot.Sub(f.Rect.Size().Div(2)))
	}
	c := s.clip(t, func(frame int) cel { return cel{picture: s.cut(frame, s.slice("pivot", frame, pivot))} })
	c.Loop = true
	if old != nil {
		c.Loop = old.Loop
		c = c.withFrames(len(old.Frames))
	}
	return c
}

// withFrames repeats a clip's frames until it has at least so many, since the game may ask for any that the built-in one has.
func (c clip) withFrames(least int) clip {
	times := (least + len(c.cels) - 1) / len(c.cels)
	var cels []cel
	for _, one := range c.cels {
		cels = append(cels, slices.Repeat([]cel{one}, times)...)
	}
	c.cels = cels
	c.FrameTime /= float64(times)
	return c
}
