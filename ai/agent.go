package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

// Agent is one enemy's mind: its place in its tree, its senses, its legs and its weapon.
//
// A world's hash follows the order of the fields, here and in the structs below.
type Agent struct {
	profile *Profile
	brain   *bt.Brain[*Agent]

	// What the latest tick was given.
	body         Body
	surroundings *Surroundings
	Feeling

	behavior   string // the name of the root's active child
	settling   settling
	hazardWait float32 // seconds that it has stood at the edge of a hazard
	target     Target
	targeting  targeting
	senses     senses
	fire       underFire
	legs       legs
	weapon     weapon
}

// NewAgent returns a calm agent. Its squad may be nil.
func NewAgent(p *Profile, tree *Tree, squad *Squad, seed uint64) Agent {
	a := Agent{profile: p, brain: tree.NewBrain(seed), Feeling: Feeling{Health: 1, Chill: 1}}
	a.board().Grow(usualKeyCount(p))
	a.joinSquad(squad)
	a.brain.ReportAll(noTarget)
	a.senses = newSenses(p)
	a.legs = newLegs(p, a.brain.Rand())
	a.weapon = newWeapon(p)
	return a
}

// Tick is the executor: it runs the agent for dt seconds.
func (a *Agent) Tick(body Body, around *Surroundings, feeling Feeling, dt float64) {
	a.body = body
	a.surroundings = around
	a.setFeeling(&feeling)

	// 1. Hard crowd control stops everything: the tree, the services and every clock.
	if a.Control.Hard() {
		a.legs.stop()
		a.brain.ReportAll(effects[a.Control].status)
		return
	}

	// 2. Clear the last tick. A behavior that is halted then has no move to undo.
	a.brain.Clear()
	a.legs.stop()
	a.chooseTarget(dt)
	a.perceive(dt)
	a.runWeaponClock(dt)
	if a.Attacking() {
		a.continueAttack(dt)
	}

	// 3. The tree picks the behavior, which sets the movement intent.
	a.brain.Run(a, dt)
	a.setBehavior(a.brain.ActiveChild(), dt)

	// 4. The services on the active path tick. This is where attacks fire.
	a.brain.TickServices(a)
	a.updateJam(dt)
	a.avoidHazards(dt)
	a.breakFree(dt)
	a.updateFacing(dt)
}

// Interrupt halts the running nodes and drops any attack, as a stun or a stagger
// does when it lands. A freeze doesn't: it only pauses.
func (a *Agent) Interrupt() {
	a.brain.Halt(a)
	a.weapon.cancel()
}

// Swap halts the agent's tree and starts another. Its memory and its weapon's clock stay.
func (a *Agent) Swap(tree *Tree) {
	a.brain.Swap(a, tree)
	a.brain.ReportAll(noTarget)
}

// Reload moves the agent to an edited tree. Each node and service that is still there
// goes on as it was, and the rest are halted.
func (a *Agent) Reload(tree *Tree) { a.brain.Reload(a, tree) }

// Clone returns an independent copy, as a member of a copy of its squad.
func (a *Agent) Clone(squad *Squad) Agent {
	var c Agent
	c.CopyFrom(a, squad)
	return c
}

// CopyFrom is Clone into an agent whose memory it reuses.
func (a *Agent) CopyFrom(from *Agent, squad *Squad) {
	brain := a.brain
	if brain == nil {
		brain = &bt.Brain[*Agent]{}
	}
	brain.CopyFrom(from.brain)
	*a = *from
	a.brain = brain
	a.body = nil
	a.surroundings = nil
	a.joinSquad(squad)
}

// Brain returns the agent's state in its tree, with its blackboard and its services' statuses.
func (a *Agent) Brain() *bt.Brain[*Agent] { return a.brain }

// Profile returns what the agent was created with.
func (a *Agent) Profile() *Profile { return a.profile }

// Behavior returns what the agent did on the latest tick: the name of the root's
// active child, or of the hard effect that held it.
func (a *Agent) Behavior() string {
	if a.Control.Hard() {
		return a.Control.String()
	}
	return a.behavior
}

// Velocity returns how the agent wants to move on this tick, in tiles a second.
func (a *Agent) Velocity() geom.Vec { return a.legs.velocity }

// Facing returns the direction of its cone of sight.
func (a *Agent) Facing() geom.Vec { return a.legs.facing }

// Destination returns where it is finding its way to on this tick, if anywhere.
func (a *Agent) Destination() (geom.Vec, bool) { return a.legs.walker.Goal(), a.legs.walking }

func (a *Agent) board() *bt.Blackboard { return a.brain.Board() }
