// Package reload tells the game loop which files have been saved. It knows
// nothing of what is in them. In the browser there are no files, and it is inert.
package reload
