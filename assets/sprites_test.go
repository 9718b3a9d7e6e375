package assets

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

var (
	spriteKinds  = strings.Fields("mage grunt stomper hound gunner ram tinker watcher furnace furnace2 furnace3")
	spriteStates = strings.Fields("idle walk windup attack hurt death")
)

func animation(t *testing.T, name string) *Animation {
	t.Helper()
	a := Sprites().Animation(name)
	if a == nil {
		t.Fatalf("there is no %s", name)
	}
	return a
}

// pixelsOf returns a frame's drawn pixels by their place from the pivot.
func pixelsOf(f *Frame) map[image.Point]color.RGBA {
	drawn := map[image.Point]color.RGBA{}
	for y := f.Rect.Min.Y; y < f.Rect.Max.Y; y++ {
		for x := f.Rect.Min.X; x < f.Rect.Max.X; x++ {
			if c := Sprites().Image.RGBAAt(x, y); c.A > 0 {
				drawn[image.Pt(x, y).Sub(f.Rect.Min).Sub(f.Pivot)] = c
			}
		}
	}
	return drawn
}

func distinctFrames(a *Animation) int {
	seen := map[[2]image.Point]bool{}
	for _, f := range a.Frames {
		seen[[2]image.Point{f.Rect.Min, f.Pivot}] = true
	}
	return len(seen)
}

func TestEveryCharacterHasEveryAnimation(t *testing.T) {
	for _, kind := range spriteKinds {
		for _, state := range spriteStates {
			for _, layer := range []string{"legs", "body", "weapon"} {
				name := kind + "/" + layer + "/" + state
				empty := len(pixelsOf(animation(t, name).At(0))) == 0
				if want := state == "death" && layer != "body"; empty != want {
					t.Errorf("%s: empty is %v, want %v", name, empty, want)
				}
			}
			if n := distinctFrames(animation(t, kind+"/body/"+state)); n < 3 {
				t.Errorf("%s's body has %d different frames in %s", kind, n, state)
			}
		}
		if n := distinctFrames(animation(t, kind+"/legs/walk")); n < 6 {
			t.Errorf("%s's legs have %d different frames in their walk", kind, n)
		}
		for _, fitted := range strings.Fields("shadow frost/1 frost/2 frost/3 ice") {
			animation(t, kind+"/"+fitted)
		}
	}
	animation(t, "mage/body/dash")
}

func TestWeaponsHaveAMountAndAMuzzle(t *testing.T) {
	for _, kind := range spriteKinds {
		for _, state := range spriteStates[:5] {
			for i, f := range animation(t, kind+"/body/"+state).Frames {
				if len(f.Mounts) == 0 || f.Head.Y >= f.Light.Y {
					t.Errorf("%s %s %d: mounts %v, head %v, light %v", kind, state, i, f.Mounts, f.Head, f.Light)
				}
			}
			weapon := animation(t, kind+"/weapon/"+state)
			muzzle := weapon.At(0).Muzzle
			if muzzle.X <= 0 || weapon.Swivel <= 0 || weapon.Swivel > math.Pi {
				t.Errorf("%s %s: muzzle %v, swivel %v", kind, state, muzzle, weapon.Swivel)
			}
		}
	}
}

func TestNoTwoCharactersShareASilhouette(t *testing.T) {
	kinds := spriteKinds[:9] // the boss's phases are one character
	for i, a := range kinds {
		for _, b := range kinds[:i] {
			one := pixelsOf(animation(t, a+"/body/idle").At(0))
			other := pixelsOf(animation(t, b+"/body/idle").At(0))
			shared := 0
			for at := range one {
				if _, ok := other[at]; ok {
					shared++
				}
			}
			overlap := float64(shared) / float64(len(one)+len(other)-shared)
			if overlap > .8 {
				t.Errorf("%s and %s overlap by %.0f%%", a, b, 100*overlap)
			}
		}
	}
}

func TestOnlyHostileShotsHaveTheHostileColour(t *testing.T) {
	hostile := color.RGBA{0xff, 0x4f, 0x9a, 0xff}
	for _, name := range Sprites().Names() {
		for i, f := range animation(t, name).Frames {
			has := false
			for y := f.Rect.Min.Y; y < f.Rect.Max.Y; y++ {
				for x := f.Rect.Min.X; x < f.Rect.Max.X; x++ {
					has = has || Sprites().Image.RGBAAt(x, y) == hostile
				}
			}
			if want := strings.HasPrefix(name, "shot/hostile/"); has != want {
				t.Errorf("%s frame %d: has the hostile colour is %v", name, i, has)
			}
		}
	}
}

