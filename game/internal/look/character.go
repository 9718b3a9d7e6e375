package look

import (
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/rimefall/rimefall/assets"
)

// states are the tags of a character's sheet, each with the one that stands in for it.
var states = []struct {
	name, instead string
	loops         bool
}{
	{"idle", "", true}, {"walk", "idle", true}, {"windup", "idle", false}, {"attack", "idle", false},
	{"hurt", "idle", false}, {"dash", "walk", true}, {"death", "", false},
}

// addCharacter adds all that the game draws a character with. The sheet is the body. Legs and weapon
// are empty, and the shadow, the frost, the ice and, if it has none, a death are made from its shape.
func (r *reader) addCharacter(name string, s *sheet) {
	tags := r.stateTags(s)
	first := tags["idle"].frames[0]
	extent := s.frames[first].picture.Rect
	middle := extent.Min.Add(extent.Max).Div(2)
	body := func(frame int) cel {
		feet := s.slice("feet", frame, image.Pt(middle.X, extent.Max.Y))
		head := s.slice("head", frame, image.Pt(middle.X, extent.Min.Y)).Sub(feet)
		head.Y = min(head.Y, -1) // the renderer divides by its height
		muzzle := s.slice("muzzle", frame, image.Pt(extent.Max.X, middle.Y)).Sub(feet)
		return cel{assets.Frame{Head: head, Light: head.Div(2), Mounts: []image.Point{muzzle}}, s.cut(frame, feet)}
	}
	standing := body(first)
	for _, state := range states {
		var c clip
		if t, isDrawn := tags[state.name]; isDrawn {
			c = s.clip(t, body)
		} else {
			c = collapse(standing)
		}
		c.Loop = state.loops
		r.add(name+"/body/"+state.name, c)
		nothing := clip{c.Animation, []cel{{picture: clearPixel}}}
		nothing.FrameTime *= float64(len(c.cels)) // a walk takes as long as the legs do
		r.add(name+"/legs/"+state.name, nothing)
		r.add(name+"/weapon/"+state.name, nothing)
	}
	still := func(picture *image.RGBA) clip {
		return clip{assets.Animation{FrameTime: usualSeconds}, []cel{{picture: picture}}}
	}
	r.add(name+"/shadow", still(shadow(standing.picture)))
	r.add(name+"/ice", still(iceBlock(standing.picture)))
	r.add(name+"/captive", still(captive(standing.picture)))
	for stacks := 1; stacks <= 3; stacks++ {
		r.add(name+"/frost/"+strconv.Itoa(stacks), still(moved(frost(standing.picture, stacks), standing.Head)))
	}
}

// stateTags returns the frames of each state. Only death may be missing.
func (r *reader) stateTags(s *sheet) map[string]tag {
	var names []string
	tags := map[string]tag{"idle": {frames: []int{0}}}
	if len(s.tags) == 0 {
		tags["idle"] = s.allFrames()
	}
	for _, state := range states {
		names = append(names, state.name)
		if t, isDrawn := s.tags[state.name]; isDrawn {
			tags[state.name] = t
		} else if state.instead != "" {
			tags[state.name] = tags[state.instead]
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.tags)) {
		if !slices.Contains(names, name) {
			r.warn(s.file, s.tags[name].line, "the tag %.60q is never played; a character's are %s", name, strings.Join(names, ", "))
		}
	}
	return tags
}
