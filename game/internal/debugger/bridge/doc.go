// Package bridge carries the debugger's messages between the windows of one
// browser, so that the web build needs no server. On the desktop it is empty.
package bridge
