package main

import (
	"fmt"
	"strings"

	"github.com/rimefall/rimefall/game/internal/words"
)

const desktopEntry = `[Desktop Entry]
Type=Application
Name=` + words.Game + `
Comment=` + words.Tagline + `
Exec=rimefall
Icon=rimefall
Terminal=false
Categories=Game;ActionGame;
StartupWMClass=` + words.Game + `
`

const readme = `Rimefall %s
` + words.Tagline + `

%s

  WASD, mouse    move and aim
  Left button    frost bolt: chills, then freezes
  Right button   nova: shatters the frozen
  Q              bell: stuns and lures
  Space          dash
  F              rewire: pull a frozen enemy's cog, or fit one
  R              wear a cog
  Hold Shift     Insight: see what will happen
  Esc            pause and settings

To make a mod, with enemies and levels of your own, start at docs/extending.md.

A gamepad works too. ` + noticesFile + ` has the licences of the software inside.
`

var howToStart = map[string]string{
	"windows": `Double-click rimefall.exe. It is not signed: if SmartScreen stops it, choose
"More info" and "Run anyway". In a terminal, .\rimefall --help lists its tools.`,

	"darwin": `Open Rimefall.app. It is not notarized, so first run this in a terminal, in
this folder:

  xattr -dr com.apple.quarantine Rimefall.app

Rimefall.app/Contents/MacOS/rimefall --help lists its tools.`,

	"linux": `Run ./rimefall. It needs X11 or XWayland, and OpenGL. ./rimefall --help lists
its tools. To put it in your menu, with ~/.local/bin on your PATH:

  install -D rimefall ~/.local/bin/rimefall
  install -Dm644 rimefall.png ~/.local/share/icons/hicolor/256x256/apps/rimefall.png
  install -Dm644 rimefall.desktop ~/.local/share/applications/rimefall.desktop`,
}

// desktopFiles returns the contents of a desktop archive: the program, its icon and its texts.
func desktopFiles(t Target, version string, program, notices []byte) Files {
	guide := fmt.Sprintf(readme, version, howToStart[t.OS])
	var files Files
	switch t.OS {
	case "windows":
		files = Files{"rimefall.exe": {Data: program, Executable: true}}
		guide = strings.ReplaceAll(guide, "\n", "\r\n")
	case "darwin":
		files = appBundle(program, notices, version)
	default:
		files = Files{
			"rimefall":         {Data: program, Executable: true},
			"rimefall.desktop": {Data: []byte(desktopEntry)},
			"rimefall.png":     {Data: icon(256, 0)},
		}
	}
	files["README.txt"] = File{Data: []byte(guide)}
	files[noticesFile] = File{Data: notices}
	return files
}
