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
	"github.com/rimefall/rimefall/game/internal/look"
	"github.com/rimefall/rimefall/game/internal/worldview"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// levelInfo is all that stays the same through a run. It answers the request "setting".
type levelInfo struct {
	Title      string              `json:"title"`
	FirstEnemy int                 `json:"lead"` // the enemy to watch first, or 0
	Rows       []string            `json:"rows"` // "." is floor, "~" a pit and "#" wall
	Doors      []area              `json:"doors,omitempty"`
	Exits      []area              `json:"exits,omitempty"`
	Ice        []area              `json:"ice,omitempty"`
	Vents      []area              `json:"vents,omitempty"`
	Portraits  map[string]portrait `json:"portraits"`
	Types      []bt.Type           `json:"types"`
	Abilities  map[string][]ai.Tag `json:"abilities"` // of each kind
}

type area [2]point

func areaOf(r geom.Rect) area { return area{pointAt(r.Min), pointAt(r.Max)} }

func levelInfoOf(level *levels.Level, rules *entities.Rules, registry *bt.Registry[*ai.Agent]) levelInfo {
	sprites := look.Of(level)
	s := levelInfo{
		Title: level.Title, Types: registry.Types(), Abilities: map[string][]ai.Tag{},
		Portraits: map[string]portrait{worldview.PlayerKind: portraitOf(sprites, worldview.PlayerKind)},
	}
	for _, e := range level.Enemies {
		// In the Lab, start with the grunt that runs its kind's own tree, with the attack service.
		if level.Mode == levels.Lab && e.Tree == "" {
			s.FirstEnemy = e.ID
			break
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
		s.Portraits[k.Name] = portraitOf(sprites, k.Sprite)
		s.Abilities[k.Name] = k.Tags
	}
	return s
}

// portrait is a character as the game draws it at rest, as a PNG. It is empty for an unknown sprite.
type portrait []byte

func portraitOf(atlas *look.Look, sprite string) portrait {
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
			layers = append(layers, l)
			bounds = bounds.Union(l.area)
		}
		if name == "body" {
			places = frame.Mounts
		}
	}
	picture := image.NewRGBA(bounds)
	for _, l := range layers {
		draw.Draw(picture, l.area, atlas.Image(), l.frame.Rect.Min, draw.Over)
	}
	var out bytes.Buffer
	_ = png.Encode(&out, picture) // it fails only for an empty picture, which no frame is
	return out.Bytes()
}
