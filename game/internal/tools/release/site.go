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

// notInlined are the packages that do little in a frame: all but the simulation, the drawing of characters and
// effects, sound and what those are built on. Compiling them without inlining takes more than a tenth off the download.
var notInlined = []string{
	"./game", "./game/cli", "./game/internal/campaign", "./game/internal/screens/...", "./game/internal/play",
	"./game/internal/viewer", "./game/internal/replay/...", "./game/internal/snapshots", "./game/internal/debugger/...",
	"./game/internal/content", "./game/internal/mod", "./game/internal/look", "./game/internal/save", "./game/internal/lenient",
	"./game/internal/thoughts", "./game/internal/words", "./game/internal/notice", "./game/internal/input", "./game/internal/ui",
	"./game/internal/bot", "./game/internal/foresight", "./game/internal/render/guide", "./game/internal/render/insight",
	"./ai/treefile", "./ai/btdebug", "./ai/treewatch", "./levels", "./levels/internal/...",
	"./game/internal/worldview", "./game/internal/display", "./assets",
	"./game/internal/render", "./game/internal/render/camera", "./game/internal/text", "./game/internal/tilemap",
	"./game/internal/render/ambience", "./game/internal/render/props", "./game/internal/render/telegraph",
	"./assets/internal/art", "./assets/internal/sfx", "./assets/internal/pixel", "./assets/internal/font",

	"github.com/agnivade/...", "github.com/goccy/...", "github.com/klauspost/...",
	"golang.org/x/text/...", "golang.org/x/image/vp8...", "golang.org/x/image/draw", "golang.org/x/image/bmp",
	"golang.org/x/image/webp", "golang.org/x/image/riff", "golang.org/x/sync/...",
	ebitenInternal + "shader...", ebitenInternal + "legacyshader", ebitenInternal + "vm...",
	ebitenInternal + "gamepad...", ebitenInternal + "file", ebitenInternal + "png", ebitenInternal + "ui",
	"github.com/hajimehoshi/ebiten/v2/inpututil",

	"archive/...", "bufio", "bytes", "compress/...", "context", "crypto/...", "encoding/binary", "encoding/base32", "encoding/base64",
	"encoding/gob", "encoding/hex", "encoding/json", "encoding/xml", "fmt", "go/...", "hash/...", "image", "image/color", "image/draw", "image/internal/...", "image/gif", "image/jpeg",
	"image/png", "io/...", "log/...", "math/big", "math/rand", "net/...", "os/...", "path/...", "reflect", "regexp/...", "sort",
	"strconv", "strings", "testing/...", "text/...", "time", "unicode/...", "unique", "vendor/...",
}

const ebitenInternal = "github.com/hajimehoshi/ebiten/v2/internal/"

// Site returns the web site, which any static host can serve from any path.
func (p Project) Site() (Files, error) {
	var flags []string
	for _, pattern := range notInlined {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	program, err := p.compile(browser, flags...)
	if err != nil {
		return nil, err
	}
	program, err = mergeDataSegments(program)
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

	ice := color.RGBA{0x7f, 0xe7, 0xff, 0xff}
	paper := color.RGBA{0xf4, 0xf0, 0xe6, 0xff}
	site := Files{
		gameFile:           {Data: deflate(program)},
		"wasm_exec.js":     {Data: runtime},
		noticesFile:        {Data: notices},
		"art/icon.png":     {Data: icon(192, 0)},
		"art/logo.png":     {Data: encodePNG(sprite("ui/logo"))},
		"art/mage.png":     {Data: encodePNG(walkStrip("mage"))},
		"art/grunt.png":    {Data: encodePNG(walkStrip("grunt"))},
		"art/tagline.png":  {Data: encodePNG(textPicture(words.Tagline, ice))},
		"art/debugger.png": {Data: encodePNG(textPicture("Debugger", paper))},
	}
	pageFiles, _ := fs.Sub(page, "page") // fails only for an invalid path
	if err := errors.Join(site.add("", pageFiles), site.add("debugger/", debugger.Page())); err != nil {
		return nil, err
	}
	maps.DeleteFunc(site, func(name string, _ File) bool { return strings.HasSuffix(name, ".d.ts") })
	var index bytes.Buffer
	err = template.Must(template.ParseFS(pageFiles, "index.html")).Execute(&index, map[string]any{
		"Tagline": words.Tagline,
		"Game":    gameFile,
		"Bytes":   len(site[gameFile].Data),                    // for the progress bar, since a host may send no length
		"Build":   fmt.Sprintf("%.6x", sha256.Sum256(program)), // so that no cache serves an older build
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
