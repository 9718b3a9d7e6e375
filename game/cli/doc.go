// Package cli is the program's entry: the subcommands on a desktop, and in the
// browser a small start that leaves them out of the download.
package cli
