package main

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"regexp"
)

const infoPlist = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>CFBundleName</key><string>Rimefall</string>
	<key>CFBundleIdentifier</key><string>io.github.rimefall.rimefall</string>
	<key>CFBundleExecutable</key><string>rimefall</string>
	<key>CFBundleIconFile</key><string>rimefall.icns</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleShortVersionString</key><string>%[1]s</string>
	<key>CFBundleVersion</key><string>%[1]s</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.action-games</string>
	<key>LSMinimumSystemVersion</key><string>12.0</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`

// macOS takes only numbers for a version.
var versionNumber = regexp.MustCompile(`\d+\.\d+(\.\d+)?`)

// appBundle returns the program as macOS expects an application.
func appBundle(program, notices []byte, version string) Files {
	const contents = "Rimefall.app/Contents/"
	number := cmp.Or(versionNumber.FindString(version), "0.0.0")
	return Files{
		contents + "Info.plist":               {Data: fmt.Appendf(nil, infoPlist, number)},
		contents + "MacOS/rimefall":           {Data: program, Executable: true},
		contents + "Resources/rimefall.icns":  {Data: appleIcon()},
		contents + "Resources/" + noticesFile: {Data: notices},
	}
}

// appleIcon returns an icns file. Its pictures have a margin, as other icons in the Dock do.
func appleIcon() []byte {
	chunk := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
	}
	var pictures []byte
	for _, p := range []struct {
		kind         string
		size, margin int
	}{{"ic11", 32, 0}, {"ic12", 64, 0}, {"ic07", 128, 16}, {"ic08", 256, 32}, {"ic09", 512, 48}, {"ic10", 1024, 96}} {
		pictures = append(pictures, chunk(p.kind, icon(p.size, p.margin))...)
	}
	return chunk("icns", pictures)
}
