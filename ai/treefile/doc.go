// Package treefile reads and writes behavior trees as YAML or JSON, draws them,
// and describes a registry's types to editors and readers. It knows nothing of
// any one game: a [bt.Registry] says which nodes exist.
//
// The document is the root node. A node is a bare type, or a mapping with its
// type, an optional name, its children or child, its services, and its
// parameters beside them:
//
//	type: selector
//	name: Guard
//	services:
//	  - {type: attack, interval: 0.1}
//	children: [chase, {type: wait, seconds: 2}]
package treefile

// formatVersion is the version of the format, which a root node may state. Version 2
// has arguments, keys, descriptions and the options of nodes and services.
const formatVersion = 2

// MaxBytes is the size limit of one file. A tree's other limits are
// [bt.MaxNodes] and [bt.MaxDepth].
const MaxBytes = 1 << 20
