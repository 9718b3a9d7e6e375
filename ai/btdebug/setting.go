package btdebug

import (
	"context"

	"github.com/rimefall/rimefall/ai/bt"
)

// setting is all that stays the same through a run.
type setting struct {
	Protocol       int                       `json:"protocol"`
	Title          string                    `json:"title"`
	TicksPerSecond float64                   `json:"ticksPerSecond"`
	Plugin         bool                      `json:"plugin"`
	FirstAgent     int                       `json:"lead"` // to watch, or 0
	Types          []bt.Type                 `json:"types"`
	Statuses       map[string][]listedStatus `json:"statuses"` // by type of service
	Can            abilities                 `json:"can"`
}

// abilities is what the page may offer.
type abilities struct {
	Run     bool `json:"run"`
	Edit    bool `json:"edit"`
	WhatIf  bool `json:"whatIf"`
	Save    bool `json:"save"`
	Profile bool `json:"profile"`
}

func (s *Session) setting(ctx context.Context, now status) (any, error) {
	d := s.debugger
	host, err := s.past.hostAt(ctx, now.First)
	if err != nil {
		return nil, err
	}
	_, forks := s.run.simulation.(Forker)
	own := setting{
		Protocol: protocolVersion, Title: d.title, TicksPerSecond: d.ticksPerSecond, Plugin: d.plugin != nil,
		Types: []bt.Type{}, Statuses: map[string][]listedStatus{},
		Can: abilities{Run: true, WhatIf: forks && !now.ViewsOnly, Save: s.run.simulation == nil, Profile: !now.ViewsOnly},
	}
	if editor, _ := s.past.treesOf(host); editor != nil {
		own.Can.Edit = true
		own.Types = editor.types
	}
	if host, ok := host.(StatusHost); ok {
		for service, statuses := range host.Statuses() {
			for _, named := range statuses {
				own.Statuses[service] = append(own.Statuses[service], listedStatus{ID: statusID(named.Status), Name: named.Name})
			}
		}
	}
	if host, ok := host.(SettingHost); ok {
		return extended{own, host.Setting()}, nil
	}
	return own, nil
}
