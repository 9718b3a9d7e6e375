package main

import (
	"testing"

	"github.com/rimefall/rimefall/assets"
)

func TestAStripHasACellForEachFrame(t *testing.T) {
	atlas := assets.Sprites()
	walk := acting(atlas, "grunt", "walk")
	if got, want := len(walk.cells), len(atlas.Animation("grunt/body/walk").Frames); got != want {
		t.Errorf("got %d cells, want %d", got, want)
	}
	got := layOut([]strip{walk}, 4).Rect
	if got.Dx() != zoomedWidth || got.Dy() < 4*walk.cells[0].Rect.Dy() {
		t.Errorf("the sheet is %v", got)
	}
}
