package btdebug

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/rimefall/rimefall/ai/bt"
)

// The methods of a host return a struct or a map, or nil. Its JSON fields are added to
// one of the page's objects for the plug-in to draw, and replace any of the same name.

// A SettingHost describes what stays the same through a run, such as the terrain.
type SettingHost interface{ Setting() any }

// A MapHost describes the world on one tick. Watched is the id of the agent that the page
// shows. It is 0 when the result goes into the record, for whoever is watched later.
type MapHost interface{ Map(watched int) any }

// A MindHost adds to what the page shows of the watched agent, such as a headline.
type MindHost interface{ Mind(*Moment) any }

// A WatchHost is a [World] that is told whom the page watches, so that it can note what only that
// agent does. It is told before it takes the LookBack ticks that lead up to the one on show.
type WatchHost interface{ Watch(agent int) }

// LookBack is how many ticks a [WatchHost] has seen before the one on show, unless the run began later.
const LookBack = lookBackTicks

// A ServiceHost adds to what the page shows of one of the watched agent's services.
type ServiceHost interface {
	Service(m *Moment, service int) any
}

// A LaneHost adds to one tick of the watched agent's timeline.
type LaneHost interface{ Lanes(*Moment) any }

// A CommandHost carries out the actions that its plug-in sends. Each is a JSON object
// whose field "do" names it.
type CommandHost interface {
	Command(ctx context.Context, commands []json.RawMessage) error
}

// A StatusHost lists the statuses that a type of service can have, so that the page can
// offer a breakpoint on one that has yet to occur.
type StatusHost interface {
	// Statuses returns them by type of service.
	Statuses() map[string][]NamedStatus
}

// A NamedStatus is a service's status, with a name that stays if its text is reworded.
type NamedStatus struct {
	Name   string
	Status bt.Reason
}

// extended is one of the page's objects with a host's fields.
type extended struct{ own, hosts any }

func (e extended) MarshalJSON() ([]byte, error) {
	if e.hosts == nil {
		return json.Marshal(e.own)
	}
	fields := map[string]json.RawMessage{}
	for _, part := range []any{e.own, e.hosts} {
		data, err := json.Marshal(part)
		if err != nil {
			return nil, err
		}
		if string(data) == "null" {
			continue
		}
		if json.Unmarshal(data, &fields) != nil {
			return nil, fmt.Errorf("the program's data for the page must be a JSON object, not %.40s", data)
		}
	}
	return json.Marshal(fields)
}
