// Package bt is a behavior tree engine for games and other agents that think
// once a frame. It imports only the standard library and knows nothing of the
// program that uses it: every type is generic over that program's agent, A.
//
// There are three layers:
//
//   - A [Node] describes a tree. Build one with [Selector], [Sequence],
//     [Condition], [Action] and their kin, or read one from a file.
//   - [Compile] turns it into a [Tree], which is immutable and shared.
//   - A [Brain] is one agent's place in a Tree: a little plain data that can be
//     copied, saved and restored in the middle of an action.
//
// The tree decides what an agent does. A [Service] does what must happen
// meanwhile: it sits on a node and ticks while that node is active.
//
// Given the same seed and time steps, a Brain does the same, bit for bit, on
// every CPU. Different Brains may tick on different goroutines, provided that
// none of them writes to a blackboard that they share.
//
// To read the code, start with sequence.go, which defines the two commonest nodes, and
// executor.go, which is the life cycle of all. Each other node has a file named for it.
package bt
