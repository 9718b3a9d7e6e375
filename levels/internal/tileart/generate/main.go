// Generate writes each area's tileset, as a PNG and a TSX file, into the directory it is given.
package main

import (
	"bytes"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"github.com/rimefall/rimefall/levels/internal/tileart"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate DIR")
	}
	for _, set := range tileart.Tilesets() {
		if err := write(filepath.Join(os.Args[1], set.Name), set); err != nil {
			log.Fatal(err)
		}
	}
}

func write(stem string, set tileart.Tileset) error {
	var picture bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&picture, set.Image); err != nil {
		return err
	}
	if err := os.WriteFile(stem+".png", picture.Bytes(), 0o644); err != nil {
		return err
	}
	return os.WriteFile(stem+".tsx", set.TSX, 0o644)
}
