// Command sheets writes contact sheets of every sprite and animation, to judge them side by side.
//
//	go run ./assets/internal/art/sheets FOLDER
package main

import (
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/rimefall/rimefall/assets"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: sheets FOLDER")
	}
	if err := write(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func write(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, sheet := range sheets(assets.Sprites()) {
		if err := save(filepath.Join(folder, name+".png"), sheet); err != nil {
			return fmt.Errorf("writing the %s sheet: %w", name, err)
		}
	}
	return nil
}

// sheets makes one sheet for each first part of a name, and a line-up in colour and in grey.
func sheets(atlas *assets.Atlas) map[string]image.Image {
	families := map[string][]strip{}
	var cast []strip
	for _, name := range atlas.Names() {
		family, rest, _ := strings.Cut(name, "/")
		layer, state, _ := strings.Cut(rest, "/")
		switch layer {
		case "legs", "weapon": // shown with the body
		case "body":
			families[family] = append(families[family], acting(atlas, family, state))
		default:
			families[family] = append(families[family], plain(atlas, name))
		}
		if rest == "body/idle" && !isBoss(family) {
			cast = append(cast, conditions(atlas, family))
		}
	}
	lineUp := layOut(cast, 4)
	grey := image.NewGray(lineUp.Bounds())
	draw.Draw(grey, grey.Rect, lineUp, image.Point{}, draw.Src)

	out := map[string]image.Image{"atlas": atlas.Image, "cast": lineUp, "cast-grey": grey}
	for family, strips := range families {
		if isBoss(family) {
			out[family] = layOut(append(strips, conditions(atlas, family)), 2)
		} else {
			out[family] = layOut(strips, 4)
		}
	}
	return out
}

func isBoss(kind string) bool { return strings.HasPrefix(kind, "furnace") }

func save(path string, sheet image.Image) error {
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	defer f.Close()
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(f, sheet); err != nil {
		return err
	}
	return f.Close()
}
