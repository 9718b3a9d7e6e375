package look

import (
	"cmp"
	"image"
	"image/draw"
	"maps"
	"slices"

	"github.com/rimefall/rimefall/assets"
)

// pack returns the built-in atlas with the clips below it, in shelves from the tallest down, or nil if they don't fit.
func pack(clips map[string]clip) (*image.RGBA, map[string]*assets.Animation) {
	const gutter = 2 // keeps neighbours from bleeding into a picture that is drawn turned or scaled
	places := map[*image.RGBA]image.Rectangle{}
	var pictures []*image.RGBA
	for _, name := range slices.Sorted(maps.Keys(clips)) {
		for _, c := range clips[name].cels {
			if _, isKnown := places[c.picture]; !isKnown {
				places[c.picture] = image.Rectangle{}
				pictures = append(pictures, c.picture)
			}
		}
	}
	slices.SortStableFunc(pictures, func(a, b *image.RGBA) int { return cmp.Compare(b.Rect.Dy(), a.Rect.Dy()) })

	base := assets.Sprites().Image
	bounds := base.Rect
	at := image.Pt(gutter, bounds.Max.Y)
	for _, p := range pictures {
		if at.X+p.Rect.Dx()+gutter > maxAtlasSide {
			at = image.Pt(gutter, bounds.Max.Y)
		}
		places[p] = image.Rectangle{Min: at, Max: at.Add(p.Rect.Size())}
		bounds = bounds.Union(places[p].Inset(-gutter))
		at.X += p.Rect.Dx() + gutter
	}
	if bounds.Dy() > maxAtlasSide {
		return nil, nil
	}
	atlas := image.NewRGBA(bounds)
	draw.Draw(atlas, base.Rect, base, base.Rect.Min, draw.Src)
	for _, p := range pictures {
		draw.Draw(atlas, places[p], p, p.Rect.Min, draw.Src)
	}

	animations := map[string]*assets.Animation{}
	for name, c := range clips {
		a := c.Animation
		for _, one := range c.cels {
			one.Rect = places[one.picture]
			one.Pivot = one.picture.Rect.Min.Mul(-1)
			a.Frames = append(a.Frames, one.Frame)
		}
		animations[name] = &a
	}
	return atlas, animations
}
