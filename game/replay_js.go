package game

import "errors"

// watchReplay refuses, so that the download is spared the viewer.
func (*game) watchReplay(string) error { return errors.New("the browser build plays no replays") }
