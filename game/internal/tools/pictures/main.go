// Command pictures draws every screen of the game on several displays, as DISPLAY-SCREEN.png.
//
//	go run ./game/internal/tools/pictures DIR [WORD...]
//
// With words it keeps to the files that have one of them in their name. It needs a display.
package main

import (
	"fmt"
	"image/png"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/game/internal/tools/staging"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: pictures DIR [WORD...]")
	}
	if err := drawAll(os.Args[1], os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}

func drawAll(dir string, only []string) error {
	var jobs []func() error
	for _, d := range staging.Displays {
		for _, sample := range staging.Samples {
			name := d.Name + "-" + sample.Name + ".png"
			inName := func(word string) bool { return strings.Contains(name, word) }
			if len(only) == 0 || slices.ContainsFunc(only, inName) {
				jobs = append(jobs, func() error { return drawOne(dir, name, sample, d) })
			}
		}
	}
	if len(jobs) == 0 {
		return fmt.Errorf("no picture has any of %q in its name", only)
	}
	return staging.WithGraphics(jobs...)
}

func drawOne(dir, name string, sample staging.Sample, d staging.Display) error {
	studio, err := sample.Show(d)
	if err != nil {
		return err
	}
	defer studio.Close()
	return staging.WritePNG(dir, name, studio.Picture(), png.BestSpeed)
}
