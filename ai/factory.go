package ai

import "github.com/rimefall/rimefall/ai/bt"

// The engine's types, for an enemy.
type (
	// Node describes a tree, or a part of one.
	Node = bt.Node[*Agent]
	// Service is work that goes on while a composite is active.
	Service = bt.Service[*Agent]
	// Scorer rates a child of a utility selector.
	Scorer = bt.Scorer[*Agent]
	// Tree is a compiled tree, which all its agents share.
	Tree = bt.Tree[*Agent]
)

// BasicEnemy moves by priority and attacks meanwhile with the abilities that match tags.
func BasicEnemy(tags ...Tag) Node {
	return bt.Selector(Chase(), Search(), ReturnToAggro(), Patrol(), Idle()).
		Named("BasicEnemyRoot").
		With(AttackService(tags...))
}

// Registry returns a new registry of everything that an enemy's tree file can name.
// Add your own nodes to it, and give it to the world in its Config.
func Registry() *bt.Registry[*Agent] {
	registry := bt.NewRegistry[*Agent](
		chase, search, returnToAggro, patrol, idle,
		hasTarget, moveToTarget, strafe, flank, flee,
		moveToPlace, takeCover, sidestep, fallBack, isUnderFire,
		canAttack, attack, charge, healthBelow, heal, raiseAlarm,
		attackService, repairService, shoutService, callAlliesService,
		goTo, attackNearest, isNear, aimedAt, keepPost, wander, unleashService, fireWhileRushing,
		targetNear, targetFar, wounded,
	)
	registry.Declare(declaredKeys()...)
	return registry
}
