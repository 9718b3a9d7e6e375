package main

import (
	"image"
	"image/color"
	"image/draw"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"github.com/rimefall/rimefall/assets"
)

const (
	zoomedWidth = 1344
	labelHeight = 20 // after zooming
	gap         = 3
)

var floors = [2]color.RGBA{{0x1c, 0x22, 0x36, 0xff}, {0x28, 0x31, 0x49, 0xff}}

// strip is a labelled row of cells. A cell's pivot is at (0, 0).
type strip struct {
	label string
	cells []*image.RGBA
}

type placed struct {
	frame *assets.Frame
	at    image.Point
}

func (p placed) bounds() image.Rectangle {
	return image.Rectangle{Max: p.frame.Rect.Size()}.Add(p.at).Sub(p.frame.Pivot)
}

func cell(atlas *assets.Atlas, parts ...placed) *image.RGBA {
	var r image.Rectangle
	for _, p := range parts {
		r = r.Union(p.bounds())
	}
	out := image.NewRGBA(r)
	for _, p := range parts {
		draw.Draw(out, p.bounds(), atlas.Image, p.frame.Rect.Min, draw.Over)
	}
	return out
}

func plain(atlas *assets.Atlas, name string) strip {
	s := strip{label: name}
	for _, f := range atlas.Animation(name).Frames {
		s.cells = append(s.cells, cell(atlas, placed{frame: &f}))
	}
	return s
}

// assembled puts a character together as the game does, with its weapons level.
func assembled(atlas *assets.Atlas, kind, state string, i int) (parts []placed, body *assets.Frame) {
	frame := func(name string) *assets.Frame {
		frames := atlas.Animation(kind + "/" + name).Frames
		return &frames[i%len(frames)]
	}
	body = frame("body/" + state)
	parts = []placed{{frame: frame("shadow")}, {frame: frame("legs/" + state)}, {frame: body}}
	for _, mount := range body.Mounts {
		parts = append(parts, placed{frame("weapon/" + state), mount})
	}
	return parts, body
}

func acting(atlas *assets.Atlas, kind, state string) strip {
	s := strip{label: kind + " " + state}
	for i := range atlas.Animation(kind + "/body/" + state).Frames {
		parts, _ := assembled(atlas, kind, state, i)
		s.cells = append(s.cells, cell(atlas, parts...))
	}
	return s
}

// conditions shows a character at rest, under each stack of chill, and frozen.
func conditions(atlas *assets.Atlas, kind string) strip {
	parts, body := assembled(atlas, kind, "idle", 0)
	s := strip{kind, []*image.RGBA{cell(atlas, parts...)}}
	for _, overlay := range []struct {
		name string
		at   image.Point
	}{{"frost/1", body.Head}, {"frost/2", body.Head}, {"frost/3", body.Head}, {name: "ice"}} {
		if a := atlas.Animation(kind + "/" + overlay.name); a != nil {
			s.cells = append(s.cells, cell(atlas, append(parts, placed{a.At(0), overlay.at})...))
		}
	}
	return s
}

// layOut flows the strips over the game's floor colours, like words in a paragraph.
func layOut(strips []strip, zoom int) *image.RGBA {
	sheetWidth := zoomedWidth / zoom
	labelRoom := labelHeight / zoom
	type spot struct {
		cell *image.RGBA
		at   image.Point
	}
	var spots []spot
	labels := map[image.Point]string{}
	at := image.Pt(gap, 0)
	bottom := 0
	for _, s := range strips {
		var box image.Rectangle
		for _, c := range s.cells {
			box = box.Union(c.Rect)
		}
		start := at.X
		if at.X+len(s.cells)*(box.Dx()+gap) > sheetWidth {
			at = image.Pt(gap, bottom)
			start = gap
		}
		labels[at] = s.label
		for _, c := range s.cells {
			if at.X+box.Dx() > sheetWidth {
				at = image.Pt(gap, bottom)
			}
			spots = append(spots, spot{c, at.Add(image.Pt(0, labelRoom)).Sub(box.Min)})
			at.X += box.Dx() + gap
			bottom = max(bottom, at.Y+labelRoom+box.Dy()+gap)
		}
		at.X = max(at.X, start+len(s.label)*basicfont.Face7x13.Advance/zoom) + 2*gap
	}

	small := image.NewRGBA(image.Rect(0, 0, sheetWidth, bottom))
	for y := range bottom {
		for x := range sheetWidth {
			small.SetRGBA(x, y, floors[(x/64+y/64)%2])
		}
	}
	for _, s := range spots {
		draw.Draw(small, s.cell.Rect.Add(s.at), s.cell, s.cell.Rect.Min, draw.Over)
	}
	sheet := image.NewRGBA(image.Rectangle{Max: small.Rect.Max.Mul(zoom)})
	xdraw.NearestNeighbor.Scale(sheet, sheet.Rect, small, small.Rect, draw.Src, nil)
	for at, label := range labels {
		pen := font.Drawer{
			Dst: sheet, Src: image.White, Face: basicfont.Face7x13, Dot: fixed.P(at.X*zoom, (at.Y+labelRoom-1)*zoom),
		}
		pen.DrawString(label)
	}
	return sheet
}
