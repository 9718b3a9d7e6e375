//go:build !js

package cli

import "runtime/debug"

// release is set by the linker in a release build.
var release string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		return info.Main.Version
	}
	return release
}
