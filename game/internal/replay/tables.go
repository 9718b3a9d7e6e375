package replay

import (
	"fmt"
	"strings"

	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"
)

const (
	mostTables  = 16
	mostAliases = 16
	mostAngles  = 500
)

// checkTables refuses what would hang the YAML library: it expands aliases of
// aliases, and nine short lines of those stand for billions of values. It
// also takes quadratic time on a run of "<".
// The numbers in the tables are checked when a world is made of them.
func checkTables(tables map[string]string) error {
	if len(tables) > mostTables {
		return fmt.Errorf("it has %d stat tables, and the limit is %d", len(tables), mostTables)
	}
	aliases := 0
	for _, text := range tables {
		if angles := strings.Count(text, "<"); angles > mostAngles {
			return fmt.Errorf("a stat table has %d of the character <, and the limit is %d", angles, mostAngles)
		}
		for _, t := range lexer.Tokenize(text) {
			if t.Type == token.AliasType {
				aliases++
			}
		}
	}
	if aliases > mostAliases {
		return fmt.Errorf("its stat tables have %d aliases, and the limit is %d", aliases, mostAliases)
	}
	return nil
}
