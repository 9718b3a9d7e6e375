package world

import "github.com/rimefall/rimefall/entities"

// Launch lets tests put a projectile in flight that nobody fired.
func Launch(w *World, p entities.Projectile) { arena{w}.Launch(p) }
