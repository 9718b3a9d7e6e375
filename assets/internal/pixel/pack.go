package pixel

import (
	"cmp"
	"image"
	"slices"
)

const (
	sheetWidth = 1024
	gutter     = 2 // keeps neighbours from bleeding into a picture that is drawn turned or scaled
)

// Place is where a picture lies in an atlas.
type Place struct {
	Rect  image.Rectangle
	Pivot image.Point // from Rect.Min
}

// Pack draws the pictures in one atlas, in shelves from the tallest down. Equal pictures share a place.
func Pack(pictures []Picture) (*image.RGBA, []Place) {
	pictures = slices.Clone(pictures)
	order := make([]int, len(pictures))
	for i, p := range pictures {
		order[i] = i
		if p.Rect.Empty() {
			pictures[i] = blank(image.Rect(0, 0, 1, 1))
		}
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Compare(pictures[b].Rect.Dy(), pictures[a].Rect.Dy())
	})

	places := make([]Place, len(pictures))
	bySize := map[image.Point][]int{}
	at := image.Pt(gutter, gutter)
	bottom := 0
	for _, i := range order {
		p := pictures[i]
		size := p.Rect.Size()
		places[i].Pivot = p.Rect.Min.Mul(-1)
		twin := slices.IndexFunc(bySize[size], func(j int) bool { return slices.Equal(pictures[j].pixels, p.pixels) })
		if twin >= 0 {
			places[i].Rect = places[bySize[size][twin]].Rect
			continue
		}
		if at.X+size.X+gutter > sheetWidth {
			at = image.Pt(gutter, bottom)
		}
		places[i].Rect = image.Rectangle{Min: at, Max: at.Add(size)}
		bySize[size] = append(bySize[size], i)
		at.X += size.X + gutter
		bottom = max(bottom, at.Y+size.Y+gutter)
	}

	atlas := image.NewRGBA(image.Rect(0, 0, sheetWidth, bottom))
	for _, distinct := range bySize {
		for _, i := range distinct {
			pictures[i].drawOnto(atlas, places[i].Rect.Min)
		}
	}
	return atlas, places
}

func (p Picture) drawOnto(atlas *image.RGBA, at image.Point) {
	for y := range p.Rect.Dy() {
		line := atlas.Pix[atlas.PixOffset(at.X, at.Y+y):]
		for x, d := range p.Row(p.Rect.Min.Y + y) {
			if d.Ink != None {
				c := d.Ink.Color(d.Alpha)
				to := line[4*x : 4*x+4]
				to[0] = c.R
				to[1] = c.G
				to[2] = c.B
				to[3] = c.A
			}
		}
	}
}
