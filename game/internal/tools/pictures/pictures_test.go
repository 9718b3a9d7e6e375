package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rimefall/rimefall/game/internal/testenv"
	"github.com/rimefall/rimefall/game/internal/tools/staging"
)

// Ebitengine draws only from the main goroutine, so the test runs its own program again as the command.
const asCommand = "RIMEFALL_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
		return
	}
	m.Run()
}

func TestEveryScreenCoversTheWindowWithAPicture(t *testing.T) {
	testenv.Display(t)
	dir := t.TempDir()
	command := exec.Command(os.Args[0], dir, "odd", "phone-lab")
	command.Env = append(os.Environ(), asCommand+"=1")
	if out, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for _, s := range staging.Samples {
		file, err := os.ReadFile(filepath.Join(dir, "odd-"+s.Name+".png"))
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		// The window is never cleared, so a pixel that is left out would show the last frame's.
		if rgba, ok := picture.(*image.RGBA); !ok || !rgba.Opaque() {
			t.Errorf("%s leaves pixels unpainted", s.Name)
		}
		if len(file) < 20_000 {
			t.Errorf("%s is next to blank: it compresses to %d bytes", s.Name, len(file))
		}
	}
}
