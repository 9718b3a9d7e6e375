package entities

import "github.com/rimefall/rimefall/levels/geom"

// Projectile is a shot in flight.
type Projectile struct {
	Pos, Prev geom.Vec
	Vel       geom.Vec // tiles a second
	Radius    float64
	Sprite    string // the mage's are "frost", "lance" and "shard"
	Hit       Hit
	Knock     float64
	Age, Life int // ticks flown, and the age at which it ends
	Pierce    int // bodies that it can still pass through
	Bounces   int

	passed [4]int32 // the last bodies that it went through, as id + 1
}

// fly sets the velocity and the life for a flight of a distance.
func (p Projectile) fly(dir geom.Vec, speed, distance float64) Projectile {
	p.Prev = p.Pos
	p.Vel = dir.Scale(speed)
	p.Life = max(Ticks(distance/speed), 1)
	return p
}

// Spent reports whether its flight is over.
func (p *Projectile) Spent() bool { return p.Age >= p.Life }

// Threatens reports whether it can hit a body.
func (p *Projectile) Threatens(b *Body) bool {
	for _, id := range p.passed {
		if int(id) == b.ID+1 {
			return false
		}
	}
	return p.Hit.Hurts(b) && b.Alive()
}

// Strike hits an entity, and reports whether the projectile flies on.
func (p *Projectile) Strike(e Entity) bool {
	p.pass(e.Core())
	hit := p.Hit
	hit.Push = p.Vel.Unit().Scale(p.Knock)
	connected := e.Take(hit)
	if !connected {
		return true
	}
	p.Pierce--
	if p.Pierce < 0 {
		p.Life = 0
	}
	return !p.Spent()
}

// pass notes a body that the projectile must not hit again.
func (p *Projectile) pass(b *Body) {
	copy(p.passed[1:], p.passed[:])
	p.passed[0] = int32(b.ID + 1)
}

// Rebound turns it off a wall, or ends it there.
func (p *Projectile) Rebound(normal geom.Vec) {
	p.Bounces--
	if p.Bounces < 0 || normal.IsZero() {
		p.Life = 0
		return
	}
	p.Vel = p.Vel.Sub(normal.Scale(2 * p.Vel.Dot(normal)))
	p.passed = [len(p.passed)]int32{}
}

// Event returns an event about the projectile.
func (p *Projectile) Event(kind EventKind, dir geom.Vec) Event {
	return Event{Kind: kind, Faction: p.Hit.By, Pos: p.Pos, Dir: dir, Name: p.Sprite}
}
