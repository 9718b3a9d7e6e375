package levels_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rimefall/rimefall/levels"
)

func TestALessonThatCannotWorkIsRefused(t *testing.T) {
	const room = `<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16"><objectgroup>
		<object id="1" type="player" x="8" y="8"/>
		<object id="2" type="enemy" x="40" y="40"/>
		<object id="3" type="lesson" width="64" height="64"><properties>
			<property name="text" value="Go"/><property name="if" value="%s"/>
			<property name="about" value="%d"/><property name="cog" value="%s"/>
		</properties></object></objectgroup></map>`
	for _, c := range []struct {
		facts string
		about int
		cog   string
		want  string
	}{
		{"frozen, not frozn", 2, "", `unknown fact "frozn"; did you mean "frozen"?`},
		{"not frozen", 1, "", `the fact "frozen" needs the lesson's about to refer to an enemy`},
		{"carried", 2, "", `the fact "carried" needs the lesson to name a cog`},
		{"holds", 2, "charg", `unknown cog "charg"`},
		{"", 9, "", "about points at nothing"},
	} {
		files := fstest.MapFS{"m.tmx": {Data: fmt.Appendf(nil, room, c.facts, c.about, c.cog)}}
		_, err := levels.Load(files, "m.tmx", levels.Known{Kinds: []string{"grunt"}, Cogs: []string{"charge"}})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
