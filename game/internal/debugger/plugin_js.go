package debugger

import "embed"

// embedded is empty in the browser, where the site has the plug-in's files beside the game.
var embedded embed.FS
