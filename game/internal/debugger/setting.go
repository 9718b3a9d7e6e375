package debugger

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"strings"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// setting is all that stays the same through a run.
type setting struct {
	Title     string              `json:"title"`
	Lead      int                 `json:"lead"` // the enemy to watch first, or 0
	Rows      []string            `json:"rows"` // "." is floor, "~" a pit and "#" wall
	Doors     []area              `json:"doors,omitempty"`
	Exits     []area              `json:"exits,omitempty"`
	Ice       []area              `json:"ice,omitempty"`
	Vents     []area              `json:"vents,omitempty"`
	Portraits map[string]portrait `json:"portraits"`
	Types     []bt.Type           `json:"types"`
	Abilities map[string][]ai.Tag `json:"abilities"` // of each kind
}

type area [2]point

func areaOf(r geom.Rect) area { return area{pointAt(r.Min), pointAt(r.Max)} }

func settingOf(level *levels.Level, rules *entities.Rules) setting {
	s := setting{
		Title: level.Title, Types: ai.Registry().Types(), Abilities: map[string][]ai.Tag{},
		Portraits: map[string]portrait{playerKind: portraitOf(playerKind)},
	}
	for _, e := range level.Enemies {
		// The point of the Lab is the enemy that has a service.
		if level.Mode == levels.Lab && e.Tree == "" {
			s.Lead = e.ID
		}
	}
	width, height := level.Grid.Size()
	for y := range height {
		var row strings.Builder
		for x := range width {
			row.WriteByte([...]byte{geom.Floor: '.', geom.Pit: '~', geom.Wall: '#'}[level.Grid.At(x, y)])
		}
		s.Rows = append(s.Rows, row.String())
	}
	for _, d := range level.Doors {
		s.Doors = append(s.Doors, areaOf(d.Area))
	}
	for _, v := range level.Vents {
		s.Vents = append(s.Vents, areaOf(v.Area))
	}
	for _, r := range level.Exits {
		s.Exits = append(s.Exits, areaOf(r))
	}
	for _, r := range level.Ice {
		s.Ice = append(s.Ice, areaOf(r))
	}
	for _, k := range rules.Kinds {
		s.Portraits[k.Name], s.Abilities[k.Name] = portraitOf(k.Sprite), k.Tags
	}
	return s
}

// portrait is a character as the game draws it at rest, as a PNG. It is empty for an unknown sprite.
type portrait []byte

func portraitOf(sprite string) portrait {
	atlas := assets.Sprites()
	type layer struct {
		frame *assets.Frame
		area  image.Rectangle
	}
	var (
		layers []layer
		bounds image.Rectangle
		places = []image.Point{{}}
	)
	for _, name := range []string{"legs", "body", "weapon"} {
		animation := atlas.Animation(sprite + "/" + name + "/idle")
		if animation == nil {
			return nil
		}
		frame := animation.At(0)
		for _, at := range places {
			l := layer{frame, frame.Rect.Sub(frame.Rect.Min).Sub(frame.Pivot).Add(at)}
			layers, bounds = append(layers, l), bounds.Union(l.area)
		}
		if name == "body" {
			places = frame.Mounts
		}
	}
	picture := image.NewRGBA(bounds)
	for _, l := range layers {
		draw.Draw(picture, l.area, atlas.Image, l.frame.Rect.Min, draw.Over)
	}
	var out bytes.Buffer
	_ = png.Encode(&out, picture) // it fails only for an empty picture, which no frame is
	return out.Bytes()
}
