package world

import "github.com/rimefall/rimefall/entities"

// Launch lets tests put a projectile in flight that nobody fired.
func Launch(w *World, p entities.Projectile) { arena{w}.Launch(p) }

// StateOf returns a pointer to a world's state.
func StateOf(w *World) any { return &w.state }

// StateOfSnapshot returns a pointer to a snapshot's state.
func StateOfSnapshot(s *Snapshot) any { return &s.state }
