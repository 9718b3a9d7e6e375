package pixel

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"
)

// text writes a picture back as a grid, after the place of its top left corner.
func text(p Picture) string {
	r := p.Extent()
	out := fmt.Sprint(r.Min)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		out += " "
		for x := r.Min.X; x < r.Max.X; x++ {
			if p.Has(x, y) {
				out += string(p.At(x, y).Ink)
			} else {
				out += "."
			}
		}
	}
	return out
}

func TestBadGridsAreRefusedWithTheRow(t *testing.T) {
	for grid, want := range map[string]string{
		"RRR RR":  `row "RR" is 2 wide, but the first is 3`,
		"RR RRR":  `row "RRR" is 3 wide, but the first is 2`,
		"RRR R?R": `row "R?R" has '?', which is not in the palette`,
	} {
		t.Run(grid, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %q, want %q", got, want)
				}
			}()
			Grid(0, 0, grid)
		})
	}
}

func TestEdits(t *testing.T) {
	const drawn = "(0,-2) 12 3."
	p := Grid(0, -2, "12 3.")
	for name, c := range map[string]struct {
		got  Picture
		want string
	}{
		"mirror":       {p.Mirror(), "(-2,-2) 21 .3"},
		"flip":         {p.Flip(), "(0,0) 3. 12"},
		"quarter turn": {p.Turn(90), "(0,0) 31 .2"},
		"lean":         {p.Lean(1), "(0,-2) .12 3.."},
		"outline":      {p.Outlined(), "(-1,-3) .##. #12# #3#. .#.."},
		"stack":        {Stack(p, Grid(0, -2, ".W W.")), "(0,-2) 1W W."},
		"within":       {p.Within(Box(1, -9, 5, 20, Dark)), "(1,-2) 2"},
		"without":      {p.Without(Box(1, -9, 5, 20, Dark)), "(0,-2) 1 3"},
		"lighter":      {p.Lighter(), "(0,-2) 23 4."},
		"squash":       {Grid(0, -4, "1234 mrRp nbBy diIc").Squash(1), "(-1,-3) 12334 mrRRp diIIc"},
		"line":         {Line('W', 0, 0, 2, 2), "(0,0) W.. .W. ..W"},
		"polygon":      {Poly('W', 0, 0, 4, 0, 0, 2), "(0,0) WWW W.."},
		"disc":         {Disc(2, 'W'), "(-2,-2) .WW. WWWW WWWW .WW."},
	} {
		if got := text(c.got); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
	if got := text(p); got != drawn {
		t.Errorf("the edits changed their source to %s", got)
	}
}

func TestPackSharesEqualPicturesButKeepsTheirPivots(t *testing.T) {
	p := Grid(-1, -2, "WR")
	atlas, places := Pack([]Picture{p, p.Move(5, 0), p.Fade(.5)})
	if places[0].Rect != places[1].Rect || places[0].Rect == places[2].Rect {
		t.Errorf("places are %v", places)
	}
	if places[0].Pivot != image.Pt(1, 2) || places[1].Pivot != image.Pt(-4, 2) {
		t.Errorf("pivots are %v", places)
	}
	at := places[2].Rect.Min
	got, want := atlas.RGBAAt(at.X, at.Y), (color.RGBA{127, 127, 127, 127})
	if got != want {
		t.Errorf("half-clear white is %v, want %v", got, want)
	}
}
