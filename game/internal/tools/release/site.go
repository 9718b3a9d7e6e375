package main

import (
	"bytes"
	"compress/zlib"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"image/color"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/rimefall/rimefall/game/internal/debugger"
	"github.com/rimefall/rimefall/game/internal/words"
)

//go:embed page
var page embed.FS

// The page unpacks the game itself, so the download is small on hosts that compress
// nothing. It is zlib since some hosts recognise gzip, and have the browser unpack that.
const gameFile = "rimefall.wasm.zlib"

// cold are the packages that do little or nothing once a level has loaded. Leaving their
// calls as calls takes about a tenth off the download, and costs the simulation nothing.
var cold = []string{
	"./game", "./game/internal/debugger/...", "./ai/treefile", "./levels", "./levels/internal/...",
	"./assets/internal/art", "./assets/internal/sfx",
	"github.com/goccy/...", "github.com/klauspost/...", "golang.org/x/text/...", "golang.org/x/image/vp8...",
	"github.com/hajimehoshi/ebiten/v2/internal/shader...",
	"archive/...", "encoding/gob", "encoding/json", "encoding/xml", "go/...", "log/...", "math/big", "regexp/...", "text/...",
}

// Site returns the web site, which any static host can serve from any path.
func (p Project) Site() (Files, error) {
	var flags []string
	for _, pattern := range cold {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	program, err := p.compile(browser, flags...)
	if err != nil {
		return nil, err
	}
	notices, err := p.notices(browser)
	if err != nil {
		return nil, err
	}
	goRoot, err := p.goTool(browser, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	runtime, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}

	ice, paper := color.RGBA{0x7f, 0xe7, 0xff, 0xff}, color.RGBA{0xf4, 0xf0, 0xe6, 0xff}
	site := Files{
		gameFile:           {Data: deflate(program)},
		"wasm_exec.js":     {Data: runtime},
		noticesFile:        {Data: notices},
		"art/icon.png":     {Data: icon(192, 0)},
		"art/logo.png":     {Data: encode(sprite("ui/logo"))},
		"art/mage.png":     {Data: encode(walker("mage"))},
		"art/grunt.png":    {Data: encode(walker("grunt"))},
		"art/tagline.png":  {Data: encode(lettering(words.Tagline, ice))},
		"art/debugger.png": {Data: encode(lettering("Debugger", paper))},
	}
	own, _ := fs.Sub(page, "page") // fails only for a name that is no path
	if err := errors.Join(site.add("", own), site.add("debugger/", debugger.Page())); err != nil {
		return nil, err
	}
	maps.DeleteFunc(site, func(name string, _ File) bool { return strings.HasSuffix(name, ".d.ts") })
	var index bytes.Buffer
	err = template.Must(template.ParseFS(own, "index.html")).Execute(&index, map[string]any{
		"Tagline": words.Tagline,
		"Game":    gameFile,
		"Bytes":   len(site[gameFile].Data),                    // a host may not say
		"Build":   fmt.Sprintf("%.6x", sha256.Sum256(program)), // so that no cache serves the last one
	})
	site["index.html"] = File{Data: index.Bytes()}
	return site, err
}

func deflate(data []byte) []byte {
	var out bytes.Buffer
	w, _ := zlib.NewWriterLevel(&out, zlib.BestCompression) // the level is valid, and a Buffer takes all it is given
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}
