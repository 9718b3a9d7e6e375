package btdebug

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// whatIf is a page's other run.
type whatIf struct {
	WhatIf
	past past
	fork int // the last tick that both runs share
}

// whatIfStatus is how a what-if stands.
type whatIfStatus struct {
	Fork       int         `json:"fork"`
	Compared   int         `json:"compared"` // the tick up to which the divergence has been looked for
	Divergence *divergence `json:"parting,omitempty"`
}

// divergence is the first difference between two runs.
type divergence struct {
	Tick int    `json:"tick"`
	What string `json:"what"`
}

// setWhatIf starts a what-if, or with no changes ends it. One that fails leaves the last as it was.
func (s *Session) setWhatIf(ctx context.Context, req request, now status) error {
	changes := req.Changes
	if len(req.Commands) > 0 {
		changes = append(changes, Change{req.Tick, req.Commands})
	}
	if len(changes) == 0 {
		s.whatIf = nil
		return nil
	}
	forker, ok := s.run.simulation.(Forker)
	switch {
	case now.ViewsOnly:
		return errors.New("this build can't simulate the recording, so it can only be watched")
	case !ok:
		return errors.New("the program can't run its past again")
	case len(changes) > maxQueued:
		return fmt.Errorf("a what-if has at most %d changes", maxQueued)
	}
	for i := range changes {
		if len(changes[i].Commands) > maxQueued {
			return errTooManyCommands
		}
		changes[i].Tick = now.clamp(changes[i].Tick)
	}
	slices.SortStableFunc(changes, func(a, b Change) int { return a.Tick - b.Tick })
	other, err := forker.Fork(ctx, changes)
	if err != nil {
		return err
	}
	s.whatIf = &whatIf{other, newSimulatedPast(s.debugger, other), changes[0].Tick}
	return nil
}

func (w *whatIf) status(ctx context.Context, last int) (*whatIfStatus, error) {
	reached, difference, err := w.Compare(ctx, last)
	status := &whatIfStatus{Fork: w.fork, Compared: reached}
	if difference != "" {
		status.Divergence = &divergence{reached, difference}
	}
	return status, err
}
