// Package release builds what players download: the web site, and an archive
// for each desktop. It needs only Go, on any system. The game never imports it.
package release
