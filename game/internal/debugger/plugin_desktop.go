//go:build !js

package debugger

import "embed"

//go:embed plugin
var embedded embed.FS
