// Package quick has min and max for the numbers of every enemy's tick. In WebAssembly the
// built-in ones are calls, for the sake of NaN and the sign of zero, which these ignore.
package quick

// Min returns the lesser of two numbers.
func Min(a, b float64) float64 {
	if b < a {
		return b
	}
	return a
}

// Max returns the greater of two numbers.
func Max(a, b float64) float64 {
	if b > a {
		return b
	}
	return a
}
