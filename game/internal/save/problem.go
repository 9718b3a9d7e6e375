package save

// Trouble is a kind of Problem.
type Trouble uint8

// The kinds of trouble.
const (
	Damaged     Trouble = iota // the file can't be used; a copy was kept, and a fresh one took its place
	Repaired                   // a part of it can't be used; a copy was kept, and the rest is in use
	Newer                      // a later version wrote it, so it is neither read nor written
	Unavailable                // it can't be read or written
)

// Problem is something about a file that the player should be told.
type Problem struct {
	Trouble Trouble
	File    string
	KeptAs  string // the name of the copy, if one was kept
	Cause   error
}

type problems struct {
	untold            []Problem
	toldOfUnavailable bool // which is told only once, since every change would repeat it
}

func (p *problems) add(problem Problem) { p.untold = append(p.untold, problem) }

func (p *problems) unavailable(file string, cause error) {
	if !p.toldOfUnavailable {
		p.toldOfUnavailable = true
		p.add(Problem{Trouble: Unavailable, File: file, Cause: cause})
	}
}
