// Package treewatch tells a program's loop when tree files have been saved, so that it can
// reload them. A [Folder] follows a folder of trees, and a [Watcher] any files at all.
//
// In the browser there are no files, and nothing ever changes.
package treewatch
