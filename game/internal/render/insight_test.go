package render_test

import (
	"bytes"
	"image"
	"testing"

	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/internal/render"
	"github.com/rimefall/rimefall/game/internal/render/scene/scenetest"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestUnderInsightLavaKeepsItsColourAndTheFloorTurnsBlue(t *testing.T) {
	needDisplay(t)
	w := start(t, "furnace-heart")
	r := render.New(w)
	defer r.Close()
	view := render.View{Size: image.Pt(640, 360), Alpha: 1, Aim: w.Player().Pos, Bare: true}
	plain := shoot(r, view)
	view.Insight = true
	cold := shoot(r, view)
	var lava, floor, lavaKept, floorBlue int
	for x, y := range geom.Square(w.Player().Pos, 10).Tiles {
		at := r.ToScreen(geom.TileCentre(x, y))
		before, after := plain.RGBAAt(int(at.X), int(at.Y)), cold.RGBAAt(int(at.X), int(at.Y))
		switch cell := w.Level().Grid.At(x, y); {
		case cell == geom.Pit && int(before.R) > int(before.B)+100:
			lava++
			if after == before {
				lavaKept++
			}
		case w.Level().Grid.Free(x, y) && before.R > before.B:
			floor++
			if after.B > after.R {
				floorBlue++
			}
		}
	}
	if lava < 20 || floor < 20 || lavaKept < lava*9/10 || floorBlue < floor*9/10 {
		t.Errorf("%d of %d tiles of lava kept their colour, and %d of %d warm tiles of floor turned blue", lavaKept, lava, floorBlue, floor)
	}
}

func TestWithNoForecastInsightSaysSoOnlyWhenACrowdIsTheCause(t *testing.T) {
	needDisplay(t)
	w := scenetest.World(t, floor(60, 40))
	r := render.New(w)
	defer r.Close()
	top := func(reach int) []byte {
		view := render.View{Size: image.Pt(640, 360), Alpha: 1, Aim: w.Player().Pos, Insight: true, Outlook: &foresight.Outlook{Reach: reach}}
		picture := shoot(r, view)
		return picture.Pix[:30*picture.Stride]
	}
	paper := []byte{0xf4, 0xf0, 0xe6, 0xff}
	if waiting, crowded := bytes.Count(top(120), paper), bytes.Count(top(0), paper); waiting > 0 || crowded == 0 {
		t.Errorf("%d pixels of text while the first forecast is built, and %d in a crowd", waiting, crowded)
	}
}
