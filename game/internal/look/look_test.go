package look

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"reflect"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/levels"
)

func want(t *testing.T, what string, got, wanted any) {
	t.Helper()
	if !reflect.DeepEqual(got, wanted) {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func encoded(picture image.Image) []byte {
	var out bytes.Buffer
	_ = png.Encode(&out, picture)
	return out.Bytes()
}

// strip has three frames of 10 by 10. Frame n has a body from (2, 3) to (8, 9), whose red is n.
var strip = encoded(paint(image.Rect(0, 0, 30, 10), func(x, y int) color.RGBA {
	if !image.Pt(x%10, y).In(image.Rect(2, 3, 8, 9)) {
		return color.RGBA{}
	}
	return color.RGBA{uint8(x / 10), 0, 0, 0xff}
}))

// asHash is as Aseprite writes it by default. Its keys are not in alphabetical order.
const asHash = `{ "frames": {
 "imp 9.aseprite": { "frame": { "x": 0, "y": 0, "w": 10, "h": 10 }, "rotated": false, "duration": 100 },
 "imp 10.aseprite": { "frame": { "x": 10, "y": 0, "w": 10, "h": 10 }, "duration": 100 },
 "imp 11.aseprite": { "frame": { "x": 22, "y": 3, "w": 6, "h": 6 }, "trimmed": true, "duration": 150,
   "spriteSourceSize": { "x": 2, "y": 3, "w": 6, "h": 6 }, "sourceSize": { "w": 10, "h": 10 } }
 },
 "meta": { "frameTags": [
   { "name": "Idle", "from": 0, "to": 1, "direction": "reverse" },
   { "name": "walk", "from": 0, "to": 2, "direction": "pingpong" }
  ],
  "slices": [{ "name": "muzzle", "keys": [{ "frame": 0, "bounds": {"x": 6, "y": 2, "w": 4, "h": 4 }, "pivot": {"x": 3, "y": 1 } }] }]
 }
}`

func read(description string) (*Look, []levels.Problem) {
	return Read(map[string][]byte{"sprites/imp.png": strip, "sprites/imp.json": []byte(description)})
}

// played returns the number of each frame of an animation of strip.
func played(l *Look, name string) (frames string) {
	for _, f := range l.Animation(name).Frames {
		frames += fmt.Sprint(l.Image().RGBAAt(f.Rect.Min.X, f.Rect.Min.Y).R)
	}
	return frames
}

func TestASheetPlaysAsItDoesInAseprite(t *testing.T) {
	for _, description := range []string{asHash, "\ufeff" + strings.NewReplacer("\n", "\r\n", "150", `"150"`, "frameTags", "frametags").Replace(asHash)} {
		l, problems := read(description)
		want(t, "problems", problems, []levels.Problem(nil))
		want(t, "idle", played(l, "imp/body/idle"), "10")
		want(t, "attack, which idle stands in for", played(l, "imp/body/attack"), "10")
		want(t, "walk", played(l, "imp/body/walk"), "001122211")
		walk := l.Animation("imp/body/walk")
		want(t, "seconds of a frame", walk.FrameTime, 0.05)
		want(t, "the legs' walk", l.Animation("imp/legs/walk").Duration(), walk.Duration())
		for _, f := range walk.Frames {
			want(t, "size, feet, head and muzzle", []image.Point{f.Rect.Size(), f.Pivot, f.Head, f.Mounts[0]},
				[]image.Point{{6, 6}, {3, 6}, {0, -6}, {4, -6}})
		}
	}
}

func TestOnePictureIsAWholeCharacter(t *testing.T) {
	l, _ := Read(map[string][]byte{"sprites/imp.png": strip})
	for _, part := range builtIn.Between("mage/", "") {
		if a := l.Animation("imp/" + part); a == nil || a.At(9).Rect.Empty() {
			t.Errorf("it has no %s", part)
		}
	}
	base := assets.Sprites().Image
	grunt := l.Animation("grunt/body/idle").Frames[0].Rect
	for y := grunt.Min.Y; y < grunt.Max.Y; y++ {
		want(t, "a built-in pixel", l.Image().At(grunt.Min.X+5, y), base.At(grunt.Min.X+5, y))
	}
}

func TestAReplacedSpriteHasEveryFrameThatTheGameAsksFor(t *testing.T) {
	l, _ := Read(map[string][]byte{"sprites/object/slick.png": strip})
	want(t, "is the mod's", l.Adds("object/slick"), true)
	want(t, "frames", len(l.Animation("object/slick").Frames), len(assets.Sprites().Animation("object/slick").Frames))
}

func TestASheetsProblemsHaveTheirLines(t *testing.T) {
	for _, c := range []struct{ old, with, problem string }{
		{`"x": 10`, `"x": 25`, "imp.json:3: the frame (25,0)-(35,10) is not within the picture, which is 30 by 10 pixels"},
		{`"x": 10`, `"x": "ten"`, `imp.json:3: "x" must be a whole number`},
		{`"x": 10,`, `"x": 10`, "imp.json:3: bad JSON"},
		{"false", "true", "imp.json:2: the frame is rotated"},
		{`"to": 2`, `"to": 3`, `imp.json:9: the tag "walk" runs from frame 0 to 3, and the frames are 0 to 2`},
		{"walk", "run", `imp.json:9: warning: the tag "run" is never played`},
		{`"sourceSize": { "w": 10`, `"sourceSize": { "w": 257`, "imp.json:4: a frame is 257 by 10 pixels, and the limit is 256"},
		{`"frames"`, `"cels"`, `imp.json:1: it needs "frames"`},
	} {
		_, problems := read(strings.Replace(asHash, c.old, c.with, 1))
		if len(problems) != 1 || !strings.HasPrefix(problems[0].String(), "sprites/"+c.problem) {
			t.Errorf("got %v, want %s", problems, c.problem)
		}
	}
	// Only its header is there, so it must be refused before it is decoded.
	_, problems := Read(map[string][]byte{"sprites/big.png": encoded(image.NewGray(image.Rect(0, 0, 4097, 1)))[:33]})
	want(t, "too wide", fmt.Sprint(problems), "[sprites/big.png:1: it is 4097 by 1 pixels, and the limit is 4096 each way]")
}

func TestALevelCarriesItsLook(t *testing.T) {
	l, _ := read(asHash)
	level := &levels.Level{Sources: levels.Bundle{}}
	want(t, "with no files", Of(level) == builtIn, true)
	l.WithThoughts(`[{"say": ["Hm."]}]`).AddTo(level)
	latest.Store(nil) // as in another program
	again := Of(level)
	want(t, "walk", played(again, "imp/body/walk"), "001122211")
	want(t, "has thoughts of its own", again.Thoughts() != builtIn.Thoughts(), true)
}

// FuzzSheet checks that every frame of whatever it accepts lies in the atlas.
func FuzzSheet(f *testing.F) {
	f.Add(asHash)
	f.Add(`{"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}], "meta": {"frameTags": [{"name": "death", "from": 0, "to": 0}]}}`)
	f.Fuzz(func(t *testing.T, description string) {
		l, _ := Read(map[string][]byte{
			"sprites/imp.png": strip, "sprites/imp.json": []byte(description),
			"sprites/door/key.png": strip, "sprites/door/key.json": []byte(description),
		})
		for name, a := range l.animations {
			if !(a.Duration() > 0) {
				t.Errorf("%s takes %v seconds", name, a.Duration())
			}
			for _, frame := range a.Frames {
				if frame.Rect.Empty() || !frame.Rect.In(l.Image().Rect) {
					t.Errorf("%s has the frame %v", name, frame.Rect)
				}
			}
		}
	})
}
