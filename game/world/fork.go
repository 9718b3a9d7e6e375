package world

// Fork returns a copy of the world that can run on by itself, also on another goroutine.
// It shares what never changes, and has no Meter and no watchers of the original's.
//
// into may be nil, or an earlier fork of the same run. Fork then overwrites it and
// returns it, and once that has held as much before, allocates nothing.
func (w *World) Fork(into *World) *World {
	if into == nil || into == w || into.setup != w.setup {
		into = &World{setup: w.setup}
		into.workers.max, into.workers.always = w.workers.max, w.workers.always
		into.buildCaches()
	}
	into.load(&w.state, &into.spares)
	return into
}
