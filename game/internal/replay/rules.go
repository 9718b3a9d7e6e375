package replay

import "fmt"

// ThisBuild is the version of the game that recordings name as their maker. The command line
// sets it to what --version prints. While it is empty they name Go's version of the main module.
var ThisBuild string

// release1Rules is the number of the rules of every version 1 file, which doesn't store one.
const release1Rules = 1

// OtherRulesError says that a recording was made under other rules than this build's, so that
// simulating it would give another run. The file is sound, and plays from its views.
type OtherRulesError struct {
	Recorded, Current int // numbers of rules, as in world.RulesVersion

	format int    // the file's version
	build  string // that recorded it
}

func (e *OtherRulesError) Error() string {
	age := "older"
	if e.Recorded > e.Current {
		age = "newer"
	}
	return fmt.Sprintf("it was recorded under other rules: rules %d, which are %s than this build's rules %d. "+
		"That is not damage, and it still plays from its views. To verify it, use %s",
		e.Recorded, age, e.Current, e.verifier())
}

// verifier names a release that has the recording's rules and reads its format.
func (e *OtherRulesError) verifier() string {
	switch {
	case e.format == 1:
		return "release 1 of rimefall"
	case e.build == "" || e.build == "(devel)":
		return fmt.Sprintf("a release with rules %d; it was recorded by a development build", e.Recorded)
	}
	return fmt.Sprintf("rimefall %.60q, the release that recorded it", e.build)
}

// OtherRules returns an [*OtherRulesError] if the recording's rules are not this build's, or else nil.
func (r *Recording) OtherRules() error { return r.otherRules }