func TestHostileShotsReadInGreyscale(t *testing.T) {
	grey := func(c color.RGBA) uint8 { return color.GrayModel.Convert(c).(color.Gray).Y }
	for _, shot := range []string{"bolt", "bullet", "orb"} {
		for i, f := range animation(t, "shot/hostile/"+shot).Frames {
			drawn := pixelsOf(&f)
			if core := grey(drawn[image.Point{}]); core < 240 {
				t.Errorf("%s frame %d: the core's brightness is %d", shot, i, core)
			}
			for at, c := range drawn {
				for _, step := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
					if _, inside := drawn[at.Add(step)]; !inside && grey(c) > 20 {
						t.Errorf("%s frame %d: the outline is open at %v", shot, i, at)
					}
				}
			}
		}
	}
}

func TestFramesArePaddedAndDoNotOverlap(t *testing.T) {
	atlas := Sprites()
	if size := atlas.Image.Rect.Size(); max(size.X, size.Y) > 4096 {
		t.Errorf("the atlas is %v, more than a phone's largest texture", size)
	}
	owners := map[image.Rectangle]string{} // equal frames share a rectangle
	for _, name := range atlas.Names() {
		for _, f := range animation(t, name).Frames {
			owners[f.Rect] = name
		}
	}
	for r, name := range owners {
		if r.Empty() || !r.Inset(-1).In(atlas.Image.Rect) {
			t.Errorf("%s lies at %v", name, r)
		}
		for other, otherName := range owners {
			if r != other && r.Inset(-1).Overlaps(other) {
				t.Fatalf("%s at %v touches %s at %v", name, r, otherName, other)
			}
		}
	}
}

func TestIconsHaveTheirSize(t *testing.T) {
	for _, set := range []struct {
		prefix, ids string
		size        int
	}{
		{"ui/", "appicon", 32},
		{"ability/", "bolt nova bell dash insight", 16},
		{"behavior/", "chase search return_to_aggro patrol idle flee heal attack", 11},
		{"upgrade/", `pierce fork ricochet rapid deep_chill lance brittle long_chain wide_nova frost_nova
			cold_snap rime_heart echo frost_bell clapper ice_trail phase thick_coat`, 24},
	} {
		for id := range strings.FieldsSeq(set.ids) {
			got := animation(t, set.prefix+id).At(0).Rect.Size()
			if got != image.Pt(set.size, set.size) {
				t.Errorf("%s%s is %v, want %d square", set.prefix, id, got, set.size)
			}
		}
	}
}

func TestAnimationTiming(t *testing.T) {
	frames := make([]Frame, 3)
	looping := Animation{Frames: frames, FrameTime: .25, Loop: true}
	once := Animation{Frames: frames, FrameTime: .25}
	variants := Animation{Frames: frames}
	for _, c := range []struct {
		seconds       float64
		looping, once int
	}{{-1, 0, 0}, {0, 0, 0}, {.25, 1, 1}, {.74, 2, 2}, {.75, 0, 2}, {100, 1, 2}} {
		got := [3]int{looping.Index(c.seconds), once.Index(c.seconds), variants.Index(c.seconds)}
		if want := [3]int{c.looping, c.once, 0}; got != want {
			t.Errorf("after %v s: frames %v, want %v", c.seconds, got, want)
		}
	}
}

func TestBakingRepeats(t *testing.T) {
	if !bytes.Equal(bakeSprites().Image.Pix, Sprites().Image.Pix) {
		t.Error("two bakes differ")
	}
}

func BenchmarkBakeSprites(b *testing.B) {
	for b.Loop() {
		bakeSprites()
	}
}

func TestAQuarterOfEveryKindIsLightEnoughToShowInGreyscale(t *testing.T) {
	for _, kind := range spriteKinds[:8] {
		for _, view := range []string{"", "-up"} {
			a := Sprites().Animation(kind + view + "/body/idle")
			if a == nil {
				continue
			}
			light, all := 0, 0
			for _, c := range pixelsOf(a.At(0)) {
				grey := color.GrayModel.Convert(c).(color.Gray).Y
				if grey > 20 { // not its outline
					all++
				}
				if grey > 150 {
					light++
				}
			}
			if 4*light < all {
				t.Errorf("only %d%% of %s is light", 100*light/all, kind+view)
			}
		}
	}
}

func TestAFrozenEnemyKeepsItsColourAndItsOutlineAndHidesNoOther(t *testing.T) {
	for kind, enamel := range map[string]px.Ramp{
		"grunt": px.Scarlet, "hound": px.Tan, "gunner": px.Violet, "ram": px.Verdigris,
		"stomper": px.Yellow, "tinker": px.Lime, "watcher": px.Pewter,
	} {
		coloured, dark, seeThrough := 0, 0, 0
		for _, c := range pixelsOf(animation(t, kind+"/ice").At(0)) {
			switch {
			case c.A < 255:
				seeThrough++
			case c == px.Dark.Color(255):
				dark++
			case c == enamel.Tone(1).Color(255) || c == enamel.Tone(2).Color(255):
				coloured++
			}
		}
		if coloured < 10 || dark < 30 || seeThrough < 30 {
			t.Errorf("%s has %d pixels of its enamel, %d of outline and %d of clear ice", kind, coloured, dark, seeThrough)
		}
	}
}
