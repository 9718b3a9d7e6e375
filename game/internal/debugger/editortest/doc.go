// Package editortest has no code. Its tests use the tree editor in a browser, as "edit DIR" serves it.
package editortest
