package look

import (
	"image"
	"math"
	"slices"
)

// sheet is a PNG, cut up as its JSON says. With no JSON it is one frame.
type sheet struct {
	file   string // its JSON, for messages
	size   image.Point
	frames []sheetFrame
	tags   map[string]tag
	points map[string][]keyedPoint // of the slices, by name
	cuts   map[[3]int]*image.RGBA  // by frame and pivot, so that animations share them
}

type sheetFrame struct {
	picture *image.RGBA // in the sprite's own pixels, without its clear edges
	seconds float64
}

// tag is an animation: the frames in the order in which they play.
type tag struct {
	frames []int
	line   int
}

// keyedPoint is where a slice is from some frame on.
type keyedPoint struct {
	frame int
	at    image.Point
}

const usualSeconds = 0.1 // of a frame, in Aseprite

func (s *sheet) allFrames() tag {
	frames := make([]int, len(s.frames))
	for i := range frames {
		frames[i] = i
	}
	return tag{frames: frames}
}

// slice returns where a slice is in a frame.
func (s *sheet) slice(name string, frame int, otherwise image.Point) image.Point {
	at := otherwise
	for i, key := range s.points[name] {
		if i == 0 || key.frame <= frame {
			at = key.at
		}
	}
	return at
}

// cut returns a frame's picture with its origin at a point of the sprite.
func (s *sheet) cut(frame int, pivot image.Point) *image.RGBA {
	key := [3]int{frame, pivot.X, pivot.Y}
	if s.cuts[key] == nil {
		s.cuts[key] = moved(s.frames[frame].picture, pivot)
	}
	return s.cuts[key]
}

// clip returns a tag's animation. The game's have one time for all frames, so a longer frame is repeated.
func (s *sheet) clip(t tag, celOf func(frame int) cel) clip {
	const maxRepeats = 20
	shortest := math.Inf(1)
	longest := 0.0
	for _, i := range t.frames {
		shortest = min(shortest, s.frames[i].seconds)
		longest = max(longest, s.frames[i].seconds)
	}
	var c clip
	c.FrameTime = shortest
	if longest > shortest {
		c.FrameTime = max(shortest/2, longest/maxRepeats)
	}
	for _, i := range t.frames {
		repeats := max(int(math.Round(s.frames[i].seconds/c.FrameTime)), 1)
		c.cels = append(c.cels, slices.Repeat([]cel{celOf(i)}, repeats)...)
	}
	return c
}
