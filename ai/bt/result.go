package bt

// Invert turns its child's success into failure, and failure into success.
func Invert[A any](child Node[A]) Node[A] { return invertType[A]().of(None{}, child) }

// ForceSuccess succeeds however its child finishes.
func ForceSuccess[A any](child Node[A]) Node[A] { return forceSuccessType[A]().of(None{}, child) }

// ForceFailure fails however its child finishes.
func ForceFailure[A any](child Node[A]) Node[A] { return forceFailureType[A]().of(None{}, child) }

// UntilFailure runs its child again, on the next tick, until it fails.
func UntilFailure[A any](child Node[A]) Node[A] { return untilFailureType[A]().of(None{}, child) }

// UntilSuccess runs its child again, on the next tick, until it succeeds.
func UntilSuccess[A any](child Node[A]) Node[A] { return untilSuccessType[A]().of(None{}, child) }

func invertType[A any]() NodeType[A, None] {
	return resultType[A]("invert", Failure, Success, "Turns its child's success into failure, and failure into success.")
}

func forceSuccessType[A any]() NodeType[A, None] {
	return resultType[A]("force_success", Success, Success, "Succeeds however its child finishes.")
}

func forceFailureType[A any]() NodeType[A, None] {
	return resultType[A]("force_failure", Failure, Failure, "Fails however its child finishes.")
}

func untilFailureType[A any]() NodeType[A, None] {
	return resultType[A]("until_failure", Running, Failure, "Runs its child again and again until it fails, then fails.")
}

func untilSuccessType[A any]() NodeType[A, None] {
	return resultType[A]("until_success", Success, Running, "Runs its child again and again until it succeeds, then succeeds.")
}

// resultType declares a decorator that only maps its child's result.
func resultType[A any](name string, onSuccess, onFailure Status, doc string) NodeType[A, None] {
	results := [...]Status{Success: onSuccess, Failure: onFailure, Running: Running}
	return builtIn(DecoratorKind, name, doc, None{}, func(n *node[A], _ params[None]) {
		n.run = func(b *Brain[A], a A, _ bool) Status { return results[b.tick(&n.children[0], a)] }
	})
}
