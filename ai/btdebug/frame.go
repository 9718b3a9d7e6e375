package btdebug

import (
	"context"
	"encoding/json"
	"fmt"
)

// Frame ends one tick and begins the next. Call it once a frame, before the agents tick.
// It returns false while the program is paused: don't tick then, but go on calling it.
func (d *Debugger) Frame() bool {
	if d == nil {
		return true
	}
	d.endTick()

	d.mu.Lock()
	if d.run == nil {
		d.startRun(nil)
	}
	held := d.paused && d.steps == 0
	d.steps = max(d.steps-1, 0)
	d.mu.Unlock()
	if held {
		return false
	}
	d.record.tick.Add(1)
	d.runCommands()
	return true
}

// endTick lets pages see the tick that the agents have taken.
func (d *Debugger) endTick() {
	r := d.record
	tick := r.tick.Load()
	if tick == r.ended.Load() && tick > 0 {
		return
	}
	if host, ok := d.host.(MapHost); ok {
		data, err := json.Marshal(host.Map(0))
		if err != nil {
			r.setNote(fmt.Sprintf("The program's map can't be written as JSON: %v", err))
		}
		r.addMap(int(tick), data)
	}
	r.ended.Store(tick)
}

func (d *Debugger) runCommands() {
	host, ok := d.host.(CommandHost)
	if !ok {
		return
	}
	for _, commands := range d.record.takeCommands() {
		note := ""
		if err := host.Command(context.Background(), commands); err != nil {
			note = fmt.Sprintf("The program refused that on tick %d: %v", d.record.tick.Load(), err)
		}
		d.record.setNote(note)
	}
}
