// Package display is the window's size, pixel ratio and fullscreen mode. On a
// desktop Ebitengine has them right. In a browser this package corrects them.
package display
