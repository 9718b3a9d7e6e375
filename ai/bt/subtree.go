package bt

type subtreeParams struct {
	Tree string `required:"true" fixed:"true" doc:"The other file's name, without its extension; in a subfolder, its path."`
}

// Subtree marks root as a tree of its own, known by name. It changes no result.
// A tree file holds only the name and the arguments, and the loader finds the rest.
// In Go, a subtree with arguments is a function that returns a Node.
func Subtree[A any](name string, root Node[A]) Node[A] {
	return subtreeType[A]().of(subtreeParams{name}, root)
}

func subtreeType[A any]() NodeType[A, subtreeParams] {
	const doc = "Runs the tree of another file here, with the same blackboard."
	return builtIn(DecoratorKind, "subtree", doc, subtreeParams{}, func(n *node[A], _ params[subtreeParams]) {
		n.isSubtree = true
		n.run = func(b *Brain[A], a A, _ bool) Status { return b.tick(&n.children[0], a) }
	})
}
